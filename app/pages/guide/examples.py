"""Scores the guides' examples, so that their figures follow the reader's rules."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, Protocol, Self

from app.drill.course.lessons import rules_to_teach
from app.drill.course.scores import WAYS, common_values, row_of_scores
from app.drill.wins import Chance, chance_of
from app.forms.hand import hand_query
from app.forms.query import Query
from app.forms.rules import QUERY_KEYS, spell
from app.forms.score import value_query
from app.notation.hand import parse_hand, parse_tiles, with_win
from app.pages.guide.hands import LESSON_HANDS, RON, UNFINISHED, YAKU_HANDS
from app.scoring.calculator import Score
from app.scoring.fu import ITEMS, FuItem
from app.scoring.hand.explanation import Explained, explain, indicators
from app.scoring.hand.model import READY_SIZE, Group, Hand, Situation, Wind
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.hand.shanten import outlook
from app.scoring.hand.yaku import YAKU
from app.scoring.payment import Win, pay
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.rulebook import with_house_rules
from app.scoring.rules import Rules
from app.scoring.table import LimitRow, score_table
from app.scoring.tiles import Tile, in_order
from app.scoring.value import FIXED_FU, Value, value_of

# Sets that complete a fragment; the dragons give it a yaku.
_FILLER_SETS = ("666z", "234s", "678s", "111m")
# The hands are the guides' own, and reading and spelling them was half of writing an article.
_parsed, _query_of = cache(parse_hand), cache(hand_query)


@cache
def _whole(text: str) -> Hand:
    return with_win(_parsed(text))


class Addresses(Protocol):
    """What examples need of the site's links. Rules that they borrow stay on the page that they open."""

    def to(self, page: str, query: Query = ()) -> str: ...
    def under(self, rule: str) -> Self: ...
    def changing(self, key: str, value: str) -> Self: ...


class HandExample(NamedTuple):
    hand: Hand
    situation: Situation
    result: HandScore
    rules: Rules
    address: str

    @property
    def score(self) -> Score:
        return self.result.score

    @property
    def readings(self) -> tuple[Explained, ...]:
        return explain(self.hand, self.result, self.rules)

    @property
    def indicators(self) -> tuple[tuple[str, Tile, Tile], ...]:
        return indicators(self.situation, self.rules)

    @property
    def fu(self) -> int | None:
        return self.score.value.fu


class ValueExample(NamedTuple):
    score: Score
    address: str


class Worth(NamedTuple):
    closed: int
    reduced: int  # its han after a call, where that is less but not nothing


class CallsRow(NamedTuple):
    """A value won by a non-dealer and by the dealer, each by ron and by tsumo."""

    value: Value
    limit: LimitRow
    cells: tuple[tuple[ValueExample, ValueExample], ...]


class GroupExample(NamedTuple):
    group: Group
    item: FuItem
    address: str


class WaitExample(NamedTuple):
    held: tuple[Tile, ...]
    winning: tuple[Tile, ...]
    item: FuItem
    address: str


class FuritenExample(NamedTuple):
    wait: WaitExample
    discards: tuple[Tile, ...]
    discarded: Tile
    other: Tile


class Examples(NamedTuple):
    rules: Rules
    links: Addresses

    def under(self, rule: str) -> "Examples":
        return Examples(PRESETS[rule], self.links.under(rule))

    def changing(self, **switches: bool) -> "Examples":
        links = self.links
        for key, value in switches.items():
            links = links.changing(QUERY_KEYS[key], spell(value))
        return Examples(with_house_rules(self.rules, switches), links)

    def standard(self) -> "Examples":
        taught = rules_to_teach(self.rules)
        return self if taught is self.rules else self.under(taught.id)

    def ron(
        self, *, han: int, fu: int = FIXED_FU, dealer: bool = False, honba: int = 0, sticks: int = 0
    ) -> ValueExample:
        return self._priced(value_of(han, fu, self.rules), Win(dealer=dealer, honba=honba, sticks=sticks))

    def tsumo(self, *, han: int, fu: int = FIXED_FU, dealer: bool = False, honba: int = 0) -> ValueExample:
        return self._priced(value_of(han, fu, self.rules), Win(dealer=dealer, tsumo=True, honba=honba))

    def four_ways(self, *, han: int) -> list[ValueExample]:
        return [way(han=han, dealer=dealer) for dealer in (False, True) for way in (self.ron, self.tsumo)]

    def limits(self) -> list[CallsRow]:
        """From a mangan to a double yakuman."""
        rows = score_table(Win(), self.rules).limits
        return [self._calls(row.cell.value, row) for row in rows if row.cell.value.yakuman <= 2]

    def by_heart(self, row: str) -> list[ValueExample]:
        return [self._priced(score.value, Win()) for score in row_of_scores(row, self.rules)]

    def common(self) -> list[list[ValueExample]]:
        """Each of the scores that are learnt by heart, won in each way."""
        return [[self._priced(value, way) for way in WAYS] for value in common_values(self.rules)]

    def worths(self, names: Iterable[str]) -> dict[Worth, list[str]]:
        """Those of the yaku that the rules have, by their han."""
        found: dict[Worth, list[str]] = {}
        for name in names:
            closed, called = (YAKU[name].han(closed=each, rules=self.rules) for each in (True, False))
            if closed:
                found.setdefault(Worth(closed=closed, reduced=called if called < closed else 0), []).append(name)
        return dict(sorted(found.items()))

    def chance(self, text: str) -> Chance:
        """A complete hand that need not have a yaku."""
        return chance_of(_whole(text), RON, (), self.rules)

    def hand(self, name: str) -> HandExample:
        return self._scored(*LESSON_HANDS[name])

    def yaku(self, name: str) -> HandExample:
        """Under the chosen rules where they have this yaku, or else under the first rule set that does."""
        return self.showing(name) or next(filter(None, (self.under(rule).showing(name) for rule in PRESETS)))

    def tiles(self, text: str) -> tuple[Tile, ...]:
        return parse_tiles(text)

    def group(self, text: str, dealer: bool = False) -> GroupExample:
        """One set or pair, with the fu that it earns in a whole hand."""
        fragment = _parsed(text)
        rest = "345p" if fragment.size == 2 else "99m"
        situation = RON._replace(seat=Wind.E if dealer else Wind.S)
        example = self._scored(" ".join((text, rest, *_FILLER_SETS[:3])), situation)
        best, count = example.readings[0], example.score.fu_count
        assert count
        index = [laid.group.tiles for laid in best.groups].index(in_order(fragment.tiles))
        return GroupExample(group=best.groups[index].group, item=count.groups[index], address=example.address)

    def wait(self, text: str) -> WaitExample:
        """The part of a hand that waits, with the tiles that complete it."""
        held = _parsed(text).concealed
        pair = "99m" if len(held) % 3 == 2 else ""
        sets = _FILLER_SETS[: (READY_SIZE - len(held)) // 3]
        hand = _whole(" ".join((text, pair, *sets)))
        winning = tuple(each.tile for each in outlook(hand).useful)
        kind = score_hand(hand._replace(win=winning[0]), RON, self.rules).readings[0].wait
        return WaitExample(held=held, winning=winning, item=ITEMS[kind], address=self._address(hand, RON))

    def furiten(self) -> FuritenExample:
        wait, discards = self.wait("67p"), parse_tiles("3z1s8p2m")
        other, discarded = sorted(wait.winning, key=discards.__contains__)
        return FuritenExample(wait=wait, discards=discards, discarded=discarded, other=other)

    def unfinished_address(self) -> str:
        return self._address(_whole(UNFINISHED), RON)

    def _priced(self, value: Value, win: Win) -> ValueExample:
        score = Score(value=value, payment=pay(value, win, self.rules))
        return ValueExample(score, self.links.to("score", value_query(value, win)))

    def _calls(self, value: Value, limit: LimitRow) -> CallsRow:
        cells = tuple(
            (self._priced(value, Win(dealer=dealer)), self._priced(value, Win(dealer=dealer, tsumo=True)))
            for dealer in (False, True)
        )
        return CallsRow(value=value, limit=limit, cells=cells)

    def showing(self, name: str) -> HandExample | None:
        try:
            example = self._scored(*YAKU_HANDS[name])
        except Refusal:
            return None
        return example if name in dict(example.score.yaku) else None

    def _scored(self, text: str, situation: Situation) -> HandExample:
        hand = _whole(text)
        result, address = score_hand(hand, situation, self.rules), self._address(hand, situation)
        return HandExample(hand=hand, situation=situation, result=result, rules=self.rules, address=address)

    def _address(self, hand: Hand, situation: Situation) -> str:
        return self.links.to("hand", _query_of(hand, situation))
