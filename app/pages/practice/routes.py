"""Drills. A question's address holds the question itself, and never its answer."""

from flask import Blueprint, request
from werkzeug import Response

from app.drill.questions import Topic
from app.drill.runs import RUN_LENGTH, Done, tallies
from app.forms.query import encode, read_query
from app.pages.practice import PAGE
from app.pages.practice import screen as shown
from app.pages.practice.attempts import attempt_at
from app.pages.practice.forms import DrillForm
from app.pages.practice.questions import Posed, has_question, new_question, read_question
from app.scoring.refusal import Refusal, invalid
from app.web.http import MAX_QUERY_BYTES
from app.web.replies import go, render
from app.web.state import State
from app.web.visit import Visit, read_visit

blueprint = Blueprint("practice", __name__)


# Without JavaScript an answer is posted, which keeps it out of the address.
@blueprint.route(PAGE.path, methods=("GET", "POST"))
def page() -> Response:
    is_posted = request.method == "POST"
    request.max_content_length = MAX_QUERY_BYTES
    visit = read_visit(PAGE, read_query(request.get_data(as_text=True)) if is_posted else None)
    drill = DrillForm(visit.args)
    if visit.problems_in(drill):
        return _no_question(visit, drill)
    if drill.run.data and len(drill.done.data) == RUN_LENGTH:
        return _end_of_run(visit, drill)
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
    if drill.run.data and not drill.done.data:
        drill.run.data = posed.deal  # a run is known by its first dealing
    address = visit.links.to("practice", posed.address(drill) + drill.progress())
    # With no query there is no redirect, so that the page can still take up the rules last chosen on the device.
    reply = _ask(visit, drill, posed) if visit.is_bare(drill) else go(visit, address)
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


def _end_of_run(visit: Visit, drill: DrillForm) -> Response:
    return render(
        visit,
        "practice/run.html",
        state=State(shared=drill.settings(), private=drill.progress()),
        menu=shown.menu(drill, visit.rules),
        run=shown.run(drill),
        right=sum(each.right for each in drill.done.data),
        tallies=tallies(drill.done.data),
    )


def _ask(visit: Visit, drill: DrillForm, posed: Posed, *, is_posted: bool = False) -> Response:
    question, attempt = posed.question, attempt_at(posed, visit)
    topic = Topic(ask=question.ask, about=question.topics[0])
    done = [Done(topic=topic, right=attempt.marked.right)] if attempt.marked else []
    state = State(shared=posed.address(drill), private=drill.progress())
    return render(
        visit,
        attempt.template,
        forms=[attempt.form],
        state=state if attempt.marked else state.showing(*attempt.form.draft()),
        menu=shown.menu(drill, visit.rules),
        run=shown.run(drill),
        next_query=(*drill.settings(), *drill.progress(*done), ("after", posed.checksum)),
        posed=posed,
        topic=topic,
        address=state.address,
        own_url=visit.links.to("practice", state.address),
        question=question,
        form=attempt.form,
        marked=attempt.marked,
        is_posted=is_posted,
        given=encode(attempt.form.query()),
        **attempt.context,
    )
