"""The calculator and the score tables."""

from flask import Blueprint
from werkzeug import Response

from app.forms.old_score import MAX_COUNTERS, SCORE_RULES, CounterForm, ScoreForm, TableForm, score_query, value_query
from app.scoring.calculator import Conditions, Score, Shape, calculate, implied_yaku, with_more_han
from app.scoring.comparison import compare
from app.scoring.hand.yaku import YAKU
from app.scoring.payment import Win
from app.scoring.table import score_table
from app.scoring.value import why_no_hand
from app.web.handover import way_back
from app.web.links import PATHS
from app.web.old_visit import Visit

blueprint = Blueprint("score", __name__)

_TABLES = [Win(dealer, tsumo) for dealer in (False, True) for tsumo in (False, True)]


@blueprint.get(PATHS["score"])
def page() -> Response:
    visit = Visit("score", SCORE_RULES)
    conditions, score = answer_score(visit)
    if visit.action_succeeded:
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
        notes=han_notes(visit, conditions, score),
        more_han=[(more, value_query(more.value, win)) for more in with_more_han(score, visit.rules)],
        comparison=compare(score, visit.rules, lambda rules: calculate(conditions, rules)),
        way_back=way_back(visit, None if no_hand else score),
    )


@blueprint.get(PATHS["table"])
def tables() -> Response:
    visit = Visit("table", SCORE_RULES)
    filled = visit.bind(TableForm).all.data
    visit.query = (("all", 1),) if filled else ()
    shown = [score_table(win, visit.rules) for win in _TABLES]
    gaps = tuple(gap for gap in visit.say.t.no_hand if any(gap in table.gaps for table in shown))
    return visit.render("table.html", score_tables=shown, gaps=gaps, filled=filled)


def answer_score(visit: Visit) -> tuple[Conditions, Score | None]:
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


def han_notes(visit: Visit, conditions: Conditions, score: Score) -> list[str]:
    """A warning where the sets alone are worth more than the han that were entered."""
    if not score.fu_count:
        return []
    names = implied_yaku(score.fu_count, conditions.win.tsumo)
    if sum(YAKU[name].closed for name in names) <= conditions.han:
        return []
    t = visit.say.t
    return [t.score.too_few_han.format(t.say.comma.join(t.yaku[name] for name in names))]
