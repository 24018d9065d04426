"""What composed tiles are laid on, and what the networks must learn to pass over."""

import random
import string
from pathlib import Path
from random import uniform

import cv2
import numpy as np
import skimage
from PIL import Image, ImageDraw, ImageFont

from training.photos import Photo, Picture, read
from training.scenes import any_colour, ripples

SAMPLES = ("astronaut.png", "brick.png", "camera.png", "chelsea.png", "coffee.png", "coins.png", "grass.png")
SAMPLES += ("gravel.png", "page.png", "text.png", "rocket.jpg", "motorcycle_left.png")
LETTERS = string.ascii_letters + string.digits + "あいうえおかきのはをアイウカキクスタトルン本学語入門基礎日月年"


class Grounds:
    """Pictures with no tile in them: felt, rooms, and things that look a little like tiles."""

    def __init__(self, photos: list[Photo], fonts: list[Path]) -> None:
        self.samples = [read(Path(skimage.data_dir) / name) for name in SAMPLES]
        # Tiles that have no label lie beyond the labelled ones, never nearer the camera.
        strips = (photo.picture[int(photo.boxes[:, 3].max()) + 25 :] for photo in photos)
        self.rooms = [strip for strip in strips if len(strip) > 90]
        self.cluttered = [self.clutter(fonts) for _ in range(250)]

    def bare(self, width: int, height: int) -> Picture:
        kind = random.random()
        if kind < 0.35:
            felt = np.float32((uniform(0, 60), uniform(70, 160), uniform(40, 130)))
            colour = random.choice((felt, any_colour(), any_colour(saturation=(0, 0.2), value=(0.6, 1))))
            return cv2.convertScaleAbs(colour * (1 + ripples(width, height, 60) * uniform(0, 0.1)))
        return part_of(random.choice(self.rooms if kind < 0.8 else self.samples), width, height)

    def any(self, width: int, height: int) -> Picture:
        if random.random() < 0.55:
            return part_of(random.choice(self.cluttered), width, height)
        return self.bare(width, height)

    def clutter(self, fonts: list[Path]) -> Picture:
        picture = Image.fromarray(self.bare(512, 512))
        for _ in range(random.randint(5, 14)):
            thing = random.choice((printed_thing, printed_thing, shelf))(random.choice(fonts))
            thing = thing.rotate(random.choice((0, 0, 90, uniform(0, 360))), expand=True)
            picture.paste(thing, (random.randint(-80, 450), random.randint(-80, 450)), thing)
        return cv2.GaussianBlur(np.asarray(picture), (0, 0), 0.7)


def printed_thing(font: Path) -> Image.Image:
    """A label, a pile of books, a keyboard or a scoring stick."""
    paper = random.choice((any_colour(), any_colour(saturation=(0, 0.15), value=(0.75, 1))))
    ink = tuple(any_colour(value=(0, 0.7) if paper.mean() > 110 else (0.8, 1)).astype(int))
    width, height = random.randint(120, 340), random.choice((12, 25, 40, 70, 160))
    thing = Image.new("RGBA", (width, height), tuple(paper.astype(int)))
    draw, size, kind = ImageDraw.Draw(thing), random.randint(9, max(10, min(height, 48))), random.random()
    pen = ImageFont.truetype(font, size) if random.random() < 0.6 else ImageFont.load_default(size)
    for top in range(0, height, round(size * 1.5)):
        if kind < 0.3:
            draw.rectangle((0, top, width, top + size * 1.4), tuple(any_colour(saturation=(0, 0.7)).astype(int)))
        if kind < 0.8:
            draw.text((random.randint(0, 40), top), "".join(random.choices(LETTERS, k=random.randint(2, 24))), ink, pen)
        elif kind < 0.9:
            for left in range(0, width, round(size * 1.5)):
                draw.rounded_rectangle((left, top, left + size * 1.4, top + size * 1.4), 3, outline=ink)
                draw.text((left + 3, top + 1), random.choice(string.ascii_uppercase), ink, font_size=size * 0.6)
        else:
            for left in range(width // 3, 2 * width // 3, size):
                draw.circle((left, top + size / 2), size / 4, ink)
    return thing


def shelf(font: Path) -> Image.Image:
    """Spines or boxes side by side, lettered downwards."""
    width, height = random.randint(16, 60), random.randint(50, 170)
    thing = Image.new("RGBA", (width * random.randint(3, 9), height))
    draw, size = ImageDraw.Draw(thing), round(width * uniform(0.3, 0.8))
    pen = ImageFont.truetype(font, size) if random.random() < 0.5 else ImageFont.load_default(size)
    for left in range(0, thing.width, width):
        paper = any_colour(saturation=(0, random.choice((0.1, 0.6))), value=(0.6, 1))
        draw.rectangle(
            (left, 0, left + width - random.randint(2, 4), height * uniform(0.8, 1)), tuple(paper.astype(int))
        )
        title = "\n".join(random.choices(LETTERS, k=random.randint(2, 8)))
        draw.text((left + (width - size) / 2, 4), title, tuple(any_colour(value=(0, 0.6)).astype(int)), pen)
    return thing


def part_of(picture: Picture, width: int, height: int) -> Picture:
    centre = (uniform(0, picture.shape[1]), uniform(0, len(picture)))
    turn = cv2.getRotationMatrix2D(centre, random.choice((0, 90, uniform(0, 360))), uniform(0.6, 1.6))
    turn[:, 2] += (width / 2 - centre[0], height / 2 - centre[1])
    return cv2.warpAffine(picture, turn, (width, height), borderMode=cv2.BORDER_REFLECT)
