"""A part of the picture, cut out so that its tiles are level and of the size and shape that suit the networks."""

from collections.abc import Sequence
from itertools import pairwise
from math import copysign
from statistics import median
from typing import NamedTuple

from PIL import Image

from app.photo.pictures import brightened
from app.photo.rows import Box

WIDTH, HEIGHT = 56, 74  # of a tile in a strip. The finder sees a strip at half its size
_MOST_PIXELS = 1_200_000
_LEVEL = 0.05  # the sine of the slant up to which a box has the shape of its tile


class Strip(NamedTuple):
    picture: Image.Image
    origin: complex  # where its top left corner is in the whole picture
    across: complex  # where one pixel to the right leads
    down: complex

    def place_of(self, box: Box) -> Box:
        """In the whole picture."""
        centre = self.origin + box.x * self.across + box.y * self.down
        wide, high = box.width * self.across, box.height * self.down
        return Box(centre.real, centre.imag, abs(wide.real) + abs(high.real), abs(wide.imag) + abs(high.imag))


def strip_around(picture: Image.Image, boxes: Sequence[Box], direction: complex) -> Strip:
    """With room all round for tiles that have no box yet."""
    along, other = _tile_sides(boxes, direction)
    across, down = along / WIDTH, other / HEIGHT
    xs = [(box.centre / down).imag / (across / down).imag for box in boxes]
    ys = [(box.centre / across).imag / (down / across).imag for box in boxes]
    left, top = min(xs) - 3 * WIDTH, min(ys) - 1.6 * HEIGHT
    columns = round(max(xs) - left + 3 * WIDTH)
    rows = min(round(max(ys) - top + 1.6 * HEIGHT), _MOST_PIXELS // columns)
    origin = left * across + top * down
    shrink = max(int(min(abs(across), abs(down))), 1)  # a transform only samples, so it would make fine strokes ragged
    matrix = [part / shrink for part in (across.real, down.real, origin.real, across.imag, down.imag, origin.imag)]
    level = picture.reduce(shrink).transform((columns, rows), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    return Strip(picture=brightened(level), origin=origin, across=across, down=down)


def _tile_sides(boxes: Sequence[Box], direction: complex) -> tuple[complex, complex]:
    """A tile's edge along the row, and its other edge. Seen at a slant, they are neither 3 by 4 nor square."""
    width, height = median(box.width for box in boxes), median(box.height for box in boxes)
    if abs(direction.imag) < _LEVEL or len(boxes) < 2:
        return direction * width, direction * 1j * height
    if abs(direction.imag) > abs(direction.real):  # the same, mirrored in the diagonal
        mirrored = [Box(box.y, box.x, box.height, box.width) for box in boxes]
        along, other = _tile_sides(mirrored, 1j * direction.conjugate())
        return 1j * along.conjugate(), -1j * other.conjugate()
    # Boxes overlap as far as their tiles lean. Those of a row that is only seen from one side stay upright.
    direction *= copysign(1, direction.real)
    step = min(median(abs(one.x - other.x) for one, other in pairwise(boxes)), width)
    along = direction * max(step, width / 3) / direction.real
    rise = max(height - abs(along.imag), height / 2)
    lean = min(width - along.real, rise * abs(along.imag) / along.real)
    return along, complex(-copysign(lean, along.imag), rise)
