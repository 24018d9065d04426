"""Marking an answer to a scoring question, and naming what a wrong one would be right for."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from app.drill.answer import Answer, Call, Part, figures_of
from app.drill.miscounts import Miscount
from app.scoring.calculator import Score
from app.scoring.payment import Payment, Win, pay
from app.scoring.rules import Pricing, Rules, SanmaTsumo
from app.scoring.table import TABLE_FU
from app.scoring.value import FIXED_FU, FU_STEPS, MANGAN_HAN, YAKUMAN_HAN, Size, Value, value_for, why_no_hand

_MOST_CAUSES = 2  # for one part of an answer


class Slip(NamedTuple):
    """A mistake that leads to a wrong part of an answer."""

    cause: str
    blames: frozenset[Part]
    value: Value | None = None  # what the answer would be right for
    win: Win | None = None
    yaku: str = ""


class Mark(NamedTuple):
    answer: Answer  # the parts that were marked, as they were understood
    slips: dict[Part, tuple[Slip, ...]]  # for each wrong part, the likeliest first

    @property
    def right(self) -> bool:
        return not self.slips


class Problem(NamedTuple):
    """What a scoring question is marked against."""

    score: Score
    rules: Rules
    miscounts: tuple[Miscount, ...] = ()  # none where the han and fu are given


def mark(answer: Answer, problem: Problem) -> Mark:
    right, rules = problem.score.value, problem.rules
    answer = _parts_that_count(answer, problem)
    believed = value_for(answer.size or right.size, answer.fu or right.fu or FIXED_FU, rules)
    han_is_wrong = not _same_han(believed, right)
    # At a limit, any fu that reaches it is as good as the exact one.
    reaches_limit = right.limit and value_for(right.size, believed.fu or FIXED_FU, rules).limit
    fu_is_wrong = answer.fu not in (None, right.fu) and not (answer.call and reaches_limit)

    wrong = {Part.HAN: han_is_wrong, Part.FU: fu_is_wrong}
    given = {Part.HAN: answer.size, Part.FU: answer.fu}
    known = frozenset(part for part in wrong if given[part] and not wrong[part])
    possible = [each for each in problem.miscounts if known.isdisjoint(each.parts)]

    slips = {}
    if han_is_wrong:
        slips[Part.HAN] = _han_slips(believed, right, possible)
    if answer.fu and fu_is_wrong:
        slips[Part.FU] = _fu_slips(answer.fu, problem.score, possible)
    if answer.call and not answer.call.fits(right, problem.score.payment):
        # Once the han or the fu have gone wrong, the payment is judged by what the learner took them to be.
        start, miscounts = (believed, []) if slips else (right, possible)
        slips[Part.POINTS] = _payment_slips(answer.call, start, miscounts, known, problem)
    return Mark(answer=answer, slips=slips)


def _parts_that_count(answer: Answer, problem: Problem) -> Answer:
    """Beside a payment, fu count only where they set it: not from 5 han, the hand's or the learner's."""
    if not answer.call:
        return answer
    sizes = (problem.score.value.size, answer.size or problem.score.value.size)
    fu_matter = problem.rules.counts_fu and all(0 < size.han < MANGAN_HAN for size in sizes)
    call = answer.call.in_full(problem.score.payment)
    return Answer(size=answer.size, fu=answer.fu if fu_matter else None, call=call)


def _same_han(one: Value, other: Value) -> bool:
    """From 5 han a table asks only which limit it is, so 6 is as good as 7."""
    if min(one.han, other.han) >= MANGAN_HAN:
        return one.limit is other.limit
    return one.size == other.size


def _from_miscounts(miscounts: list[Miscount], win: Win | None = None) -> tuple[Slip, ...]:
    slips: dict[tuple[str, str], Slip] = {}
    for each in miscounts:
        slip = Slip(cause=each.cause, blames=each.parts, value=each.value, win=win, yaku=each.yaku)
        slips.setdefault((each.cause, each.yaku), slip)
    return tuple(slips.values())[:_MOST_CAUSES]


def _han_slips(believed: Value, right: Value, miscounts: list[Miscount]) -> tuple[Slip, ...]:
    if slips := _from_miscounts([each for each in miscounts if _same_han(each.value, believed)]):
        return slips
    if believed.yakuman or right.yakuman:
        cause = "yakuman_missed" if right.yakuman > believed.yakuman else "yakuman_over"
    else:
        cause = "han_short" if believed.han < right.han else "han_over"
    return (Slip(cause=cause, blames=frozenset({Part.HAN}), value=believed),)


def _fu_slips(fu: int, score: Score, miscounts: list[Miscount]) -> tuple[Slip, ...]:
    assert score.value.fu is not None
    if score.fu_count and fu == score.fu_count.raw:
        cause = "fu_unrounded"
    elif slips := _from_miscounts([each for each in miscounts if fu in (each.value.fu, each.raw_fu)]):
        return slips
    elif fu not in FU_STEPS:
        cause = "no_such_fu"
    elif fu in (20, 25):
        cause = f"only_{fu}"
    elif score.value.fu == 25:
        cause = "missed_seven_pairs"
    else:
        cause = "other_sum"
    return (Slip(cause=cause, blames=frozenset({Part.FU})),)


def _payment_slips(
    call: Call, value: Value, miscounts: list[Miscount], known: frozenset[Part], problem: Problem
) -> tuple[Slip, ...]:
    """Why the call is not the right one, for a learner who takes the hand to be worth `value`."""
    rules, win = problem.rules, problem.score.payment.win
    payment = pay(value, win, rules)

    def slip(cause: str, value: Value | None = None, win: Win | None = None) -> Slip:
        return Slip(cause=cause, blames=frozenset({Part.POINTS}), value=value, win=win)

    if call.fits(value, payment):
        return (slip("follows", value, win),)
    slips = [
        slip(cause, value, paid.win) for cause, worth, paid in mispricings(value, win, rules) if call.fits(worth, paid)
    ]
    slips += [slip(cause) for cause in _miscalls(call, payment)]
    slips += _from_miscounts([each for each in miscounts if call.fits(each.value, pay(each.value, win, rules))], win)
    if slips:
        return tuple(slips[:_MOST_CAUSES])
    for each_win in (win, win._replace(dealer=not win.dealer)):
        cells = [cell for cell in table_values(each_win, rules) if call.fits(cell, pay(cell, each_win, rules))]
        if cells:
            cell = min(cells, key=lambda cell: _distance(cell, value, known))
            return (slip(_place_in_table(cell, value) if each_win == win else "other_cell", cell, each_win),)
    return (slip("no_such_payment"),)


def mispricings(value: Value, win: Win, rules: Rules) -> Iterator[tuple[str, Value, Payment]]:
    """What the right han and fu pay under the wrong rule, seat or way of winning."""
    other_rules = {}
    if value.decided_by:
        other_rules[str(value.decided_by)] = replace(rules, kiriage=not rules.kiriage, kazoe=not rules.kazoe)
    if rules.pricing is Pricing.THOUSANDS:
        other_rules["thousands"] = replace(rules, pricing=Pricing.FIXED_30)
    if value.repriced:
        other_rules["fixed_fu"] = replace(rules, pricing=Pricing.FU)
    if rules.players == 3 and win.tsumo and rules.sanma_tsumo is not SanmaTsumo.LOSS:
        other_rules["sanma_tsumo"] = replace(rules, sanma_tsumo=SanmaTsumo.LOSS)
    for cause, changed in other_rules.items():
        revalued = value_for(value.size, value.fu or FIXED_FU, changed)
        yield cause, revalued, pay(revalued, win, changed)
    yield "dealer" if win.dealer else "non_dealer", value, pay(value, win._replace(dealer=not win.dealer), rules)
    yield "tsumo" if win.tsumo else "ron", value, pay(value, win._replace(tsumo=not win.tsumo), rules)


def _miscalls(call: Call, payment: Payment) -> list[str]:
    """The ways of working out the right payment and then saying other figures."""
    found = {
        "unrounded": call.figures == tuple(share.unrounded for share in payment.shares),
        "total": call.figures == (payment.points,) and not call.from_all,
        "swapped": call.figures == figures_of(payment)[::-1],
    }
    return [cause for cause, present in found.items() if present and call.figures != figures_of(payment)]


def table_values(win: Win, rules: Rules) -> list[Value]:
    """Every value that a hand can have."""
    rows = TABLE_FU if rules.counts_fu else (FIXED_FU,)
    values = [value_for(Size(han=han), fu, rules) for han in range(1, MANGAN_HAN) for fu in rows]
    sizes = [Size(han=han) for han in range(MANGAN_HAN, YAKUMAN_HAN + 1)]
    sizes += [Size(yakuman=multiple + 1) for multiple in range(rules.most_yakuman)]
    values += [value_for(size, FIXED_FU, rules) for size in sizes]
    return [value for value in values if not why_no_hand(value, win.tsumo, rules)]


def _distance(cell: Value, value: Value, known: frozenset[Part]) -> tuple[int, float]:
    """How far the eye would stray to read `cell` for `value`: least along a row or a column known to be right."""
    han = abs(cell.han - value.han + YAKUMAN_HAN * (cell.yakuman - value.yakuman))
    fu = abs(cell.priced_fu - value.priced_fu) / 10 if cell.priced_fu and value.priced_fu else 0
    apart = {Part.HAN: han, Part.FU: fu}
    return sum(1 + (part in known) for part in apart if apart[part]), han + fu


def _place_in_table(cell: Value, value: Value) -> str:
    if cell.limit and (value.limit or not cell.formula):
        return "other_limit"
    if cell.size == value.size:
        return "other_row"
    return "other_column" if cell.priced_fu == value.priced_fu else "other_cell"
