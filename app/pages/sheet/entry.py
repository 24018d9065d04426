"""A game's final scores as they are entered: what they come to, and the lines and questions to show for them."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from app.forms.fields import QueryForm
from app.forms.names import isolated
from app.forms.query import Query
from app.notation.figures import typed_in_hundreds
from app.pages.sheet.entry_form import EXTRAS_KEYS, EntryForm, ExtrasForm, spell_order
from app.pages.sheet.figures import decimals_for, with_minus
from app.pages.sheet.words import game_in_words, slot_in_words, told_apart
from app.present.wording import Wording, thousands
from app.scoring.payment import STICK
from app.scoring.refusal import Refusal, invalid
from app.sheet.entry import Draft, Review, review
from app.sheet.model import MOST_GAMES, Sheet
from app.sheet.row import Slot
from app.web.visit import Visit


class Entry(NamedTuple):
    form: EntryForm
    extras: ExtrasForm | None  # bound only where it has a key, as it seldom does
    players: tuple[int, ...]
    slot: Slot
    is_seated: bool  # its players and their winds are a table's of the seating
    shows_day: bool  # the sheet has days, and no table settles this game's
    review: Review

    @property
    def forms(self) -> tuple[QueryForm, ...]:
        return (self.form, self.extras) if self.extras else (self.form,)

    @property
    def query(self) -> Query:
        return tuple([pair for form in self.forms for pair in form.query()])

    @property
    def problem(self) -> Refusal | None:
        return self.review.problem


class EntryLine(NamedTuple):
    number: int  # from 1
    who: int  # the player, from 1
    name: str
    wind: str  # at a table of the seating
    typed: str
    minus: bool
    filled: str  # the figure that an empty box stands for
    unit: str
    keys: str  # the phone's keypad for it
    label: str
    result: str
    is_busted: bool
    busted_by: int | None
    winless: bool
    penalty: str


def read_entry(visit: Visit, sheet: Sheet) -> Entry:
    form = EntryForm(visit.args)
    extras = None if EXTRAS_KEYS.isdisjoint(visit.args) else ExtrasForm(visit.args)
    if form.edit.data > len(sheet.rows):
        form.edit.data = 0
        form.refuse(invalid("no_such_game", "edit"))
    was = sheet.rows[form.edit.data - 1] if form.edit.data else None
    slot = was.slot if was else form.at.data or Slot(day=sheet.present_day)
    seated = sheet.seating.tables.get(slot, ()) if sheet.seating and slot.table and not was else ()
    slot = slot._replace(day=form.on.data) if form.on.data and not slot.table else slot
    is_seated = len(seated) == visit.rules.players
    players = seated if is_seated else form.players(sheet, visit.rules)
    try:
        if slot.table and not (was or is_seated):
            raise invalid("no_such_table")
        if len(sheet.rows) >= MOST_GAMES and not was:
            raise invalid("too_many_games", most=MOST_GAMES)
        scores = form.scores(visit.rules)
        draft = Draft(players, scores, busted_by={}, after_uma=form.results.data, slot=slot, was=was)
        draft = extras.added_to(draft) if extras else draft
        found = review(draft._replace(order=tuple(range(len(players)))) if is_seated else draft, visit.rules)
    except Refusal as refusal:
        found = Review(refusal.with_traceback(None))  # which would keep a full sheet's page until a collection
    shows_day = bool(sheet.days) and not slot.table
    return Entry(form, extras, players=players, slot=slot, is_seated=is_seated, shows_day=shows_day, review=found)


def entry_context(entry: Entry, sheet: Sheet, visit: Visit) -> dict[str, Any]:
    """For the macros of `sheet/entry.html`."""
    names = told_apart(sheet.names)
    lines = _lines(entry, names, visit.say)
    can_choose = len(names) > len(lines) and not entry.is_seated
    return {
        "entry": entry,
        "heading": _heading(entry, sheet, visit.say),
        "lines": lines,
        "has_penalty": any(line.penalty for line in lines),
        "roster": list(enumerate(names, 1)) if can_choose else None,
        "seatings": [] if entry.is_seated else _seating_choices(entry, lines, visit.say),
        "remark": _remark(entry, visit),
    }


def _heading(entry: Entry, sheet: Sheet, say: Wording) -> str:
    t = say.t.sheet
    if number := entry.form.edit.data:
        return str(t.correct.format(game_in_words(number, sheet.rows[number - 1], say)))
    if entry.slot.table:
        return slot_in_words(entry.slot._replace(day=None), say)
    return str((t.results_of if entry.form.results.data else t.scores_of).format(len(sheet.rows) + 1))


def _lines(entry: Entry, names: tuple[str, ...], say: Wording) -> list[EntryLine]:
    form, extras, found = entry.form, entry.extras, entry.review
    decimals = decimals_for(result.total for result in (found.results or {}).values())
    lines = []
    for line, player in enumerate(entry.players):
        box = form[f"score{line + 1}"]
        score = found.scores[line] if found.scores else None
        if form.results.data:
            filled, unit, result = thousands(score or 0), "\u00a0pt", ""
        else:
            filled = with_minus((score or 0) // 100)
            unit = "00" if not box.data or typed_in_hundreds(box.data, score) else ""
            result = thousands(found.results[player].total, decimals) if found.results else ""
        lines.append(
            EntryLine(
                number=line + 1,
                who=player + 1,
                name=names[player],
                wind=say.t.sheet.winds.split()[line] if entry.is_seated else "",
                typed=box.text,
                minus=form[f"minus{line + 1}"].data,
                filled="" if box.data or score is None else filled,
                unit=unit,
                keys="decimal" if form.results.data else "numeric",
                label=(say.t.sheet.result_of if form.results.data else say.t.sheet.score_of).format(names[player]),
                result=result,
                is_busted=line in found.busted,
                busted_by=extras[f"busted{line + 1}"].data if extras else None,
                winless=bool(extras and extras[f"winless{line + 1}"].data),
                penalty=extras[f"penalty{line + 1}"].text if extras else "",
            )
        )
    return lines


def _seating_choices(entry: Entry, lines: list[EntryLine], say: Wording) -> list[tuple[str, str, bool]]:
    """Each order's value, the tied players' names from the first dealer's side, and whether it is chosen."""
    scores = entry.review.scores
    alike = ([seat for seat, each in enumerate(scores) if each == score] for score in dict.fromkeys(scores))
    ties = [seats for seats in alike if len(seats) > 1]

    def label(order: tuple[int, ...]) -> str:
        groups = (" → ".join(isolated(lines[order[seat]].name) for seat in seats) for seats in ties)
        return str(say.t.say.comma.join(groups))

    chosen = entry.extras.order.data if entry.extras else ()
    return [(spell_order(order), label(order), order == chosen) for order in entry.review.seatings]


def _remark(entry: Entry, visit: Visit) -> str:
    """On a game that can be recorded as it is."""
    t, found, day = visit.say.t.sheet, entry.review, entry.slot.day
    surplus = sum(found.scores)
    if entry.form.results.data and surplus:
        return str(t.results_sum.format(thousands(surplus)))
    if found.sticks and not visit.rules.sticks_to_first:
        return str(t.unclaimed.format(found.sticks * STICK))
    is_new_and_unplaced = not (entry.form.edit.data or entry.slot.table)
    if is_new_and_unplaced and day and day < date.today() - timedelta(days=1):  # the server's today may be a day off
        return str(t.not_today)
    return ""
