"""The labelled photos, and the classes that the namer tells apart."""

import json
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

Picture = np.ndarray  # height × width × RGB, in bytes unless a function says otherwise
Boxes = np.ndarray  # a row of left, top, right, bottom for each tile

FACES = [f"{number}{suit}" for suit in "mps" for number in range(1, 10)] + [f"{number}z" for number in range(1, 8)]
CLASSES = [*FACES, "0m", "0p", "0s", "back", "nothing"]
HELD_OUT = 10  # every tenth photo is kept from training, to choose thresholds on


@dataclass(frozen=True)
class Photo:
    picture: Picture
    names: list[str]
    boxes: Boxes
    japanese: bool


def read(file: Path) -> Picture:
    return cv2.imread(str(file), cv2.IMREAD_COLOR_RGB)


def training_photos(folder: Path) -> list[Photo]:
    photos = []
    for index, line in enumerate((folder / "train.jsonl").read_text(encoding="utf-8").splitlines()):
        record = json.loads(line)
        if index % HELD_OUT == 0 or not record["tiles"]:
            continue
        if len(record["tiles"]) > 4 and {tile[0] for tile in record["tiles"]} == {"1p"}:  # boxed, but never named
            continue
        picture = read(folder / record["file"])
        places = np.array([tile[1:] for tile in record["tiles"]]) * len(picture)
        centres, sizes = places[:, :2], places[:, 2:]
        if not 0.35 < np.median(sizes[:, 0] / sizes[:, 1]) < 2.5:  # a strip that its source stretched to a square
            continue
        boxes = np.hstack([centres - sizes / 2, centres + sizes / 2]).clip(0, len(picture))
        names = [tile[0] for tile in record["tiles"]]
        photos.append(Photo(picture=picture, names=names, boxes=boxes, japanese=record["japanese"]))
    return photos


def middles(boxes: Boxes) -> np.ndarray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def shared_areas(boxes: Boxes, others: Boxes) -> np.ndarray:
    """For each box, its overlap with each of the others."""
    near = np.maximum(boxes[:, None, :2], others[None, :, :2])
    far = np.minimum(boxes[:, None, 2:], others[None, :, 2:])
    return (far - near).clip(0).prod(axis=2)


def cut(picture: Picture, box: np.ndarray) -> Picture:
    left, top, right, bottom = box.round().astype(int)
    return picture[top : max(bottom, top + 1), left : max(right, left + 1)]


def ink_of(face: Picture) -> np.ndarray:
    """A face with its own white and its edges taken out: 1 where the tile is bare, less where it is inked."""
    face = cv2.resize(face, (60, 80), interpolation=cv2.INTER_AREA).astype(np.float32)
    white = np.percentile(face[6:-6, 5:-5].reshape(-1, 3), 80, axis=0) + 1
    inside = np.zeros((80, 60), np.float32)
    inside[4:-4, 4:-4] = 1
    depth = (1 - face / white * 1.08).clip(0, 1)
    return 1 - depth * cv2.blur(inside, (3, 3))[..., None]


def lies_square(photo: Photo) -> bool:
    """Whether the boxes fit the faces. Those of tiles at an angle overlap their neighbours'."""
    shared = shared_areas(photo.boxes, photo.boxes)
    areas = shared.diagonal() + 1
    return bool(np.mean(shared.sum(axis=1) / areas - 1) < 0.16)
