"""Composed pictures: rows of tiles in perspective, in any light."""

import colorsys
import random
from dataclasses import dataclass
from random import uniform

import cv2
import numpy as np
from PIL import Image, ImageDraw

from training.faces import Faces
from training.photos import CLASSES, Boxes, Picture, middles, shared_areas

TILE = 48  # the width of a tile in a layer, before the layer is put into perspective
NAMES = [*CLASSES[:-1], "5z", "5z", "back", "0m", "0p", "0s"]
_MOST_HIDDEN = 0.2  # of a face


@dataclass(frozen=True)
class Layer:
    """Tiles seen from straight ahead, on a clear ground."""

    picture: np.ndarray  # RGBA
    names: list[str]
    boxes: Boxes


def any_colour(saturation: tuple[float, float] = (0, 1), value: tuple[float, float] = (0.1, 1)) -> np.ndarray:
    return np.float32(colorsys.hsv_to_rgb(random.random(), uniform(*saturation), uniform(*value))) * 255


def ripples(width: int, height: int, cells: int, channels: int = 1) -> np.ndarray:
    """Smooth noise from -1 to 1."""
    coarse = np.random.uniform(-1, 1, (cells, cells, channels)).astype(np.float32)
    return cv2.resize(coarse, (width, height)).reshape(height, width, channels)


def rounded(width: int, height: int, radius: int) -> np.ndarray:
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), radius, 255)
    return np.asarray(mask) > 0


class TileSet:
    """What the tiles of one picture share: their plastic, their cut, and the side that the camera sees."""

    def __init__(self, faces: Faces) -> None:
        self.faces = faces
        self.height = round(TILE * uniform(1.25, 1.45))
        self.white = np.float32((1, uniform(0.94, 1), uniform(0.8, 1))) * uniform(195, 250)
        amber = np.float32((uniform(200, 245), uniform(130, 195), uniform(10, 80)))
        self.back = amber if random.random() < 0.4 else any_colour(saturation=(0.5, 1), value=(0.12, 0.9))
        self.mask = rounded(TILE, self.height, random.randint(2, 7))
        rim = cv2.blur(np.pad(self.mask, 4).astype(np.float32), (random.choice((3, 5, 7)),) * 2)[4:-4, 4:-4, None]
        self.bevel = 1 - (1 - rim) * uniform(0.2, 1.4)
        self.spread, self.depth = uniform(0.82, 1.06), uniform(0.8, 1.8)
        self.side = round(uniform(-34, 26)) if random.random() < 0.75 else 0
        self.flank = round(uniform(-22, 22)) if random.random() < 0.5 else 0
        self.side_light = uniform(0.6, 1.08)
        self.seam = random.choice((0, 0, 0, 1, 1, 2, 4))

    def face(self, name: str) -> np.ndarray:
        if name == "back":
            return self.back * self.bevel * uniform(0.93, 1.05)
        turn = cv2.getRotationMatrix2D((30, 40), uniform(-3, 3), self.spread * uniform(0.95, 1.05))
        turn[:, 2] += np.random.uniform(-2, 2, 2)
        ink = cv2.warpAffine(self.faces.ink(name), turn, (60, 80), borderValue=(1, 1, 1))
        if random.random() < 0.25:
            ink = (ink + random.choice((cv2.erode, cv2.dilate))(ink, np.ones((2, 2)))) / 2
        ink = cv2.pow(cv2.resize(ink, (TILE, self.height)).clip(1e-3), self.depth)
        return ink * self.bevel * (self.white * uniform(0.95, 1.02))

    def lay(self, rows: int, count: int, sideways: float = 0.12) -> Layer:
        canvas = np.zeros((rows * (self.height + 6) + 80, count * 140 + 48, 4), np.uint8)
        placed, is_wall, gaps = [], random.random() < 0.04, random.choice((0.05, 0.1, 0.1, 0.1, 0.9))
        for row in range(rows):
            left = 24
            for _ in range(count):
                name = "back" if is_wall else random.choice(NAMES)
                turns = random.choice((1, 3)) if random.random() < sideways else random.choice((0, 0, 0, 2))
                face, mask = np.rot90(self.face(name), turns), np.rot90(self.mask, turns)
                top = 38 + (row + 1) * (self.height + self.seam) - len(face) + random.randint(-1, 1)
                placed.append((name, face, mask, left, top))
                left += face.shape[1] + self.seam + (random.randint(4, 60) if random.random() < gaps else 0)
        for name, _, mask, left, top in placed:
            self.draw_side(canvas, mask, (left, top), face_down=name == "back")
        for _, face, mask, left, top in placed:
            stamp(canvas, face, mask, (left, top))
        boxes = np.float32([(left, top, left + mask.shape[1], top + len(mask)) for _, _, mask, left, top in placed])
        return Layer(canvas[:, : int(boxes[:, 2].max()) + 24], [name for name, *_ in placed], boxes)

    def draw_side(self, canvas: np.ndarray, mask: np.ndarray, corner: tuple[int, int], face_down: bool) -> None:
        left, top = corner
        cv2.rectangle(canvas, (left, top + 2), (left + mask.shape[1], top + len(mask) - 2), (40, 35, 30, 200), -1)
        far, near = (self.white, self.back) if face_down else (self.back, self.white)
        for depth in (1, 0.85, 0.7, 0.5, 0.25) if self.side or self.flank else ():
            colour = (far if depth > (0.3 if face_down else 0.7) else near) * self.side_light
            stamp(canvas, colour, mask, (left + round(self.flank * depth), top + round(self.side * depth)))


def stamp(canvas: np.ndarray, colour: np.ndarray, mask: np.ndarray, corner: tuple[int, int]) -> None:
    patch = np.full((*mask.shape, 4), 255, np.uint8)
    patch[..., :3] = colour.clip(0, 255)
    left, top = corner
    np.copyto(canvas[top : top + len(mask), left : left + mask.shape[1]], patch, where=mask[..., None])


def moved(boxes: Boxes, matrix: np.ndarray) -> Boxes:
    """Each box after a change of view, taken between its corners and the middles of its sides."""
    corners = cv2.perspectiveTransform(np.float32(boxes)[:, [0, 1, 2, 1, 2, 3, 0, 3]].reshape(-1, 4, 2), matrix)
    corners = 0.8 * corners + 0.1 * (np.roll(corners, 1, axis=1) + np.roll(corners, -1, axis=1))
    middle = corners.mean(axis=1, keepdims=True)
    corners = middle + (corners - middle) / 0.8
    return np.hstack([corners.min(axis=1), corners.max(axis=1)])


def view(source: np.ndarray, target: np.ndarray, scale: float, degrees: float, stretch: float) -> np.ndarray:
    """A perspective that takes the point `source` to `target`."""
    to_origin = np.array([[1, 0, -source[0]], [0, 1, -source[1]], [0, 0, 1]])
    lean, climb = random.gauss(0, 0.09), random.gauss(0, random.choice((0.02, 0.2)))
    slant = np.array([[1, lean, 0], [climb, 1, 0], [random.gauss(0, 3e-4), random.gauss(0, 4e-4), 1]])
    turn = np.vstack([cv2.getRotationMatrix2D((0, 0), degrees, scale), (0, 0, 1)])
    place = np.array([[1, 0, target[0]], [0, stretch, target[1]], [0, 0, 1]])
    return place @ turn @ slant @ to_origin


def put(picture: Picture, layer: Layer, matrix: np.ndarray) -> Picture:
    size = picture.shape[1::-1]
    is_small = abs(np.linalg.det(matrix[:2, :2])) < 0.35
    tiles = cv2.warpPerspective(cv2.blur(layer.picture, (3, 3)) if is_small else layer.picture, matrix, size)
    cover = tiles[..., 3].astype(np.float32) / 255
    shadow = np.roll(cv2.blur(cover, (7, 7)), (random.randint(-5, 5), random.randint(-4, 4)), (0, 1))
    ground = (1 - cover) * (1 - shadow * uniform(0, 0.7))
    return cv2.convertScaleAbs(picture * ground[..., None] + tiles[..., :3])


def scatter(picture: Picture, tiles: TileSet, count: int, scale: float) -> tuple[Picture, list[str], Boxes]:
    """Tiles that stand apart, each turned its own way. A nearer one may hide a part of one behind it."""
    names: list[str] = []
    boxes = np.empty((0, 4))
    size = np.array(picture.shape[1::-1])
    spread = np.minimum(size * 0.38, np.array((2.6, 1.3)) * TILE * scale)
    places = size / 2 + np.random.uniform(-1, 1, (count, 2)) * spread
    for place in places[places[:, 1].argsort()]:
        tiles.flank = round(uniform(-22, 22))
        layer = tiles.lay(rows=1, count=1, sideways=0.03)
        middle = middles(layer.boxes[0])
        turned = uniform(0.75, 1)  # away from the camera, which makes it narrower
        matrix = view(middle, place, scale * turned, random.gauss(0, 4), uniform(0.9, 1.1) / turned)
        box = moved(layer.boxes, matrix)
        shared = shared_areas(box, boxes)[0]
        if np.all(shared < _MOST_HIDDEN * (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)):
            picture, boxes = put(picture, layer, matrix), np.vstack([boxes, box])
            names += layer.names
    return picture, names, boxes


def lit(picture: Picture) -> Picture:
    """The same scene under another lamp, through another camera."""
    height, width = picture.shape[:2]
    if random.random() < 0.45:
        picture = cv2.GaussianBlur(picture, (0, 0), uniform(0.3, 1.1), sigmaY=uniform(0.3, 1.1))
    warmth = random.gauss(0.04, 0.11)
    lamp = np.float32((1 + warmth * 0.6, random.gauss(1, 0.03), 1 - warmth * 1.4))
    lamp *= uniform(0.3, 0.75) if random.random() < 0.3 else uniform(0.75, 1.25)
    light = 1 + ripples(width, height, 3) * uniform(0, 0.3)
    if random.random() < 0.25:  # the shadow of a hand or a phone
        light *= 1 - (ripples(width, height, 3) * 8).clip(0, 1) * uniform(0.15, 0.5)
    scene = picture.astype(np.float32)
    grey = cv2.cvtColor(scene, cv2.COLOR_RGB2GRAY)[..., None]
    scene = (grey + (scene - grey) * uniform(0.6, 1.35)) * light * lamp
    if random.random() < 0.25:  # glare
        scene += (scene.max() - scene) * (ripples(width, height, 4).clip(0) * uniform(0, 0.5) + uniform(0, 0.2))
    scene += cv2.randn(np.empty((height, width), np.float32), 0, uniform(0, 5))[..., None]
    picture = scene.clip(0, 255).astype(np.uint8)
    if random.random() < 0.5:
        picture = cv2.imdecode(cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 90)))[1], 1)
    return picture
