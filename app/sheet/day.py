"""A seated day: which tables are still out, and how its seating can change without touching what has been played."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from app.scoring.refusal import impossible
from app.scoring.rules import Rules
from app.sheet.model import Seating, Sheet
from app.sheet.row import Slot
from app.sheet.seating import Round, by_standing, draw
from app.sheet.tally import Period, tally


class Draw(NamedTuple):
    """What the organiser asks for."""

    day: date
    present: tuple[int, ...]
    rounds: int  # in the whole day
    first: int = 1  # the first round to draw; those before it stand
    by_standing: bool = False  # that round is seated by the day's standings
    seed: int = 0


def reported(sheet: Sheet) -> dict[Slot, int]:
    """The number of the game that each table has on the sheet."""
    rows = enumerate(sheet.rows, 1)
    return {row.slot: number for number, row in rows if row.slot.table and not row.is_disputed}


def still_out(sheet: Sheet) -> list[Slot]:
    done = reported(sheet)
    return [slot for slot in sheet.seating.tables if slot not in done] if sheet.seating else []


def last_begun(sheet: Sheet, day: date) -> int:
    """The last round of the day that has a result, or 0."""
    return max((row.slot.round for row in sheet.rows if row.slot.day == day), default=0)


def rounds_of(sheet: Sheet, day: date) -> tuple[Round, ...]:
    """As seated or, for another day than the seating's, as its rows have them."""
    if sheet.seating and sheet.seating.day == day:
        return sheet.seating.rounds
    tables = defaultdict(list)
    for row in sorted((row for row in sheet.rows if row.slot.day == day), key=lambda row: row.slot):
        if not row.is_disputed:
            tables[row.slot.round].append(row.players)
    return tuple(tuple(tables[number]) for number in range(1, last_begun(sheet, day) + 1))


def drawn(sheet: Sheet, wanted: Draw, rules: Rules) -> Sheet:
    """Raises `Refusal`."""
    if wanted.first <= (begun := last_begun(sheet, wanted.day)):
        raise impossible("round_has_results", round=begun)
    rounds = rounds_of(sheet, wanted.day)[: wanted.first - 1]
    if wanted.rounds < len(rounds) + wanted.by_standing:
        raise impossible("too_few_rounds", least=len(rounds) + wanted.by_standing)
    if not all(rounds) or len(rounds) < begun:
        raise impossible("day_cannot_be_seated")
    if wanted.by_standing:
        standings = tally(sheet, rules, Period(wanted.day)).standings
        best_first = [total.player for total in standings if total.player in wanted.present]
        rounds += (by_standing(best_first, seats=rules.players, played=rounds),)
    if more := wanted.rounds - len(rounds):
        rounds += draw(wanted.present, more, seats=rules.players, played=rounds, seed=wanted.seed)
    seating = Seating(day=wanted.day, present=wanted.present, rounds=rounds)
    was_seated = sheet.seating and sheet.seating.day == wanted.day
    if not was_seated and any(slot not in reported(sheet) for slot in seating.tables if slot.round <= begun):
        raise impossible("day_cannot_be_seated")
    return sheet._replace(seating=seating)


def swapped(sheet: Sheet, round_: int, one: int, other: int) -> Sheet:
    """Two players change places in a round. One of them may be resting. Raises `Refusal`."""
    seating = sheet.seating
    if not seating or not 1 <= round_ <= len(seating.rounds):
        raise impossible("no_such_table")
    for slot in reported(sheet):
        if slot.round == round_ and {one, other}.intersection(seating.tables.get(slot, ())):
            raise impossible("table_has_results", table=slot.table)

    def exchanged(players: Sequence[int]) -> tuple[int, ...]:
        return tuple({one: other, other: one}.get(player, player) for player in players)

    rounds = list(seating.rounds)
    rounds[round_ - 1] = tuple(map(exchanged, rounds[round_ - 1]))
    return sheet._replace(seating=seating._replace(rounds=tuple(rounds)))
