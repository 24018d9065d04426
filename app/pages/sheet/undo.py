"""The last change to a sheet: what the page says of it, and the way back. Both live in the address bar alone."""

from enum import StrEnum
from typing import NamedTuple

from app.forms.fields import ChoiceField, InRange, ListField, NumberField, QueryField, QueryForm, SwitchField, named
from app.forms.names import read_name
from app.forms.query import Query, encode, read_query
from app.forms.reading import number
from app.forms.sheet import SheetForm, chips_field, sheet_query
from app.notation.sheet_token import pack, unpack
from app.scoring.refusal import invalid
from app.sheet.model import MOST_GAMES, MOST_PLAYERS, Sheet
from app.web.http import MAX_QUERY_BYTES

MOST_NAMED = 12  # games, in a note
_MOST_REPEATED = 99_999
_ROOM_FOR_THE_REST = 1500  # bytes, for the rules, the stamp, the note and a game's entry


class Change(StrEnum):
    RECORDED = "recorded"
    CORRECTED = "corrected"
    DELETED = "deleted"
    MERGED = "merged"
    CHIPS = "chips"
    JOINED = "joined"  # two players
    CHOSEN = "chosen"  # one of two copies
    ADJUSTED = "adjusted"
    UNADJUSTED = "unadjusted"
    DRAWN = "drawn"
    SWAPPED = "swapped"
    UNSEATED = "unseated"


OF_ONE_GAME = (Change.RECORDED, Change.CORRECTED, Change.DELETED)


class Note(NamedTuple):
    change: Change
    number: int = 0  # of the game
    called: tuple[str, ...] = ()  # by seat, the names that the scoreboard had, where one was not the sheet's
    # The rest is what a merge has to say.
    rows: int = 0  # games that were added
    players: int = 0  # who joined the roster
    repeated: int = 0  # games that were on the sheet already
    corrected: tuple[int, ...] = ()  # games that a newer revision replaced
    alike: tuple[int, ...] = ()  # games that may be one, before and after a correction
    tied: tuple[int, ...] = ()  # games whose tie was settled by the order of a spreadsheet's columns
    spare_chips: tuple[int, ...] = ()  # balances that were not added
    other_rules: bool = False


def _read_game_number(text: str) -> int:
    game = number(text)
    if game is None or not 1 <= game <= MOST_GAMES:
        raise invalid("no_such_game")
    return game


class UndoForm(QueryForm):
    """Its fields are those of `Note`, and the sheet as it was."""

    change = ChoiceField[Change | None](named(Change), name="undo")
    number = NumberField(validators=[InRange(0, MOST_GAMES)], name="undo-number")
    called = ListField(read_name, most=4, name="undo-called")
    rows = NumberField(validators=[InRange(0, MOST_GAMES)], name="undo-rows")
    players = NumberField(validators=[InRange(0, MOST_PLAYERS)], name="undo-players")
    repeated = NumberField(validators=[InRange(0, _MOST_REPEATED)], name="undo-repeated")
    corrected = ListField(_read_game_number, most=MOST_NAMED, name="undo-corrected")
    alike = ListField(_read_game_number, most=MOST_NAMED, name="undo-alike")
    tied = ListField(_read_game_number, most=MOST_NAMED, name="undo-tied")
    spare_chips = chips_field("undo-spare-chips")
    other_rules = SwitchField(name="undo-other-rules")
    token = QueryField[str](default="", limit=MAX_QUERY_BYTES, name="undo-to")

    @property
    def note(self) -> Note | None:
        if not self.change.data or (self.change.data in OF_ONE_GAME and not self.number.data):
            return None
        return Note._make(self[name].data for name in Note._fields)

    def leads_back_from(self, query: Query) -> bool:
        """Not where the address had no room for the earlier sheet, or the sheet of `query` has changed since."""
        return bool(unpack(self.token.data, beside=encode(query)))

    def before(self, sheet: Sheet) -> Sheet | None:
        query = unpack(self.token.data, beside=encode(sheet_query(sheet)))
        form = SheetForm(read_query(query))
        return form.sheet if query and not form.problems else None


def undo_query(before: Sheet, after: Sheet, note: Note) -> Query:
    now = encode(sheet_query(after))
    token = pack(encode(sheet_query(before)) or "p=", beside=now)  # a blank sheet must not pass for none
    has_room = len(now) + len(token) + _ROOM_FOR_THE_REST <= MAX_QUERY_BYTES
    named_games = {key: getattr(note, key)[:MOST_NAMED] for key in ("corrected", "alike", "tied")}
    return UndoForm(data=note._asdict() | named_games | {"token": token if has_room else ""}).query()
