"""What the confirming screen sends: each part's tiles, how each meld lies, and the place of the winning tile."""

from app.forms.fields import ChoiceField, ListField, QueryField, QueryForm, choose
from app.pages.photo.parts import Lie, Part, hand_of
from app.scoring.hand.model import Hand
from app.scoring.rules import Rules
from app.scoring.tiles import COPIES, TILES, Tile

NO_TILE = "none"
MOST_LOOSE = 30
MELDS = (1, 2, 3, 4)

_LIES = {str(lie): lie for lie in Lie}


def _tile(text: str) -> Tile | None:
    return None if text == NO_TILE else choose(TILES, text)


class ConfirmForm(QueryForm):
    part0 = ListField[Tile | None](_tile, most=MOST_LOOSE)
    part1 = ListField[Tile | None](_tile, most=COPIES)
    part2 = ListField[Tile | None](_tile, most=COPIES)
    part3 = ListField[Tile | None](_tile, most=COPIES)
    part4 = ListField[Tile | None](_tile, most=COPIES)
    lie1 = ChoiceField[Lie](_LIES, default=Lie.LOOSE)
    lie2 = ChoiceField[Lie](_LIES, default=Lie.LOOSE)
    lie3 = ChoiceField[Lie](_LIES, default=Lie.LOOSE)
    lie4 = ChoiceField[Lie](_LIES, default=Lie.LOOSE)
    won = QueryField[str](default="")  # a part and a place in it, such as 0-13

    def hand(self, rules: Rules) -> Hand:
        parts, win = [], None
        for number in (0, *MELDS):
            slots = self[f"part{number}"].data
            lie = self[f"lie{number}"].data if number else Lie.LOOSE
            if tiles := tuple(tile for tile in slots if tile is not None):
                parts.append(Part(tiles, lie))
            for place, tile in enumerate(slots):
                if lie is Lie.LOOSE and self.won.data == f"{number}-{place}":
                    win = tile
        return hand_of(parts, win, rules)
