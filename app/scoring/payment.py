"""Base points to payments: multipliers, rounding, house rules, honba, sticks, liability and wareme."""

from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from app.scoring.rules import Pricing, Rules, SanmaTsumo, Wareme
from app.scoring.shares import Addition, Basis, Extra, Holder, Liability, Payer, Payment, Share, Win
from app.scoring.value import Limit, Value, yakuman_value
from app.scoring.wareme import holder_of, with_wareme

__all__ = [
    "STICK", "Addition", "Basis", "Extra", "Holder", "Liability", "Payer", "Payment", "Share", "Win",
    "deltas", "holder_of", "pay",
]  # fmt: skip

STICK = 1000
USUAL_HONBA = 100


class _TsumoFigures(NamedTuple):
    other: int | Fraction  # when a non-dealer wins, the other non-dealers' figure
    dealer: int | Fraction  # and the dealer's
    each: int | Fraction  # when the dealer wins

    def of(self, payer: Payer, win: Win) -> int | Fraction:
        if win.dealer:
            return self.each
        return self.dealer if payer is Payer.DEALER else self.other


_USUAL_MULTIPLIERS = _TsumoFigures(other=1, dealer=2, each=2)
_SANMA_MULTIPLIERS: dict[SanmaTsumo | None, _TsumoFigures] = {
    SanmaTsumo.WHOLE: _TsumoFigures(other=Fraction(4, 3), dealer=Fraction(8, 3), each=3),
    SanmaTsumo.HALVES: _TsumoFigures(other=2, dealer=2, each=3),
}
# In thousands, by han or by limit
_KANSAI_CHART: dict[int | Limit, _TsumoFigures] = {
    1: _TsumoFigures(other=1, dealer=1, each=1),
    2: _TsumoFigures(other=1, dealer=1, each=2),
    3: _TsumoFigures(other=1, dealer=3, each=3),
    4: _TsumoFigures(other=3, dealer=5, each=6),
    Limit.MANGAN: _TsumoFigures(other=3, dealer=5, each=6),
    Limit.HANEMAN: _TsumoFigures(other=4, dealer=8, each=9),
    Limit.BAIMAN: _TsumoFigures(other=6, dealer=10, each=12),
    Limit.SANBAIMAN: _TsumoFigures(other=8, dealer=16, each=18),
    Limit.YAKUMAN: _TsumoFigures(other=12, dealer=20, each=24),
}


def pay(value: Value, win: Win, rules: Rules, liability: Liability | None = None) -> Payment:
    sanma = rules.sanma_tsumo if win.tsumo and rules.players == 3 else None
    ordinary = _ordinary(value, win, rules.players, rules.honba_each, rules.pricing, sanma)
    payment = ordinary._replace(shares=_liable_shares(value, ordinary, rules, liability)) if liability else ordinary
    return with_wareme(payment, rules.wareme) if win.wareme and rules.wareme is not Wareme.NONE else payment


def deltas(
    payment: Payment,
    players: int,
    *,
    winner: int,
    dealer: int,
    discarder: int | None = None,
    liable: int | None = None,
    wareme: int | None = None,
) -> tuple[int, ...]:
    """Each player's change in points. Players are numbered from 0 in turn order."""
    changes = [0] * players
    named = {Payer.DISCARDER: discarder, Payer.DEALER: dealer, Payer.LIABLE: liable, Payer.WAREME: wareme}
    for share in payment.shares:
        if share.payer in named:
            payer = named[share.payer]
            assert payer is not None, f"the {share.payer} must be known"
            changes[payer] = -share.amount
        else:  # the non-dealers come first, so anyone with a share of their own is set after them
            changes = [-share.amount] * players
    changes[winner] = payment.total
    return tuple(changes)


# Keyed by the few rules that matter, so that rule sets share their entries and Rules is not hashed.
@lru_cache(maxsize=4096)
def _ordinary(
    value: Value, win: Win, players: int, honba_each: int, pricing: Pricing, sanma: SanmaTsumo | None
) -> Payment:
    opponents = players - 1
    honba = win.honba * honba_each
    if not win.tsumo:
        payers, honba = {Payer.DISCARDER: 1}, honba * opponents
    elif win.dealer:
        payers = {Payer.NON_DEALER: opponents}
    else:
        payers = {Payer.NON_DEALER: opponents - 1, Payer.DEALER: 1}

    def share(payer: Payer, people: int) -> Share:
        if sanma is SanmaTsumo.KANSAI:
            thousands = _KANSAI_CHART[value.limit or value.han].of(payer, win) * max(value.yakuman, 1)
            return Share(payer=payer, people=people, points=int(thousands) * 1000, honba=honba, basis=Basis.CHART)
        multiplier = _multiplier(payer, win, sanma)
        unrounded = ceil(value.base * multiplier)
        rounded = _round_up(unrounded, 100)
        additions = _additions(rounded, value, win, pricing, sanma)
        return Share(
            payer=payer,
            people=people,
            points=additions[-1].points if additions else rounded,
            honba=honba,
            basis=Basis.FORMULA,
            multiplier=multiplier,
            unrounded=unrounded,
            rounded=rounded,
            additions=additions,
        )

    shares = tuple(share(payer, people) for payer, people in payers.items())
    in_thousands = any(addition.extra is Extra.THOUSANDS for each in shares for addition in each.additions)
    settled_a_figure = {
        "pricing": value.repriced or in_thousands,
        "sanma_tsumo": sanma is not None,
        "honba_each": win.honba and honba_each != USUAL_HONBA,
    }
    points = sum(each.points * each.people for each in shares)
    all_honba, sticks = win.honba * honba_each * opponents, win.sticks * STICK
    return Payment(
        win=win,
        shares=shares,
        points=points,
        honba=all_honba,
        sticks=sticks,
        total=points + all_honba + sticks,
        shaped_by=tuple(key for key, settled in settled_a_figure.items() if settled),
    )


def _multiplier(payer: Payer, win: Win, sanma: SanmaTsumo | None) -> int | Fraction:
    if payer is Payer.DISCARDER:
        return 6 if win.dealer else 4
    return _SANMA_MULTIPLIERS.get(sanma, _USUAL_MULTIPLIERS).of(payer, win)


def _additions(points: int, value: Value, win: Win, pricing: Pricing, sanma: SanmaTsumo | None) -> tuple[Addition, ...]:
    added = {}
    if sanma is SanmaTsumo.NORTH:
        absent_share = value.base * _USUAL_MULTIPLIERS.of(Payer.NON_DEALER, win)
        added[Extra.NORTH] = _round_up(absent_share // 2, 100)
    elif sanma is SanmaTsumo.PLUS_1000:
        added[Extra.PLUS_1000] = 1000
    if pricing is Pricing.THOUSANDS and (short := -(points + sum(added.values())) % 1000):
        added[Extra.THOUSANDS] = short
    additions = []
    for extra, amount in added.items():
        points += amount
        additions.append(Addition(extra=extra, added=amount, points=points))
    return tuple(additions)


def _round_up(points: int, unit: int) -> int:
    return -(-points // unit) * unit


def _liable_shares(value: Value, ordinary: Payment, rules: Rules, liability: Liability) -> tuple[Share, ...]:
    """The winner collects what the hand is worth anyway; only who pays it changes."""

    def share(payer: Payer, points: int, honba: int, people: int = 1) -> Share:
        return Share(payer=payer, people=people, points=points, honba=honba, basis=Basis.LIABILITY)

    multiples = value.yakuman if rules.pao_whole_hand else min(liability.multiples, value.yakuman)
    fed = pay(yakuman_value(multiples), ordinary.win._replace(wareme=None), rules)
    if not ordinary.win.tsumo:
        half, moved_honba = fed.points // 2, ordinary.honba if rules.pao_ron_honba else 0
        return (
            share(Payer.DISCARDER, ordinary.points - half, ordinary.honba - moved_honba),
            share(Payer.LIABLE, half, moved_honba),
        )
    # What was not fed is an ordinary tsumo. The liable player pays all that the others do not.
    role = Payer.DEALER if liability.dealer else Payer.NON_DEALER
    others = []
    for whole, fed_part in zip(ordinary.shares, fed.shares, strict=True):
        people, rest = whole.people - (whole.payer is role), whole.points - fed_part.points
        if people and rest:
            others.append(share(whole.payer, rest, whole.honba if rules.pao_shares_honba else 0, people))
    points = ordinary.points - sum(each.points * each.people for each in others)
    honba = ordinary.honba - sum(each.honba * each.people for each in others)
    return (*others, share(Payer.LIABLE, points, honba))
