"""A tile as the networks saw it, before the rules of the game have had their say."""

from typing import NamedTuple

from app.scoring.tiles import CODES, Tile

BACK, NOTHING = len(CODES), len(CODES) + 1  # the namer's two classes after the tiles
CLEAR = 0.8  # a reading this likely is never changed to suit the hand
_LEAST_GAP = 0.28

Frame = tuple[float, float, float, float]  # left, top, right and bottom, in fractions of the upright picture
WHOLE: Frame = (0, 0, 1, 1)


class Guess(NamedTuple):
    tile: Tile  # or BACK
    chance: float


class Seen(NamedTuple):
    guesses: tuple[Guess, ...]  # the likeliest first
    box: Frame = WHOLE
    is_sideways: bool = False
    gap: float = 0  # from the tile before it, in tiles
    face: str = ""  # its part of the photo, as a data URL

    @property
    def after_gap(self) -> bool:
        return self.gap > _LEAST_GAP

    @property
    def is_clear(self) -> bool:
        return self.guesses[0].chance >= CLEAR
