"""A scored hand as it lies on the table: each reading in real tiles, and why the best one won."""

from typing import NamedTuple

from app.scoring.hand.model import Group, Hand, Situation
from app.scoring.hand.scorer import HandScore, Rank, Reading, rank
from app.scoring.payment import Payment, pay
from app.scoring.rules import Rules
from app.scoring.tiles import KIND, RED_FIVES, RED_OF, Tile, dora_of


class LaidGroup(NamedTuple):
    group: Group  # with the hand's red fives in it
    winning: int | None  # which of its tiles won


class Explained(NamedTuple):
    reading: Reading
    groups: tuple[LaidGroup, ...]
    payment: Payment | None  # None without a yaku
    lost_by: str  # no_yaku, min_han, points, yakuman, han, fu or tie; or best, for the one that counts


def explain(hand: Hand, result: HandScore, rules: Rules) -> tuple[Explained, ...]:
    win, best = result.score.payment.win, result.readings[0]
    best_rank = rank(best, win, rules) if result.readings[1:] else Rank()

    def lost_by(reading: Reading) -> str:
        if reading is best:
            return "best"
        if not reading.value:
            return "min_han" if reading.yaku else "no_yaku"
        return _why_lost(rank(reading, win, rules), best_rank)

    return tuple(
        Explained(
            reading=reading,
            groups=lay_out(hand, reading),
            payment=reading.value and pay(reading.value, win, rules),
            lost_by=lost_by(reading),
        )
        for reading in result.readings
    )


def indicators(situation: Situation, rules: Rules) -> tuple[tuple[str, Tile, Tile], ...]:
    """Each indicator that counts: whether it is dora or ura, the tile, and the dora that it makes."""
    shown = (("dora", situation.dora), ("ura", situation.ura))
    return tuple((key, tile, dora_of(tile, rules.players)) for key, tiles in shown for tile in tiles)


def _why_lost(loser: Rank, best: Rank) -> str:
    steps = zip(Rank._fields, loser, best, strict=True)
    return next((name for name, own, winning in steps if own != winning), "tie")


def lay_out(hand: Hand, reading: Reading) -> tuple[LaidGroup, ...]:
    """The reading's groups in the hand's own tiles: a reading knows kinds only, not which fives are red."""
    assert hand.win is not None
    reds = [tile for tile in hand.concealed if tile in RED_FIVES]
    laid = []
    for index, group in enumerate(reading.groups):
        if group in hand.melds:
            laid.append(LaidGroup(group, None))
            continue
        tiles = list(group.tiles)
        winning = None
        if index == reading.winning_group:
            winning = len(tiles) - 1 - tiles[::-1].index(KIND[hand.win])
        for position, kind in enumerate(group.tiles):
            if position == winning:
                tiles[position] = hand.win
            elif RED_OF.get(kind) in reds:
                tiles[position] = reds.pop(reds.index(RED_OF[kind]))
        laid.append(LaidGroup(Group(group.kind, tuple(tiles)), winning))
    return tuple(laid)
