"""Pictures of hands for the tests and the benchmark, made of the site's own tiles, which training never saw."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter

import app
from app.scoring.tiles import TILES

WIDTH, HEIGHT = 120, 160
FELT, AMBER = (24, 104, 72), (222, 160, 50)


def laid_out(text: str) -> list[tuple[str, str]]:
    """Each tile and how it lies. In `12m 3'4^5m _`, a space is a gap, ' sideways, ^ on top of that, and _ a back."""
    tiles = []
    for gap, digits, suit in re.findall(r"( ?)(?:([\d'^]+)([mpsz])|_)", text):
        tiles += [("", "gap")] if gap else []
        tiles += [(digit + suit, mark) for digit, mark in re.findall(r"(\d)(['^]?)", digits)] or [("_", "")]
    return tiles


@cache
def _face(code: str) -> Image.Image:
    tile = Image.new("RGBA", (WIDTH, HEIGHT), AMBER)
    if code != "_":
        with Image.open(Path(app.__file__).parent / "present/card/assets/tiles.png") as sheet:
            tile.paste(sheet.crop((TILES[code] * WIDTH, 0, (TILES[code] + 1) * WIDTH, HEIGHT)))
    mask = Image.new("L", tile.size)
    ImageDraw.Draw(mask).rounded_rectangle((1, 1, WIDTH - 2, HEIGHT - 2), 12, 255)
    ImageDraw.Draw(tile).rounded_rectangle((1, 1, WIDTH - 2, HEIGHT - 2), 12, outline=(150, 140, 120), width=2)
    tile.putalpha(mask)
    return tile


def row(text: str) -> Image.Image:
    strip, left = Image.new("RGBA", (30 * WIDTH, 2 * WIDTH)), 0
    for code, mark in laid_out(text):
        if mark == "gap":
            left += WIDTH * 2 // 3
            continue
        face = _face(code).rotate(90, expand=True) if mark else _face(code)
        if mark == "^":
            strip.alpha_composite(face, (left - face.width, 0))
        else:
            strip.alpha_composite(face, (left, strip.height - face.height))
            left += face.width
    return strip.crop((0, 0, max(left, 1), strip.height))


def table(*rows: str, size: tuple[int, int] = (1600, 1200), degrees: float = 0, light: float = 1) -> Image.Image:
    """The rows from the top down, all at the scale at which the longest nearly fills the picture's width."""
    picture, strips = Image.new("RGB", size, FELT), [row(text) for text in rows]
    scale = 0.88 * size[0] / max([12 * WIDTH, *(strip.width for strip in strips)])
    for number, strip in enumerate(strips, 1):
        strip = strip.resize((round(strip.width * scale), round(strip.height * scale))).rotate(degrees, expand=True)
        middle = size[1] * number // (len(strips) + 1)
        picture.paste(strip, ((size[0] - strip.width) // 2, middle - strip.height // 2), strip)
    return picture.filter(ImageFilter.GaussianBlur(0.8)).point(lambda value: value * light)


def with_books(picture: Image.Image) -> Image.Image:
    """A shelf of pale, lettered spines along its top."""
    draw, random = ImageDraw.Draw(picture), Random(1)
    for left in range(0, picture.width, 90):
        colour = tuple(random.randint(150, 255) for _ in range(3))
        draw.rectangle((left, 0, left + 84, random.randint(200, 280)), colour)
        draw.text((left + 20, 20), "\n".join(random.choices("ABEHKMRSW", k=4)), "black", font_size=40)
    return picture


def saved(picture: Image.Image, kind: str = "JPEG", **options: object) -> bytes:
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()
