"""A win's value as the table said it, and the calls that a win can have."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from app.scoring.payment import Payment, Win
from app.scoring.refusal import impossible
from app.scoring.rules import Rules
from app.scoring.table import Cell, real_values, score_table
from app.scoring.value import FIXED_FU, LIMIT_HAN, MANGAN_HAN, Limit, Size, Value, value_of, why_no_hand, yakuman_value

_MOST_USUAL_FU = 50


@dataclass(frozen=True, slots=True)
class Points:
    """Without honba. A non-dealer's tsumo has two figures, the dealer's share last."""

    figures: tuple[int, ...]
    from_each: bool = False  # a dealer's tsumo: 2,000 all


@dataclass(frozen=True, slots=True)
class HanFu:
    han: int
    fu: int | None = None  # None from 5 han


@dataclass(frozen=True, slots=True)
class Yakuman:
    multiple: int = 1


Call = Points | HanFu | Yakuman | Limit  # a Limit is mangan to sanbaiman


class Offer(NamedTuple):
    call: Call
    cell: Cell

    @property
    def is_usual(self) -> bool:
        """Whether a table hears it on most evenings."""
        value = self.cell.value
        return value.yakuman <= 1 and (value.fu or 0) <= _MOST_USUAL_FU


def offers(win: Win, rules: Rules) -> tuple[Offer, ...]:
    """Every call that this kind of win can have, cheapest first. The table's honba may bring a minimum of han."""
    return tuple(_offers(win.dealer, win.tsumo, rules, rules.han_needed(win.honba)).values())


def counted(size: Size, fu: int | None) -> Call:
    """A value that was counted out in han and fu."""
    if size.yakuman:
        return Yakuman(size.yakuman)
    return HanFu(size.han, fu if size.han < MANGAN_HAN else None)


def size_said(call: Call | None) -> Size | None:
    """Points say nothing of the han."""
    match call:
        case HanFu(han):
            return Size(han=han)
        case Yakuman(multiple):
            return Size(yakuman=multiple)
        case Limit():
            return Size(han=LIMIT_HAN[call])
    return None


def value_called(call: Call, win: Win, rules: Rules) -> Value:
    """Refuses a call that no hand has, or that is short of the table's minimum."""
    least_han = rules.han_needed(win.honba)
    match call:
        case Points():
            value = _value_paying(call, win, rules, least_han)
        case HanFu(han, fu):
            value = value_of(han, fu or FIXED_FU, rules)
        case Yakuman(multiple):
            value = yakuman_value(multiple)
        case Limit():
            value = value_of(LIMIT_HAN[call], FIXED_FU, rules)
    if reason := why_no_hand(value, win.tsumo, rules):
        raise impossible("no_such_value", no_hand=reason)
    if _is_short(value, least_han):
        raise impossible("below_min_han", count=least_han)
    return value


@lru_cache(maxsize=256)
def _offers(dealer: bool, tsumo: bool, rules: Rules, least_han: int) -> Mapping[Call, Offer]:
    win, found = Win(dealer=dealer, tsumo=tsumo), {}
    possible = [cell for row in score_table(win, rules).rows for cell in row if not cell.no_hand]
    for usual in real_values(win, rules):
        alike = [usual, *(cell for cell in possible if cell.payment.points == usual.payment.points)]
        if cell := next((each for each in alike if not _is_short(each.value, least_han)), None):
            found[_call_for(cell)] = Offer(_call_for(cell), cell)
    return found


def _is_short(value: Value, least_han: int) -> bool:
    """A call does not say how many of its han are dora, so only too few in all are known to be short."""
    return not value.yakuman and value.han < least_han


def _call_for(cell: Cell) -> Call:
    if cell.value.limit is Limit.YAKUMAN:
        return Yakuman(cell.value.yakuman or 1)
    return cell.value.limit or _points(cell.payment)


def _value_paying(points: Points, win: Win, rules: Rules, least_han: int) -> Value:
    offered = _offers(win.dealer, win.tsumo, rules, least_han)
    if points in offered:
        return offered[points].cell.value
    for offer in _offers(win.dealer, win.tsumo, rules, 1).values():  # a limit by its points, or too few han
        if _points(offer.cell.payment) == points:
            return offer.cell.value
    raise impossible("no_such_dealer_call" if win.dealer else "no_such_call")


def _points(payment: Payment) -> Points:
    win = payment.win
    return Points(tuple(share.points for share in payment.shares), from_each=win.dealer and win.tsumo)
