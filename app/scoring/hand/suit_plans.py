"""How near one suit's tiles are to each number of sets, with and without the pair.

A suit has only 21,743 finished shapes, so all of them are tried, which is exact even around a fourth copy. To try
them at once, a collection of shapes is one long integer with a bit for each: `&` and `|` then do the searching.
"""

from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from app.scoring.tiles import COPIES


class Share(NamedTuple):
    """The part of a winning hand that some tiles are to provide."""

    sets: int
    pairs: int


# The best that some tiles can do towards a share: how many of them it keeps, and a mask of the kinds that any equally
# good way still wants. It is a bare pair because a ranking makes hundreds, and named ones would double its time.
Plan = tuple[int, int]

SHARES = tuple(Share(sets, pairs) for sets in range(5) for pairs in range(2))
NO_PLAN = (-99, 0)  # worse than any other, whatever it is joined with


class _Shapes(NamedTuple):
    of_share: tuple[int, ...]  # in the order of SHARES
    with_more_than: tuple[tuple[int, ...], ...]  # by a kind's place in the suit, then by a number of copies


@lru_cache(maxsize=4096)  # about 4 MB
def plans(counts: bytes, has_runs: bool) -> tuple[Plan, ...]:
    """A plan for each of SHARES. Its mask is by place in the suit, so that the three suits share one cache."""
    shapes = _shapes(len(counts), has_runs)
    keeping = [-1]  # keeping[n]: the shapes that use at least n of the tiles seen so far
    for with_more_than, count in zip(shapes.with_more_than, counts, strict=True):
        for using_it in with_more_than[:count]:
            keeping.append(0)
            for n in range(len(keeping) - 1, 0, -1):
                keeping[n] |= keeping[n - 1] & using_it
    lacking = [(1 << place, shapes.with_more_than[place][count]) for place, count in enumerate(counts)]
    return tuple([_best_plan(of_share, keeping, lacking) for of_share in shapes.of_share])


def _best_plan(shapes: int, keeping: list[int], lacking: list[tuple[int, int]]) -> Plan:
    for kept in reversed(range(len(keeping))):
        if best := shapes & keeping[kept]:
            wanted = 0
            for bit, lacking_it in lacking:
                if best & lacking_it:
                    wanted |= bit
            return kept, wanted
    return NO_PLAN  # the suit has too few kinds for the share


@lru_cache(maxsize=4)
def _shapes(width: int, has_runs: bool) -> _Shapes:
    shapes: list[bytes] = []
    of_share = []
    for share in SHARES:
        found = _finished(width, has_runs, share)
        of_share.append(((1 << len(found)) - 1) << len(shapes))
        shapes += found
    rows = b"".join(shapes)
    columns = [rows[place::width] for place in range(width)]
    with_more_than = tuple(tuple(_where_above(column, copies) for copies in range(COPIES + 1)) for column in columns)
    return _Shapes(tuple(of_share), with_more_than)


def _finished(width: int, has_runs: bool, share: Share) -> list[bytes]:
    """The counts of every way to make the share. Counts add up as integers, a byte for each kind."""
    singles = [256**place for place in range(width)]
    triplets = [3 * single for single in singles]
    runs = [sum(singles[low : low + 3]) for low in range(width - 2)] if has_runs else []
    sets = {sum(chosen) for chosen in combinations_with_replacement(triplets + runs, share.sets)}
    totals = {total + 2 * single for total in sets for single in singles} if share.pairs else sets
    shapes = (total.to_bytes(width, "little") for total in totals)
    return [shape for shape in shapes if max(shape) <= COPIES]


def _where_above(column: bytes, copies: int) -> int:
    """A bit for each count in the column that is above `copies`, the first count lowest."""
    digits = (b"0" * (copies + 1)).ljust(256, b"1")
    return int(column.translate(digits)[::-1], 2)
