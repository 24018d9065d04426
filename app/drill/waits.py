"""Marking "what are the waits?": how each wait completes the hand, and how near any other tile comes."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from app.drill.plans import Tiles, run_from
from app.scoring.families import HONOURS, IN_PLAY, SUITS
from app.scoring.fu import Wait
from app.scoring.hand.model import Hand
from app.scoring.hand.shanten import Outlook
from app.scoring.hand.splits import groupings, wait_for, winning_places
from app.scoring.rules import Rules
from app.scoring.tiles import EAST, KIND, Tile, count_kinds, starts_run


class Completion(NamedTuple):
    """One way in which a wait completes the concealed tiles."""

    tile: Tile
    left: int
    wait: Wait
    groups: tuple[Tiles, ...]
    place: int  # the group that the tile joins
    missed: bool


class Miss(StrEnum):
    ALL_HELD = "all_held"  # it would complete the hand, but there is no fifth copy
    NO_PAIR = "no_pair"
    LEFT_OVER = "left_over"
    UNCONNECTED = "unconnected"


class NearMiss(NamedTuple):
    """A tile that is no wait, in the most that it can make of the concealed tiles."""

    tile: Tile
    cause: Miss
    groups: tuple[Tiles, ...] = ()
    place: int = 0
    left_over: Tiles = ()


class WaitsMark(NamedTuple):
    completions: tuple[Completion, ...]
    near_misses: tuple[NearMiss, ...]

    @property
    def right(self) -> bool:
        return not self.near_misses and not any(each.missed for each in self.completions)


def wait_choices(hand: Hand, ready: Outlook, rules: Rules) -> tuple[Tiles, ...]:
    """A row for each suit that the concealed tiles hold. Thirteen orphans can wait on a suit that they lack."""
    kinds = {KIND[tile] for tile in hand.concealed} | {each.tile for each in ready.useful}
    return tuple(tuple(sorted(suit & IN_PLAY[rules.players])) for suit in (*SUITS, HONOURS) if suit & kinds)


def mark_waits(picked: frozenset[Tile], hand: Hand, ready: Outlook) -> WaitsMark:
    held = tuple(sorted(KIND[tile] for tile in hand.concealed))
    waits = {each.tile: each.left for each in ready.useful}
    completions = [_completion(held, tile, left=left, missed=tile not in picked) for tile, left in waits.items()]
    near_misses = [_near_miss(held, tile) for tile in sorted(picked.difference(waits))]
    return WaitsMark(completions=tuple(completions), near_misses=tuple(near_misses))


def _completion(held: Tiles, tile: Tile, *, left: int, missed: bool) -> Completion:
    grouping = groupings(count_kinds((*held, tile)))[-1]  # seven pairs come first, and sets show more
    joined = grouping[winning_places(grouping, tile)[0]]
    laid = tuple(sorted(group.tiles for group in grouping))
    return Completion(
        tile=tile, left=left, wait=wait_for(joined, tile), groups=laid, place=laid.index(joined.tiles), missed=missed
    )


def _near_miss(held: Tiles, tile: Tile) -> NearMiss:
    tiles = tuple(sorted((*held, tile)))
    covers = []
    for group, rest in _groups_with(tile, tiles, pair_allowed=True):
        groups, left_over = cover(rest, pair_allowed=len(group) == 3)
        covers.append(Cover(groups=(group, *groups), left_over=left_over))
    if not covers:
        return NearMiss(tile=tile, cause=Miss.UNCONNECTED)
    groups, left_over = min(covers, key=lambda each: len(each.left_over))
    if not left_over:
        cause = Miss.ALL_HELD
    elif len(left_over) == 2:
        cause = Miss.NO_PAIR
    else:
        cause = Miss.LEFT_OVER
    laid = tuple(sorted(groups))
    return NearMiss(tile=tile, cause=cause, groups=laid, place=laid.index(groups[0]), left_over=left_over)


class Cover(NamedTuple):
    groups: tuple[Tiles, ...]
    left_over: Tiles


def cover(tiles: Tiles, *, pair_allowed: bool = True) -> Cover:
    """The sets, and at most one pair, that leave the fewest of these sorted tiles over."""
    if not tiles:
        return Cover(groups=(), left_over=())
    lowest = tiles[0]
    covers = []
    for group, rest in _groups_with(lowest, tiles, pair_allowed=pair_allowed):
        groups, left_over = cover(rest, pair_allowed=pair_allowed and len(group) == 3)
        covers.append(Cover(groups=(group, *groups), left_over=left_over))
    copies = tiles.count(lowest)
    groups, left_over = cover(tiles[copies:], pair_allowed=pair_allowed)
    covers.append(Cover(groups=groups, left_over=tiles[:copies] + left_over))
    return min(covers, key=lambda each: len(each.left_over))


def _groups_with(tile: Tile, tiles: Tiles, *, pair_allowed: bool) -> Iterator[tuple[Tiles, Tiles]]:
    """Each group with this tile that the tiles hold, and what remains of them."""
    groups = [run_from(low) for low in range(max(tile - 2, 0), min(tile + 1, EAST)) if starts_run(low)]
    groups.append((tile,) * 3)
    if pair_allowed:
        groups.append((tile,) * 2)
    for group in groups:
        if all(tiles.count(each) >= group.count(each) for each in group):
            rest = list(tiles)
            for each in group:
                rest.remove(each)
            yield group, tuple(rest)
