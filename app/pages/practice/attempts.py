"""Each kind of question with as much of an answer as it has, ready for its template."""

from typing import Any, NamedTuple

from app.drill.choices import payment_choices
from app.drill.discards import DiscardMark, mark_discard
from app.drill.marking import Mark, mark
from app.drill.questions import Ask, CutQuestion, ScoreQuestion, WaitsQuestion, WinQuestion, YakuQuestion
from app.drill.waits import WaitsMark, mark_waits, wait_choices
from app.drill.wins import WinMark
from app.drill.yaku import YakuMark, mark_yaku, yaku_choices
from app.forms.hand import hand_query
from app.pages.practice import screen as shown
from app.pages.practice.forms import (
    AnswerForm,
    CutAnswerForm,
    FuAnswerForm,
    PointsAnswerForm,
    WaitsAnswerForm,
    WinAnswerForm,
    YakuAnswerForm,
)
from app.pages.practice.questions import Posed
from app.present.marking import han_sum, parts, payment_picks, size_name, value_name
from app.present.tables import place_of, shown_table
from app.scoring.hand.explanation import explain, indicators, lay_out
from app.scoring.hand.yaku import EVERY_YAKU
from app.scoring.table import score_table
from app.web.visit import Visit


class Attempt(NamedTuple):
    template: str
    form: AnswerForm
    context: dict[str, Any]
    marked: Mark | WaitsMark | DiscardMark | YakuMark | WinMark | None


def attempt_at(posed: Posed, visit: Visit) -> Attempt:
    match question := posed.question:
        case ScoreQuestion():
            return _score(visit, question, seed=posed.deal)
        case WaitsQuestion():
            return _waits(visit, question)
        case CutQuestion():
            return _cut(visit, question)
        case YakuQuestion():
            return _yaku(visit, question, seed=posed.checksum)
        case WinQuestion():
            return _win(visit, question)


def _score(visit: Visit, question: ScoreQuestion, seed: int) -> Attempt:
    rules, say, dealt = visit.rules, visit.say, question.dealt
    problem = question.problem(rules)
    is_fu = question.ask is Ask.FU
    form = FuAnswerForm(visit.args) if is_fu else PointsAnswerForm(visit.args, right=question.score.payment)
    marked = mark(form.whole_answer(form.said), problem) if form.said and not form.problems else None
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
    is_answered = form.hands_in and not form.problems
    marked = mark_waits(frozenset(form.my_wait.data), question.hand, question.ready) if is_answered else None
    context = {"rows": wait_choices(question.hand, question.ready, visit.rules)}
    return Attempt(template="practice/waits.html", form=form, context=context, marked=marked)


def _cut(visit: Visit, question: CutQuestion) -> Attempt:
    form = CutAnswerForm(visit.args, hand=question.hand)
    picked = None if form.problems else form.pick.data
    marked = None if picked is None else mark_discard(picked, question.options)
    context = {"hand": shown.sorted_in(question.hand)}
    return Attempt(template="practice/cut.html", form=form, context=context, marked=marked)


def _yaku(visit: Visit, question: YakuQuestion, seed: int) -> Attempt:
    form, readings = YakuAnswerForm(visit.args), question.dealt.result.readings
    is_answered = form.hands_in and not form.problems
    marked = mark_yaku(frozenset(form.my_yaku.data), readings) if is_answered else None
    context = {
        "offered": yaku_choices(readings, seed),
        "own_yaku": [each for each in readings[0].yaku if each.id in EVERY_YAKU],
        "groups": lay_out(question.dealt.hand, readings[0]),
    }
    return Attempt(template="practice/yaku.html", form=form, context=context, marked=marked)


def _win(visit: Visit, question: WinQuestion) -> Attempt:
    form, chance = WinAnswerForm(visit.args), question.chance
    picked = None if form.problems else form.pick.data
    marked = WinMark(picked=picked, right=picked in chance.verdicts) if picked else None
    context = {
        "indicators": indicators(chance.situation, visit.rules),
        "groups": lay_out(chance.hand, chance.by_ron[0]),
        "han_needed": visit.rules.han_needed(honba=0),
        "in_full": hand_query(chance.hand, chance.situation, furiten=chance.barring),
    }
    return Attempt(template="practice/win.html", form=form, context=context, marked=marked)
