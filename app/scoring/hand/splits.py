"""The ways that concealed tiles fall into groups, and where the winning tile can stand in each."""

from functools import lru_cache
from typing import NamedTuple

from app.scoring.families import ORPHANS
from app.scoring.fu import Wait
from app.scoring.hand.model import MELDS, Group, GroupKind
from app.scoring.tiles import EAST, KINDS, Tile, starts_run

Groups = tuple[Group, ...]

_PAIR = [Group(GroupKind.PAIR, (kind,) * 2) for kind in range(KINDS)]
_TRIPLET = [Group(GroupKind.TRIPLET, (kind,) * 3) for kind in range(KINDS)]
_RUN = [Group(GroupKind.RUN, (kind, kind + 1, kind + 2)) for kind in range(KINDS)]  # by its lowest tile


def groupings(counts: bytes, melds: Groups = ()) -> list[Groups]:
    """Every way to complete a hand with the counted tiles. Sets come first, then the melds, then the pair."""
    regular = [
        m.sets + p.sets + s.sets + z.sets + melds + pairs
        for m in _split_suit(0, counts[:9])
        for p in _split_suit(9, counts[9:18])
        for s in _split_suit(18, counts[18:EAST])
        for z in _split_suit(EAST, counts[EAST:])
        if len(pairs := m.pair + p.pair + s.pair + z.pair) == 1
    ]
    irregular = not melds and (_seven_pairs(counts) or _thirteen_orphans(counts))
    return [irregular, *regular] if irregular else regular


class _SuitSplit(NamedTuple):
    sets: Groups
    pair: Groups  # one or none


@lru_cache(maxsize=8192)
def _split_suit(first: Tile, counts: bytes) -> tuple[_SuitSplit, ...]:
    """`counts` begin at `first`. The copies of the lowest kind that are not a triplet or the pair must begin runs."""
    if not any(counts):
        return (_SuitSplit(sets=(), pair=()),)
    while not counts[0]:
        first, counts = first + 1, counts[1:]
    found = []
    for triplets, pairs in ((0, 0), (1, 0), (0, 1), (1, 1)):  # both at once is a wait on a fifth copy
        runs, rest = counts[0] - 3 * triplets - 2 * pairs, counts[1:]
        if runs < 0:
            continue
        if runs:
            if not starts_run(first) or min(rest[:2]) < runs:
                continue
            rest = bytes((rest[0] - runs, rest[1] - runs)) + rest[2:]
        sets, pair = (_TRIPLET[first],) * triplets + (_RUN[first],) * runs, (_PAIR[first],) * pairs
        for later in _split_suit(first + 1, rest):
            if not (pair and later.pair):
                found.append(_SuitSplit(sets + later.sets, pair + later.pair))
    return tuple(sorted(found))  # which of two equal readings is shown then never changes


def _seven_pairs(counts: bytes) -> Groups | None:
    if counts.count(2) != 7:
        return None
    return tuple(_PAIR[kind] for kind, count in enumerate(counts) if count)


def _thirteen_orphans(counts: bytes) -> Groups | None:
    if counts.count(1) != 12 or not all(counts[kind] for kind in ORPHANS):
        return None
    pair = counts.index(2)
    return Group(GroupKind.ORPHANS, tuple(sorted(ORPHANS - {pair}))), _PAIR[pair]


def winning_places(groups: Groups, win: Tile) -> list[int]:
    """Each group that the winning tile can have completed. Of two equal runs, the first stands for both."""
    places = []
    for group in groups:
        if win in group.tiles and group.kind not in MELDS and (place := groups.index(group)) not in places:
            places.append(place)
    return places


@lru_cache(maxsize=256)
def wait_for(group: Group, win: Tile) -> Wait:
    """The wait that the group was before the winning tile completed it."""
    if group.kind is GroupKind.TRIPLET:
        return Wait.SHANPON
    if group.kind is not GroupKind.RUN:
        return Wait.TANKI
    low, middle, high = group.tiles
    if win == middle:
        return Wait.KANCHAN
    far_end = low if win == high else high
    return Wait.PENCHAN if far_end in ORPHANS else Wait.RYANMEN
