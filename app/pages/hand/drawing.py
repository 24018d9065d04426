"""Where a hand's tiles lie in its SVG picture."""

from typing import NamedTuple

from app.present.tile_layout import Pose, poses
from app.scoring.hand.model import Hand
from app.scoring.tiles import CODES, Tile

_WIDTH, _HEIGHT, _SPACE, _GAP = 60, 80, 2, 22


class Placed(NamedTuple):
    code: str
    x: int
    y: int  # a sideways tile turns about this corner
    pose: Pose


class Picture(NamedTuple):
    placed: list[Placed]
    faces: list[str]  # the codes of the tiles that lie face up
    width: int
    height: int


def hand_picture(hand: Hand) -> Picture:
    rows = [[(tile, Pose.UPRIGHT) for tile in hand.concealed], *(poses(meld) for meld in hand.melds)]
    if hand.win is not None:
        rows.append([(hand.win, Pose.UPRIGHT)])
    stacked = any(pose == Pose.STACKED for row in rows for _, pose in row)
    floor = _SPACE + (2 * _WIDTH + _SPACE if stacked else _HEIGHT)
    placed: list[Placed] = []
    x = _SPACE - _GAP
    for row in filter(None, rows):
        x += _GAP
        for tile, pose in row:
            placed.append(_place(tile, pose, x, floor))
            x += {Pose.SIDEWAYS: _HEIGHT + _SPACE, Pose.STACKED: 0}.get(pose, _WIDTH + _SPACE)
    faces = sorted({each.code for each in placed if each.pose != Pose.BACK})
    return Picture(placed=placed, faces=faces, width=x, height=floor + _SPACE)


def _place(tile: Tile, pose: Pose, x: int, floor: int) -> Placed:
    if pose == Pose.STACKED:
        return Placed(CODES[tile], x - _HEIGHT - _SPACE, floor - _WIDTH - _SPACE, pose)
    return Placed(CODES[tile], x, floor if pose == Pose.SIDEWAYS else floor - _HEIGHT, pose)
