"""Which tiles of a row are melds, and which is the winning tile, by their gaps, their backs and how they lie."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.pages.photo.parts import Lie, Part, hand_of
from app.photo.seen import BACK, Seen
from app.scoring.hand.model import READY_SIZE, Hand
from app.scoring.hand.splits import groupings
from app.scoring.rules import Rules
from app.scoring.tiles import COPIES, Tile, count_kinds, kinds_of, starts_run

_MOST_MELDS = 4

# What speaks for an arrangement. A winning shape outweighs any one mark, and the right number of tiles nearly does.
_WINNING, _FULL, _READY = 8, 6, 4
_SIDEWAYS_MELD, _SIDEWAYS_WIN, _LONE_WIN = 3, 4.5, 1
_EDGE = 1  # each end of a meld that is at a gap or at another meld
_KAN_BACKS = 12


class Meld(NamedTuple):
    places: range
    lie: Lie


class Arrangement(NamedTuple):
    seen: tuple[Seen, ...]
    tiles: tuple[Tile, ...]  # what each is taken for, which may be BACK
    melds: tuple[Meld, ...]
    loose: tuple[int, ...]  # the places of the other faces
    won: int | None  # the place of the tile that lies as a winning tile does
    hand: Hand

    @property
    def size(self) -> int:
        """A kan counts as three."""
        return len(self.loose) + 3 * len(self.melds)

    @property
    def is_winning(self) -> bool:
        return self.hand.win is not None and bool(groupings(count_kinds(self.hand.unmelded), self.hand.melds))

    @property
    def sense(self) -> float:
        """How well it explains the row."""
        shape = _WINNING * self.is_winning + {READY_SIZE: _READY, READY_SIZE + 1: _FULL}.get(self.size, 0)
        win = 0 if self.won is None else _SIDEWAYS_WIN if self.seen[self.won].is_sideways else _LONE_WIN
        return shape + win + sum(map(self._marks, self.melds)) if self.loose else 0

    def _marks(self, meld: Meld) -> float:
        first, beyond = meld.places.start, meld.places.stop
        edges = sum(_is_edge(self.seen, place) or other not in self.loose
                    for place, other in ((first, first - 1), (beyond, beyond)))  # fmt: skip
        if BACK in self.tiles[first:beyond]:
            return _KAN_BACKS
        if any(self.seen[place].is_sideways for place in meld.places):
            return _SIDEWAYS_MELD + _EDGE * edges
        return _EDGE * (edges - 1.5)  # so that it needs both, or else must put the number of tiles right


def arrange(seen: Sequence[Seen], tiles: Sequence[Tile], rules: Rules) -> Arrangement:
    possible = list(_possible_melds(seen, tiles))
    best = max((_with(melds, seen, tiles, rules) for melds in _choices(possible)), key=lambda each: each.sense)
    is_marked = any(each.is_sideways for each in seen) or any(len(meld.places) == COPIES for meld in best.melds)
    if len(best.melds) == _MOST_MELDS and not is_marked:  # a closed hand, spaced into its sets to show them
        return _with((), seen, tiles, rules)
    return best


def _with(melds: tuple[Meld, ...], seen: Sequence[Seen], tiles: Sequence[Tile], rules: Rules) -> Arrangement:
    melded = {place for meld in melds for place in meld.places}
    loose = tuple(place for place, tile in enumerate(tiles) if place not in melded and tile != BACK)
    won = _winning_place(seen, loose) if len(loose) + 3 * len(melds) == READY_SIZE + 1 else None
    parts = [Part(tuple(tiles[place] for place in loose), Lie.LOOSE)]
    parts += [Part(tuple(tiles[place] for place in meld.places if tiles[place] != BACK), meld.lie) for meld in melds]
    hand = hand_of(parts, None if won is None else tiles[won], rules)
    return Arrangement(seen=tuple(seen), tiles=tuple(tiles), melds=melds, loose=loose, won=won, hand=hand)


def _winning_place(seen: Sequence[Seen], loose: tuple[int, ...]) -> int | None:
    sideways = [place for place in loose if seen[place].is_sideways]
    alone = [place for place in loose if _is_edge(seen, place) and _is_edge(seen, place + 1)]
    marked = sideways or alone
    return marked[-1] if len(marked) == 1 or len(marked) == len(loose) == 2 else None


def _is_edge(seen: Sequence[Seen], place: int) -> bool:
    """Whether the row ends or has a gap before this place."""
    return place in (0, len(seen)) or seen[place].after_gap


def _possible_melds(seen: Sequence[Seen], tiles: Sequence[Tile]) -> Iterator[Meld]:
    for first in range(len(tiles)):
        for beyond in range(first + 3, min(first + COPIES, len(tiles)) + 1):
            lie = _lie_of(seen[first:beyond], tuple(tiles[first:beyond]))
            is_set_apart = _is_edge(seen, first) and _is_edge(seen, beyond)
            is_turned = any(each.is_sideways for each in seen[first:beyond])
            if lie and (is_set_apart or is_turned or beyond - first == COPIES):
                yield Meld(range(first, beyond), lie)


def _lie_of(seen: Sequence[Seen], tiles: tuple[Tile, ...]) -> Lie | None:
    """None where these neighbours are no meld."""
    kinds = sorted(kinds_of(tuple(tile for tile in tiles if tile != BACK)))
    sideways = sum(each.is_sideways for each in seen)
    if any(each.after_gap for each in seen[1:]) or not kinds:
        return None
    is_alike = kinds[0] == kinds[-1]
    if BACK in tiles:
        return Lie.HIDDEN if len(tiles) == COPIES and len(kinds) == 2 and is_alike else None
    if len(tiles) == COPIES:
        return (Lie.ADDED if sideways == 2 else Lie.CALLED) if is_alike else None
    is_run = starts_run(kinds[0]) and kinds == [kinds[0], kinds[0] + 1, kinds[0] + 2]
    return Lie.CALLED if (is_alike or is_run) and sideways <= 1 else None


def _choices(possible: list[Meld], room: int = _MOST_MELDS) -> Iterator[tuple[Meld, ...]]:
    """Every set of melds that share no tile."""
    yield ()
    for meld in possible if room else ():
        later = [other for other in possible if other.places.start >= meld.places.stop]
        for rest in _choices(later, room - 1):
            yield (meld, *rest)
