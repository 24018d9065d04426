"""A score sheet as query keys, both ways. The page, the scoreboard and live links all read and write it here."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property

from app.forms.fields import InRange, ListField, NumberField, QueryField, QueryForm
from app.forms.names import read_name
from app.forms.query import Query, encode
from app.forms.reading import number
from app.notation.sheet_row import format_day, format_row, parse_day, parse_row
from app.notation.text import clean
from app.scoring.refusal import Refusal, invalid
from app.sheet.model import (
    MOST_ADJUSTMENTS,
    MOST_CHIPS,
    MOST_GAMES,
    MOST_GONE,
    MOST_PLAYERS,
    Adjustment,
    Gone,
    Seating,
    Sheet,
    check_sheet,
)
from app.sheet.row import Row
from app.sheet.seating import MOST_ROUNDS, Round

MOST_BYTES = 29_500  # of a sheet's own keys; the rest of the site's limit is for its rules and an open panel
LONGEST_LABEL = 40  # a title or a reason
_MOST_REPORTS = 10**12 - 1
_LONGEST_CHIPS = MOST_PLAYERS * len(f"-{MOST_CHIPS}_")
_PLAYER = re.compile(r"[1-9]\d?", re.ASCII)
_ADJUSTMENT = re.compile(r"([1-9]\d?)_(-?[1-9]\d{0,4}00)(?:_(\d{8}|0)(?:_(.*))?)?", re.ASCII | re.DOTALL)
_GONE = re.compile(r"([1-9]\d{0,2})(?:_([1-9]\d{0,2}))?", re.ASCII)


def sheet_query(sheet: Sheet) -> Query:
    return tuple(_pairs(sheet))


def _pairs(sheet: Sheet) -> Iterator[tuple[str, str | int]]:
    if sheet.title:
        yield "title", sheet.title
    for name in sheet.names:
        yield "p", name
    day = None
    for row in sheet.rows:
        yield "g", format_row(row, day)
        day = row.slot.day
    if any(sheet.chips):
        yield "chips", _spell_chips(sheet.balances)
    for each in sheet.adjustments:
        yield "adj", _spell_adjustment(each)
    if seating := sheet.seating:
        yield "day", format_day(seating.day)
        yield "here", spell_players(seating.present)
        for tables in seating.rounds:
            yield "seats", _spell_round(tables)
    if sheet.least_games:
        yield "average", sheet.least_games
    if sheet.gone:
        yield "gone", _spell_gone(sheet.gone)
    if sheet.reports:
        yield "reports", sheet.reports


def check_change(before: Sheet, after: Sheet) -> None:
    """Refuses what is no sheet, or would outgrow its address. One that is too long already can still be corrected."""
    check_sheet(after)
    size = len(encode(sheet_query(after)))
    if size > MOST_BYTES and size > len(encode(sheet_query(before))):
        raise invalid("sheet_full")


def read_label(text: str) -> str:
    return read_name(text, LONGEST_LABEL)


def read_player(text: str) -> int:
    if not _PLAYER.fullmatch(text):
        raise invalid("no_such_player")
    return int(text) - 1


def spell_player(player: int) -> str:
    return str(player + 1)


def read_players(text: str) -> tuple[int, ...]:
    return tuple(map(read_player, text.split(".")))


def spell_players(players: Sequence[int]) -> str:
    return ".".join(map(spell_player, players))


def _read_round(text: str) -> Round:
    tables = tuple(map(read_players, text.split("_")))
    if {len(table) for table in tables} not in ({3}, {4}):
        raise invalid("unreadable_seats")
    return tables


def _spell_round(tables: Round) -> str:
    return "_".join(map(spell_players, tables))


def _read_chips(text: str) -> tuple[int, ...]:
    counts = [number(word) for word in text.split("_")]
    if None in counts:
        raise invalid("bad_chips", most=MOST_CHIPS)
    return tuple(count or 0 for count in counts)


def _spell_chips(chips: tuple[int, ...]) -> str:
    return "_".join(map(str, chips))


def chips_field(name: str) -> QueryField[tuple[int, ...]]:
    return QueryField(_read_chips, spell=_spell_chips, default=(), limit=_LONGEST_CHIPS, name=name)


def _read_adjustment(text: str) -> Adjustment:
    match = _ADJUSTMENT.fullmatch(text)
    if not match:
        raise invalid("unreadable_adjustment")
    player, points, day, reason = match.groups("")
    return Adjustment(player=int(player) - 1, points=int(points), reason=read_label(reason), day=parse_day(day or "0"))


def _spell_adjustment(each: Adjustment) -> str:
    return f"{each.player + 1}_{each.points}_{format_day(each.day)}" + (f"_{each.reason}" if each.reason else "")


def _read_gone(text: str) -> tuple[Gone, ...]:
    matches = [_GONE.fullmatch(word) for word in text.split(".")]
    if not all(matches):
        raise invalid("no_such_player")
    return tuple(Gone(number=int(match[1]), heir=int(match[2] or 0)) for match in matches if match)


def _spell_gone(gone: tuple[Gone, ...]) -> str:
    return ".".join(f"{each.number}_{each.heir}" if each.heir else str(each.number) for each in gone)


class _RowsField(ListField[Row]):
    _day: date | None = None  # of the row before

    def read(self, text: str) -> Row:
        row = parse_row(clean(text), self._day)
        self._day = row.slot.day
        return row


class SheetForm(QueryForm):
    title = QueryField[str](read_label, default="")
    p = ListField(read_name, most=MOST_PLAYERS)
    g = _RowsField(parse_row, spell=format_row, most=MOST_GAMES)
    chips = chips_field("chips")
    adj = ListField(_read_adjustment, spell=_spell_adjustment, most=MOST_ADJUSTMENTS)
    day = QueryField[date | None](parse_day, spell=format_day)
    here = QueryField[tuple[int, ...]](read_players, spell=spell_players, default=())
    seats = ListField(_read_round, spell=_spell_round, most=MOST_ROUNDS)
    average = NumberField(validators=[InRange(0, MOST_GAMES)])
    reports = NumberField(validators=[InRange(0, _MOST_REPORTS)])
    gone = QueryField[tuple[Gone, ...]](_read_gone, spell=_spell_gone, default=(), limit=MOST_GONE * len("100_100."))

    def check_together(self) -> None:
        for field, reason in ((self.p, "too_many_players"), (self.g, "too_many_games")):
            if len(field.given) > field.most:
                field.errors = [invalid(reason, field.name, most=field.most)]
        if not self.problems:
            if self.seats.data and not self.day.data:
                raise invalid("not_a_day", "day")
            check_sheet(self.sheet)

    @cached_property
    def sheet(self) -> Sheet:
        day, rounds = self.day.data, self.seats.data
        present = self.here.data or tuple(sorted({player for tables in rounds for player in sum(tables, ())}))
        return Sheet(
            names=self.p.data,
            rows=self.g.data,
            chips=self.chips.data,
            title=self.title.data,
            adjustments=self.adj.data,
            seating=Seating(day=day, present=present, rounds=rounds) if day and rounds else None,
            least_games=self.average.data,
            gone=self.gone.data,
            reports=self.reports.data,
        )

    def salvaged(self) -> Sheet | None:
        """The names and games before a mistake, if they are a sheet with games."""
        sheet = Sheet(names=self.p.data, rows=self.g.data, title=self.title.data)
        try:
            check_sheet(sheet)
        except Refusal:
            return None
        return sheet if sheet.rows else None
