"""The ways that concealed tiles fall into groups, and where the winning tile can stand in each."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from app.scoring.fu import Wait
from app.scoring.hand.model import Group, GroupKind
from app.scoring.tiles import EAST, ORPHANS, Tile, kinds_in, starts_run

Split = tuple[Group, ...]  # the sets, then the pair

_ORPHAN_KINDS = kinds_in(ORPHANS)


def splits(counts: bytes) -> list[Split]:
    """Every split of the counted tiles into sets and exactly one pair."""
    by_suit = product(
        _split_suit(0, counts[:9]),
        _split_suit(9, counts[9:18]),
        _split_suit(18, counts[18:EAST]),
        _split_suit(EAST, counts[EAST:]),
    )
    found = []
    for m, p, s, z in by_suit:
        pairs = m.pair + p.pair + s.pair + z.pair
        if len(pairs) == 1:
            found.append(m.sets + p.sets + s.sets + z.sets + pairs)
    return found


class _SuitSplit(NamedTuple):
    sets: tuple[Group, ...]
    pair: tuple[Group, ...]  # one, if the number of tiles calls for it


@lru_cache(maxsize=16384)
def _split_suit(first: Tile, counts: bytes) -> tuple[_SuitSplit, ...]:
    total = sum(counts)
    if total % 3 == 1:
        return ()
    if not total:
        return (_SuitSplit((), ()),)
    low = first + len(counts) - len(counts.lstrip(b"\0"))  # the lowest tile has to begin some group
    candidates = [Group(GroupKind.TRIPLET, (low,) * 3)]
    if starts_run(low):
        candidates.append(Group(GroupKind.RUN, (low, low + 1, low + 2)))
    if total % 3 == 2:
        candidates.append(Group(GroupKind.PAIR, (low, low)))
    found = set()
    for group in candidates:
        rest = list(counts)
        for tile in group.tiles:
            rest[tile - first] -= 1
        if min(rest) < 0:
            continue
        for sets, pair in _split_suit(first, bytes(rest)):
            if group.kind == GroupKind.PAIR:
                found.add(_SuitSplit(sets, (group,)))
            else:
                found.add(_SuitSplit(tuple(sorted((group, *sets), key=lambda each: each.tiles)), pair))
    return tuple(sorted(found))


def seven_pairs(counts: bytes) -> Split | None:
    if counts.count(2) != 7:
        return None
    return tuple(Group(GroupKind.PAIR, (kind, kind)) for kind, count in enumerate(counts) if count)


def thirteen_orphans(counts: bytes) -> Split | None:
    if counts.count(1) != 12 or not all(counts[kind] for kind in _ORPHAN_KINDS):
        return None
    pair = counts.index(2)
    singles = tuple(kind for kind in _ORPHAN_KINDS if kind != pair)
    return Group(GroupKind.ORPHANS, singles), Group(GroupKind.PAIR, (pair, pair))


def is_complete(counts: bytes) -> bool:
    return bool(splits(counts) or seven_pairs(counts) or thirteen_orphans(counts))


def places(split: Split, win: Tile) -> list[tuple[int, Wait]]:
    """Each group that the winning tile can have completed, with the wait that this makes."""
    found = []
    for index, (kind, tiles) in enumerate(split):
        if win not in tiles or split[index] in split[:index]:
            continue
        if kind == "triplet":
            wait = Wait.SHANPON
        elif kind != "run":
            wait = Wait.TANKI
        elif win == tiles[1]:
            wait = Wait.KANCHAN
        else:
            held_terminal = tiles[0] if win == tiles[2] else tiles[2]
            wait = Wait.PENCHAN if ORPHANS >> held_terminal & 1 else Wait.RYANMEN
        found.append((index, wait))
    return found
