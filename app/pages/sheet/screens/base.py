"""What the sheet's screens have in common."""

from typing import Any, ClassVar

from app.forms.fields import QueryField, QueryForm, SwitchField
from app.forms.query import Query
from app.notation.sheet_row import format_slot, parse_slot
from app.pages.sheet.opened import Opened
from app.scoring.refusal import Refusal
from app.sheet.row import Slot
from app.sheet.tally import Period


class ScreenForm(QueryForm):
    show = QueryField[str](default="")  # the screen's name
    check = SwitchField()  # saving was tried, so whatever prevents it is an error


class ViewForm(QueryForm):
    view = QueryField[Slot](parse_slot, spell=format_slot, default=Slot())  # the day or round whose standings are shown

    @property
    def period(self) -> Period:
        return Period(self.view.data.day, self.view.data.round)


class Screen:
    """After `read`, a button's `act` gives the next address, or `context` fills its template."""

    name: ClassVar[str]  # also its template's, which has the screen as `panel`
    has_view = False  # a control for the period
    forms: tuple[QueryForm, ...] = ()  # of its controls
    kept: Query = ()  # its keys that have no control
    problem: Refusal | None = None  # what stands in the way of saving; no mistake until that is tried

    def __init__(self, opened: Opened, held: Query) -> None:
        self.opened, self.held = opened, held  # a half-entered game outlasts a visit to another screen
        self.visit, self.sheet = opened.visit, opened.sheet
        self.read()

    def read(self) -> None:
        """Binds its forms, and finds its problem."""

    @classmethod
    def opening(cls, opened: Opened, argument: str) -> Query:
        """What its controls hold when a button opens it."""
        return ()

    @property
    def typed(self) -> Query:
        return tuple([pair for form in self.forms for pair in form.query()])

    @property
    def hidden(self) -> Query:
        return (("show", self.name), *self.kept, *self.held)

    def again(self) -> str:
        """The same screen, where its problem is now an error."""
        return self.opened.address((*self.hidden, *self.typed, ("check", 1)))

    def act(self, verb: str, argument: str) -> str | None:
        """None for a button that it does not have. Raises `Refusal`."""
        return None

    def context(self) -> dict[str, Any]:
        return {}


def numbered(argument: str, count: int) -> int | None:
    """The index, from 0, that a button names by its number from 1."""
    is_number = argument.isascii() and argument.isdigit()
    return int(argument) - 1 if is_number and 1 <= int(argument) <= count else None
