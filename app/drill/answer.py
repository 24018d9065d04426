"""An answer to a scoring question: any of the han, the fu and the payment as it was called."""

from enum import StrEnum
from math import log
from typing import NamedTuple

from app.scoring.payment import Payment, pay
from app.scoring.rules import Rules
from app.scoring.value import FIXED_FU, LIMIT_HAN, Limit, Size, Value, value_of


class Part(StrEnum):
    HAN = "han"
    FU = "fu"
    POINTS = "points"


class Call(NamedTuple):
    """A payment as it was said. What was left unsaid is empty or None."""

    figures: tuple[int, ...] = ()  # a non-dealer's share, then the dealer's
    short: bool = False  # the zeros were left off, as in 7/13
    from_all: bool = False
    limit: Limit | None = None
    multiple: int = 1  # of a yakuman
    dealer: bool | None = None
    tsumo: bool | None = None

    def in_full(self, right: Payment) -> "Call":
        """With its zeros. 4/8 is 400/800 or 4,000/8,000, and nobody is out by a factor of ten, so take the nearer."""
        if not self.short:
            return self
        largest = max(figures_of(right))
        scale = min((100, 1000), key=lambda scale: abs(log(max(self.figures) * scale / largest)))
        return self._replace(figures=tuple(figure * scale for figure in self.figures), short=False)

    def fits(self, value: Value, payment: Payment, rules: Rules) -> bool:
        """Whether all that was said is true of this payment."""
        win, figures = payment.win, figures_of(payment)
        all_pay_alike = win.tsumo and len(set(figures)) == 1
        if self.dealer not in (None, win.dealer) or self.tsumo not in (None, win.tsumo):
            return False
        if self.limit and (self.limit, self.multiple) != (_paid_as(value, payment, rules), value.yakuman or 1):
            return False
        if self.from_all and not all_pay_alike:
            return False
        return self.figures in ((), figures) or (all_pay_alike and set(self.figures) == set(figures))


class Answer(NamedTuple):
    size: Size | None = None
    fu: int | None = None
    call: Call | None = None


def figures_of(payment: Payment) -> tuple[int, ...]:
    return tuple(share.amount for share in payment.shares)


def _paid_as(value: Value, payment: Payment, rules: Rules) -> Limit | None:
    """A limit's name stands for its payment, so whatever a table rounds up to a mangan's figures is called one."""
    mangan = pay(value_of(LIMIT_HAN[Limit.MANGAN], FIXED_FU, rules), payment.win, rules)
    return value.limit or (Limit.MANGAN if figures_of(mangan) == figures_of(payment) else None)


def call_of(payment: Payment) -> Call:
    return Call(figures=figures_of(payment), from_all=payment.win.dealer and payment.win.tsumo)


def lacks_a_figure(call: Call, right: Payment) -> bool:
    """Whether one figure was given where a non-dealer and the dealer pay differently."""
    return len(call.figures) == 1 and not call.from_all and len(set(figures_of(right))) > 1
