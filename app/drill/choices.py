"""The payments offered for tapping."""

from math import log
from random import Random

from app.drill.answer import figures_of
from app.drill.marking import Problem
from app.drill.misreadings import is_far_fetched, mispricings, table_values
from app.scoring.payment import Payment, Win, pay
from app.scoring.value import why_no_hand

_PAYMENTS = 6
_MOST_TRAPS = 3


def payment_choices(problem: Problem, seed: int = 0) -> tuple[Payment, ...]:
    """The right payment among those of likely slips and its neighbours in the table, cheapest first."""
    right = problem.score.payment
    wrong: dict[tuple[int, ...], Payment] = {}
    for payment in (*_traps(problem), *_neighbours(problem)):
        wrong.setdefault(figures_of(payment), payment)
    cheaper = [payment for payment in wrong.values() if payment.points < right.points]
    dearer = [payment for payment in wrong.values() if payment.points > right.points]

    # The right one may stand anywhere that the table has room for.
    others = min(_PAYMENTS - 1, len(cheaper) + len(dearer))
    fewest, most = max(0, others - len(dearer)), min(others, len(cheaper))
    below = Random(f"{seed} {right.points}").randint(fewest, most)
    if problem.score.value.decided_by:  # what the rule would pay the other way is the point of the question
        below = max(1, fewest, min(below, others - 1))
    offered = (*cheaper[:below], right, *dearer[: others - below])
    return tuple(sorted(offered, key=lambda payment: payment.points))


def _traps(problem: Problem) -> list[Payment]:
    """The payments that real mistakes lead to. One of another form, such as a ron's for a tsumo, would fool nobody."""
    score, rules, miscounts = problem.score, problem.rules, problem.miscounts
    win = score.payment.win
    mispriced: dict[str, Payment] = {}  # one for each cause
    for cause, _, payment in mispricings(score.value, win, rules):
        mispriced.setdefault(cause, payment)
    miscounted = [pay(each.value, win, rules) for each in miscounts if not why_no_hand(each.value, win.tsumo, rules)]
    alike = [each for each in (*mispriced.values(), *miscounted) if _has_the_form(each, win)]
    return [each for each in dict.fromkeys(alike) if each.points != score.payment.points][:_MOST_TRAPS]


def _has_the_form(payment: Payment, win: Win) -> bool:
    return payment.win == win or not (win.tsumo or payment.win.tsumo)


def _neighbours(problem: Problem) -> list[Payment]:
    """The table's payments, the nearest first."""
    right, rules = problem.score.payment, problem.rules
    values = [cell for cell in table_values(right.win, rules) if not is_far_fetched(cell, problem.score.value)]
    payments = [pay(value, right.win, rules) for value in values]
    return sorted(payments, key=lambda payment: abs(log(payment.points / right.points)))
