"""A quiz's address holds all of its state: which dealing it is, how each answer went, and the latest pick."""

from random import randint

from flask import Blueprint
from werkzeug import Response

from app.drill.course.lessons import LESSONS, TEST, Quiz, rules_to_teach
from app.pages.quiz import PAGE
from app.pages.quiz.forms import MAX_DEAL, UNKNOWN, QuizForm, progress_query
from app.pages.quiz.reasons import reasons
from app.present.marking import han_sum
from app.present.tables import limit_han
from app.scoring.hand.explanation import indicators
from app.scoring.payment import Win
from app.scoring.table import score_table
from app.web.replies import render
from app.web.state import State
from app.web.visit import Visit, read_visit

blueprint = Blueprint("quiz", __name__)


@blueprint.get(PAGE.path)
def page() -> Response:
    visit = read_visit(PAGE)
    form = QuizForm(visit.args)
    if visit.problems_in(form):
        return render(visit, "quiz/page.html", forms=[form], quiz=form.quiz, is_test=form.quiz.name == TEST)
    quiz = form.quiz if form.quiz.deal else form.quiz._replace(deal=randint(1, MAX_DEAL))
    reply = _ask(visit, quiz, form.pick.data) if quiz.waiting else _end(visit, quiz)
    if not form.quiz.deal:
        reply.headers["Cache-Control"] = "no-store"
    return reply


def _state(quiz: Quiz) -> State:
    """A copied URL starts the quiz afresh."""
    return State(shared=(("lesson", quiz.name),), private=progress_query(quiz))


def _ask(visit: Visit, quiz: Quiz, pick: int | None) -> Response:
    rules, say = rules_to_teach(visit.rules), visit.say
    card = quiz.card(rules)
    picked = dict(enumerate(card.choices)).get(UNKNOWN if pick is None else pick)
    after = quiz if pick is None else quiz._replace(marks=(*quiz.marks, picked == card.right))
    return render(
        visit,
        "quiz/question.html",
        state=_state(quiz) if pick is None else _state(quiz).showing(("pick", pick)),
        quiz=quiz,
        is_test=quiz.name == TEST,
        taught=rules,
        question=card,
        indicators=indicators(card.dealt.result.situation, rules) if card.dealt else (),
        han_sum=han_sum(card.dealt.result.score, say) if card.dealt else "",
        limit_han={row.cell.value.limit: limit_han(row, say) for row in score_table(Win(), rules).limits[::-1]},
        unknown=UNKNOWN,
        picked=picked,
        why=None if pick is None else reasons(card, picked, rules, say),
        after=after,
        passed=len(quiz.dealers) - len(after.waiting),
        left_at=progress_query(after),
        next_query=_state(after).address,
    )


def _end(visit: Visit, quiz: Quiz) -> Response:
    names = list(LESSONS)
    later = names if quiz.name == TEST else names[names.index(quiz.name) + 1 :]
    return render(
        visit,
        "quiz/end.html",
        state=_state(quiz),
        quiz=quiz,
        is_test=quiz.name == TEST,
        lessons=LESSONS,
        to_learn=[name for name in later if name not in quiz.known],
        right_at_once=sum(quiz.marks[: len(quiz.dealers)]),
    )
