"""Tiles are small integers: 0-8 characters, 9-17 circles, 18-26 bamboo, 27-33 honours, 34-36 the red fives."""

from collections.abc import Iterable
from functools import cache

Tile = int

KINDS = 34
COPIES = 4
EAST, SOUTH, WEST, NORTH, HAKU, HATSU, CHUN = range(27, KINDS)
FIVES = (4, 13, 22)
RED_FIVES = (34, 35, 36)
RED_OF = dict(zip(FIVES, RED_FIVES, strict=True))
KIND = (*range(KINDS), *FIVES)  # a tile's kind, red or not
_IS_RED = bytes(tile in RED_FIVES for tile in range(256))
_KIND_OF_BYTE = bytes(KIND).ljust(256)

CODES = (*(f"{number}{suit}" for suit in "mpsz" for number in range(1, 8 if suit == "z" else 10)), "0m", "0p", "0s")
TILES = {code: tile for tile, code in enumerate(CODES)}
_ORDER = [2 * kind - (tile >= KINDS) for tile, kind in enumerate(KIND)]


def in_order(tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    """Sorted by suit and number, a red five before the plain ones."""
    return tuple(sorted(tiles, key=_ORDER.__getitem__))


def kinds_of(tiles: tuple[Tile, ...]) -> bytes:
    """Bytes, because counting and searching them is many times faster than in a list."""
    return bytes(tiles).translate(_KIND_OF_BYTE)


def count_kinds(tiles: Iterable[Tile]) -> bytes:
    """How many there are of each kind."""
    counts = bytearray(KINDS)
    for tile in tiles:
        counts[KIND[tile]] += 1
    return bytes(counts)


def count_red_fives(tiles: tuple[Tile, ...]) -> int:
    return bytes(tiles).translate(_IS_RED).count(1)


def starts_run(kind: Tile) -> bool:
    return kind < EAST and kind % 9 < 7


@cache
def dora_of(indicator: Tile, players: int) -> Tile:
    kind = KIND[indicator]
    if kind >= HAKU:
        return HAKU + (kind - HAKU + 1) % 3
    if kind >= EAST:
        return EAST + (kind - EAST + 1) % 4
    if players == 3 and kind == 0:
        return 8
    return kind - kind % 9 + (kind + 1) % 9
