"""The main screen: the results so far, the tables that are out, and the entry of a game."""

from typing import Any

from app.forms.fields import InRange, NumberField, QueryForm
from app.forms.query import Query
from app.notation.sheet_row import format_slot, parse_slot
from app.pages.sheet.entry import entry_context, read_entry
from app.pages.sheet.entry_form import correction_query
from app.pages.sheet.notes import Notice, dispute_in_words, notice
from app.pages.sheet.opened import Opened
from app.pages.sheet.screens.base import Screen, numbered
from app.pages.sheet.screens.tables import tables_context
from app.pages.sheet.standings import MOST_COLUMNS
from app.pages.sheet.undo import Change, Note, UndoForm
from app.sheet.arrival import Arrival, arrive, called_otherwise, with_own_player
from app.sheet.day import reported, still_out
from app.sheet.disputes import first_dispute, keeping_all, keeping_only
from app.sheet.seating import MOST_ROUNDS
from app.web.sheet_handover import scoreboard_address


class RoundForm(QueryForm):
    round = NumberField(validators=[InRange(1, MOST_ROUNDS)])  # whose tables are shown


class Scores(Screen):
    name = "scores"

    def read(self) -> None:
        args, form = self.visit.args, (entry := read_entry(self.visit, self.sheet)).form
        self.entry, self.problem = entry, entry.problem
        self.undoing = UndoForm(args) if "undo" in args else None
        self.round = RoundForm(args) if self.sheet.seating else None
        self.forms = (*entry.forms, *filter(None, (self.round,)))
        self.kept = self.undoing.query() if self.undoing else ()
        self.out = still_out(self.sheet)
        self.is_entry_alone = bool(form.at.data or (form.edit.data and self.sheet.seating))
        self.has_view = not self.is_entry_alone
        self.has_entry = self.is_entry_alone or not self.out
        self.held = () if self.is_entry_alone or form.edit.data else entry.query

    @property
    def hidden(self) -> Query:
        return self.kept

    def act(self, verb: str, argument: str) -> str | None:
        opened, sheet, entry = self.opened, self.sheet, self.entry
        copy = numbered(argument, len(sheet.rows))
        match verb:
            case "save" | "play" if len(set(entry.players)) < len(entry.players):
                return self.again()
            case "save":
                return self._save()
            case "play" if opened.stamp:
                return scoreboard_address(self.visit, sheet, opened.stamp, entry.players, entry.slot)
            case "delete" if number := entry.form.edit.data:
                return opened.changed_to(sheet.with_rows(number - 1, number, []), Note(Change.DELETED, number))
            case "keep" if copy is not None and copy + 1 in first_dispute(sheet):
                return opened.changed_to(keeping_only(sheet, copy + 1), Note(Change.CHOSEN))
            case "keep" if argument == "all":
                return opened.changed_to(keeping_all(sheet), Note(Change.CHOSEN))
        return self._follow_up(verb, argument)

    def again(self) -> str:
        return self.opened.address((*self.entry.query, ("check", 1)))

    def _save(self) -> str:
        row, edited = self.entry.review.row, self.entry.form.edit.data
        if not row:
            return self.again()
        if not edited and any(map(row.is_copy_of, self.sheet.rows)):  # its table was reported in the meantime
            row = row._replace(is_disputed=True)
        number = edited or len(self.sheet.rows) + 1
        note = Note(Change.CORRECTED if edited else Change.RECORDED, number)
        return self.opened.changed_to(self.sheet.with_rows(number - 1, number, [row]), note)

    def _follow_up(self, verb: str, argument: str) -> str | None:
        """The buttons of the note on the last change. Undo then takes back the change and its follow-up together."""
        if not (self.undoing and (note := self.undoing.note)):
            return None
        sheet, before = self.sheet, self.undoing.before(self.sheet)
        from_before = self.opened._replace(sheet=before or sheet)
        seat, other_names = numbered(argument, len(note.called)), called_otherwise(sheet, note.number, note.called)
        match verb:
            case "undo" if before:
                return self.opened.changed_to(before)
            case "spare":
                return from_before.changed_to(sheet.with_more_chips(note.spare_chips), note._replace(spare_chips=()))
            case "rename" if seat is not None and seat in other_names:
                names = list(sheet.names)
                names[other_names[seat]] = note.called[seat]
                return from_before.changed_to(sheet._replace(names=tuple(names)), note)
            case "apart" if seat is not None and seat in other_names:
                return from_before.changed_to(with_own_player(sheet, note.number, seat, note.called[seat]), note)
        return None

    def context(self) -> dict[str, Any]:
        sheet, say, undoing = self.sheet, self.visit.say, self.undoing
        context = entry_context(self.entry, sheet, self.visit)
        shown_note = None
        if undoing and undoing.note and not any(line.typed for line in context["lines"]):
            shown_note = notice(undoing.note, sheet, say, can_undo=undoing.leads_back_from(self.opened.query))
        context |= tables_context(sheet, self.visit, self.round.round.data if self.round else 0)
        return context | {
            "notice": shown_note,
            "notice_is_brief": bool(shown_note and self._fits_the_entry(shown_note)),
            "dispute": dispute_in_words(sheet, self.visit),
        }

    def _fits_the_entry(self, shown: Notice) -> bool:
        """The entry has room for only a short note, and is off the screen under a club's standings."""
        is_in_view = shown.is_of_one_game or len(self.sheet.names) <= MOST_COLUMNS
        has_more = shown.caveats or shown.other_names
        return self.has_entry and is_in_view and not has_more and not self.sheet.seating


def game_opening(opened: Opened, verb: str, argument: str) -> Query | None:
    """For a tap on a row or a table: the entry's keys for its game, which may be yet to come."""
    sheet = opened.sheet
    if verb == "table":
        number = reported(sheet).get(slot := parse_slot(argument))
        if not number:
            return (("at", format_slot(slot)),)
        argument = str(number)
    at = numbered(argument, len(sheet.rows))
    return None if at is None else correction_query(at + 1, sheet.rows[at], opened.visit.rules)


def bring(opened: Opened, game: Arrival) -> str:
    """The address of the sheet with a game from the scoreboard. Raises `Refusal`."""
    arrived = arrive(opened.sheet, opened.stamp.id if opened.stamp else "", game, opened.visit.rules)
    change = Change.CORRECTED if arrived.was_there else Change.RECORDED
    return opened.changed_to(arrived.sheet, Note(change, arrived.number, called=arrived.new_names))
