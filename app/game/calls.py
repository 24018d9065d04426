"""A win's value as the table said it, and the calls that a win can have."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from app.scoring.payment import Payment, Win
from app.scoring.refusal import impossible
from app.scoring.rules import Rules
from app.scoring.table import Cell, real_values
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
    """Every call that this kind of win can have, cheapest first."""
    return tuple(_offers(dealer=win.dealer, tsumo=win.tsumo, rules=rules).values())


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
    """Refuses a call that no hand has."""
    match call:
        case Points():
            return _value_paying(call, win, rules)
        case HanFu(han, fu):
            value = value_of(han, fu or FIXED_FU, rules)
        case Yakuman(multiple):
            value = yakuman_value(multiple)
        case Limit():
            value = value_of(LIMIT_HAN[call], FIXED_FU, rules)
    if reason := why_no_hand(value, win.tsumo, rules):
        raise impossible("no_such_value", no_hand=reason)
    return value


@lru_cache(maxsize=256)
def _offers(*, dealer: bool, tsumo: bool, rules: Rules) -> Mapping[Call, Offer]:
    found = (Offer(_call_for(cell), cell) for cell in real_values(Win(dealer=dealer, tsumo=tsumo), rules))
    return {offer.call: offer for offer in found}


def _call_for(cell: Cell) -> Call:
    if cell.value.limit is Limit.YAKUMAN:
        return Yakuman(cell.value.yakuman or 1)
    return cell.value.limit or _points(cell.payment)


def _value_paying(points: Points, win: Win, rules: Rules) -> Value:
    offered = _offers(dealer=win.dealer, tsumo=win.tsumo, rules=rules)
    if points in offered:
        return offered[points].cell.value
    for offer in offered.values():  # a limit, called by its points
        if _points(offer.cell.payment) == points:
            return offer.cell.value
    raise impossible("no_such_dealer_call" if win.dealer else "no_such_call")


def _points(payment: Payment) -> Points:
    win = payment.win
    return Points(tuple(share.points for share in payment.shares), from_each=win.dealer and win.tsumo)
