"""The screen for a sheet's title, and for how its season is ranked."""

from typing import Any

from app.forms.fields import ChoiceField, InRange, NumberField, QueryField, QueryForm
from app.forms.query import Query
from app.forms.sheet import read_label
from app.pages.sheet.opened import Opened
from app.pages.sheet.screens.base import Screen
from app.sheet.model import MOST_GAMES


class SeasonForm(QueryForm):
    heading = QueryField[str](read_label, default="")
    by_average = ChoiceField({"total": False, "average": True}, default=False, name="ranking")
    least = NumberField(default=1, validators=[InRange(1, MOST_GAMES)])


class Season(Screen):
    name = "season"

    def read(self) -> None:
        self.form = SeasonForm(self.visit.args)
        self.forms = (self.form,)

    @classmethod
    def opening(cls, opened: Opened, argument: str) -> Query:
        sheet = opened.sheet
        data = {"heading": sheet.title, "by_average": bool(sheet.least_games), "least": sheet.least_games or 1}
        return SeasonForm(data=data).query()

    def act(self, verb: str, argument: str) -> str | None:
        form = self.form
        if verb == "least":
            form.step(self.visit.action)
            return self.opened.address((*self.hidden, *self.typed))
        if verb == "save":
            least_games = form.least.data if form.by_average.data else 0
            sheet = self.sheet._replace(title=form.heading.data, least_games=least_games)
            return self.opened.changed_to(sheet, private=self.held)
        return None

    def context(self) -> dict[str, Any]:
        return {"form": self.form}
