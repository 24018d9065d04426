"""Upgrades (改良): the draws that widen a hand without advancing it."""

from typing import NamedTuple

from app.scoring.families import IN_PLAY
from app.scoring.hand.model import Hand
from app.scoring.hand.shanten import READY, Discard, Exchanges, Outlook, outlook
from app.scoring.tiles import COPIES, Tile, count_kinds

FURTHEST = 1  # shanten; further out nearly every draw is an upgrade


class Upgrade(NamedTuple):
    draw: Tile
    left: int  # copies of the draw
    discard: Tile  # a kind
    outlook: Outlook  # after both
    is_furiten: bool


def upgrades(hand: Hand, players: int, shown: tuple[Tile, ...] = (), let_go: tuple[Tile, ...] = ()) -> list[Upgrade]:
    """For a legal hand of thirteen, the widest first. `let_go` are the kinds already discarded or passed."""
    now = outlook(hand, players, shown)
    if now.shanten > FURTHEST:
        return []

    def is_furiten(choice: Discard) -> bool:
        waits = {each.tile for each in choice.outlook.useful}.union(choice.outlook.gone)
        return now.shanten == READY and not waits.isdisjoint((*let_go, choice.tile))

    exchanges = Exchanges(hand, players, shown)
    seen, found = count_kinds(hand.tiles + shown), []
    for draw in sorted(IN_PLAY[players] - {each.tile for each in now.useful}):
        if seen[draw] == COPIES:
            continue
        if wider := exchanges.wider_than(now, draw):
            best = min(wider, key=lambda each: (-each.outlook.total, is_furiten(each)))
            found.append(
                Upgrade(
                    draw=draw,
                    left=COPIES - seen[draw],
                    discard=best.tile,
                    outlook=best.outlook,
                    is_furiten=is_furiten(best),
                )
            )
    return sorted(found, key=lambda each: (-each.outlook.total, each.is_furiten))
