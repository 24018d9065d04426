"""The screen for chips that are counted at the end, as each player's balance."""

from functools import lru_cache
from typing import Any, NamedTuple

from app.forms.fields import QueryField, QueryForm, SwitchField
from app.forms.query import Query
from app.pages.sheet.figures import figure_box, figure_in, with_minus
from app.pages.sheet.opened import Opened
from app.pages.sheet.screens.base import Screen
from app.pages.sheet.undo import Change, Note
from app.pages.sheet.words import told_apart
from app.scoring.refusal import Refusal, invalid
from app.sheet.entry import balanced
from app.sheet.model import MOST_CHIPS, MOST_PLAYERS, check_sheet


class ChipsForm(QueryForm):
    """`count1` and `owes1`, and so on."""

    @property
    def lines(self) -> list[tuple[QueryField[str], SwitchField]]:
        fields = list(self)
        return list(zip(fields[::2], fields[1::2], strict=True))

    def counts(self) -> list[int | None]:
        counts = [figure_in(box, minus) for box, minus in self.lines]
        if any(count % 1 or abs(count) > MOST_CHIPS for count in counts if count):
            raise invalid("bad_chips", most=MOST_CHIPS)
        return [None if count is None else int(count) for count in counts]


@lru_cache(maxsize=MOST_PLAYERS)
def _chips_form(players: int) -> type[ChipsForm]:
    fields: dict[str, Any] = {}
    for number in range(1, players + 1):
        fields |= {f"count{number}": figure_box(), f"owes{number}": SwitchField()}
    return type("ChipsForm", (ChipsForm,), fields)


class ChipLine(NamedTuple):
    name: str
    box: QueryField[str]
    owes: SwitchField
    filled: str


class Chips(Screen):
    name = "chips"

    def read(self) -> None:
        self.form = _chips_form(len(self.sheet.names))(self.visit.args)
        self.forms, self.counted = (self.form,), self.sheet
        try:
            self.counted = self.sheet._replace(chips=balanced(self.form.counts()))
            check_sheet(self.counted)
        except Refusal as refusal:
            self.problem = refusal

    @classmethod
    def opening(cls, opened: Opened, argument: str) -> Query:
        balances = list(enumerate(opened.sheet.balances, 1)) if any(opened.sheet.chips) else []
        counts = [(f"count{number}", abs(count)) for number, count in balances]
        return (*counts, *((f"owes{number}", 1) for number, count in balances if count < 0))

    def act(self, verb: str, argument: str) -> str | None:
        if verb != "save":
            return None
        if self.problem:
            return self.again()
        return self.opened.changed_to(self.counted, Note(Change.CHIPS), private=self.held)

    def context(self) -> dict[str, Any]:
        people = zip(told_apart(self.sheet.names), self.counted.balances, self.form.lines, strict=True)
        lines = [
            ChipLine(name=name, box=box, owes=owes, filled=with_minus(count) if count and not box.data else "")
            for name, count, (box, owes) in people
        ]
        return {"lines": lines, "games_have_chips": any(row.chips for row in self.sheet.rows)}
