"""A game's trip from the score sheet to the scoreboard, and back as a row."""

from collections.abc import Sequence
from typing import NamedTuple

from app.forms.query import read_query
from app.forms.sheet import sheet_query
from app.game.record import State
from app.game.results import finish_of
from app.notation.sheet_token import unpack
from app.sheet.model import Sheet
from app.sheet.row import Row, as_written, fault_in
from app.web.visit import Visit


class SheetOffer(NamedTuple):
    add: str  # the query of a sheet with just this game, which another sheet takes as its `add`
    start: str  # the address of that sheet
    sheet: str  # the query of the sheet that the game came from, if any
    back: str  # and its address, with the game added


def sheet_offer(visit: Visit, names: Sequence[str], state: State, token: str) -> SheetOffer | None:
    """For a finished game. There is none where its scores do not add up, as after a start from given scores."""
    rules, links = visit.rules, visit.links
    finish = finish_of(state, rules)
    if fault_in(finish, rules):
        return None
    row = Row(players=tuple(range(rules.players)), finish=as_written(finish, rules))
    query = sheet_query(Sheet(names=tuple(names), rows=(row,)))
    add, sheet = links._replace(lang=None).query(query), unpack(token)
    language = [("lang", links.lang)] if links.lang else []
    back = links.raw("sheet", [*read_query(sheet).items(multi=True), ("add", add), *language])
    return SheetOffer(add=add, start=links.to("sheet", query), sheet=sheet, back=back if sheet else "")
