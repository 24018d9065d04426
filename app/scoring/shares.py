"""What a payment is made of: who pays, how much, and how each figure came about."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple


class Payer(StrEnum):
    DISCARDER = "discarder"
    NON_DEALER = "non_dealer"
    DEALER = "dealer"
    LIABLE = "liable"
    WAREME = "wareme"  # on a tsumo, the one non-dealer among several who pays double


class Holder(StrEnum):
    """Who has the wareme, by their part in the win."""

    WINNER = "winner"
    PAYER = "payer"  # the discarder, or a non-dealer who pays a tsumo
    DEALER = "dealer"  # who pays a non-dealer's tsumo
    LIABLE = "liable"

    def in_win(self, *, dealer: bool, tsumo: bool) -> "Holder":
        """The dealer has a part of their own only in a non-dealer's tsumo."""
        if self is not Holder.DEALER:
            return self
        return Holder.WINNER if dealer else self if tsumo else Holder.PAYER


class Basis(StrEnum):
    """Where a share's points come from."""

    FORMULA = "formula"
    CHART = "chart"  # the Kansai chart
    LIABILITY = "liability"  # whole payments, moved between the payers


class Extra(StrEnum):
    """What a house rule adds to a share, after it is rounded up to 100."""

    NORTH = "north"
    PLUS_1000 = "plus1000"
    THOUSANDS = "thousands"


class Win(NamedTuple):
    dealer: bool = False
    tsumo: bool = False
    honba: int = 0
    sticks: int = 0
    wareme: Holder | None = None


class Liability(NamedTuple):
    multiples: int  # how many of the hand's yakuman were fed
    dealer: bool  # whether the liable player is the dealer


class Addition(NamedTuple):
    extra: Extra
    added: int
    points: int  # the share so far


class Share(NamedTuple):
    """What each of `people` players pays. By the formula: base x multiplier = unrounded, rounded, then additions."""

    payer: Payer
    people: int
    points: int
    honba: int
    basis: Basis
    multiplier: int | Fraction | None = None
    unrounded: int | None = None  # a third is taken up to the next point
    rounded: int | None = None
    additions: tuple[Addition, ...] = ()
    undoubled: "Share | None" = None  # the same share before the wareme

    @property
    def amount(self) -> int:
        return self.points + self.honba


class Payment(NamedTuple):
    win: Win
    shares: tuple[Share, ...]
    points: int  # the hand's value, without honba and sticks
    honba: int
    sticks: int
    total: int
    shaped_by: tuple[str, ...] = ()  # which of pricing, sanma_tsumo and honba_each settled a figure

    @property
    def amounts(self) -> dict[Payer, int]:
        return {share.payer: share.amount for share in self.shares}

    @property
    def is_doubled(self) -> bool:
        return self.win.wareme is not None and any(share.undoubled for share in self.shares)

    @property
    def has_liability(self) -> bool:
        return self.shares[-1].basis is Basis.LIABILITY
