"""The ways that concealed tiles fall into groups, and where the winning tile can stand in each."""

from functools import lru_cache
from operator import attrgetter

from app.scoring.fu import Wait
from app.scoring.hand import Group, GroupKind
from app.scoring.tiles import EAST, KINDS, ORPHANS, Tile, starts_run

Split = tuple[Group, ...]  # the sets, then the pair

_TILES = attrgetter("tiles")
_SUIT_RANGES = ((0, 9), (9, 18), (18, EAST), (EAST, KINDS))
_ORPHAN_KINDS = [kind for kind in range(KINDS) if ORPHANS >> kind & 1]


def splits(counts: bytes) -> list[Split]:
    """Every split of the counted tiles into sets and exactly one pair."""
    ways: list[Split] = [()]
    paired = None
    for first, end in _SUIT_RANGES:
        suit = _split_suit(first, counts[first:end])
        if not suit:
            return []
        if not suit[0]:
            continue
        if suit[0][-1].kind != "pair":
            ways = [way + groups for way in ways for groups in suit]
        elif paired:
            return []
        else:
            paired = suit
    return [(*sorted(way + groups[:-1], key=_TILES), groups[-1]) for way in ways for groups in paired or ()]


@lru_cache(maxsize=16384)
def _split_suit(first: Tile, counts: bytes) -> tuple[Split, ...]:
    """One suit's splits. They hold a pair if the number of tiles calls for one."""
    total = sum(counts)
    if total % 3 == 1:
        return ()
    if not total:
        return ((),)
    offset = len(counts) - len(counts.lstrip(b"\0"))
    low = first + offset  # the lowest tile has to begin some group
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
        if min(rest) >= 0:
            found |= {tuple(sorted((group, *others), key=_pair_last)) for others in _split_suit(first, bytes(rest))}
    return tuple(sorted(found))


def _pair_last(group: Group) -> tuple[bool, tuple[Tile, ...]]:
    return group.kind == GroupKind.PAIR, group.tiles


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
