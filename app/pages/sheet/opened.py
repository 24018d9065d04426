"""The sheet that a request is about, and the addresses of what it can become."""

from typing import NamedTuple

from app.forms.query import Query
from app.forms.sheet import check_change, sheet_query
from app.notation.sheet_row import format_slot
from app.notation.stamp import Stamp
from app.pages.sheet.undo import Note, undo_query
from app.sheet.model import Sheet
from app.sheet.row import Slot
from app.sheet.tally import SEASON, Period
from app.web.identity import new_stamp
from app.web.links import Links
from app.web.state import State
from app.web.visit import Visit


class Opened(NamedTuple):
    visit: Visit
    sheet: Sheet
    query: Query  # the sheet's own keys
    stamp: Stamp | None  # a sheet has none until it has players
    period: Period = SEASON  # whose standings are shown

    @property
    def view(self) -> Query:
        return () if self.period == SEASON else (("view", format_slot(Slot(*self.period))),)

    def state(self, private: Query = ()) -> State:
        return State(shared=self.query, private=self.view + private, stamp=self.stamp)

    def address(self, private: Query = ()) -> str:
        return self.visit.links.to("sheet", self.state(private).address)

    def changed_to(
        self, sheet: Sheet, note: Note | None = None, *, private: Query = (), links: Links | None = None
    ) -> str:
        """The address after a change, which can be undone if it has a note. `links` may bring other rules.

        Raises `Refusal` for what is no sheet, or too large a one.
        """
        check_change(self.sheet, sheet)
        undo = undo_query(self.sheet, sheet, note) if note else ()
        stamp = (self.stamp or new_stamp()) if sheet.names else None
        state = State(shared=sheet_query(sheet), private=self.view + private + undo, stamp=stamp)
        return (links or self.visit.links).to("sheet", state.address)
