"""A win's value as the table said it, and the calls that a win can have."""

from dataclasses import dataclass
from typing import NamedTuple

from app.scoring.payment import Payment, Win
from app.scoring.refusal import impossible
from app.scoring.rules import Rules
from app.scoring.table import Cell, real_values
from app.scoring.value import FIXED_FU, LIMIT_HAN, Limit, Value, value_of, why_no_hand, yakuman_value

_MOST_USUAL_FU = 50


@dataclass(frozen=True, slots=True)
class Points:
    """Without honba. A non-dealer's tsumo has two figures, the dealer's share last."""

    figures: tuple[int, ...]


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
    cells = real_values(Win(dealer=win.dealer, tsumo=win.tsumo), rules)
    return tuple(Offer(call_for(cell.value, cell.payment), cell) for cell in cells)


def call_for(value: Value, payment: Payment) -> Call:
    """How a table would call a hand that has been scored."""
    if value.limit is Limit.YAKUMAN:
        return Yakuman(value.yakuman or 1)
    return value.limit or Points(_figures(payment))


def value_called(call: Call, win: Win, rules: Rules) -> Value:
    """Refuses a call that no hand has."""
    match call:
        case Points(figures):
            return _value_paying(figures, win, rules)
        case HanFu(han, fu):
            value = value_of(han, fu or FIXED_FU, rules)
        case Yakuman(multiple):
            value = yakuman_value(multiple)
        case Limit():
            value = value_of(LIMIT_HAN[call], FIXED_FU, rules)
    if reason := why_no_hand(value, win.tsumo, rules):
        raise impossible("no_such_value", no_hand=reason)
    return value


def _value_paying(figures: tuple[int, ...], win: Win, rules: Rules) -> Value:
    for cell in real_values(Win(dealer=win.dealer, tsumo=win.tsumo), rules):
        if _figures(cell.payment) == figures:
            return cell.value
    raise impossible("no_such_dealer_call" if win.dealer else "no_such_call")


def _figures(payment: Payment) -> tuple[int, ...]:
    return tuple(share.points for share in payment.shares)
