"""What a link points to: a game or a sheet, read as its own page would read it."""

from collections.abc import Callable
from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from app.forms.query import Args, read_query
from app.forms.sheet import SheetForm, sheet_query
from app.notation.stamp import Stamp
from app.pages.game import PAGE as GAME_PAGE
from app.pages.game.scoreboard import Scoreboard, read_scoreboard
from app.pages.game.table import headline
from app.pages.sheet import PAGE as SHEET_PAGE
from app.pages.sheet.files import first_fault
from app.pages.sheet.standings import shown_sheet
from app.scoring.refusal import invalid
from app.sheet.model import Sheet
from app.sheet.tally import tally
from app.web.identity import StampForm, stamp_for
from app.web.state import State
from app.web.visit import Visit, read_visit


class LiveGame(NamedTuple):
    board: Scoreboard

    @property
    def visit(self) -> Visit:
        return self.board.visit

    @property
    def stamp(self) -> Stamp | None:
        return self.board.state.stamp if self.board.identity.stamp else None

    @property
    def query(self) -> str:
        return self.visit.kept(self.board.as_asked)

    @property
    def summary(self) -> str:
        return headline(self.board.game, self.board.course, self.board.words).full

    def check(self) -> None:
        board = self.board
        board.require()
        if not (board.form.query() or board.form.length.given or board.position.query()):
            raise invalid("not_a_game", "query")


class LiveSheet(NamedTuple):
    visit: Visit
    sheet: Sheet
    given_stamp: Stamp  # an address that had none has the one that its own page gives it

    @property
    def id(self) -> str:
        return self.given_stamp.id

    @property
    def stamp(self) -> Stamp:
        return stamp_for(self.visit, sheet_query(self.sheet), self.given_stamp)

    @property
    def query(self) -> str:
        return self.visit.kept(State(shared=sheet_query(self.sheet), stamp=self.stamp).copied)

    @property
    def summary(self) -> str:
        rules = self.visit.rules
        return shown_sheet(self.sheet, tally(self.sheet, rules), rules, self.visit.say).summary

    def check(self) -> None:
        if not self.sheet.names:
            raise invalid("not_a_sheet", "query")
        if fault := first_fault(tally(self.sheet, self.visit.rules)):
            raise fault


def read_game(query: str, lang: str | None = None) -> LiveGame:
    return LiveGame(read_scoreboard(GAME_PAGE, _args(query, lang)))


def read_sheet(query: str, lang: str | None = None) -> LiveSheet:
    visit = read_visit(SHEET_PAGE, _args(query, lang))
    stamped, form = StampForm(visit.args), SheetForm(visit.args)
    visit.require(stamped, form)
    stamp = stamped.stamp or stamp_for(visit, sheet_query(form.sheet), None)
    return LiveSheet(visit=visit, sheet=form.sheet, given_stamp=stamp)


READERS: dict[str, Callable[..., LiveGame | LiveSheet]] = {"game": read_game, "sheet": read_sheet}


def _args(query: str, lang: str | None) -> Args:
    """In the visitor's language, whatever the keeper's was."""
    pairs = [pair for pair in read_query(query).items(multi=True) if pair[0] != "lang"]
    return MultiDict([*pairs, ("lang", lang)] if lang else pairs)
