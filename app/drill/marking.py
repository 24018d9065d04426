"""Marking an answer to a scoring question, and naming what a wrong one would be right for."""

from typing import NamedTuple

from app.drill.answer import Answer, Call, Part, figures_of
from app.drill.miscounts import Miscount
from app.drill.misreadings import mispricings, nearest_cell, place_in_table
from app.scoring.calculator import Score
from app.scoring.payment import Payment, Win, pay
from app.scoring.rules import Rules
from app.scoring.value import FIXED_FU, FU_STEPS, MANGAN_HAN, Value, value_for

_MOST_CAUSES = 3  # for one part of an answer


class Slip(NamedTuple):
    """A mistake that leads to a wrong part of an answer."""

    cause: str
    blames: frozenset[Part]
    value: Value | None = None  # what the answer would be right for
    win: Win | None = None
    yaku: tuple[str, ...] = ()  # the yaku or kinds of dora that it may be about: no answer tells them apart


class Mark(NamedTuple):
    answer: Answer  # the parts that were marked, as they were understood
    slips: dict[Part, tuple[Slip, ...]]  # for each wrong part, the likeliest first

    @property
    def right(self) -> bool:
        return not self.slips

    @property
    def pays_rightly(self) -> bool:
        return self.answer.call is not None and Part.POINTS not in self.slips


class Problem(NamedTuple):
    """What a scoring question is marked against."""

    score: Score
    rules: Rules
    has_hand: bool = False  # without one the han and fu are given, so there is nothing to miscount
    miscounts: tuple[Miscount, ...] = ()


def mark(answer: Answer, problem: Problem) -> Mark:
    right, rules = problem.score.value, problem.rules
    answer = _parts_that_count(answer, problem)
    believed = value_for(answer.size or right.size, answer.fu or right.fu or FIXED_FU, rules)
    han_is_wrong = not _same_han(believed, right)
    # At a limit, any fu that reaches it is as good as the exact one.
    reaches_limit = answer.call and right.limit and believed.limit
    fu_is_wrong = answer.fu not in (None, right.fu) and not reaches_limit

    wrong = {Part.HAN: han_is_wrong, Part.FU: fu_is_wrong}
    given = {Part.HAN: answer.size, Part.FU: answer.fu}
    known = frozenset(part for part in wrong if given[part] and not wrong[part])
    possible = [each for each in problem.miscounts if known.isdisjoint(each.parts)]
    # One mistake that explains the han and the fu together is likelier than one for each.
    possible.sort(key=lambda each: not (_same_han(each.value, believed) and each.value.fu == answer.fu))

    slips = {}
    if han_is_wrong:
        slips[Part.HAN] = _han_slips(believed, right, possible) if problem.has_hand else _not_as_given(Part.HAN)
    if answer.fu and fu_is_wrong:
        slips[Part.FU] = _fu_slips(answer.fu, problem.score, possible) if problem.has_hand else _not_as_given(Part.FU)
    if answer.call and not answer.call.fits(right, problem.score.payment, rules):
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


def _not_as_given(part: Part) -> tuple[Slip, ...]:
    return (Slip(cause=f"{part}_given", blames=frozenset({part})),)


def _from_miscounts(miscounts: list[Miscount], win: Win | None = None) -> tuple[Slip, ...]:
    slips: dict[str, Slip] = {}
    for each in miscounts:
        slip = slips.setdefault(each.cause, Slip(cause=each.cause, blames=each.parts, value=each.value, win=win))
        if each.yaku and each.yaku not in slip.yaku:
            slips[each.cause] = slip._replace(yaku=(*slip.yaku, each.yaku))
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

    if call.fits(value, payment, rules):
        return (slip("follows", value, win),)
    # A lone figure can be what each pays on a tsumo, but nobody who was asked about a ron means that.
    sounds_like_tsumo = call.tsumo or call.from_all or len(call.figures) == 2
    mispriced = {
        cause: paid.win
        for cause, worth, paid in mispricings(value, win, rules)
        if call.fits(worth, paid, rules) and (cause != "ron" or sounds_like_tsumo)
    }
    slips = [slip(cause, value, paid_for) for cause, paid_for in mispriced.items()]
    slips += [slip(cause) for cause in _miscalls(call, payment)]
    miscounted = [each for each in miscounts if call.fits(each.value, pay(each.value, win, rules), rules)]
    slips += _from_miscounts(miscounted, win)
    if slips:
        return tuple(slips[:_MOST_CAUSES])
    if cell := nearest_cell(call, value, win, rules, known):
        return (slip(place_in_table(cell, value, rules), cell, win),)
    other_seat = win._replace(dealer=not win.dealer)
    if cell := nearest_cell(call, value, other_seat, rules, known):
        return (slip("other_table", cell, other_seat),)
    # No payment fits all that was said, so the words and the figures are judged apart.
    figures_alone = Call(figures=call.figures, from_all=call.from_all)
    if not call.figures or call == figures_alone:
        return (slip("no_such_payment"),)
    if figures_alone.fits(value, payment, rules):
        return tuple(slip(cause, value, win) for cause in _misnamings(call, value, payment, rules))
    return _payment_slips(figures_alone, value, miscounts, known, problem)


def _misnamings(call: Call, value: Value, payment: Payment, rules: Rules) -> list[str]:
    """Which of the words beside the figures are untrue."""
    words = {
        "limit_name": Call(limit=call.limit, multiple=call.multiple),
        "win_name": Call(dealer=call.dealer, tsumo=call.tsumo),
    }
    return [cause for cause, said in words.items() if not said.fits(value, payment, rules)]


def _miscalls(call: Call, payment: Payment) -> list[str]:
    """The ways of working out the right payment and then saying other figures."""
    found = {
        "unrounded": call.figures == tuple(share.unrounded for share in payment.shares),
        "total": call.figures == (payment.points,) and not call.from_all,
        "swapped": call.figures == figures_of(payment)[::-1],
    }
    return [cause for cause, present in found.items() if present and call.figures != figures_of(payment)]
