"""The score sheet's own keys, and those that say how to undo the last change to it."""

from enum import StrEnum
from typing import NamedTuple

from app.forms.fields import ChoiceField, InRange, ListField, NumberField, QueryField, QueryForm, SwitchField, named
from app.forms.names import read_name
from app.forms.query import Query
from app.forms.reading import number
from app.notation.sheet_row import format_row, parse_row
from app.notation.text import clean
from app.scoring.refusal import Refusal, invalid
from app.sheet.model import MOST_CHIPS, MOST_GAMES, MOST_PLAYERS, Row, Sheet, check_sheet

MOST_PASTED = 60_000  # characters: the largest sheet as a spreadsheet's rows, or as two links
MOST_NAMED = 12  # games, in the note on a merge
_LONGEST_CHIPS = MOST_PLAYERS * len(f"-{MOST_CHIPS}_")


class Panel(StrEnum):
    SCORES = "scores"
    PLAYERS = "players"
    CHIPS = "chips"
    PASTE = "paste"


class Change(StrEnum):
    RECORDED = "recorded"
    CORRECTED = "corrected"
    DELETED = "deleted"
    MERGED = "merged"
    CHIPS = "chips"


def _read_row(text: str) -> Row:
    return parse_row(clean(text))


def _read_chips(text: str) -> tuple[int, ...]:
    counts = [number(word) for word in text.split("_")]
    if None in counts:
        raise invalid("bad_chips", most=MOST_CHIPS)
    return tuple(count or 0 for count in counts)


def _spell_chips(chips: tuple[int, ...]) -> str:
    return "_".join(map(str, chips))


def _chips_field(name: str) -> QueryField[tuple[int, ...]]:
    return QueryField(_read_chips, spell=_spell_chips, default=(), limit=_LONGEST_CHIPS, name=name)


def _read_game_number(text: str) -> int:
    game = number(text)
    if game is None or not 1 <= game <= MOST_GAMES:
        raise invalid("no_such_game")
    return game


def sheet_query(sheet: Sheet) -> Query:
    chips = (("chips", _spell_chips(sheet.balances)),) if any(sheet.chips) else ()
    return (*[("p", name) for name in sheet.names], *[("g", format_row(row)) for row in sheet.rows], *chips)


class SheetForm(QueryForm):
    p = ListField(read_name, most=MOST_PLAYERS)
    g = ListField(_read_row, spell=format_row, most=MOST_GAMES)
    chips = _chips_field("chips")

    def validate(self) -> bool:
        super().validate()
        for field, reason in ((self.p, "too_many_players"), (self.g, "too_many_games")):
            if len(field.given) > field.most:
                field.errors = [invalid(reason, field.name, most=field.most)]
        if not self.problems:
            try:
                check_sheet(self.sheet)
            except Refusal as refusal:
                self.refuse(refusal)
        return not self.problems

    @property
    def sheet(self) -> Sheet:
        return Sheet(names=self.p.data, rows=self.g.data, chips=self.chips.data)

    def salvaged(self) -> Sheet | None:
        """The part before a mistake, as in a link that was cut short, if that is a sheet with games."""
        sheet = self.sheet._replace(chips=())
        try:
            check_sheet(sheet)
        except Refusal:
            return None
        return sheet if sheet.rows else None


class PanelForm(QueryForm):
    show = ChoiceField(named(Panel), default=Panel.SCORES)
    check = SwitchField()  # saving was tried, so whatever prevents it is an error


class PasteForm(QueryForm):
    add = QueryField[str](default="", limit=MOST_PASTED)  # links to other sheets, or a spreadsheet's rows


class Undo(NamedTuple):
    """A change put `rows` rows at `at`, where the row `was` may have been."""

    change: Change
    players: int  # how many there were before it
    chips: tuple[int, ...]  # the balances before it
    at: int = 0
    rows: int = 0
    was: Row | None = None
    # The rest is what a merge has to say.
    repeated: int = 0  # games that were on the sheet already
    alike: tuple[int, ...] = ()  # games that may be one, before and after a correction
    tied: tuple[int, ...] = ()  # games whose tie was settled by the order of a spreadsheet's columns
    spare_chips: tuple[int, ...] = ()  # balances that were not added
    other_rules: bool = False

    @classmethod
    def of(cls, change: Change, before: Sheet, *, at: int = 0, rows: int = 0, was: Row | None = None) -> "Undo":
        return cls(change=change, players=len(before.names), chips=before.chips, at=at, rows=rows, was=was)

    def applied_to(self, sheet: Sheet) -> Sheet:
        rows = sheet.with_rows(self.at, self.at + self.rows, [self.was] if self.was else []).rows
        return Sheet(names=sheet.names[: self.players], rows=rows, chips=self.chips)


class UndoForm(QueryForm):
    """Its fields are those of `Undo`."""

    change = ChoiceField[Change | None](named(Change), name="undo")
    players = NumberField(validators=[InRange(0, MOST_PLAYERS)], name="undo-players")
    chips = _chips_field("undo-chips")
    at = NumberField(validators=[InRange(0, MOST_GAMES)], name="undo-at")
    rows = NumberField(validators=[InRange(0, MOST_GAMES)], name="undo-rows")
    was = QueryField[Row | None](_read_row, spell=format_row, name="undo-was")
    repeated = NumberField(validators=[InRange(0, MOST_PASTED)], name="undo-repeated")
    alike = ListField(_read_game_number, most=MOST_NAMED, name="undo-alike")
    tied = ListField(_read_game_number, most=MOST_NAMED, name="undo-tied")
    spare_chips = _chips_field("undo-spare-chips")
    other_rules = SwitchField(name="undo-other-rules")

    @property
    def undo(self) -> Undo | None:
        return Undo(**self.data) if self.change.data else None


def undo_query(undo: Undo) -> Query:
    return UndoForm(None, data=undo._asdict()).query()
