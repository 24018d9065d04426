"""From a picture to tiles: survey all of it, then cut out a row and look at that closely."""

from collections.abc import Iterator
from statistics import median, quantiles

import numpy as np
from PIL import Image

from app.photo import networks
from app.photo.pictures import brightened, data_url
from app.photo.rows import Box, gathered, rows_among
from app.photo.seen import BACK, NOTHING, Frame, Guess, Seen
from app.photo.strips import HEIGHT, WIDTH, Strip, strip_around

_SURVEY_PIXELS = 640 * 480
_LONGEST_SURVEY = 1024
_ROWS_WEIGHED = 5
_SAMPLE = 5  # tiles of a row that are named to tell it from a wall or a shelf of books
_LEAST_PROMISE = 0.05  # of the best row's
_MOST_TILES = 24
_GUESSES = 4
_SIDEWAYS = 1.35  # a sideways tile is about 1.8 times as wide for its height as an upright one
_LIKELY, _CERTAIN = 0.3, 0.35  # how much a box must look like a tile: where it touches one, and where it does not
_FACE = (72, 96)


class Look:
    """What lies within a frame. Only the survey is made at once, and the rest when it is asked for."""

    def __init__(self, picture: Image.Image, frame: Frame) -> None:
        left, top, right, bottom = (round(edge * side) for edge, side in zip(frame, picture.size * 2, strict=True))
        self._whole, self._corner = picture.size, (left, top)
        self._picture = picture.crop((left, top, max(right, left + 1), max(bottom, top + 1)))
        self._boxes = _survey(self._picture)
        rows = rows_among(self._boxes, most=_ROWS_WEIGHED)
        promise = {row: row.weight * row.size * self._legibility(row.boxes) ** 3 for row in rows}
        best_first = sorted(rows, key=promise.__getitem__, reverse=True)
        self._rows = [row for row in best_first if promise[row] >= _LEAST_PROMISE * promise[best_first[0]]]

    def rows(self) -> Iterator[list[Seen]]:
        """The likeliest to be a hand first: it is long, near the camera, and shows faces that can be named."""
        for row in self._rows:
            strip = strip_around(self._picture, row.boxes, row.direction)
            found = _found_in(strip)
            in_line = [box for box in found if abs(box.y - strip.picture.height / 2) < 0.8 * HEIGHT]
            if not in_line:
                continue
            boxes = list(rows_among(in_line, most=1)[0].boxes[:_MOST_TILES])
            sideways = _sideways_among(found, boxes)
            tiles = self._named(strip, _with_stacked(boxes, sideways), sideways)
            ends = [-WIDTH, *(box.edges()[2] for box in tiles)]
            yield [
                seen._replace(gap=(box.edges()[0] - end) / WIDTH)
                for (box, seen), end in zip(tiles.items(), ends, strict=False)
            ]

    def scattered(self) -> list[Seen]:
        """The largest group of tiles, from left to right, for when they stand in no proper row."""
        boxes = [box for box in self._boxes[: 2 * _MOST_TILES] if box.heat > _CERTAIN]
        chances = networks.name([networks.cut(self._picture, box) for box in boxes])
        group = _largest_group([box for box, each in zip(boxes, chances, strict=True) if each[:BACK].max() > 0.6])
        if not 0 < len(group) <= _MOST_TILES:
            return []
        strip = strip_around(self._picture, group, direction=1)
        tiles = self._named(strip, _found_in(strip)[:_MOST_TILES], sideways=[])
        faces = [box for box, seen in tiles.items() if seen.guesses[0].tile != BACK]
        return [tiles[box] for box in sorted(_largest_group(faces))]

    def _legibility(self, boxes: tuple[Box, ...]) -> float:
        sample = boxes[:: -(-len(boxes) // _SAMPLE)]
        chances = networks.name([networks.cut(self._picture, box) for box in sample])
        return float(chances[:, :BACK].max(axis=1).mean())

    def _named(self, strip: Strip, boxes: list[Box], sideways: list[Box]) -> dict[Box, Seen]:
        """Those that are tiles. The less sure of that one network is, the surer the other must be."""
        faces = [networks.cut(strip.picture, box) for box in boxes]
        named = dict(zip(boxes, networks.name(faces, turns=(0, 2)), strict=True))
        certain = [box for box in boxes if box.heat * np.sort(named[box][:NOTHING])[-2:].sum() > _CERTAIN]
        tiles = {}
        for (box, chances), face in zip(named.items(), faces, strict=True):
            likeliest = chances[:NOTHING].argsort()[::-1][:_GUESSES]
            is_likely = box.heat * (1 - chances[NOTHING]) > _LIKELY
            if box in certain or (is_likely and any(map(box.abuts, certain))):
                tiles[box] = Seen(
                    guesses=tuple(Guess(tile=int(tile), chance=float(chances[tile])) for tile in likeliest),
                    box=self._in_fractions(strip.place_of(box)),
                    is_sideways=box in sideways,
                    face=data_url(face.transpose(Image.Transpose.ROTATE_270) if box in sideways else face, _FACE),
                )
        return tiles

    def _in_fractions(self, box: Box) -> Frame:
        edges = zip(box.edges(), self._corner * 2, self._whole * 2, strict=True)
        left, top, right, bottom = (min(max((edge + corner) / side, 0), 1) for edge, corner, side in edges)
        return left, top, right, bottom


def _survey(picture: Image.Image) -> list[Box]:
    scale = min((_SURVEY_PIXELS / picture.width / picture.height) ** 0.5, _LONGEST_SURVEY / max(picture.size))
    boxes = _found_at(picture, scale)
    clear = [box.size * scale for box in boxes if box.heat > 0.4]
    if len(clear) < 3 or median(clear) > 64:  # a close-up, whose tiles may be too large to be seen as tiles
        return max(boxes, _found_at(picture, scale / 2.5), key=lambda found: sum(box.heat**2 for box in found))
    return boxes


def _found_at(picture: Image.Image, scale: float, *, twice: bool = False) -> list[Box]:
    size = (max(round(picture.width * scale), 1), max(round(picture.height * scale), 1))
    small = brightened(picture.resize(size, Image.Resampling.BILINEAR))
    return [box.scaled(1 / scale) for box in networks.find(small, twice=twice)]


def _found_in(strip: Strip) -> list[Box]:
    found = _found_at(strip.picture, 0.5, twice=True)
    return [box for box in found if 0.3 < box.width * box.height / WIDTH / HEIGHT < 3]


def _largest_group(boxes: list[Box]) -> list[Box]:
    return max([[], *(gathered(box, boxes) for box in boxes)], key=len)


def _sideways_among(boxes: list[Box], row: list[Box]) -> list[Box]:
    """At least a third of a hand stands upright."""
    shapes = [box.width / box.height for box in row]
    upright = quantiles(shapes, n=3, method="inclusive")[0] if len(shapes) > 1 else shapes[0]
    return [box for box in boxes if box.width / box.height > _SIDEWAYS * upright]


def _with_stacked(row: list[Box], sideways: list[Box]) -> list[Box]:
    """The row with each tile that was added to a pon, which lies out of line, against the called one."""
    boxes: list[Box] = []
    for box in row:
        free = (each for each in sideways if each not in row and each not in boxes)
        beside = [each for each in free if abs(each.centre - box.centre) < 1.25 * box.height]
        boxes += [box, *beside[:1]] if box in sideways else [box]
    return boxes
