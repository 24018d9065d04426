"""The ink of tile faces in many styles: lifted from photos, taken from artwork, or drawn afresh."""

import random
from collections import defaultdict
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from training.photos import FACES, Photo, cut, ink_of, lies_square

Ink = np.ndarray  # 80 × 60 × RGB, from 0 to 1, to multiply a bare tile by
Colour = tuple[int, int, int]

WIDTH, HEIGHT = 120, 160  # drawn at twice the size, to smooth the edges
ART = {"m": "Man", "p": "Pin", "s": "Sou"}
ART_HONOURS = ("Ton", "Nan", "Shaa", "Pei", "Haku", "Hatsu", "Chun")
NUMERALS = ("一", "二", "三", "四", "五伍伍", "六", "七", "八", "九")
HONOURS = ("東", "南", "西", "北", " ", "發發発", "中")

# Centres in hundredths of the face; a third number marks what most sets paint red.
CIRCLES = {
    2: [(50, 28), (50, 72)],
    3: [(25, 20), (50, 50, 1), (75, 80)],
    4: [(x, y) for x in (29, 71) for y in (28, 72)],
    5: [*((x, y) for x in (26, 74) for y in (22, 78)), (50, 50, 1)],
    6: [(31, 18), (69, 18), *((x, y, 1) for x in (31, 69) for y in (57, 82))],
    7: [(22, 14), (50, 24), (78, 34), *((x, y, 1) for x in (33, 67) for y in (62, 84))],
    8: [(x, y) for x in (32, 68) for y in (15, 38, 62, 85)],
    9: [(x, y, y == 50) for x in (21, 50, 79) for y in (20, 50, 80)],
}
RADII = {2: 28, 3: 22, 4: 23, 5: 21, 6: 20, 7: 17, 8: 18, 9: 17}
STICKS = {
    2: [(50, 28), (50, 72)],
    3: [(50, 28), (27, 72), (73, 72)],
    4: [(x, y) for x in (29, 71) for y in (28, 72)],
    5: [*((x, y) for x in (22, 78) for y in (28, 72)), (50, 50, 1)],
    6: [(x, y) for x in (22, 50, 78) for y in (28, 72)],
    7: [(50, 20, 1), *((x, y) for x in (22, 50, 78) for y in (50, 80))],
    9: [(x, y, x == 50) for x in (22, 50, 78) for y in (20, 50, 80)],
}


def shade(colour: Colour) -> Colour:
    red, green, blue = (min(255, max(0, part + random.randint(-18, 18))) for part in colour)
    return red, green, blue


def spots(layout: list[tuple[int, ...]], colours: list[Colour]) -> list[tuple[float, float, Colour]]:
    red = shade((170, 30, 35))
    return [(x * WIDTH / 100, y * HEIGHT / 100, red if any(mark) else random.choice(colours)) for x, y, *mark in layout]


def draw_circles(draw: ImageDraw.ImageDraw, number: int) -> None:
    colours = random.choice(([(20, 20, 25)], [(20, 30, 80)], [(25, 40, 120), (20, 95, 55)]))
    radius = RADII[number] * random.uniform(0.85, 1.03)
    rings = [1, random.uniform(0.72, 0.88), random.uniform(0.5, 0.7), random.uniform(0.15, 0.4), 0.12]
    rings, petals = rings[: random.randint(3, 5)], random.choice((0, 0, 5, 6, 8))
    for x, y, colour in spots(CIRCLES[number], colours):
        for index, ring in enumerate(rings):
            draw.circle((x, y), radius * ring, "white" if index % 2 else colour)
        for angle in np.linspace(0, 2 * np.pi, petals, endpoint=False):
            draw.line((x, y, x + 0.7 * radius * np.cos(angle), y + 0.7 * radius * np.sin(angle)), "white", 2)


def draw_sticks(draw: ImageDraw.ImageDraw, number: int) -> None:
    green = shade(random.choice(((20, 95, 50), (20, 50, 35))))
    reach = (20 if number in (7, 9) else 29) * random.uniform(0.9, 1.05)
    girth, knot, slit = random.uniform(4, 9), random.uniform(1, 5), random.randint(0, 4)
    for x, y, colour in spots(STICKS[number], [green]):
        draw.rectangle((x - girth, y - reach, x + girth, y + reach), colour)
        for joint in (y - reach + 4, y, y + reach - 4):
            draw.ellipse((x - girth - knot, joint - 4, x + girth + knot, joint + 4), colour)
        if slit:
            draw.line((x, y - reach + 5, x, y + reach - 5), "white", slit)


def draw_character(face: Image.Image, character: str, font: Path, rows: tuple[int, int], colour: Colour) -> None:
    glyph = Image.new("L", (160, 160))
    pen = ImageFont.truetype(font, 110)
    ImageDraw.Draw(glyph).text((80, 80), character, 255, pen, anchor="mm", stroke_width=random.randint(0, 3))
    if not glyph.getbbox():
        return
    glyph = glyph.crop(glyph.getbbox())
    width, room = random.randint(72, 100), rows[1] - rows[0]
    height = min(room, round(glyph.height * width / glyph.width * 1.25))
    face.paste(colour, ((WIDTH - width) // 2, rows[0] + (room - height) // 2), glyph.resize((width, height)))


def drawn(name: str, fonts: list[Path]) -> Ink | None:
    """A face in a style of its own, or None for those too intricate to draw: 1p, 1s and 8s."""
    number, suit = int(name[0]), name[1]
    face = Image.new("RGB", (WIDTH, HEIGHT), "white")
    dark, red = shade(random.choice(((20, 20, 20), (20, 25, 80)))), shade((170, 30, 35))
    if suit == "m":
        split = random.randint(62, 76)
        draw_character(face, random.choice(NUMERALS[number - 1]), random.choice(fonts), (12, split - 3), dark)
        draw_character(face, "萬", random.choice(fonts), (split, 150), red)
    elif suit == "z":
        colour = {6: random.choice((dark, shade((20, 90, 50)))), 7: red}.get(number, dark)
        draw_character(face, random.choice(HONOURS[number - 1]), random.choice(fonts), (20, 140), colour)
    elif suit == "p" and number in CIRCLES:
        draw_circles(ImageDraw.Draw(face), number)
    elif suit == "s" and number in STICKS:
        draw_sticks(ImageDraw.Draw(face), number)
    else:
        return None
    return np.asarray(face.reduce(2), np.float32) / 255


def artwork(name: str, folder: Path) -> Ink:
    number, suit = int(name[0]), name[1]
    stem = ART_HONOURS[number - 1] if suit == "z" else ART[suit] + (str(number) if number else "5-Dora")
    face = Image.open(folder / f"{stem}.png").convert("RGBA").resize((54, 72), Image.Resampling.LANCZOS)
    tile = Image.new("RGB", (60, 80), "white")
    tile.paste(face, (3, 4), face)
    return np.asarray(tile, np.float32) / 255


def painted(ink: Ink, colour: Colour) -> Ink:
    depth = 1 - ink.min(axis=2, keepdims=True)
    depth = (depth / max(depth.max() * 0.85, 0.3)).clip(0, 1)
    return 1 - depth * (1 - np.float32(colour) / 255)


class Faces:
    def __init__(self, photos: list[Photo], art: Path, fonts: list[Path]) -> None:
        japanese, chinese = defaultdict(list), defaultdict(list)
        for photo in filter(lies_square, photos):
            for name, box in zip(photo.names, photo.boxes, strict=True):
                face = cut(photo.picture, box)
                if min(face.shape[:2]) >= 30:
                    upright = np.rot90(face) if face.shape[1] > 1.1 * face.shape[0] else face
                    (japanese if photo.japanese else chinese)[name].append(ink_of(upright).astype(np.float16))
        arts = {name: [artwork(name, art)] for name in (*FACES, "0m", "0p", "0s")}
        fresh = {name: [ink for _ in range(60) if (ink := drawn(name, fonts)) is not None] for name in FACES}
        self.styles = [japanese] * 3 + [chinese] * 2 + [arts] * 2 + [fresh] * 3

    def ink(self, name: str) -> Ink:
        style = random.choice(self.styles)
        if name[0] == "0" and not (style.get(name) and random.random() < 0.6):
            return self.red_five(name)
        if not style.get(name):
            return self.ink(name)
        ink = random.choice(style[name]).astype(np.float32)
        if name[0] != "0" and name != "7z" and random.random() < 0.08:  # sets differ in colour more than in shape
            return painted(ink, shade((25, 35, 40)))
        return ink

    def red_five(self, name: str) -> Ink:
        ink = painted(self.ink("5" + name[1]), shade(random.choice(((205, 35, 35), (175, 25, 35), (225, 70, 50)))))
        if random.random() < 0.3:  # the dot that some sets add for the colour-blind
            cv2.circle(ink, (random.choice((12, 30, 48)), random.randint(10, 30)), 2, (0.8, 0.1, 0.1), -1)
        return ink
