"""A drill's question and its address: reading one, and dealing a new one."""

from random import Random
from typing import NamedTuple
from zlib import crc32

from app.drill.deal import Dealt
from app.drill.questions import (
    Ask,
    CutQuestion,
    Question,
    ScoreQuestion,
    WaitsQuestion,
    WinQuestion,
    YakuQuestion,
    any_ask,
    choose,
)
from app.drill.wins import chance_of
from app.forms.hand import hand_query, tiles_query
from app.forms.query import Query, encode
from app.forms.score import ScoreForm, value_query
from app.pages.practice.forms import MAX_DEAL, DiscardsForm, DrillForm
from app.scoring.calculator import Score, calculate
from app.scoring.hand.legality import check
from app.scoring.hand.model import READY_SIZE, Hand, Situation
from app.scoring.hand.scorer import score_hand
from app.scoring.hand.shanten import COMPLETE, READY, choices, outlook
from app.scoring.refusal import impossible, invalid
from app.scoring.rules import Rules
from app.scoring.tiles import CODES
from app.scoring.value import why_no_hand
from app.web.entered_hand import require_hand
from app.web.visit import Visit

_MOST_REPEATS = 20  # a narrow topic may have only one question


class Posed(NamedTuple):
    question: Question
    own: Query  # its keys on the calculator or the hand page
    deal: int

    @property
    def checksum(self) -> int:
        return crc32(encode(self.own).encode())

    @property
    def id(self) -> str:
        """The same under any rules and in either language."""
        return f"{self.question.ask}-{self.checksum}-{self.deal}"

    @property
    def written(self) -> str:
        """Its tiles, for a title."""
        return " ".join(str(value) for key, value in self.own if key in ("hand", "win"))

    def address(self, drill: DrillForm) -> Query:
        return drill.address(self.question.ask, self.own, self.deal)


def _posed(question: Question, deal: int) -> Posed:
    if isinstance(question, WaitsQuestion | CutQuestion):
        own = tiles_query(question.hand)
    elif isinstance(question, WinQuestion):
        chance = question.chance
        discards = "".join([CODES[tile] for tile in chance.discards])  # in the order in which they lie
        own = (*hand_query(chance.hand, chance.situation), ("discards", discards))
    elif dealt := question.dealt:
        own = hand_query(dealt.hand, dealt.situation)
    else:
        assert isinstance(question, ScoreQuestion)
        own = value_query(question.score.value, question.score.payment.win)
    return Posed(question=question, own=own, deal=deal)


def new_question(drill: DrillForm, rules: Rules) -> Posed:
    rng = Random()
    focus, missed = drill.focus.data, drill.again.data
    ask = drill.asked or (missed.ask if missed else any_ask(rng, rules, focus))
    topic = missed.about if missed and missed.ask is ask else None
    for _ in range(_MOST_REPEATS):
        posed = _posed(choose(rng, rules, ask, focus, topic), deal=rng.randint(1, MAX_DEAL))
        if posed.checksum != drill.after.data:
            break
    return posed


def has_question(visit: Visit) -> bool:
    return bool(visit.args.get("hand") or visit.args.get("han"))


def read_question(visit: Visit, drill: DrillForm) -> Posed:
    """Raises Refusal for a query that is unreadable, or no question under these rules."""
    if not visit.args.get("hand"):
        return _posed(_points_question(visit), drill.deal.data)
    hand, situation = require_hand(visit)
    question: Question
    if drill.asked is Ask.WAITS:
        question = _waits_question(hand, visit.rules)
    elif drill.asked is Ask.CUT:
        question = _cut_question(hand, visit.rules)
    elif drill.asked is Ask.YAKU:
        question = YakuQuestion(dealt=_dealt(hand, situation, visit.rules))
    elif drill.asked is Ask.WIN:
        form = DiscardsForm(visit.args)
        visit.require(form)
        question = WinQuestion(chance=chance_of(hand, situation, form.discards.data, visit.rules))
    else:
        question = _hand_question(Ask.FU if drill.asked is Ask.FU else Ask.HAND, hand, situation, visit.rules)
    return _posed(question, drill.deal.data)


def _points_question(visit: Visit) -> ScoreQuestion:
    form = ScoreForm(visit.args)
    visit.require(form)
    conditions = form.conditions()
    win = conditions.win._replace(honba=0, sticks=0, wareme=None)
    score = calculate(conditions._replace(win=win), visit.rules)
    if reason := why_no_hand(score.value, win.tsumo, visit.rules):
        raise impossible("no_such_value", no_hand=reason)
    return ScoreQuestion(ask=Ask.POINTS, score=Score(value=score.value, payment=score.payment))


def _dealt(hand: Hand, situation: Situation, rules: Rules) -> Dealt:
    """Without what a question does not show, or an answer has no place for."""
    situation = situation._replace(honba=0, sticks=0, discarder=None, liable=None, wareme=None)
    situation = situation._replace(discarder_in_riichi=None, extra_han=0, extra_yakuman=0, extra_dora=0)
    return Dealt(hand=hand, situation=situation, result=score_hand(hand, situation, rules))


def _hand_question(ask: Ask, hand: Hand, situation: Situation, rules: Rules) -> ScoreQuestion:
    dealt = _dealt(hand, situation, rules)
    if ask is Ask.FU and not dealt.result.score.value.formula:
        raise invalid("fu_do_not_matter")
    return ScoreQuestion(ask=ask, score=dealt.result.score, dealt=dealt)


def _waits_question(hand: Hand, rules: Rules) -> WaitsQuestion:
    check(hand, Situation(), rules)
    ready = outlook(hand, rules.players) if hand.size == READY_SIZE and hand.win is None else None
    if not ready or ready.shanten != READY or not ready.useful:
        raise invalid("no_waits_question")
    return WaitsQuestion(hand=hand, ready=ready)


def _cut_question(hand: Hand, rules: Rules) -> CutQuestion:
    check(hand, Situation(), rules)
    options = choices(hand, rules.players) if hand.size == READY_SIZE and hand.win is not None else None
    if not options or options.shanten == COMPLETE:
        raise invalid("no_cut_question")
    return CutQuestion(hand=hand, options=options)
