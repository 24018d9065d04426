"""What is open on the score sheet besides the sheet itself: a panel, what it holds so far, and a change to undo."""

from collections.abc import Iterable
from typing import NamedTuple

from flask import request

from app.forms.fields import QueryForm
from app.forms.query import Query
from app.pages.sheet.entry_forms import EXTRAS_KEYS, ChipsForm, EntryForm, ExtrasForm, NamesForm, chips_form
from app.pages.sheet.forms import MOST_PASTED, Panel, PanelForm, PasteForm
from app.pages.sheet.undo import UndoForm
from app.scoring.refusal import Refusal, invalid
from app.sheet.entry import Draft, Review, balanced, review
from app.sheet.model import MOST_GAMES, Sheet, check_sheet
from app.web.visit import Visit

_MOST_BYTES_A_CHARACTER = 12  # four of UTF-8, each escaped
_STAND_INS = "ABCD"


class Entry(NamedTuple):
    form: EntryForm
    extras: ExtrasForm | None  # bound only where it has a key, as it seldom does
    players: tuple[int, ...]
    review: Review

    @property
    def forms(self) -> tuple[QueryForm, ...]:
        return (self.form, self.extras) if self.extras else (self.form,)

    @property
    def problem(self) -> Refusal | None:
        return self.review.problem


class Roster(NamedTuple):
    form: NamesForm
    sheet: Sheet  # as saving would leave it
    problem: Refusal | None


class Chips(NamedTuple):
    form: ChipsForm
    sheet: Sheet  # as saving would leave it
    problem: Refusal | None


class Screen(NamedTuple):
    asked: PanelForm
    shown: Panel
    entry: Entry  # a half-entered game outlasts a visit to another panel
    panel: Entry | Roster | Chips | None
    undoing: UndoForm | None
    pasted: PasteForm | None

    @property
    def forms(self) -> list[QueryForm]:
        return [*self._in_the_address, *([self.pasted] if self.pasted else ())]

    @property
    def _in_the_address(self) -> list[QueryForm]:
        other_panel = self.panel.form if isinstance(self.panel, Roster | Chips) else None
        return [form for form in (self.asked, other_panel, *self.entry.forms, self.undoing) if form]

    @property
    def query(self) -> Query:
        return _query_of(self._in_the_address)

    @property
    def held(self) -> Query:
        return _query_of(self.entry.forms)

    @property
    def without_controls(self) -> Query:
        """The keys that the panel on screen has no control for."""
        if self.panel is self.entry:
            return self.undoing.query() if self.undoing else ()
        return (*self.asked.query(without=("check",)), *self.held)

    def refuse(self, refusal: Refusal) -> None:
        if self.pasted:
            refusal.field = refusal.field if refusal.field == "column" else self.pasted.add.name
            self.pasted.add.errors.append(refusal)
        else:
            refusal.field = "panel"
            self.asked.form_errors.append(refusal)


def read_screen(visit: Visit, sheet: Sheet) -> Screen:
    asked = PanelForm(visit.args)
    undoing = UndoForm(visit.args) if "undo" in visit.args else None
    visit.validate(*filter(None, (asked, undoing)))
    entry, pasted = _read_entry(visit, sheet), _read_paste(visit)
    shown = Panel.PASTE if pasted else asked.show.data
    if len(sheet.names) < visit.rules.players and shown is not Panel.PASTE:
        shown = Panel.PLAYERS
    panel: Entry | Roster | Chips | None = entry if shown is Panel.SCORES else None
    if shown is Panel.PLAYERS:
        panel = _read_roster(visit, sheet)
    elif shown is Panel.CHIPS:
        panel = _read_chips(visit, sheet)
    screen = Screen(asked=asked, shown=shown, entry=entry, panel=panel, undoing=undoing, pasted=pasted)
    if panel and panel.problem and asked.check.data:
        screen.refuse(panel.problem)
    return screen


def _query_of(forms: Iterable[QueryForm]) -> Query:
    return tuple([pair for form in forms for pair in form.query()])


def _read_paste(visit: Visit) -> PasteForm | None:
    if request.method != "POST" and "add" not in visit.args:
        return None
    request.max_content_length = request.max_form_memory_size = MOST_PASTED * _MOST_BYTES_A_CHARACTER
    form = PasteForm(request.form if request.method == "POST" else visit.args)
    form.validate()
    return form


def _read_entry(visit: Visit, sheet: Sheet) -> Entry:
    rules = visit.rules
    form = EntryForm(visit.args)
    extras = None if EXTRAS_KEYS.isdisjoint(visit.args) else ExtrasForm(visit.args)
    form.validate()
    if extras:
        extras.validate()
    if form.edit.data > len(sheet.rows):
        form.edit.data = 0
        form.refuse(invalid("no_such_game", "edit"))
    players = form.players(sheet, rules)
    try:
        if len(sheet.rows) >= MOST_GAMES and not form.edit.data:
            raise invalid("too_many_games", most=MOST_GAMES)
        draft = Draft(players=players, scores=form.scores(rules), busted_by={})
        found = review(extras.added_to(draft) if extras else draft, rules)
    except Refusal as refusal:
        found = Review(refusal.with_traceback(None))  # which would keep a full sheet's page until a collection
    return Entry(form=form, extras=extras, players=players, review=found)


def _read_roster(visit: Visit, sheet: Sheet) -> Roster:
    seats = visit.rules.players
    form = NamesForm(visit.args)
    form.validate()
    changed = sheet._replace(names=tuple(form.names(sheet) or _STAND_INS[:seats]))
    problem = invalid("players_needed", count=seats) if len(changed.names) < seats else None
    try:
        check_sheet(changed)
    except Refusal as refusal:
        problem = refusal
    return Roster(form=form, sheet=changed, problem=problem)


def _read_chips(visit: Visit, sheet: Sheet) -> Chips:
    form = chips_form(len(sheet.names))(visit.args)
    form.validate()
    try:
        sheet = sheet._replace(chips=balanced(form.counts()))
        check_sheet(sheet)
    except Refusal as refusal:
        return Chips(form=form, sheet=sheet, problem=refusal)
    return Chips(form=form, sheet=sheet, problem=None)
