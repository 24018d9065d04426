"""A score table in words, with each cell's query for the calculator."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from app.forms.query import encode
from app.forms.score import value_query
from app.forms.site import LANGUAGES
from app.present.wording import Wording
from app.scoring.table import Cell, LimitRow, Table
from app.scoring.value import Value

_escaped = lru_cache(maxsize=4096)(escape)  # tables share most of their cells' text, which is most of their memory


class ShownCell(NamedTuple):
    """Escaped here, once, rather than on every page."""

    query: Markup
    text: Markup
    kind: Markup  # capped at a limit, or a gap that no hand fills
    place: tuple[int | None, int] | int  # its fu and han, or its index among the limits


class ShownRow(NamedTuple):
    heading: str
    small: str
    cells: tuple[ShownCell, ...]


class ShownTable(NamedTuple):
    caption: str
    payers: str
    columns: tuple[str, ...]
    rows: tuple[ShownRow, ...]
    limits: tuple[ShownRow, ...]


@lru_cache(maxsize=128 * len(LANGUAGES))  # wording 50 cells takes as long as all the rest of a page
def shown_table(table: Table, say: Wording, filled: bool = False) -> ShownTable:
    """`filled` gives the formula's figure where no hand has the value."""
    t, win = say.t, table.win

    def shown(cell: Cell, place: tuple[int | None, int] | int) -> ShownCell:
        text = say.call(cell.payment) if isinstance(place, int) else say.stacked(cell.payment)
        if cell.no_hand:
            text = f"({text})" if filled else "—"
        kind = "gap" if cell.no_hand else "capped" if cell.value.limit else ""
        return ShownCell(_escaped(encode(value_query(cell.value, win))), _escaped(text), _escaped(kind), place)

    def row(cells: tuple[Cell, ...]) -> ShownRow:
        heading = str(cells[0].value.fu) if len(table.rows) > 1 else ""
        return ShownRow(heading, "", tuple(shown(each, (each.value.priced_fu, each.value.han)) for each in cells))

    return ShownTable(
        caption=say.win(win),
        payers=(t.table.dealer_tsumo if win.dealer else t.table.non_dealer_tsumo) if win.tsumo else "",
        columns=tuple(t.say.han.format(each.value.han) for each in table.rows[0]),
        rows=tuple(map(row, table.rows)),
        limits=tuple(
            ShownRow(say.limit(each.cell.value), limit_han(each, say), (shown(each.cell, index),))
            for index, each in enumerate(table.limits)
        ),
    )


def limit_han(row: LimitRow, say: Wording) -> str:
    """6〜7翻"""
    value, t = row.cell.value, say.t
    if value.yakuman:
        return ""
    if not row.most_han:
        return str(t.table.from_han.format(value.han))
    return str((t.say.han if row.most_han == value.han else t.table.han_range).format(value.han, row.most_han))


def place_of(value: Value, table: Table) -> tuple[int | None, int] | int:
    limit = table.limit_row(value)
    return (value.priced_fu, value.han) if limit is None else limit
