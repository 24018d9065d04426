"""Marking an answer, naming the slip behind a wrong one, and the payments offered for tapping."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from app.scoring.calculator import Score
from app.scoring.fu import ITEMS, round_fu
from app.scoring.payment import Payment, pay
from app.scoring.rules import Rules
from app.scoring.scorer import Reading
from app.scoring.table import real_values
from app.scoring.value import Limit, Value, value_of
from app.scoring.yaku import YAKU

_CHOICES = 6
# For a line of fu, the slip that it invites and by how much that puts the sum out
_FU_SLIPS = {
    "closed_ron": ("closed_ron", -10),
    "ron_anko": ("ron_triplet", 2),
    "ron_anko19": ("ron_triplet", 4),
    "open_ron": ("open_ron", 10),
    "open_minimum": ("open_minimum", -10),
    "pinfu_tsumo": ("pinfu_tsumo", 2),
    "chiitoitsu": ("seven_pairs", 5),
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
    slip: str | None = None


def mark(answer: Answer, score: Score, readings: tuple[Reading, ...], rules: Rules) -> Mark:
    wrong = _wrong_parts(answer, score.value, score.payment, rules)
    if not wrong:
        return Mark(())
    for name, value, payment in _slips(score, readings, rules):
        if not _wrong_parts(answer, value, payment, rules):
            return Mark(wrong, name)
    if score.fu_count and wrong == ("fu",) and answer.fu == score.fu_count.raw:
        return Mark(wrong, "unrounded")
    unrounded = tuple(share.unrounded for share in score.payment.shares)
    return Mark(wrong, "unrounded" if answer.call and answer.call.figures == unrounded else None)


def choices(score: Score, readings: tuple[Reading, ...], rules: Rules) -> tuple[Payment, ...]:
    """The right payment among those of likely slips and its neighbours, cheapest first."""
    right, win = score.payment, score.payment.win
    slips = [pay(value, win, rules) for _, value in _mistaken_values(score, readings, rules)]
    slips = [payment for payment in slips if payment != right]
    ladder = [cell.payment for cell in real_values(win, rules)]
    # The neighbours are those of a point off to one side, so that the right one is not always in the middle.
    centre = right.points * (0.6, 1, 1.6)[(score.value.han + right.points // 100) % 3]
    ladder.sort(key=lambda payment: max(payment.points / centre, centre / payment.points))
    offered = list({payment.points: payment for payment in (right, *slips[:2], *ladder)}.values())[:_CHOICES]
    return tuple(sorted(offered, key=lambda payment: payment.points))


def _wrong_parts(answer: Answer, value: Value, payment: Payment, rules: Rules) -> tuple[str, ...]:
    wrong = []
    if answer.han:
        han, yakuman = answer.han
        if (min(han, 13), yakuman) != (min(value.han, 13), value.yakuman):
            wrong.append("han")
    if answer.fu and answer.fu != value.fu:
        # At a limit, any fu that reaches it is as good as the exact one.
        as_good = value.limit and (value.yakuman or value_of(value.han, answer.fu, rules).base == value.base)
        if not as_good:
            wrong.append("fu")
    if answer.call and not _is_call_of(answer.call, value, payment):
        wrong.append("points")
    return tuple(wrong)


def _is_call_of(call: Call, value: Value, payment: Payment) -> bool:
    if call.limit and (call.limit, call.multiple) != (value.limit, value.yakuman or 1):
        return False
    if call.from_all and not (payment.win.dealer and payment.win.tsumo):
        return False
    return not call.figures or call.figures == tuple(share.amount for share in payment.shares)


def _slips(score: Score, readings: tuple[Reading, ...], rules: Rules) -> Iterator[tuple[str, Value, Payment]]:
    """What the hand comes to after each common mistake, the likeliest first."""
    value, win = score.value, score.payment.win
    for name, mistaken in _mistaken_values(score, readings, rules):
        yield name, mistaken, pay(mistaken, win, rules)
    yield "dealer" if win.dealer else "non_dealer", value, pay(value, win._replace(dealer=not win.dealer), rules)
    yield "tsumo" if win.tsumo else "ron", value, pay(value, win._replace(tsumo=not win.tsumo), rules)


def _mistaken_values(score: Score, readings: tuple[Reading, ...], rules: Rules) -> Iterator[tuple[str, Value]]:
    han, fu = score.value.han, score.value.fu
    for reading in readings[1:]:
        if reading.value:
            yield "lower_reading", reading.value
    if fu is None:
        return
    if count := score.fu_count:
        for item in count.items:
            if item.reason in _FU_SLIPS:
                name, error = _FU_SLIPS[item.reason]
                yield name, value_of(han, round_fu(count.raw + error), rules)
    if score.value.decided_by:
        yield (
            score.value.decided_by,
            value_of(han, fu, replace(rules, kiriage=not rules.kiriage, kazoe=not rules.kazoe)),
        )
    for name, worth in score.yaku:
        if name in YAKU and worth < YAKU[name].closed:
            yield "open_han", value_of(han + 1, fu, rules)
        elif worth < han:
            yield "missed_yaku" if name in YAKU else "missed_dora", value_of(han - worth, fu, rules)
