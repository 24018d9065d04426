"""Drills. A question's address holds the question itself, and never its answer."""

from typing import Any, NamedTuple

from flask import Blueprint, request
from werkzeug import Response

from app.drill.choices import payment_choices
from app.drill.discards import DiscardMark, mark_discard
from app.drill.marking import Mark, mark
from app.drill.questions import Ask, CutQuestion, ScoreQuestion, WaitsQuestion
from app.drill.waits import WaitsMark, mark_waits, wait_choices
from app.forms.query import encode, read_query
from app.pages.practice import PAGE
from app.pages.practice import screen as shown
from app.pages.practice.forms import (
    AnswerForm,
    CutAnswerForm,
    DrillForm,
    FuAnswerForm,
    PointsAnswerForm,
    WaitsAnswerForm,
)
from app.pages.practice.questions import Posed, has_question, new_question, read_question
from app.present.marking import han_sum, parts, payment_picks, size_name, value_name
from app.present.tables import place_of, shown_table
from app.scoring.hand.explanation import explain, indicators
from app.scoring.refusal import Refusal, invalid
from app.scoring.table import score_table
from app.web.http import MAX_QUERY_BYTES
from app.web.replies import go, render
from app.web.state import State
from app.web.visit import Visit, read_visit

blueprint = Blueprint("practice", __name__)


class Attempt(NamedTuple):
    """A question with as much of an answer as it has."""

    template: str
    form: AnswerForm
    context: dict[str, Any]
    marked: Mark | WaitsMark | DiscardMark | None


# Without JavaScript an answer is posted, which keeps it out of the address.
@blueprint.route(PAGE.path, methods=("GET", "POST"))
def page() -> Response:
    is_posted = request.method == "POST"
    request.max_content_length = MAX_QUERY_BYTES
    visit = read_visit(PAGE, read_query(request.get_data(as_text=True)) if is_posted else None)
    drill = DrillForm(visit.args)
    if not visit.validate(drill):
        return _no_question(visit, drill)
    if not has_question(visit):
        return _deal(visit, drill)
    try:
        posed = read_question(visit, drill)
    except Refusal as refusal:
        if drill.deal.data:  # it was a question when it was dealt, so the rules have changed under it
            return _deal(visit, drill)
        drill.refuse(invalid(refusal.reason, "", **refusal.facts))  # even a hand with no yaku is a mistake here
        return _no_question(visit, drill)
    return _ask(visit, drill, posed, is_posted=is_posted)


def _deal(visit: Visit, drill: DrillForm) -> Response:
    posed = new_question(drill, visit.rules)
    # With no query there is no redirect, so that the page can still take up the rules last chosen on the device.
    reply = _ask(visit, drill, posed) if visit.is_bare(drill) else go(visit, visit.links.to("practice", posed.address(drill)))
    reply.headers["Cache-Control"] = "no-store"
    return reply


def _no_question(visit: Visit, drill: DrillForm) -> Response:
    return render(
        visit,
        "practice/page.html",
        forms=[drill],
        state=State(shared=drill.settings()),
        menu=shown.menu(drill, visit.rules),
        next_query=drill.settings(),
    )


def _ask(visit: Visit, drill: DrillForm, posed: Posed, *, is_posted: bool = False) -> Response:
    question = posed.question
    if isinstance(question, WaitsQuestion):
        attempt = _waits(visit, question)
    elif isinstance(question, CutQuestion):
        attempt = _cut(visit, question)
    else:
        attempt = _score(visit, question, seed=posed.deal)
    address = posed.address(drill)
    return render(
        visit,
        attempt.template,
        forms=[attempt.form],
        state=State(shared=address, private=() if attempt.marked else attempt.form.draft()),
        menu=shown.menu(drill, visit.rules),
        next_query=(*drill.settings(), ("after", posed.checksum)),
        posed=posed,
        address=address,
        own_url=visit.links.to("practice", address),
        question=question,
        form=attempt.form,
        marked=attempt.marked,
        is_posted=is_posted,
        given=encode(attempt.form.query()),
        **attempt.context,
    )


def _score(visit: Visit, question: ScoreQuestion, seed: int) -> Attempt:
    rules, say, dealt = visit.rules, visit.say, question.dealt
    problem = question.problem(rules)
    is_fu = question.ask is Ask.FU
    form = FuAnswerForm(visit.args) if is_fu else PointsAnswerForm(visit.args, right=question.score.payment)
    marked = mark(form.whole_answer(form.said), problem) if form.validate() and form.said else None
    context: dict[str, Any] = {
        "size": size_name(question.score.value, rules, say),
        "worth": value_name(question.score.value, rules, say),
        "indicators": indicators(dealt.result.situation, rules) if dealt and not is_fu else (),
    }
    if marked:
        context |= {"marked_parts": parts(marked, question, rules, say), **_working(visit, question)}
    elif isinstance(form, PointsAnswerForm):
        context["picks"] = payment_picks(payment_choices(problem, seed), say)
        context["han"] = shown.han_choices(form.my_han.data, rules, say) if dealt else None
    else:
        context |= {"picks": shown.FU_PICKS, "han": None}
    return Attempt(template="practice/score.html", form=form, context=context, marked=marked)


def _working(visit: Visit, question: ScoreQuestion) -> dict[str, Any]:
    rules, score, dealt = visit.rules, question.score, question.dealt
    if not dealt:
        table = score_table(score.payment.win, rules)
        return {"table": shown_table(table, visit.say), "place": place_of(score.value, table)}
    return {
        "readings": explain(dealt.hand, dealt.result, rules),
        "shows_fu": question.ask is Ask.FU or (rules.counts_fu and score.value.formula),
        "han_sum": han_sum(score, visit.say),
    }


def _waits(visit: Visit, question: WaitsQuestion) -> Attempt:
    form = WaitsAnswerForm(visit.args)
    is_answered = form.validate() and form.hands_in
    marked = mark_waits(frozenset(form.my_wait.data), question.hand, question.ready) if is_answered else None
    context = {"rows": wait_choices(question.hand, question.ready, visit.rules)}
    return Attempt(template="practice/waits.html", form=form, context=context, marked=marked)


def _cut(visit: Visit, question: CutQuestion) -> Attempt:
    form = CutAnswerForm(visit.args, hand=question.hand)
    picked = form.pick.data if form.validate() else None
    marked = None if picked is None else mark_discard(picked, question.options)
    context = {"hand": shown.sorted_in(question.hand)}
    return Attempt(template="practice/cut.html", form=form, context=context, marked=marked)
