"""From rows of tiles to a hand. The rules of the game choose among doubtful readings, and never change a clear one."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice, pairwise
from math import log
from typing import Protocol

from app.photo.arranging import Arrangement, arrange
from app.photo.seen import BACK, Guess, Seen
from app.scoring.hand.legality import check
from app.scoring.hand.model import READY_SIZE, Situation
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules
from app.scoring.tiles import COPIES, HAKU, KIND, Tile

_LEAST_CHANCE = 0.04  # of a reading that the rules may prefer
_READINGS = 24  # tried for a row
_IMPOSSIBLE = 8  # against `Arrangement.sense`
_SENSE = 0.3  # its worth in log odds: a winning shape makes a reading about ten times as likely
_ROWS_JOINED = 3
_FAR = 2  # in tiles


class Sight(Protocol):
    def rows(self) -> Iterator[list[Seen]]: ...

    def scattered(self) -> list[Seen]: ...


def read_hand(sight: Sight, rules: Rules) -> Arrangement | None:
    """The best row, less what lies beside a whole hand or with the rows that complete one; failing that, a group."""
    rows = filter(_shows_tiles, islice(sight.rows(), _ROWS_JOINED))
    row = next(rows, [])
    first = _likeliest(row, rules)
    if first.size > READY_SIZE + 1:
        stretches = (_likeliest(stretch, rules) for stretch in _stretches(row))
        return next((each for each in stretches if each.is_winning), first)
    if first.size >= READY_SIZE:
        return first
    together = row
    for other in rows:
        together = together + other
        joined = _likeliest(together, rules)
        if joined.is_winning or (joined.size == READY_SIZE and len(joined.melds) > len(first.melds)):
            return joined
    row, scattered = _without_strays(row), sight.scattered()
    if len(scattered) <= READY_SIZE + 1 and _shows_tiles(scattered) and _clarity(scattered) > _clarity(row) + 0.5:
        return _likeliest(scattered, rules)
    return _likeliest(row, rules) if row else None


def is_sure(reading: Arrangement, place: int) -> bool:
    """A fifth copy is in doubt however clear it looks, and so are the other four."""
    tile = reading.tiles[place]
    copies = sum(tile != BACK and KIND[each] == KIND[tile] for each in reading.hand.tiles)
    return reading.seen[place].is_clear and copies <= COPIES


def _shows_tiles(row: list[Seen]) -> bool:
    """Many things look like a back or a white dragon, and any lettering looks a little like some tile."""
    inked = [seen for seen in row if seen.guesses[0].tile not in (BACK, HAKU)]
    return sum(seen.is_clear for seen in inked) >= max(2, len(inked) / 3)


def _clarity(tiles: list[Seen]) -> float:
    """About how many of them are read right."""
    return sum(seen.guesses[0].chance for seen in tiles)


def _without_strays(row: list[Seen]) -> list[Seen]:
    """Far from the rest, fewer tiles than make a meld only happen to be in line with it."""
    gaps = [0, *(place for place, seen in enumerate(row) if place and seen.gap > _FAR), len(row)]
    return [seen for first, beyond in pairwise(gaps) if beyond - first >= 3 for seen in row[first:beyond]]


def _stretches(row: list[Seen]) -> Iterator[list[Seen]]:
    """From one gap to another, and long enough for a hand."""
    gaps = [0, *(place for place, seen in enumerate(row) if place and seen.after_gap), len(row)]
    spans = sorted(combinations(gaps, 2), key=lambda span: span[0] - span[1])
    return islice((row[first:beyond] for first, beyond in spans if READY_SIZE < beyond - first < len(row)), 6)


def _likeliest(row: Sequence[Seen], rules: Rules) -> Arrangement:
    def worth(candidate: tuple[float, Arrangement]) -> float:
        odds, arrangement = candidate
        return odds + _SENSE * (arrangement.sense - _IMPOSSIBLE * _is_impossible(arrangement, rules))

    return max(((odds, arrange(row, tiles, rules)) for odds, tiles in _readings(row)), key=worth)[1]


def _readings(row: Sequence[Seen]) -> list[tuple[float, tuple[Tile, ...]]]:
    """The likeliest ways to read the whole row, each with the logarithm of its chance."""
    readings: list[tuple[float, tuple[Tile, ...]]] = [(0, ())]
    for seen in row:
        longer = [(odds + log(chance), (*tiles, tile)) for odds, tiles in readings for tile, chance in _open_to(seen)]
        readings = sorted(longer, reverse=True)[:_READINGS]
    return readings


def _open_to(seen: Seen) -> list[Guess]:
    best, *others = seen.guesses
    return [best] if seen.is_clear else [best, *(guess for guess in others if guess.chance >= _LEAST_CHANCE)]


def _is_impossible(arrangement: Arrangement, rules: Rules) -> bool:
    try:
        check(arrangement.hand, Situation(), rules)
    except Refusal:
        return True
    return False
