"""How the tiles of a group lie on a table."""

from enum import StrEnum
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from app.scoring.hand.model import CALLS, Group, GroupKind
from app.scoring.tiles import Tile


class Pose(StrEnum):
    UPRIGHT = "upright"
    SIDEWAYS = "sideways"  # the called tile
    STACKED = "stacked"  # added to a pon: sideways, on top of the called one
    BACK = "back"
    WON = "won"  # upright, and framed as the winning tile


class Posed(NamedTuple):
    tile: Tile
    pose: Pose


def poses(group: Group) -> list[tuple[Tile, Pose]]:
    kind, tiles = group
    if kind == GroupKind.ANKAN and len(tiles) == 4:
        # A red five sorts first; it moves inwards so that it stays in view.
        order = (tiles[3], tiles[0], tiles[1], tiles[2])
        return list(zip(order, (Pose.BACK, Pose.UPRIGHT, Pose.UPRIGHT, Pose.BACK), strict=True))
    special = [Pose.SIDEWAYS, Pose.STACKED] if kind == GroupKind.KAKAN else [Pose.SIDEWAYS] if kind in CALLS else []
    return list(zip(tiles, special + [Pose.UPRIGHT] * len(tiles), strict=False))


@lru_cache(maxsize=1024)
def laid(group: Group, winning: int | None = None) -> tuple[Posed, ...]:
    """`winning` is the position of the winning tile, where the group has it."""
    return tuple(Posed(tile, Pose.WON if at == winning else pose) for at, (tile, pose) in enumerate(poses(group)))


def span(groups: tuple[Group, ...]) -> int:
    """About how many tiles wide a whole hand with these groups lies, gaps included."""
    extra = sum((group.kind in CALLS) / 3 + (group.kind in (GroupKind.MINKAN, GroupKind.ANKAN)) for group in groups)
    return min(ceil(15 + extra + (len(groups) == 7) / 2), 19)
