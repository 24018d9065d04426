"""Drills. A question is a URL that holds the question itself."""

from random import Random
from typing import Any
from zlib import crc32

from flask import Blueprint
from werkzeug import Response

from app.forms.hand import HOUSE_RULES, hand_query
from app.forms.practice import ANSWER_KEYS, DrillForm, FuAnswerForm, PointsAnswerForm
from app.forms.score import ScoreForm, value_query
from app.links import PATHS, Query, encode
from app.scoring.calculator import Score, Shape, calculate
from app.scoring.drill.marking import choices, mark
from app.scoring.drill.questions import Ask, choose, topics
from app.scoring.explanation import explain, indicators
from app.scoring.refusal import Refusal, impossible, invalid
from app.scoring.scorer import HandScore, score_hand
from app.scoring.value import why_no_hand
from app.views.hand import read_hand
from app.visit import Visit

blueprint = Blueprint("practice", __name__)


@blueprint.get(PATHS["practice"])
def page() -> Response:
    visit = Visit("practice", HOUSE_RULES)
    form = visit.bind(DrillForm)
    context: dict[str, Any] = {"settings": form.settings(), "score": None, "marked": None}
    visit.query = form.settings()
    if not visit.problems and not ("hand" in visit.args or "han" in visit.args):
        return _new_question(visit, form)
    wanted = form.ask.data if form.kind.data == "mixed" else form.kind.data
    ask = Ask.POINTS if "hand" not in visit.args else Ask.FU if wanted == Ask.FU else Ask.HAND
    with visit.attempt():
        score, result = _points_question(visit) if ask == Ask.POINTS else _hand_question(visit, ask, context)
        readings = result.readings if result else ()
        context |= {"score": score, "result": result, "ask": ask, "topic": topics(score, result)[0]}
        context["choices"] = () if ask == Ask.FU else choices(score, readings, visit.rules)
        context["in_calculator"] = visit.links.to("hand" if result else "score", visit.query)
        visit.query = _address_of(form, ask, visit.query)
        answers = visit.bind_if_given(FuAnswerForm if ask == Ask.FU else PointsAnswerForm, ANSWER_KEYS)
        visit.context = tuple((field.name, field.typed) for field in answers or () if field.typed)
        if answers and not visit.problems and (answer := answers.given(score.payment.win)):
            context["marked"] = mark(answer, score, readings, visit.rules)
    following = visit.links.to("practice", (*form.settings(), ("after", _checksum(visit.query))))
    return visit.render("practice.html", next=following, **context)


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


def _points_question(visit: Visit) -> tuple[Score, None]:
    conditions = visit.bind(ScoreForm).conditions(Shape())
    conditions = conditions._replace(win=conditions.win._replace(honba=0, sticks=0))
    _stop_at_problems(visit)
    score = calculate(conditions, visit.rules)
    if reason := why_no_hand(score.value, conditions.win.tsumo, visit.rules):
        raise impossible("no_such_value", no_hand=reason)
    visit.query = value_query(score.value, conditions.win)
    return score._replace(fu_count=None), None


def _hand_question(visit: Visit, ask: Ask, context: dict[str, Any]) -> tuple[Score, HandScore]:
    hand, situation = read_hand(visit)
    situation = situation._replace(honba=0, sticks=0, discarder=None, liable=None)
    _stop_at_problems(visit)
    try:
        result = score_hand(hand, situation, visit.rules)
    except Refusal as refusal:  # even a hand without a yaku is a mistake here
        raise invalid(refusal.reason, "", **refusal.facts) from None
    if ask == Ask.FU and not result.score.value.formula:
        raise invalid("fu_do_not_matter")
    visit.query = hand_query(hand, situation)
    context |= {
        "hand": hand,
        "situation": result.situation,
        "indicators": indicators(result.situation, visit.rules),
        "readings": explain(hand, result, visit.rules),
    }
    return result.score, result


def _stop_at_problems(visit: Visit) -> None:
    if problems := visit.problems:
        raise problems[0]
