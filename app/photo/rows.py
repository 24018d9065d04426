"""Which boxes stand in a row. A point is a complex number here, so that turning it is one multiplication."""

from itertools import pairwise
from statistics import median
from typing import NamedTuple

_OFF_LINE = 0.45  # how far a tile's centre can be from the row's line, in tiles
_WIDEST_GAP = 7  # in tiles: calls lie at the corner of the table
_SIZE_RATIO = 1.5  # between neighbours
_NEAR = 3.5  # in tiles, between those that stand together but in no row


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    heat: float = 1  # how much it looks like a tile, from 0 to 1

    @property
    def centre(self) -> complex:
        return complex(self.x, self.y)

    @property
    def size(self) -> float:
        return float((self.width * self.height) ** 0.5)

    def edges(self, margin: float = 0) -> tuple[float, float, float, float]:
        across, down = self.width * (0.5 + margin), self.height * (0.5 + margin)
        return self.x - across, self.y - down, self.x + across, self.y + down

    def scaled(self, factor: float) -> "Box":
        return Box(self.x * factor, self.y * factor, self.width * factor, self.height * factor, self.heat)

    def abuts(self, other: "Box") -> bool:
        """Side by side, as in a level row."""
        apart = abs(self.x - other.x) / (self.width + other.width) * 2
        return 0.75 < apart < 1.25 and abs(self.y - other.y) < 0.35 * other.height

    def is_same_tile(self, other: "Box") -> bool:
        across = abs(self.x - other.x) / (self.width + other.width) * 2
        down = abs(self.y - other.y) / (self.height + other.height) * 2
        return abs(complex(across, down)) < 0.55


class Row(NamedTuple):
    boxes: tuple[Box, ...]  # from left to right, or from the top down
    direction: complex  # of length 1

    @property
    def size(self) -> float:
        return median(box.size for box in self.boxes)

    @property
    def weight(self) -> float:
        """Tiles that touch count for more than those that only happen to be in line."""
        touching = sum(abs(one.centre - other.centre) < 1.4 * one.size for one, other in pairwise(self.boxes))
        return sum(box.heat for box in self.boxes) * (1 + 2 * touching / len(self.boxes))


def rows_among(boxes: list[Box], most: int) -> list[Row]:
    """The weightiest rows. No box is in two."""
    candidates = [_row_through(box, direction, boxes) for box in boxes for direction in _directions(box, boxes)]
    rows: list[Row] = []
    while candidates and len(rows) < most:
        rows.append(max(candidates, key=lambda row: row.weight * row.size))
        taken = set(rows[-1].boxes)
        rests = (row._replace(boxes=tuple(box for box in row.boxes if box not in taken)) for row in candidates)
        candidates = [row for row in rests if row.boxes]
    return rows


def gathered(seed: Box, boxes: list[Box]) -> list[Box]:
    """The seed, and each box that can be reached from it by short steps to boxes of about the same size."""
    group = [seed]
    for member in group:
        near = (box for box in boxes if abs(box.centre - member.centre) < _NEAR * min(box.size, member.size))
        group += [box for box in near if box not in group and 1 / _SIZE_RATIO < box.size / member.size < _SIZE_RATIO]
    return group


def _directions(box: Box, boxes: list[Box]) -> list[complex]:
    """Towards its two nearest neighbours."""
    steps = sorted((other.centre - box.centre for other in boxes if other is not box), key=abs)
    return [step / abs(step) for step in steps[:2] if abs(step) < 3 * box.size] or [1]


def _row_through(seed: Box, direction: complex, boxes: list[Box]) -> Row:
    """It grows both ways, and its line is fitted anew at each tile, so that it can follow a row that bends a little."""
    members = [seed]
    for way in (1, -1):
        last = seed
        while following := _next_box(last, direction * way, boxes):
            if following in members:
                break
            members.append(last := following)
            if len(members) > 2:
                fitted = _direction_of(members)
                direction = fitted if (fitted / direction).real > 0 else -fitted
    direction = _direction_of(members)
    return Row(boxes=tuple(sorted(members, key=lambda box: (box.centre / direction).real)), direction=direction)


def _next_box(last: Box, direction: complex, boxes: list[Box]) -> Box | None:
    nearest, least, centre, size = None, float(_WIDEST_GAP + 1), last.centre, last.size
    for box in boxes:
        step = (complex(box.x, box.y) - centre) / direction / size
        is_in_line = 0.2 < step.real < least and abs(step.imag) < _OFF_LINE + 0.04 * step.real
        if is_in_line and 1 / _SIZE_RATIO < box.size / size < _SIZE_RATIO:
            nearest, least = box, step.real
    return nearest


def _direction_of(boxes: list[Box]) -> complex:
    """The principal axis of the centres, pointing right, or down where it is nearly upright."""
    middle = sum(box.centre for box in boxes) / len(boxes)
    axis: complex = sum((box.centre - middle) ** 2 for box in boxes) ** 0.5 or 1
    axis /= abs(axis)
    return -axis if axis.imag < -0.9 else axis
