"""The screen on which the organiser ticks who has come, and draws a day's rounds or those that are left."""

from datetime import date
from typing import Any
from zlib import crc32

from app.forms.fields import InRange, ListField, NumberField, QueryField, QueryForm, SwitchField
from app.forms.names import read_name
from app.forms.query import Query, encode
from app.forms.sheet import read_player, spell_player
from app.notation.sheet_row import parse_day
from app.pages.sheet.opened import Opened
from app.pages.sheet.screens.base import Screen
from app.pages.sheet.undo import Change, Note
from app.pages.sheet.words import told_apart
from app.scoring.refusal import invalid
from app.sheet.day import Draw, drawn, last_begun, rounds_of, still_out
from app.sheet.model import MOST_PLAYERS, name_key
from app.sheet.seating import MOST_ROUNDS

_USUAL_ROUNDS = 4


class DrawForm(QueryForm):
    day = QueryField[date | None](parse_day, spell=date.isoformat, name="date")
    came = ListField(read_player, spell=spell_player, most=MOST_PLAYERS)
    rounds = NumberField(default=_USUAL_ROUNDS, validators=[InRange(1, MOST_ROUNDS)])
    first = NumberField(validators=[InRange(1, MOST_ROUNDS + 1)])
    standing = SwitchField()
    newcomer = QueryField[str](read_name, default="")


class Drawing(Screen):
    name = "draw"

    def read(self) -> None:
        self.form = form = DrawForm(self.visit.args)
        self.forms = (form,)
        sheet, seats = self.sheet, self.visit.rules.players
        day = form.day.data or date.today()
        self.seated_rounds, self.begun = len(rounds_of(sheet, day)), last_begun(sheet, day)
        self.firsts = range(self.begun + 1, max(self.seated_rounds, self.begun) + 2)
        first = form.first.data if form.first.data in self.firsts else self.firsts[0]
        self.has_standings = any(row.slot.day == day for row in sheet.rows)
        by_standing = form.standing.data and self.has_standings
        self.wanted = Draw(
            day=day,
            present=tuple(sorted({player for player in form.came.data if player < len(sheet.names)})),
            rounds=max(form.rounds.data, first) if by_standing else form.rounds.data,
            first=first,
            by_standing=by_standing,
            seed=crc32(encode(self.opened.state().copied).encode()),  # another after each change, so a redraw differs
        )
        if len(self.wanted.present) < seats:
            self.problem = invalid("too_few_came", count=seats)

    @classmethod
    def opening(cls, opened: Opened, argument: str) -> Query:
        """The day that is seated, until it is over and past; then today, with whoever came last time."""
        sheet, seating = opened.sheet, opened.sheet.seating
        goes_on = seating and (argument == "again" or still_out(sheet) or seating.day >= date.today())
        present = seating.present if seating else range(len(sheet.names))
        day: Query = (("date", seating.day.isoformat()),) if seating and goes_on else ()
        rounds = len(seating.rounds) if seating else _USUAL_ROUNDS
        if goes_on and not still_out(sheet):
            rounds = min(rounds + 1, MOST_ROUNDS)
        return (*day, *(("came", player + 1) for player in present), ("rounds", rounds))

    def act(self, verb: str, argument: str) -> str | None:
        form = self.form
        match verb:
            case "newcomer" | "save" if form.newcomer.data:  # a name that was typed is seen ticked before any draw
                return self._with_newcomer()
            case "newcomer":
                pass
            case "save" if self.problem:
                return self.again()
            case "save":
                sheet = drawn(self.sheet, self.wanted, self.visit.rules)
                return self.opened.changed_to(sheet, Note(Change.DRAWN), private=(("show", "tables"),))
            case "unseat":
                return self.opened.changed_to(self.sheet._replace(seating=None), Note(Change.UNSEATED))
            case "came":
                form.came.data = tuple(range(len(self.sheet.names))) if argument == "all" else ()
            case "rounds":
                form.step(self.visit.action)
            case _:
                return None
        return self.opened.address((*self.hidden, *self.typed))

    def _with_newcomer(self) -> str:
        """A name of the roster is only ticked."""
        names, name = self.sheet.names, self.form.newcomer.data
        if name_key(name) not in map(name_key, names):
            names += (name,)
        player = [name_key(each) for each in names].index(name_key(name))
        self.form.came.data = tuple(sorted({*self.wanted.present, player}))
        self.form.newcomer.data = ""
        return self.opened.changed_to(self.sheet._replace(names=names), private=(*self.hidden, *self.typed))

    def context(self) -> dict[str, Any]:
        sheet, wanted = self.sheet, self.wanted
        tables, rests = divmod(len(wanted.present), self.visit.rules.players)
        t = self.visit.say.t.sheet.draw
        return {
            "form": self.form,
            "wanted": wanted,
            "people": [(at + 1, name, at in wanted.present) for at, name in enumerate(told_apart(sheet.names))],
            "firsts": self.firsts if self.seated_rounds else (),
            "has_standings": self.has_standings,
            "outline": (t.with_rests if rests else t.even).format(came=len(wanted.present), tables=tables, rests=rests),
            "plan": self._plan(),
        }

    def _plan(self) -> str:
        t, seating, wanted = self.visit.say.t.sheet.draw, self.sheet.seating, self.wanted
        if seating and seating.day != wanted.day and still_out(self.sheet):
            return str(t.drops_tables)
        if wanted.by_standing and any(slot.round < wanted.first for slot in still_out(self.sheet)):
            return str(t.standings_wait)
        if wanted.rounds < wanted.first:
            return str(t.ends.format(wanted.rounds))
        return str((t.draws_one if wanted.rounds == wanted.first else t.draws).format(wanted.first, wanted.rounds))
