"""Text, rounded boxes and tiles on a bitmap, and the bitmap as a small PNG."""

from enum import StrEnum
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageColor, ImageDraw, ImageFont

from app.present.tile_layout import Pose, Posed
from app.scoring.tiles import CODES, Tile

ASSETS = Path(__file__).with_name("assets")
OWN_FONT = ("zh", "ko")  # Every other language is drawn in the Japanese font, which has the Latin letters too.


class Colour(StrEnum):
    FELT = "#14634a"
    DEEP_FELT = "#0f4d3a"
    WHITE = "#ffffff"
    MINT = "#c4e0d3"
    GOLD = "#f2cf72"
    PAPER = "#f8f7f2"
    INK = "#1e2420"
    SOFT_INK = "#565e57"
    RULED = "#e0ded4"
    IVORY = "#fffdf6"
    AMBER = "#d9982f"


_TILE_INKS = ("#1a1a1a", "#1b2f55", "#0d6638", "#c4161c", "#1c3f8f")
# What is drawn on each ground. A card is saved with only these colours and their blends, which keeps it small.
_DRAWN_ON: dict[str, tuple[str, ...]] = {
    Colour.FELT: (Colour.WHITE, Colour.MINT, Colour.GOLD, Colour.AMBER),
    Colour.DEEP_FELT: (Colour.WHITE, Colour.GOLD),
    Colour.PAPER: (Colour.INK, Colour.SOFT_INK, Colour.FELT, Colour.RULED, Colour.AMBER),
    Colour.IVORY: _TILE_INKS,
    Colour.GOLD: (Colour.INK,),
}
_BLENDS = 6
_OVERSAMPLING = 4  # Pillow's shapes have hard edges, so they are drawn large and scaled down

Align = Literal["left", "middle", "right"]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.width + 2 * margin, self.height + 2 * margin)


def font_file(language: str) -> Path:
    return ASSETS / (f"font-{language}.otf" if language in OWN_FONT else "font.otf")


class Canvas:
    def __init__(self, width: int, height: int, *, font: Path, indexed_tiles: bool) -> None:
        self._image = Image.new("RGB", (width, height), Colour.FELT)
        self._draw = ImageDraw.Draw(self._image)
        self._font_file = font
        self._indexed_tiles = indexed_tiles

    def box(self, box: Box, colour: Colour, radius: int = 0) -> None:
        corners = (box.left, box.top, box.left + box.width, box.top + box.height)
        self._image.paste(colour, corners, _rounded(box.width, box.height, radius) if radius else None)

    def text(self, words: str, x: int, baseline: int, *, size: int, ink: Colour, align: Align = "left") -> int:
        """Returns where left-aligned words end."""
        self._draw.text((x, baseline), words, ink, _font(self._font_file, size), anchor=f"{align[0]}s")
        return x + self.text_width(words, size)

    def text_width(self, words: str, size: int) -> int:
        return round(_font(self._font_file, size).getlength(words))

    def fitting_size(self, words: str, width: int, largest: int) -> int:
        """The largest type, up to the given size, in which the words fit on one line."""
        size = largest
        while (needed := self.text_width(words, size)) > width:  # again, as each letter's width is rounded to a pixel
            size = size * width // needed
        return size

    def tile(self, posed: Posed, box: Box) -> None:
        """A tile has two layers: the one that is uppermost fills the box, and the other shows beneath it."""
        radius, is_face_down = min(box.width, box.height) // 9, posed.pose is Pose.BACK
        self.box(box.grown(1), Colour.FELT, radius)  # on paper, ivory needs an outline
        self.box(box._replace(top=box.top + radius * 2 // 3), Colour.IVORY if is_face_down else Colour.AMBER, radius)
        if is_face_down:
            self.box(box, Colour.AMBER, radius)
        else:
            face = _face(posed.tile, box.width, box.height, self._indexed_tiles)
            self._image.paste(face, (box.left, box.top), _rounded(box.width, box.height, radius))

    def png(self) -> bytes:
        saved = BytesIO()
        self._image.quantize(palette=_palette(), dither=Image.Dither.NONE).save(saved, "PNG", compress_level=4)
        return saved.getvalue()


@lru_cache(maxsize=96)
def _font(file: Path, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no library on the host, and so gives the same picture everywhere.
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=64)
def _rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * _OVERSAMPLING, "white")
    return mask.reduce(_OVERSAMPLING)


@cache
def _faces() -> Image.Image:
    with Image.open(ASSETS / "tiles.png") as faces:
        return faces.copy()


@lru_cache(maxsize=256)
def _face(tile: Tile, width: int, height: int, indexed: bool) -> Image.Image:
    """A face that is wider than it is high lies sideways."""
    across, down = _faces().width // len(CODES), _faces().height // 2
    left, top = tile * across, down if indexed else 0
    face = _faces().crop((left, top, left + across, top + down)).convert("RGB")
    if width > height:
        face = face.transpose(Image.Transpose.ROTATE_90)
    return face.resize((width, height), Image.Resampling.BICUBIC)


@cache
def _palette() -> Image.Image:
    colours = dict.fromkeys(
        _blend(ground, ink, step) for ground, inks in _DRAWN_ON.items() for ink in inks for step in range(_BLENDS + 1)
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in colours for channel in colour])
    return palette


def _blend(ground: str, ink: str, step: int) -> tuple[int, ...]:
    channels = zip(ImageColor.getrgb(ground), ImageColor.getrgb(ink), strict=True)
    return tuple(start + (end - start) * step // _BLENDS for start, end in channels)
