"""Base points to payments: multipliers, rounding, honba, sticks and liability."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from app.scoring.rules import Rules
from app.scoring.value import Value, yakuman_value

STICK = 1000
HONBA = 100  # from each opponent; on a ron the discarder pays for all of them


class Payer(StrEnum):
    DISCARDER = "discarder"
    NON_DEALER = "non_dealer"
    DEALER = "dealer"
    LIABLE = "liable"


class Win(NamedTuple):
    dealer: bool = False
    tsumo: bool = False
    honba: int = 0
    sticks: int = 0


class Liability(NamedTuple):
    multiples: int  # how many of the hand's yakuman were fed
    dealer: bool  # whether the liable player is the dealer


class Share(NamedTuple):
    """What each of `people` players pays, with the steps that lead to it."""

    payer: Payer
    people: int
    points: int
    honba: int
    multiplier: int | None = None  # of the base points; None under liability, which moves whole payments
    unrounded: int | None = None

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

    @property
    def amounts(self) -> dict[Payer, int]:
        return {share.payer: share.amount for share in self.shares}


def pay(value: Value, win: Win, rules: Rules, liability: Liability | None = None) -> Payment:
    if liability:
        return _payment(win, _liable_shares(value, win, rules, liability))
    return _ordinary(value.base, win, rules.players)


def deltas(
    payment: Payment, players: int, *, winner: int, dealer: int, discarder: int | None = None, liable: int | None = None
) -> tuple[int, ...]:
    """Each player's change in points. Players are numbered from 0 in turn order."""
    changes = [0] * players
    for share in payment.shares:
        if share.payer == "non_dealer":  # it comes first, so anyone with a share of their own is set after it
            changes = [-share.amount] * players
        else:
            payer = discarder if share.payer == "discarder" else dealer if share.payer == "dealer" else liable
            assert payer is not None, f"the {share.payer} must be known"
            changes[payer] = -share.amount
    changes[winner] = payment.total
    return tuple(changes)


def _payment(win: Win, shares: tuple[Share, ...]) -> Payment:
    points = sum(share.points * share.people for share in shares)
    honba = sum(share.honba * share.people for share in shares)
    sticks = win.sticks * STICK
    return Payment(win, shares, points, honba, sticks, points + honba + sticks)


@lru_cache(maxsize=4096)
def _ordinary(base: int, win: Win, players: int) -> Payment:
    def share(payer: Payer, people: int, multiplier: int, honba: int) -> Share:
        unrounded = base * multiplier
        return Share(payer, people, -(-unrounded // 100) * 100, honba, multiplier, unrounded)

    honba = win.honba * HONBA
    if not win.tsumo:
        return _payment(win, (share(Payer.DISCARDER, 1, 6 if win.dealer else 4, honba * (players - 1)),))
    # With three players the absent player's share is simply lost.
    if win.dealer:
        return _payment(win, (share(Payer.NON_DEALER, players - 1, 2, honba),))
    return _payment(win, (share(Payer.NON_DEALER, players - 2, 1, honba), share(Payer.DEALER, 1, 2, honba)))


def _liable_shares(value: Value, win: Win, rules: Rules, liability: Liability) -> tuple[Share, ...]:
    multiples = value.yakuman if rules.pao_whole_hand else min(liability.multiples, value.yakuman)
    fed = pay(yakuman_value(multiples), win, rules)
    rest = pay(yakuman_value(value.yakuman - multiples), win, rules)
    if not win.tsumo:
        half, moved_honba = fed.points // 2, fed.honba if rules.pao_ron_honba else 0
        return (
            Share(Payer.DISCARDER, 1, half + rest.points, fed.honba - moved_honba),
            Share(Payer.LIABLE, 1, half, moved_honba),
        )
    if not rest.points:
        return (Share(Payer.LIABLE, 1, fed.points, fed.honba),)
    # The rest is an ordinary tsumo, of which the liable player owes their usual part too.
    role = Payer.DEALER if liability.dealer else Payer.NON_DEALER
    own = next(share for share in rest.shares if share.payer == role)
    others = [
        Share(share.payer, share.people - (share is own), share.points, share.honba if rules.pao_shares_honba else 0)
        for share in rest.shares
    ]
    liable = Share(Payer.LIABLE, 1, fed.points + own.points, own.honba if rules.pao_shares_honba else fed.honba)
    return (*(share for share in others if share.people), liable)
