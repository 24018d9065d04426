"""The two networks that `training/` makes: the finder marks where tiles are, and the namer says what each is."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from PIL import Image

from app.photo.rows import Box

WEIGHTS = Path(__file__).with_name("weights")
STRIDE = 8  # pixels to a cell of the finder's maps
CROP, MARGIN = 56, 0.08  # the namer sees a box and a little around it, as a square

_LEAST_HEAT = 0.2
_MOST_BOXES = 160

Floats = NDArray[np.float32]


@cache
def _session(name: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the other cores are for the other pages
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # they keep memory for every size of picture
    return onnxruntime.InferenceSession(WEIGHTS / f"{name}.onnx", options, providers=["CPUExecutionProvider"])


def _run(name: str, pictures: NDArray[np.uint8]) -> Floats:
    output: Floats = _session(name).run(None, {"pictures": pictures.transpose(0, 3, 1, 2).astype(np.float32)})[0]
    return output


def _maps(picture: Image.Image, twice: bool) -> Floats:
    padding = [(0, -side % (2 * STRIDE)) for side in (picture.height, picture.width)]
    padded = np.pad(np.asarray(picture), [*padding, (0, 0)], mode="edge")[None]
    maps: Floats = _run("finder", padded)[0]
    if twice:
        mirrored = _run("finder", padded[:, :, ::-1])[0, :, :, ::-1]
        mirrored[1] *= -1
        maps = (maps + mirrored) / 2
    return maps


def find(picture: Image.Image, *, twice: bool = False) -> list[Box]:
    """Whatever may be a tile from 13 to 64 pixels wide, the likeliest first. `twice` looks in a mirror as well."""
    logit, across, down, log_width, log_height = _maps(picture, twice)
    heat = 1 / (1 + np.exp(-logit))
    around = np.lib.stride_tricks.sliding_window_view(np.pad(heat, 1), (3, 3))
    # Diagonal neighbours are left to the test of overlap: two small tiles in a slanting row can be that close.
    is_peak = (heat >= around[..., 1, :].max(axis=-1)) & (heat >= around[..., 1].max(axis=-1)) & (heat > _LEAST_HEAT)
    peaks = sorted(zip(*np.nonzero(is_peak), strict=True), key=lambda cell: -heat[cell])
    boxes: list[Box] = []
    for row, column in peaks[:_MOST_BOXES]:
        box = Box(
            x=float(column + 0.5 + across[row, column]) * STRIDE,
            y=float(row + 0.5 + down[row, column]) * STRIDE,
            width=float(np.exp(log_width[row, column])) * STRIDE,
            height=float(np.exp(log_height[row, column])) * STRIDE,
            heat=float(heat[row, column]),
        )
        if box.x < picture.width and box.y < picture.height and not any(map(box.is_same_tile, boxes)):
            boxes.append(box)
    return boxes


def cut(picture: Image.Image, box: Box) -> Image.Image:
    left, top, right, bottom = map(round, box.edges(MARGIN))
    return picture.crop((left, top, right, bottom))


def name(faces: Sequence[Image.Image], turns: Sequence[int] = (0,)) -> Floats:
    """For each face the chance of each tile, then of a back and of no tile, averaged over these quarter turns."""
    if not faces:
        return np.empty((0, 0), np.float32)
    squares = np.stack([np.asarray(face.resize((CROP, CROP), Image.Resampling.BILINEAR)) for face in faces])
    logits = np.mean([_run("namer", np.rot90(squares, turn, axes=(1, 2))) for turn in turns], axis=0)
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances
