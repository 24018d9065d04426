"""The calculator's query, bound and scored. Its page, its JSON and its picture all start here."""

from typing import NamedTuple

from app.forms.fields import QueryForm
from app.forms.query import Query
from app.forms.score import CounterForm, ScoreForm, score_query
from app.present.wareme import asks_wareme
from app.present.wording import Wording
from app.scoring.calculator import Conditions, Score, Shape, calculate, count_shape
from app.scoring.hand.least_han import Least, least_han
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules
from app.scoring.value import why_no_hand
from app.web.visit import Visit


class Calculation(NamedTuple):
    form: ScoreForm
    counter: CounterForm | None
    conditions: Conditions
    score: Score | None = None
    refusal: Refusal | None = None  # why there is no score
    least: Least | None = None  # what the counted sets make by themselves
    no_hand: str | None = None  # why no hand has this value
    needs_han: int = 0  # the table's minimum, where this is below it

    @property
    def forms(self) -> tuple[QueryForm, ...]:
        return (self.form, self.counter) if self.counter else (self.form,)

    @property
    def is_short(self) -> bool:
        """Whether fewer han were given than the sets already make."""
        return bool(self.least and self.conditions.size < self.least.size)

    @property
    def address(self) -> Query:
        """The canonical query, except that raised han stay as they were chosen, so that they can come down again."""
        chosen = self.form.conditions().size
        if chosen == self.conditions.size:
            return score_query(self.conditions)
        return (*score_query(self.conditions._replace(han=chosen.han, yakuman=chosen.yakuman)), ("raise_han", 1))

    def require(self) -> Score:
        """For a route without a page: the score, or the refusal raised."""
        if self.refusal:
            raise self.refusal
        assert self.score
        return self.score

    def verdict(self, say: Wording) -> str:
        """What stands in place of the payment, where there are notes."""
        return str(say.t.score.no_hand if self.no_hand else say.t.score.short)

    def notes(self, say: Wording) -> list[str]:
        """Why no real hand is as it was described."""
        notes = [say.t.no_hand[self.no_hand]] if self.no_hand else []
        if self.least and self.is_short:
            notes.append(say.t.score.too_few_han.format(say.yaku_list(self.least.yaku)))
        if self.needs_han:
            notes.append(say.t.problem.below_min_han.format(count=self.needs_han))
        return notes


def read_calculation(visit: Visit) -> Calculation:
    form = ScoreForm(visit.args)
    counter = CounterForm(visit.args, tsumo=form.agari.data) if form.is_counted else None
    if visit.action and not visit.problems_in(*filter(None, (form, counter))):
        form.step(visit.action)
    if not asks_wareme(visit.rules, game_waits="game" in visit.args):
        form.wareme_on.data = None
    asked = Calculation(form, counter, form.conditions(counter.described() if counter else Shape()))
    if problems := visit.problems_in(*asked.forms):
        return asked._replace(refusal=problems[0])
    try:
        return _scored(visit, asked)
    except Refusal as refusal:
        asked.forms[-1].refuse(refusal)
        return asked._replace(refusal=refusal)


def _scored(visit: Visit, asked: Calculation) -> Calculation:
    rules, conditions = visit.rules, asked.conditions
    tsumo = conditions.win.tsumo
    if asked.counter and isinstance(conditions.fu, Shape):
        follows_sets = asked.counter.raise_han.data or not asked.form.han.given
        asked = asked._replace(least=_least(conditions, conditions.fu, rules))
        if asked.least and asked.is_short and follows_sets:
            conditions = conditions._replace(han=asked.least.size.han, yakuman=asked.least.size.yakuman)
    score = calculate(conditions, rules)
    needed = rules.han_needed(conditions.win.honba)
    return asked._replace(
        conditions=conditions,
        score=score,
        no_hand=why_no_hand(score.value, tsumo, rules),
        needs_han=needed if 0 < score.value.han < needed else 0,
    )


def _least(conditions: Conditions, shape: Shape, rules: Rules) -> Least | None:
    try:
        count_shape(shape, conditions.win.tsumo, rules)
    except Refusal:
        if conditions.yakuman:  # its sets need not make sense
            return None
        raise
    return least_han(shape, conditions.win.tsumo, rules)
