"""Marking an answer, naming the slip behind a wrong one, and the payments offered for tapping."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from app.scoring.calculator import Score
from app.scoring.fu import ITEMS, round_fu
from app.scoring.hand.scorer import Reading
from app.scoring.hand.yaku import YAKU
from app.scoring.payment import Payment, pay
from app.scoring.rules import Rules
from app.scoring.table import real_values
from app.scoring.value import YAKUMAN_HAN, Limit, Value, value_of

_CHOICES = 6
_MOST_SLIPS = 3
# For a line of fu, the slip that it invites and by how much that puts the sum out
_FU_SLIPS = {
    "closed_ron": ("closed_ron", -10),
    "ron_anko": ("ron_triplet", 2),
    "ron_anko19": ("ron_triplet", 4),
    "open_ron": ("open_ron", 10),
    "open_minimum": ("open_minimum", -10),
    "pinfu_tsumo": ("pinfu_tsumo", 2),
    "tsumo": ("tsumo_fu", -2),
    **dict.fromkeys(("kanchan", "penchan", "tanki"), ("wait_fu", -2)),
    "value": ("pair_fu", -2),
    **{f"{kind}19": ("terminal_fu", -ITEMS[kind].fu) for kind in ("pon", "anko", "minkan", "ankan")},
}


class Call(NamedTuple):
    """A payment as it was said."""

    figures: tuple[int, ...] = ()  # ascending
    from_all: bool = False
    limit: Limit | None = None
    multiple: int = 1


class Answer(NamedTuple):
    """The parts that were given."""

    han: tuple[int, int] | None = None  # han and yakuman, one of them 0
    fu: int | None = None
    call: Call | None = None


class Mark(NamedTuple):
    wrong: tuple[str, ...]  # of han, fu and points
    slips: tuple[str, ...] = ()  # the mistakes that would give this answer


class _Slip(NamedTuple):
    name: str
    value: Value
    raw_fu: int | None = None


def mark(answer: Answer, score: Score, readings: tuple[Reading, ...], rules: Rules) -> Mark:
    value = score.value
    wrong = _differences(answer, value, score.payment)
    # At a limit, any fu that reaches it is as good as the exact one.
    if answer.fu and value.limit and (value.yakuman or value_of(value.han, answer.fu, rules).base == value.base):
        wrong = tuple(part for part in wrong if part != "fu")
    return Mark(wrong, _explanations(answer, wrong, score, readings, rules) if wrong else ())


def _explanations(
    answer: Answer, wrong: tuple[str, ...], score: Score, readings: tuple[Reading, ...], rules: Rules
) -> tuple[str, ...]:
    value, payment, win = score.value, score.payment, score.payment.win

    def explains(mistaken: Value, paid: Payment, raw_fu: int | None = None) -> bool:
        fixed = {"fu"} if answer.fu == raw_fu else set()
        return set(wrong).isdisjoint(set(_differences(answer, mistaken, paid)) - fixed)

    slips = [
        slip.name
        for slip in _slips(score, readings, rules)
        if explains(slip.value, pay(slip.value, win, rules), slip.raw_fu)
    ]
    if explains(value, pay(value, win._replace(dealer=not win.dealer), rules)):
        slips.append("dealer" if win.dealer else "non_dealer")
    figures = answer.call.figures if answer.call else ()
    if win.tsumo and figures == (payment.points,):
        slips.append("total")
    elif explains(value, pay(value, win._replace(tsumo=not win.tsumo), rules)):
        slips.append("tsumo" if win.tsumo else "ron")
    raw_fu = score.fu_count and score.fu_count.raw
    if (wrong == ("fu",) and answer.fu == raw_fu) or (
        "points" in wrong and figures == tuple(share.unrounded for share in payment.shares)
    ):
        slips.append("unrounded")
    if not slips and value.fu:
        off_by_one = {
            "han_short": value_of(value.han - 1, value.fu, rules),
            "han_over": value_of(value.han + 1, value.fu, rules),
        }
        slips = [name for name, mistaken in off_by_one.items() if explains(mistaken, pay(mistaken, win, rules))]
    return tuple(dict.fromkeys(slips))[:_MOST_SLIPS]


def choices(score: Score, readings: tuple[Reading, ...], rules: Rules) -> tuple[Payment, ...]:
    """The right payment among those of likely slips and its neighbours, cheapest first."""
    right, win = score.payment, score.payment.win
    slips = [pay(slip.value, win, rules) for slip in _slips(score, readings, rules)]
    slips = [payment for payment in slips if payment != right]
    ladder = [cell.payment for cell in real_values(win, rules)]
    # The neighbours are those of a point off to one side, so that the right one is not always in the middle.
    centre = right.points * (0.6, 1, 1.6)[(score.value.han + right.points // 100) % 3]
    ladder.sort(key=lambda payment: max(payment.points / centre, centre / payment.points))
    offered = list({payment.points: payment for payment in (right, *slips[:2], *ladder)}.values())[:_CHOICES]
    return tuple(sorted(offered, key=lambda payment: payment.points))


def _differences(answer: Answer, value: Value, payment: Payment) -> tuple[str, ...]:
    han, yakuman = answer.han or (value.han, value.yakuman)
    agrees = {
        "han": (min(han, YAKUMAN_HAN), yakuman) == (min(value.han, YAKUMAN_HAN), value.yakuman),
        "fu": answer.fu in (None, value.fu),
        "points": not answer.call or _is_call_of(answer.call, value, payment),
    }
    return tuple(part for part, same in agrees.items() if not same)


def _is_call_of(call: Call, value: Value, payment: Payment) -> bool:
    if call.limit and (call.limit, call.multiple) != (value.limit, value.yakuman or 1):
        return False
    if call.from_all and not (payment.win.dealer and payment.win.tsumo):
        return False
    return not call.figures or call.figures == tuple(share.amount for share in payment.shares)


def _slips(score: Score, readings: tuple[Reading, ...], rules: Rules) -> Iterator[_Slip]:
    """What the hand comes to after each common mistake in valuing it, the likeliest first."""
    han, fu = score.value.han, score.value.fu
    for reading in readings[1:]:
        if reading.value:
            yield _Slip("lower_reading", reading.value)
    if fu is None:
        return
    if count := score.fu_count:
        for item in count.items:
            if item.reason in _FU_SLIPS:
                name, error = _FU_SLIPS[item.reason]
                yield _Slip(name, value_of(han, round_fu(count.raw + error), rules), count.raw + error)
    if fu == 25:
        yield _Slip("seven_pairs", value_of(han, round_fu(fu), rules))
    if score.value.decided_by:
        other_way = replace(rules, kiriage=not rules.kiriage, kazoe=not rules.kazoe)
        yield _Slip(score.value.decided_by, value_of(han, fu, other_way))
    for name, worth in score.yaku:
        if name in YAKU and worth < YAKU[name].closed:
            yield _Slip("open_han", value_of(han + 1, fu, rules))
        elif worth < han:
            yield _Slip("missed_yaku" if name in YAKU else "missed_dora", value_of(han - worth, fu, rules))
