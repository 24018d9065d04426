"""Compact SVG paths from points and from font outlines."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen  # type: ignore[import-untyped]
from fontTools.pens.recordingPen import RecordingPen  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

# A point is x + yj, so that moving it is a sum and turning it is a product.
Segment = tuple[str, Sequence[complex]]

PEN_COMMANDS = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "closePath": "z"}
JAPANESE_FACE = 0  # Its place in Noto's font collections.
GRID = 4  # Steps per unit: whole numbers are short, and a step is a quarter of a pixel on a 60 px tile.


def snap(point: complex) -> complex:
    return complex(round(point.real * GRID), round(point.imag * GRID))


def trace(segments: Iterable[Segment]) -> str:
    """Path data in grid steps. Relative commands make repeated shapes the same text, which gzip folds."""
    data = ""
    here = 0j
    for command, points in segments:
        ends = [snap(point) for point in points]
        if command == "m":
            data += f"M{ends[0].real:g} {ends[0].imag:g}"
        else:
            data += command + " ".join(f"{(end - here).real:g} {(end - here).imag:g}" for end in ends)
        here = ends[-1] if ends else here
    return data.replace(" -", "-")


def disc(centre: complex, radius: float) -> str:
    at, steps = snap(centre), round(radius * GRID)
    arc = f"a{steps} {steps} 0 0 0"
    return f"M{at.real:g} {at.imag:g}m-{steps} 0{arc} {2 * steps} 0{arc}-{2 * steps} 0"


def loop(points: Sequence[complex], at: complex = 0, turn: complex = 1) -> str:
    """A closed outline whose points alternate between corners and quadratic controls."""
    placed = [snap(at) / GRID + snap(point * turn) / GRID for point in (*points, points[0])]
    return trace([("m", placed[:1]), *(("q", placed[i : i + 2]) for i in range(1, len(placed), 2))])


def fill(colour: str, data: str, spread: float = 0) -> str:
    """One path in grid steps, its edges thickened by `spread` units in all."""
    stroke = f' stroke="{colour}" stroke-width="{spread * GRID:g}" stroke-linejoin="round"' if spread else ""
    return f'<path fill="{colour}"{stroke} d="{data}"/>'


def pierced(colour: str, data: str) -> str:
    """One path in which a shape inside another is a hole, so that the tile's body shows through."""
    return fill(colour, data).replace(" d=", ' fill-rule="evenodd" d=')


class Font:
    def __init__(self, file: Path) -> None:
        self.file = file
        font = TTFont(file, fontNumber=JAPANESE_FACE)
        self.notice = f"{font['name'].getDebugName(1)}: {font['name'].getDebugName(0)}"
        self._names = font.getBestCmap()
        self._glyphs = font.getGlyphSet()

    def outline(self, character: str, centre: complex, width: float, height: float) -> str:
        """Path data for a character whose ink is stretched to fill the given box."""
        pen, bounds = RecordingPen(), BoundsPen(None)
        self._glyphs[self._names[ord(character)]].draw(pen)
        pen.replay(bounds)
        left, bottom, right, top = bounds.bounds

        def place(x: float, y: float) -> complex:
            across, down = (x - left) / (right - left), (top - y) / (top - bottom)
            return centre + complex((across - 0.5) * width, (down - 0.5) * height)

        return trace((PEN_COMMANDS[verb], [place(*point) for point in points]) for verb, points in pen.value)
