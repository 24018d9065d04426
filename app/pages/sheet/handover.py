"""A game's trip from the score sheet to the scoreboard, and back as a row."""

from collections.abc import Sequence
from typing import NamedTuple

from app.forms.query import read_query
from app.game.record import State
from app.game.results import finish_of
from app.notation.sheet_token import pack, unpack
from app.pages.sheet import PAGE
from app.pages.sheet.forms import SheetForm, sheet_query
from app.scoring.rules import Rules
from app.sheet.merge import merge
from app.sheet.model import Row, Sheet, as_written, fault_in
from app.web.visit import Visit, read_visit


class SheetOffer(NamedTuple):
    add: str  # the query of a sheet with just this game, which another sheet takes as its `add`
    start: str  # the address of that sheet
    sheet: str  # the query of the sheet that the game came from, if any
    back: str  # and its address, with the game added


def scoreboard_address(visit: Visit, sheet: Sheet, players: Sequence[int]) -> str:
    names = tuple((f"p{seat}", sheet.names[player]) for seat, player in enumerate(players, 1))
    own_query = visit.links._replace(lang=None).query(sheet_query(sheet))
    return visit.links.to("game", (("length", "south"), *names, ("sheet", pack(own_query))))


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


def corrected_game(sheet: Sheet, add: str, rules: Rules) -> tuple[int, Row] | None:
    """The number and the new row of a game that comes back from the scoreboard with only its marks changed.

    The scoreboard sends one game as a bare query. A pasted link may be the older copy, so it corrects nothing.
    """
    if not add.startswith("rule=") or len(add.split()) > 1:
        return None
    theirs = read_visit(PAGE, read_query(add))
    form = SheetForm(theirs.args)
    if not theirs.validate(form) or len(form.sheet.rows) != 1 or any(form.sheet.chips):
        return None
    if (theirs.rules.tobi, theirs.rules.yakitori) != (rules.tobi, rules.yakitori):
        return None  # a row has only the marks that its own rules use
    merged = merge(sheet, form.sheet)
    return merged.differing[0] if merged.differing and merged.sheet.names == sheet.names else None
