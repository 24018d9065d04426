"""What the confirming screen sends: each part's tiles, how each meld lies, and the place of the winning tile."""

from app.forms.fields import ChoiceField, ListField, QueryField, QueryForm, choose, named
from app.pages.photo.parts import Lie, Part, hand_of
from app.scoring.hand.model import Hand
from app.scoring.rules import Rules
from app.scoring.tiles import COPIES, TILES, Tile

NO_TILE = "none"
MOST_LOOSE = 30
MELDS = (1, 2, 3, 4)


def _tile(text: str) -> Tile | None:
    return None if text == NO_TILE else choose(TILES, text)


class ConfirmForm(QueryForm):
    part0 = ListField[Tile | None](_tile, most=MOST_LOOSE)
    part1, part2, part3, part4 = (ListField[Tile | None](_tile, most=COPIES) for _ in MELDS)
    lie1, lie2, lie3, lie4 = (ChoiceField(named(Lie), default=Lie.LOOSE) for _ in MELDS)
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
