"""The calculator and the score tables."""

from typing import Any

from flask import Blueprint
from werkzeug import Response

from app.forms.score import HOUSE_RULES, MAX_COUNTERS, CounterForm, ScoreForm, TableForm, score_query, value_query
from app.links import PATHS
from app.scoring.calculator import Conditions, Score, Shape, calculate, implied_yaku, with_more_han
from app.scoring.comparison import compare
from app.scoring.payment import Win
from app.scoring.table import score_table
from app.scoring.value import why_no_hand
from app.scoring.yaku import YAKU
from app.views.handover import way_back
from app.visit import Visit

blueprint = Blueprint("score", __name__)

_TABLES = [Win(dealer, tsumo) for dealer in (False, True) for tsumo in (False, True)]


@blueprint.get(PATHS["score"])
def page() -> Response:
    visit = Visit("score", HOUSE_RULES)
    conditions, score = _calculate(visit)
    if visit.action and not any(problem.is_mistake for problem in visit.problems):
        return visit.redirect()
    win = conditions.win
    table = score_table(Win(win.dealer, win.tsumo), visit.rules)
    if not score:
        return visit.render("score.html", score=None, win=win, table=table, way_back=way_back(visit))
    no_hand = why_no_hand(score.value, win.tsumo, visit.rules)
    return visit.render(
        "score.html",
        score=score,
        win=win,
        table=table,
        no_hand=no_hand,
        notes=_han_notes(visit, conditions, score),
        more_han=[(more, value_query(more.value, win)) for more in with_more_han(score, visit.rules)],
        comparison=compare(score, visit.rules, lambda rules: calculate(conditions, rules)),
        way_back=way_back(visit, None if no_hand else score),
    )


@blueprint.get("/mahjong/api/score")
def api() -> Response:
    visit = Visit("score", HOUSE_RULES)
    conditions, score = _calculate(visit)
    if not score:
        return visit.json({})
    no_hand = why_no_hand(score.value, conditions.win.tsumo, visit.rules)
    notes = [visit.say.t.no_hand[no_hand]] if no_hand else []
    notes += _han_notes(visit, conditions, score)
    return visit.json(score_json(visit, score, notes) | {"possible": not no_hand, "url": visit.share_url})


@blueprint.get(PATHS["table"])
def tables() -> Response:
    visit = Visit("table", HOUSE_RULES)
    filled = visit.bind(TableForm).all.data
    visit.query = (("all", 1),) if filled else ()
    shown = [score_table(win, visit.rules) for win in _TABLES]
    gaps = tuple(gap for gap in visit.say.t.no_hand if any(gap in table.gaps for table in shown))
    return visit.render("table.html", score_tables=shown, gaps=gaps, filled=filled)


def score_json(visit: Visit, score: Score, notes: list[str]) -> dict[str, Any]:
    value, payment, count = score.value, score.payment, score.fu_count
    return {
        "rule": visit.rules.id,
        "fu": value.fu,
        "han": value.han,
        "yakuman": value.yakuman,
        "base": value.base,
        "raw_fu": count and count.raw,
        "fu_items": [{"id": reason, "fu": fu} for reason, fu in (count.items if count else ())],
        "limit": value.limit,
        "points": payment.points,
        "payments": payment.amounts,
        "total": payment.total,
        "possible": True,
        "notes": [*notes, visit.say.t.decided_by[value.decided_by]] if value.decided_by else notes,
    }


def _calculate(visit: Visit) -> tuple[Conditions, Score | None]:
    form = visit.bind(ScoreForm)
    shape = Shape() if form.fu.data else visit.bind(CounterForm).described(form.agari.data)
    with visit.attempt():
        if visit.action:
            form.step(visit.action, {"honba": MAX_COUNTERS, "sticks": MAX_COUNTERS})
    conditions = form.conditions(shape)
    visit.query, visit.context = score_query(conditions), form.handover()
    with visit.attempt():
        if not visit.problems:
            return conditions, calculate(conditions, visit.rules)
    return conditions, None


def _han_notes(visit: Visit, conditions: Conditions, score: Score) -> list[str]:
    """A warning where the sets alone are worth more than the han that were entered."""
    if not score.fu_count:
        return []
    names = implied_yaku(score.fu_count, conditions.win.tsumo)
    if sum(YAKU[name].closed for name in names) <= conditions.han:
        return []
    t = visit.say.t
    return [t.score.too_few_han.format(t.say.comma.join(t.yaku[name] for name in names))]
