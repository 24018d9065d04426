"""The kinds of question, what each question is there to teach, and which to ask next."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from app.drill.deal import Dealt, Focus, deal
from app.drill.marking import Problem
from app.drill.miscounts import miscounts
from app.drill.unfinished import MANY_WAITS, deal_discard, deal_ready
from app.drill.wins import Chance, Verdict, deal_chance
from app.drill.yaku import yaku_of
from app.scoring.calculator import Score
from app.scoring.hand.model import Hand
from app.scoring.hand.shanten import READY, Choices, Outlook, choices, outlook
from app.scoring.hand.yaku import EVERY_YAKU
from app.scoring.payment import pay
from app.scoring.rules import Rules
from app.scoring.value import FIXED_FU, value_for

_MOST_DEALS = 300  # a topic can be out of reach, such as a limit hand in a question about fu


class Ask(StrEnum):
    POINTS = "points"  # from fu and han
    FU = "fu"
    HAND = "hand"  # han, fu and points
    WAITS = "waits"
    CUT = "cut"
    YAKU = "yaku"
    WIN = "win"


FOCUSES = {
    Ask.POINTS: (Focus.EVERYDAY, Focus.KANS, Focus.TRAPS),
    Ask.FU: (Focus.EVERYDAY, Focus.KANS, Focus.TRAPS, Focus.FLUSH),
    Ask.HAND: (Focus.EVERYDAY, Focus.KANS, Focus.TRAPS, Focus.FLUSH),
    Ask.WAITS: (Focus.EVERYDAY, Focus.TRAPS, Focus.FLUSH),
    Ask.CUT: (Focus.EVERYDAY, Focus.TRAPS, Focus.FLUSH),
    Ask.YAKU: (Focus.EVERYDAY, Focus.TRAPS, Focus.FLUSH),
    Ask.WIN: (Focus.EVERYDAY,),
}
# Learners' records hold these names, so none may change. In each group the most particular come first.
TRAPS = ("ron_triplet", "readings", "pinfu_tsumo", "open_minimum", "just_over")
_SCORE_TOPICS = (*TRAPS, "kan", "seven_pairs", "rare_value", "limit", "dealer", "tsumo", "ron")
TOPICS = {
    Ask.POINTS: _SCORE_TOPICS,
    Ask.FU: _SCORE_TOPICS,
    Ask.HAND: _SCORE_TOPICS,
    Ask.WAITS: ("many_waits", "few_waits"),
    Ask.CUT: ("to_ready", "not_ready"),
    Ask.YAKU: ("big_yaku", "value_tile", "runs", "small_yaku"),
    Ask.WIN: tuple(map(str, Verdict)),
}
_VALUE_TILES = frozenset({"haku", "hatsu", "chun", "seat_wind", "round_wind"})


class Topic(NamedTuple):
    ask: Ask
    about: str

    @property
    def name(self) -> str:
        return f"{self.ask}.{self.about}"


class ScoreQuestion(NamedTuple):
    ask: Ask
    score: Score
    dealt: Dealt | None = None  # None where only the han and fu are shown

    def problem(self, rules: Rules) -> Problem:
        if not self.dealt:
            return Problem(score=self.score, rules=rules)
        return Problem(score=self.score, rules=rules, has_hand=True, miscounts=miscounts(self.dealt, rules))

    @property
    def topics(self) -> list[str]:
        value, win, count = self.score.value, self.score.payment.win, self.score.fu_count
        reasons = {item.reason.removesuffix("19") for item in count.items} if count else set()
        readings = self.dealt.result.readings if self.dealt else ()
        present = {
            "ron_triplet": "ron_anko" in reasons,
            "readings": len({reading.value and reading.value.base for reading in readings}) > 1,
            "pinfu_tsumo": "pinfu_tsumo" in reasons,
            "open_minimum": "open_minimum" in reasons,
            "just_over": count and count.raw > 30 and count.raw % 10 == 2,  # two fu decide the next ten
            "kan": reasons & {"minkan", "ankan"},
            "seven_pairs": "chiitoitsu" in reasons,
            "rare_value": value.decided_by or value.priced_fu not in (None, 30, 40),
            "limit": value.limit,
            "dealer": win.dealer,
            "tsumo": win.tsumo,
            "ron": not win.tsumo,
        }
        return [topic for topic in _SCORE_TOPICS if present[topic]]


class WaitsQuestion(NamedTuple):
    hand: Hand
    ready: Outlook
    ask: Ask = Ask.WAITS

    @property
    def topics(self) -> list[str]:
        return ["many_waits" if len(self.ready.useful) >= MANY_WAITS else "few_waits"]


class CutQuestion(NamedTuple):
    hand: Hand
    options: Choices
    ask: Ask = Ask.CUT

    @property
    def topics(self) -> list[str]:
        return ["to_ready" if self.options.shanten <= READY else "not_ready"]


class YakuQuestion(NamedTuple):
    dealt: Dealt
    ask: Ask = Ask.YAKU

    @property
    def topics(self) -> list[str]:
        best = self.dealt.result.readings[0]
        names = yaku_of(best)
        present = {
            "big_yaku": any(EVERY_YAKU[name].closed > 1 for name in names),
            "value_tile": _VALUE_TILES.intersection(names),
            "runs": len(best.facts.runs) == 4,  # so pinfu is in question
            "small_yaku": True,
        }
        return [topic for topic in TOPICS[Ask.YAKU] if present[topic]]


class WinQuestion(NamedTuple):
    chance: Chance
    ask: Ask = Ask.WIN

    @property
    def topics(self) -> list[str]:
        return list(map(str, self.chance.verdicts))


Question = ScoreQuestion | WaitsQuestion | CutQuestion | YakuQuestion | WinQuestion


def any_ask(rng: Random, rules: Rules, focus: Focus) -> Ask:
    """For a mixed drill."""
    return rng.choice([ask for ask in Ask if focus in FOCUSES[ask] and (rules.counts_fu or ask is not Ask.FU)])


def choose(rng: Random, rules: Rules, ask: Ask, focus: Focus, topic: str | None = None) -> Question:
    """A new question, on the topic where one is given and can be found."""
    if focus not in FOCUSES[ask]:
        focus = Focus.EVERYDAY
    if ask is Ask.WIN:
        return WinQuestion(chance=deal_chance(rng, rules, Verdict(topic or rng.choice(TOPICS[ask]))))
    if ask in (Ask.WAITS, Ask.CUT) and focus is not Focus.EVERYDAY:
        topic = None  # the focus has settled it
    topic = topic or _topic_of_focus(rng, rules, ask, focus)
    for _ in range(_MOST_DEALS):
        question = _any_question(rng, rules, ask, focus)
        if not topic or topic in question.topics:
            break
    return question


def _topic_of_focus(rng: Random, rules: Rules, ask: Ask, focus: Focus) -> str | None:
    if ask in (Ask.WAITS, Ask.CUT) or focus in (Focus.EVERYDAY, Focus.FLUSH):
        return None
    if ask is Ask.YAKU:
        return "big_yaku"
    if ask is Ask.POINTS:  # the tiles are not shown, so only the figures can be hard
        return "rare_value" if rules.counts_fu else "tsumo"
    if focus is Focus.KANS:
        return "kan"
    return rng.choice(TRAPS) if rules.counts_fu or ask is Ask.FU else "readings"


def _any_question(rng: Random, rules: Rules, ask: Ask, focus: Focus) -> Question:
    if ask is Ask.WAITS:
        hand = deal_ready(rng, rules, focus)
        return WaitsQuestion(hand=hand, ready=outlook(hand, rules.players))
    if ask is Ask.CUT:
        hand = deal_discard(rng, rules, focus)
        return CutQuestion(hand=hand, options=choices(hand, rules.players))
    dealt = deal(rng, rules, focus)
    if ask is Ask.YAKU:
        return YakuQuestion(dealt=dealt)
    while ask is Ask.FU and dealt.result.score.value.limit:  # its fu would not matter
        dealt = deal(rng, rules, focus)
    score = dealt.result.score
    if ask is not Ask.POINTS:
        return ScoreQuestion(ask=ask, score=score, dealt=dealt)
    # Fu that the question does not show are left out, so that two questions that look alike are the same.
    value = value_for(score.value.size, score.value.priced_fu or FIXED_FU, rules)
    return ScoreQuestion(ask=ask, score=Score(value=value, payment=pay(value, score.payment.win, rules)))
