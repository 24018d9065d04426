"""Drills. A question is a URL that holds the question itself."""

from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from flask import Blueprint
from werkzeug import Response

from app.drill.marking import Mark, choices, mark
from app.drill.questions import Ask, choose, topics
from app.forms.hand import HAND_RULES, hand_query
from app.forms.old_score import ScoreForm, value_query
from app.forms.practice import ANSWER_KEYS, DrillForm, FuAnswerForm, PointsAnswerForm
from app.scoring.calculator import Score, Shape, calculate
from app.scoring.hand.explanation import explain, indicators
from app.scoring.hand.model import Hand
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.refusal import Refusal, impossible, invalid
from app.scoring.value import why_no_hand
from app.views.hand import read_hand
from app.web.links import PATHS, Query, encode
from app.web.old_visit import Visit

blueprint = Blueprint("practice", __name__)


class Question(NamedTuple):
    ask: Ask
    query: Query
    score: Score
    hand: Hand | None = None
    result: HandScore | None = None


@blueprint.get(PATHS["practice"])
def page() -> Response:
    visit = Visit("practice", HAND_RULES)
    form = visit.bind(DrillForm)
    has_hand = bool(visit.args.get("hand"))
    if not (visit.problems or has_hand or visit.args.get("han")):
        return _new_question(visit, form)
    question = marked = None
    with visit.attempt():
        question = _hand_question(visit, form) if has_hand else _points_question(visit)
        marked = _marked(visit, question)
    visit.query = _address_of(form, question.ask, question.query) if question else form.settings()
    return visit.render(
        "practice.html",
        settings=form.settings(),
        marked=marked,
        next=visit.links.to("practice", (*form.settings(), ("after", _checksum(visit.query)))),
        **(_shown(visit, question) if question else {"score": None}),
    )


def _marked(visit: Visit, question: Question) -> Mark | None:
    answers = visit.bind_if_given(FuAnswerForm if question.ask == Ask.FU else PointsAnswerForm, ANSWER_KEYS)
    if not answers:
        return None
    visit.context = tuple((field.name, field.typed) for field in answers if field.typed)
    answer = None if answers.problems else answers.given(question.score.payment.win)
    return answer and mark(answer, question.score, question.result.readings if question.result else (), visit.rules)


def _shown(visit: Visit, question: Question) -> dict[str, Any]:
    ask, query, score, hand, result = question
    rules = visit.rules
    shown = {
        **question._asdict(),
        "topic": topics(score, result)[0],
        "choices": () if ask == Ask.FU else choices(score, result.readings if result else (), rules),
        "in_calculator": visit.links.to("hand" if result else "score", query),
    }
    if hand and result:
        shown |= {"indicators": indicators(result.situation, rules), "readings": explain(hand, result, rules)}
    return shown


def _new_question(visit: Visit, form: DrillForm) -> Response:
    rng = Random()
    missed_ask, topic = form.again.data or (None, None)
    ask = missed_ask or rng.choice(list(Ask)) if form.kind.data == "mixed" else Ask(form.kind.data)
    while True:
        hand, situation, result = choose(rng, visit.rules, ask, form.focus.data, topic)
        score = result.score
        question = value_query(score.value, score.payment.win) if ask == Ask.POINTS else hand_query(hand, situation)
        visit.query = _address_of(form, ask, question)
        if _checksum(visit.query) != form.after.data:
            return visit.redirect()


def _checksum(question: Query) -> int:
    return crc32(encode(question).encode())


def _address_of(form: DrillForm, ask: Ask, question: Query) -> Query:
    return (*form.settings(), *([("ask", ask)] if form.kind.data == "mixed" else ()), *question)


def _points_question(visit: Visit) -> Question:
    conditions = visit.bind(ScoreForm).conditions(Shape())
    _stop_at_problems(visit)
    win = conditions.win._replace(honba=0, sticks=0)
    score = calculate(conditions._replace(win=win), visit.rules)
    if reason := why_no_hand(score.value, win.tsumo, visit.rules):
        raise impossible("no_such_value", no_hand=reason)
    return Question(Ask.POINTS, value_query(score.value, win), score._replace(fu_count=None))


def _hand_question(visit: Visit, form: DrillForm) -> Question:
    hand, situation = read_hand(visit)
    _stop_at_problems(visit)
    situation = situation._replace(honba=0, sticks=0, discarder=None, liable=None)
    try:
        result = score_hand(hand, situation, visit.rules)
    except Refusal as refusal:  # even a hand without a yaku is a mistake here
        raise invalid(refusal.reason, "", **refusal.facts) from None
    ask = Ask.FU if (form.ask.data if form.kind.data == "mixed" else form.kind.data) == Ask.FU else Ask.HAND
    if ask == Ask.FU and not result.score.value.formula:
        raise invalid("fu_do_not_matter")
    return Question(ask, hand_query(hand, situation), result.score, hand, result)


def _stop_at_problems(visit: Visit) -> None:
    if problems := visit.problems:
        raise problems[0]
