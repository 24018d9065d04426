"""All that the yaku look at: the facts of one way to read a complete hand."""

from typing import NamedTuple

from app.scoring.fu import Wait
from app.scoring.hand.model import CALLS, KANS, RUNS, TRIPLETS, Group, Hand, Situation
from app.scoring.hand.quick import SHANPON, quick
from app.scoring.hand.splits import groupings, wait_for, winning_places
from app.scoring.rules import Rules
from app.scoring.tiles import KIND, Tile, count_kinds, kinds_of


class Facts(NamedTuple):
    """Tiles here are kinds, except inside a meld."""

    rules: Rules
    situation: Situation
    closed: bool
    kinds: frozenset[Tile]
    win: Tile
    groups: tuple[Group, ...]  # the concealed sets, the melds, then the pair
    winning_group: int
    wait: Wait
    runs: tuple[Tile, ...]  # the lowest tile of each
    triplets: frozenset[Tile]  # kans too
    pair: Tile | None  # None unless the hand is four sets and a pair

    @property
    def ron_triplet(self) -> int | None:
        """The group that a ron made a triplet, which therefore counts as open."""
        return self.winning_group if not self.situation.tsumo and self.wait is SHANPON else None

    @property
    def concealed_triplets(self) -> int:
        uncalled = [group for group in self.groups if group.kind in TRIPLETS and group.kind not in CALLS]
        return len(uncalled) - (self.ron_triplet is not None)

    @property
    def kans(self) -> int:
        return sum(group.kind in KANS for group in self.groups)

    @property
    def held(self) -> bytes:
        """The kind of every tile."""
        return b"".join([kinds_of(group.tiles) for group in self.groups])


_new_facts = quick(Facts)


def gather(hand: Hand, kinds: bytes, situation: Situation, rules: Rules) -> list[Facts]:
    """The facts of every reading: each grouping of the tiles, with the winning tile in each place that it can take."""
    assert hand.win is not None
    win, closed = KIND[hand.win], hand.closed
    found = []
    for groups in groupings(count_kinds(hand.unmelded), hand.melds):
        runs, triplets = [], []
        for kind, tiles in groups:
            if kind in RUNS:
                runs.append(KIND[tiles[0]])
            elif kind in TRIPLETS:
                triplets.append(KIND[tiles[0]])
        for place in winning_places(groups, win):
            facts = _new_facts(
                rules=rules,
                situation=situation,
                closed=closed,
                kinds=frozenset(kinds),
                win=win,
                groups=groups,
                winning_group=place,
                wait=wait_for(groups[place], win),
                runs=tuple(runs),
                triplets=frozenset(triplets),
                pair=groups[-1].tiles[0] if runs or triplets else None,
            )
            found.append(facts)
    return found
