"""Endless examples for each network, half composed and half cut from the real photos."""

import math
import random
from collections.abc import Iterator
from random import uniform

import cv2
import numpy as np

from training.faces import Faces
from training.grounds import Grounds
from training.photos import CLASSES, Boxes, Photo, Picture, middles
from training.scenes import TILE, TileSet, lit, moved, put, scatter, view

CROP, MARGIN = 56, 0.08  # what the namer sees: a box and a little around it, as a square
WIDTH, HEIGHT, STRIDE = 192, 128, 8  # what the finder sees, and the size of a cell of its maps


def crop(picture: Picture, box: np.ndarray) -> Picture:
    """A box as the finder might give it: a little off, in any of the four ways up."""
    size = (box[2:] - box[:2]) * (1 + 2 * MARGIN) * np.exp(np.random.normal(0, 0.06, 2))
    centre = middles(box) + size * np.random.normal(0, 0.035, 2)
    turn = cv2.getRotationMatrix2D((0, 0), random.gauss(0, 3), 1)[:, :2] * (size / CROP)
    matrix = np.column_stack([turn, centre - turn @ (CROP / 2, CROP / 2)])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    square = cv2.warpAffine(picture, matrix, (CROP, CROP), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    if random.random() < 0.3:  # a tile far from the camera
        small = (random.randint(20, 44), random.randint(26, 48))
        square = cv2.resize(cv2.resize(square, small, interpolation=cv2.INTER_AREA), (CROP, CROP))
    return lit(np.ascontiguousarray(np.rot90(square, random.choice((0, 0, 0, 0, 0, 1, 2, 3)))))


def short_rows(faces: Faces, grounds: Grounds) -> tuple[Picture, list[str], Boxes]:
    layer = TileSet(faces).lay(rows=random.choice((1, 1, 2)), count=4, sideways=0.06)
    degrees = random.gauss(0, 4) if random.random() < 0.9 else uniform(-30, 30)
    matrix = view(middles(layer.boxes).mean(axis=0), np.array((210, 120)), 1, degrees, 1)
    return put(grounds.any(420, 240), layer, matrix), layer.names, moved(layer.boxes, matrix)


def namer_examples(photos: list[Photo], faces: Faces, grounds: Grounds) -> Iterator[tuple[Picture, int]]:
    real = [(photo, *tile) for photo in photos for tile in zip(photo.names, photo.boxes, strict=True)]
    real = [(photo.picture, name, box) for photo, name, box in real if name in CLASSES]
    nothing = CLASSES.index("nothing")
    while True:
        if random.random() < 0.15:
            picture, names, boxes = scatter(grounds.any(280, 200), TileSet(faces), count=5, scale=1)
        else:
            picture, names, boxes = short_rows(faces, grounds)
        for name, box in zip(names, boxes, strict=True):
            yield crop(picture, box), CLASSES.index(name)
        if random.random() < 0.2:  # the side of a row, which is as blank as a white dragon
            box = random.choice(boxes)
            way = random.choice((0, 1, 1))
            box[way::2] += random.choice((boxes[:, way + 2].max() - box[way], boxes[:, way].min() - box[way + 2]))
            yield crop(picture, box), nothing
        size = np.random.uniform(20, 90, 2)
        yield crop(grounds.any(112, 112), np.hstack([56 - size / 2, 56 + size / 2])), nothing
        for picture, name, box in random.sample(real, 3):
            yield crop(picture, box), CLASSES.index(name)


def any_view(boxes: Boxes, tile_width: float) -> np.ndarray:
    degrees = random.choice((random.gauss(0, 3), random.gauss(0, 3), random.gauss(0, 10), uniform(-45, 45)))
    degrees += random.choice((0, 0, 0, 0, 0, 90, 180, 270))
    scale = math.exp(uniform(math.log(13), math.log(64))) if random.random() < 0.5 else uniform(20, 34)
    target = np.random.uniform(0.15, 0.85, 2) * (WIDTH, HEIGHT)
    return view(middles(random.choice(boxes)), target, scale / tile_width, degrees, math.exp(random.gauss(0, 0.3)))


def composed_scene(faces: Faces, grounds: Grounds) -> tuple[Picture, Boxes, np.ndarray]:
    picture, boxes = grounds.any(WIDTH, HEIGHT), np.empty((0, 4))
    kind = random.random()
    if kind < 0.15:
        picture, _, boxes = scatter(picture, TileSet(faces), random.randint(2, 7), scale=uniform(16, 40) / TILE)
    elif kind < 0.85:
        rows, count = random.choice(((1, 1), (1, 3), (1, 6), (1, 9), (1, 9), (1, 12), (2, 6)))
        layer = TileSet(faces).lay(rows, count)
        matrix = any_view(layer.boxes, TILE)
        picture, boxes = put(picture, layer, matrix), moved(layer.boxes, matrix)
    return picture, boxes, np.ones((HEIGHT, WIDTH), np.float32)


def real_scene(photo: Photo) -> tuple[Picture, Boxes, np.ndarray]:
    """With a mask of where the labels can be trusted: beyond a Chinese hand lie tiles that have none."""
    trusted = np.full(photo.picture.shape[:2], photo.japanese, np.float32)
    trusted[int(photo.boxes[:, 3].max()) :] = 1
    for left, top, right, bottom in (photo.boxes + np.array((-20, -20, 20, 20))).clip(0).astype(int):
        trusted[top:bottom, left:right] = 1
    tile_width = np.sqrt(np.median((photo.boxes[:, 2:] - photo.boxes[:, :2]).prod(axis=1)) * 0.75)
    matrix = any_view(photo.boxes, tile_width)
    is_small = abs(np.linalg.det(matrix[:2, :2])) < 0.3
    picture = cv2.warpPerspective(
        cv2.blur(photo.picture, (3, 3)) if is_small else photo.picture, matrix, (WIDTH, HEIGHT)
    )
    return picture, moved(photo.boxes, matrix), cv2.warpPerspective(trusted, matrix, (WIDTH, HEIGHT), borderValue=1)


def maps(boxes: Boxes, trusted: np.ndarray) -> np.ndarray:
    """For each cell: how near a tile's centre it is, the way to that centre, the tile's size, and the trust."""
    rows, columns = np.mgrid[: HEIGHT // STRIDE, : WIDTH // STRIDE] + 0.5
    target = np.zeros((6, *rows.shape), np.float32)
    target[5] = trusted[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE]
    for box in boxes / STRIDE:
        (x, y), (width, height) = middles(box), np.maximum(box[2:] - box[:2], 0.5)
        distance = ((columns - x) / max(width / 5, 0.5)) ** 2 + ((rows - y) / max(height / 5, 0.5)) ** 2
        if not (0 <= x < WIDTH / STRIDE and 0 <= y < HEIGHT / STRIDE):
            target[5][distance < 6] = 0
            continue
        heat = np.exp((distance.min() - distance) / 2)
        nearest = heat > target[0]
        for plane, values in zip(target, (heat, x - columns, y - rows, np.log(width), np.log(height)), strict=False):
            np.copyto(plane, values, where=nearest)
    return target


def finder_examples(photos: list[Photo], faces: Faces, grounds: Grounds) -> Iterator[tuple[Picture, np.ndarray]]:
    while True:
        is_real = random.random() < 0.38
        picture, boxes, trusted = real_scene(random.choice(photos)) if is_real else composed_scene(faces, grounds)
        yield lit(picture), maps(boxes, trusted)
