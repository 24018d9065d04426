"""Wareme: whoever's wall was broken collects and pays double."""

from app.scoring.rules import Wareme
from app.scoring.shares import Holder, Payer, Payment, Share

_PAYS_AS = {
    Holder.WINNER: frozenset(Payer),
    Holder.PAYER: {Payer.DISCARDER, Payer.NON_DEALER},
    Holder.DEALER: {Payer.DEALER},
    Holder.LIABLE: {Payer.LIABLE},
}


def with_wareme(payment: Payment, rule: Wareme) -> Payment:
    """Each payment to or from the holder doubles, after rounding. Riichi sticks never do."""
    holder = payment.win.wareme
    assert holder is not None

    def doubled(share: Share) -> Share:
        honba = share.honba * (2 if rule is Wareme.ALL else 1)
        return share._replace(points=2 * share.points, honba=honba, undoubled=share)

    shares = []
    for share in payment.shares:
        if share.payer not in _PAYS_AS[holder]:
            shares.append(share)
        elif holder is Holder.WINNER or share.people == 1:
            shares.append(doubled(share))
        else:
            shares += [share._replace(people=share.people - 1), doubled(share._replace(payer=Payer.WAREME, people=1))]
    points = sum(share.points * share.people for share in shares)
    honba = sum(share.honba * share.people for share in shares)
    return payment._replace(shares=tuple(shares), points=points, honba=honba, total=points + honba + payment.sticks)


def holder_of(
    wareme: int | None, *, winner: int, dealer: int, discarder: int | None = None, liable: int | None = None
) -> Holder | None:
    """The part in a win of the player who has the wareme. None where they neither win nor pay."""
    if wareme is None:
        return None
    if wareme == winner:
        return Holder.WINNER
    if wareme == discarder:
        return Holder.PAYER
    if wareme == liable:
        return Holder.LIABLE
    if discarder is not None:
        return None
    return Holder.DEALER if wareme == dealer else Holder.PAYER
