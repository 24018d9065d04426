"""Scores the guides' examples, so that no figure in them is written by hand."""

from dataclasses import replace
from typing import NamedTuple

from app.forms.hand import hand_query
from app.forms.old_score import value_query
from app.notation.hand import parse_hand, with_win
from app.present.guide.hands import LESSON_HANDS, RON, YAKU_HANDS
from app.scoring.calculator import Conditions, Score, calculate
from app.scoring.fu import ITEMS, FuItem
from app.scoring.hand.advice import waits
from app.scoring.hand.explanation import Explained, explain, indicators
from app.scoring.hand.model import Group, Hand, Situation, Wind
from app.scoring.hand.scorer import score_hand
from app.scoring.payment import Win
from app.scoring.presets import DEFAULT, PRESETS
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules
from app.scoring.tiles import Tile, in_order
from app.web.links import Links

# Sets that complete a fragment; the dragons give it a yaku.
_FILLER_SETS = ("666z", "234s", "678s")


class HandExample(NamedTuple):
    hand: Hand
    situation: Situation
    score: Score
    readings: tuple[Explained, ...]
    indicators: tuple[tuple[str, Tile, Tile], ...]
    rules: Rules
    address: str


class ValueExample(NamedTuple):
    score: Score
    address: str


class GroupExample(NamedTuple):
    group: Group
    item: FuItem
    address: str


class WaitExample(NamedTuple):
    held: tuple[Tile, ...]
    winning: tuple[Tile, ...]
    item: FuItem
    address: str


class Examples(NamedTuple):
    rules: Rules
    links: Links

    def under(self, rule: str) -> "Examples":
        return Examples(PRESETS[rule], self.links.under(rule))

    def for_four_players(self) -> "Examples":
        return self if self.rules.players == 4 else self.under(DEFAULT.id)

    def with_kiriage(self, kiriage: bool) -> "Examples":
        return Examples(replace(self.rules, kiriage=kiriage), self.links.changing("kiriage", str(int(kiriage))))

    def with_kazoe(self, kazoe: bool) -> "Examples":
        return Examples(replace(self.rules, kazoe=kazoe), self.links.changing("kazoe", str(int(kazoe))))

    def value(
        self,
        han: int,
        fu: int = 30,
        dealer: bool = False,
        tsumo: bool = False,
        honba: int = 0,
        sticks: int = 0,
        yakuman: int = 0,
    ) -> ValueExample:
        score = calculate(Conditions(fu, han, yakuman, Win(dealer, tsumo, honba, sticks)), self.rules)
        return ValueExample(score, self.links.to("score", value_query(score.value, score.payment.win)))

    def hand(self, name: str) -> HandExample:
        return self._scored(*LESSON_HANDS[name])

    def yaku(self, name: str) -> HandExample:
        """Under the chosen rules where they have this yaku, or else under the first rule set that does."""
        for examples in (self, *(self.under(rule) for rule in PRESETS)):
            try:
                example = examples._scored(*YAKU_HANDS[name])
            except Refusal:
                continue
            if name in dict(example.score.yaku):
                return example
        raise LookupError(f"the example of {name} does not show it")

    def group(self, text: str, dealer: bool = False) -> GroupExample:
        """One set or pair, with the fu that it earns in a whole hand."""
        fragment = parse_hand(text)
        rest = "345p" if fragment.size == 2 else "99m"
        example = self._scored(f"{text} {rest} {' '.join(_FILLER_SETS)}", RON._replace(seat=Wind(not dealer)))
        best, count = example.readings[0], example.score.fu_count
        assert count
        index = [laid.group.tiles for laid in best.groups].index(in_order(fragment.tiles))
        return GroupExample(best.groups[index].group, count.groups[index], example.address)

    def wait(self, text: str) -> WaitExample:
        """The part of a hand that waits, with the tiles that complete it."""
        held = parse_hand(text).concealed
        pair = "99m" if len(held) % 3 == 2 else ""
        sets = (*_FILLER_SETS, "111m")[: (13 - len(held)) // 3]
        hand = with_win(parse_hand(" ".join((text, pair, *sets))))
        found = waits(hand, RON, self.rules)
        (kind,) = {each.ron.result.readings[0].wait for each in found if each.ron.result}
        address = self.links.to("hand", hand_query(hand, RON))
        return WaitExample(held, tuple(each.tile for each in found), ITEMS[kind], address)

    def _scored(self, text: str, situation: Situation) -> HandExample:
        hand, rules = with_win(parse_hand(text)), self.rules
        result = score_hand(hand, situation, rules)
        address = self.links.to("hand", hand_query(hand, situation))
        shown = indicators(situation, rules)
        return HandExample(hand, situation, result.score, explain(hand, result, rules), shown, rules, address)
