"""What was read, for the confirming screen and as JSON."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from app.forms.hand import tiles_query
from app.forms.query import Query
from app.pages.photo.parts import Lie, face_down
from app.photo.arranging import Arrangement
from app.photo.pictures import Preview
from app.photo.reading import is_sure
from app.photo.seen import BACK, WHOLE, Frame
from app.scoring.hand.model import READY_SIZE
from app.scoring.rules import Rules
from app.scoring.tiles import CODES, COPIES, Tile

_SPARE_SLOTS = 3  # for tiles that were missed. More than these are quicker to add on the hand page


class Slot(NamedTuple):
    id: str  # its part and its place among that part's faces
    tile: Tile | None = None  # none in a spare slot
    likely: str = ""  # the codes of the likeliest tiles
    face: str = ""
    is_sure: bool = True
    is_won: bool = False


class Shown(NamedTuple):
    number: int  # 0 for the loose tiles
    slots: list[Slot]
    lie: Lie = Lie.LOOSE
    otherwise: Lie | None = None  # how it lies if it was not called after all


class Outline(NamedTuple):
    """In the preview's pixels."""

    x: int
    y: int
    width: int
    height: int
    kind: str


class Result(NamedTuple):
    preview: Preview
    frame: Frame
    reading: Arrangement | None
    rules: Rules

    @property
    def outlines(self) -> list[Outline]:
        boxes = [] if self.frame == WHOLE else [(self.frame, "frame")]
        if reading := self.reading:
            boxes += [(reading.seen[at].box, "sure" if is_sure(reading, at) else "doubtful") for at in _used(reading)]
        _, width, height = self.preview
        return [
            Outline(
                x=round(left * width),
                y=round(top * height),
                width=round((right - left) * width),
                height=round((bottom - top) * height),
                kind=kind,
            )
            for (left, top, right, bottom), kind in boxes
        ]

    @property
    def parts(self) -> list[Shown]:
        if not (reading := self.reading):
            return []
        loose = _slots(reading, 0, reading.loose)
        lacking = READY_SIZE + 1 - reading.size
        spare = range(len(loose), len(loose) + lacking) if lacking <= _SPARE_SLOTS else ()
        parts = [Shown(number=0, slots=loose + [Slot(id=f"0-{place}") for place in spare])]
        for number, (places, lie) in enumerate(reading.melds, 1):
            otherwise = None if lie is Lie.HIDDEN else Lie.HIDDEN if len(places) == COPIES else Lie.LOOSE
            parts.append(Shown(number=number, slots=_slots(reading, number, places), lie=lie, otherwise=otherwise))
        return parts

    @property
    def notes(self) -> list[str]:
        """What to check before confirming, as keys of the text."""
        if not (reading := self.reading):
            return []
        applies = {
            "few": reading.size < READY_SIZE,
            "many": reading.size > READY_SIZE + 1,
            "doubtful": not all(is_sure(reading, place) for place in _used(reading)),
            "not_winning": reading.hand.win is not None and not reading.is_winning,
            "last_wins": reading.is_winning and reading.won is None,
        }
        return [note for note, is_so in applies.items() if is_so]

    def json(self, url: Callable[[Query], str]) -> dict[str, Any]:
        if not (reading := self.reading):
            return {"tiles": []}
        hidden: dict[int, Tile] = {}
        for places, _ in reading.melds:
            faces = tuple(reading.tiles[place] for place in places if reading.tiles[place] != BACK)
            backs = [place for place in places if reading.tiles[place] == BACK]
            hidden.update(zip(backs, face_down(faces, self.rules), strict=False))
        tiles = [
            {
                "tile": CODES[hidden.get(place, reading.tiles[place])],
                "box": [round(edge, 4) for edge in reading.seen[place].box],
                "sure": is_sure(reading, place),
                "face_down": place in hidden,
            }
            for place in _used(reading)
        ]
        if reading.size not in (READY_SIZE, READY_SIZE + 1):
            return {"tiles": tiles}
        query = tiles_query(reading.hand)
        marked = {} if reading.hand.win is None else {"win_marked": reading.won is not None}
        return {"tiles": tiles, **dict(query), **marked, "url": url(query)}


def _used(reading: Arrangement) -> list[int]:
    """Every place but those of backs that belong to no kan."""
    return sorted([*reading.loose, *(place for meld in reading.melds for place in meld.places)])


def _slots(reading: Arrangement, number: int, places: Iterable[int]) -> list[Slot]:
    won = reading.loose[-1] if reading.won is None and reading.hand.win is not None else reading.won
    return [
        Slot(
            id=f"{number}-{index}",
            tile=reading.tiles[place],
            likely=" ".join(CODES[guess.tile] for guess in reading.seen[place].guesses if guess.tile != BACK),
            face=reading.seen[place].face,
            is_sure=is_sure(reading, place),
            is_won=place == won,
        )
        for index, place in enumerate(place for place in places if reading.tiles[place] != BACK)
    ]
