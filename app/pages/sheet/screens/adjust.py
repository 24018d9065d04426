"""The screen for penalties and bonuses that belong to no game."""

from datetime import date
from typing import Any

from app.forms.fields import ChoiceField, QueryField, QueryForm
from app.forms.query import Query
from app.forms.sheet import read_label, read_player, spell_player
from app.notation.sheet_row import parse_day
from app.pages.sheet.figures import figure_box, thousands_in
from app.pages.sheet.opened import Opened
from app.pages.sheet.screens.base import Screen, numbered
from app.pages.sheet.standings import shown_adjustments
from app.pages.sheet.undo import Change, Note
from app.pages.sheet.words import told_apart
from app.scoring.refusal import Code, Refusal
from app.sheet.model import Adjustment


class AdjustForm(QueryForm):
    whom = QueryField[int | None](read_player, spell=spell_player)
    sign = ChoiceField({"penalty": -1, "bonus": 1}, default=-1)
    points = figure_box()
    reason = QueryField[str](read_label, default="")
    dated = QueryField[date | None](parse_day, spell=date.isoformat)

    def adjustment(self, players: int) -> Adjustment:
        if self.whom.data is None or self.whom.data >= players:
            raise Refusal(Code.INCOMPLETE, "player_needed")
        points = thousands_in(self.points)
        if not points:
            raise Refusal(Code.INCOMPLETE, "points_needed")
        if points < 0 < self.sign.data:
            raise Refusal(Code.INVALID, "bonus_below_zero")
        return Adjustment(self.whom.data, abs(points) * self.sign.data, reason=self.reason.data, day=self.dated.data)


class Adjust(Screen):
    name = "adjust"

    def read(self) -> None:
        self.form = AdjustForm(self.visit.args)
        self.forms, self.adjustment = (self.form,), None
        try:
            self.adjustment = self.form.adjustment(len(self.sheet.names))
        except Refusal as refusal:
            self.problem = refusal

    @classmethod
    def opening(cls, opened: Opened, argument: str) -> Query:
        sheet = opened.sheet
        return AdjustForm(data={"whom": numbered(argument, len(sheet.names)), "dated": sheet.present_day}).query()

    def act(self, verb: str, argument: str) -> str | None:
        sheet, all_ = self.sheet, self.sheet.adjustments
        match verb:
            case "save" if self.adjustment:
                changed, note = sheet._replace(adjustments=(*all_, self.adjustment)), Note(Change.ADJUSTED)
            case "save":
                return self.again()
            case "remove" if (at := numbered(argument, len(all_))) is not None:
                changed, note = sheet._replace(adjustments=all_[:at] + all_[at + 1 :]), Note(Change.UNADJUSTED)
            case _:
                return None
        return self.opened.changed_to(changed, note, private=self.held)

    def context(self) -> dict[str, Any]:
        return {
            "form": self.form,
            "people": list(enumerate(told_apart(self.sheet.names))),
            "given": shown_adjustments(self.sheet.adjustments, self.sheet, self.visit.say),
        }
