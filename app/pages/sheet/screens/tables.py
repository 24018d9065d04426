"""A day's tables as they are shown, and the screen on which they are printed and seats are swapped."""

from typing import Any, NamedTuple

from app.forms.fields import InRange, NumberField, QueryForm
from app.notation.sheet_row import format_slot
from app.pages.sheet.notes import notice
from app.pages.sheet.screens.base import Screen, numbered
from app.pages.sheet.undo import Change, Note, UndoForm
from app.pages.sheet.words import day_in_words, told_apart
from app.present.wording import thousands
from app.sheet.day import reported, swapped
from app.sheet.model import MOST_PLAYERS, Sheet
from app.sheet.row import Slot, fault_in_row, results_of
from app.sheet.seating import MOST_ROUNDS, repeats, resting, unavoidable_repeats
from app.web.visit import Visit


class ShownSeat(NamedTuple):
    who: int  # the player, from 1
    name: str
    wind: str = ""
    result: str = ""


class ShownTable(NamedTuple):
    number: int
    key: str  # its slot, as buttons and addresses spell it
    seats: list[ShownSeat]
    is_out: bool


class ShownRound(NamedTuple):
    number: int
    tables: list[ShownTable]
    resting: list[ShownSeat]
    out: int  # how many tables

    def place_of(self, who: int) -> tuple[int, str] | None:
        places = ((table.number, seat.wind) for table in self.tables for seat in table.seats if seat.who == who)
        return next(places, None)


def shown_rounds(sheet: Sheet, visit: Visit) -> list[ShownRound]:
    seating = sheet.seating
    if not seating:
        return []
    names, winds, done = told_apart(sheet.names), visit.say.t.sheet.winds.split(), reported(sheet)

    def shown_table(slot: Slot, players: tuple[int, ...]) -> ShownTable:
        results = {}
        if row := sheet.rows[done[slot] - 1] if slot in done else None:
            players = players if set(players) == set(row.players) else row.players  # someone else sat in
            if not fault_in_row(row, visit.rules):
                results = {row.players[each.player]: thousands(each.total) for each in results_of(row, visit.rules)}
        seats = [
            ShownSeat(who=player + 1, name=names[player], wind=wind, result=results.get(player, ""))
            for player, wind in zip(players, winds, strict=False)
        ]
        return ShownTable(number=slot.table, key=format_slot(slot), seats=seats, is_out=not row)

    rounds = []
    for number, tables in enumerate(seating.rounds, 1):
        shown = [shown_table(Slot(seating.day, number, table), players) for table, players in enumerate(tables, 1)]
        out = sum(table.is_out for table in shown)
        rests = [ShownSeat(player + 1, names[player]) for player in resting(seating.present, tables) if out]
        rounds.append(ShownRound(number=number, tables=shown, resting=rests, out=out))
    return rounds


def tables_context(sheet: Sheet, visit: Visit, asked: int) -> dict[str, Any]:
    """For choosing a table: the round that was asked for, or else the first that has one out."""
    rounds = shown_rounds(sheet, visit)
    usual = next((each for each in rounds if each.out), rounds[-1] if rounds else None)
    return {
        "rounds": rounds,
        "round": rounds[asked - 1] if 0 < asked <= len(rounds) else usual,
        "other_game": format_slot(Slot(day=sheet.seating.day)) if sheet.seating else "",
    }


class PickForm(QueryForm):
    """The first of two players who will change places."""

    round = NumberField(validators=[InRange(1, MOST_ROUNDS)], name="pick-round")
    who = NumberField(validators=[InRange(1, MOST_PLAYERS)], name="pick")


class Tables(Screen):
    name = "tables"

    def read(self) -> None:
        self.picked, self.undoing = PickForm(self.visit.args), UndoForm(self.visit.args)
        self.kept = self.picked.query() + self.undoing.query()

    def act(self, verb: str, argument: str) -> str | None:
        here = (("show", self.name),)
        if verb == "undo" and (before := self.undoing.before(self.sheet)):
            return self.opened.changed_to(before, private=here)
        round_text, _, player_text = argument.partition("-")
        at, player = numbered(round_text, MOST_ROUNDS), numbered(player_text, len(self.sheet.names))
        if verb != "seat" or at is None or player is None:
            return None
        round_, picked = at + 1, self.picked.who.data - 1
        if self.picked.round.data != round_ or not 0 <= picked < len(self.sheet.names):
            return self.opened.address((*here, ("pick-round", round_), ("pick", player + 1)))
        if picked == player:
            return self.opened.address(here)
        return self.opened.changed_to(swapped(self.sheet, round_, picked, player), Note(Change.SWAPPED), private=here)

    def context(self) -> dict[str, Any]:
        sheet, say, note = self.sheet, self.visit.say, self.undoing.note
        assert sheet.seating
        count, seated = repeats(sheet.seating.rounds), {p for table in sheet.seating.tables.values() for p in table}
        verdict = "none" if not count else "least" if count == unavoidable_repeats(sheet.seating.rounds) else "some"
        rounds, names = shown_rounds(sheet, self.visit), told_apart(sheet.names)
        can_undo = self.undoing.leads_back_from(self.opened.query)
        return {
            "day": day_in_words(sheet.seating.day, say),
            "rounds": rounds,
            "by_name": [
                (names[player], [each.place_of(player + 1) for each in rounds])
                for player in sorted(seated.union(sheet.seating.present))
            ],
            "repeats": say.t.sheet.repeats[verdict].format(count),
            "outline": say.t.sheet.day_outline.format(rounds=len(rounds), players=len(seated)),
            "picked": (self.picked.round.data, self.picked.who.data),
            "notice": notice(note, sheet, say, can_undo=can_undo) if note else None,
        }
