"""A marked grid as a sheet, with whatever is wrong in it or in doubt."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from app.forms.names import read_name
from app.notation.paste.cells import Cell, Line, is_counter
from app.notation.paste.games import Game, Marks, read_games, row_of
from app.notation.paste.words import DAY, TOTAL, Mark
from app.scoring.refusal import Refusal, invalid
from app.scoring.rules import Rules
from app.sheet.model import MOST_GAMES, MOST_PLAYERS, Sheet, name_key
from app.sheet.newcomers import Newcomer, is_decorated, newcomers_among
from app.sheet.row import Row, Slot


class Reading(NamedTuple):
    games: Sequence[Game]
    sound: Sequence[tuple[Game, Row]]  # those that have no fault, each with its row
    newcomers: Sequence[Newcomer]
    sheet: Sheet  # the roster with its new players, and those rows
    faults: Sequence[Refusal]  # each with the `number` of its line, or of its column where its field is `column`


def read_marked(
    grid: Sequence[Line],
    marks: Marks,
    *,
    onto: Sheet,
    rules: Rules,
    chosen: Mapping[str, str],
) -> Reading:
    """`chosen` says whom a new name was taken for, by its key."""
    roster = onto.names
    games = read_games(grid, marks, roster, rules.players)
    if len(games) > MOST_GAMES:
        raise invalid("too_many_games", most=MOST_GAMES)
    cells = [seat.name for game in games for seat in game.seats] or _listed_names(grid, marks)
    newcomers = newcomers_among([cell.text for cell in cells if cell.key], roster, chosen)
    names = [*roster, *(each.name for each in newcomers if each.taken_for is None)]
    if len(names) > MOST_PLAYERS:
        raise invalid("too_many_players", most=MOST_PLAYERS)
    players = {name_key(name): player for player, name in enumerate(names)}
    players |= {each.key: players[name_key(each.taken_for)] for each in newcomers if each.taken_for}
    days = [read_day(game.seats[0].date) for game in games]
    is_dated = onto.days or len(set(days)) > 1  # one evening's sheet stays one evening's
    sound, faults = [], []
    has_places = sum(line.count(Mark.PLACE, Mark.SEAT) for line in grid[: rules.players]) >= rules.players
    if has_places and Mark.NAME not in (*marks.rows, *marks.columns):
        faults.append(invalid("places_not_names", "add"))
    for game, day in zip(games, days, strict=True):
        try:
            row = row_of(game, players, rules)
            sound.append((game, row._replace(slot=Slot(day if is_dated else None))))
        except Refusal as fault:
            seat = game.seats[0]
            number = seat.column + 1 if game.is_column else grid[seat.row].number
            faults.append(invalid(fault.reason, "column" if game.is_column else "add", number=number, **fault.facts))
    for player, name in enumerate(names):
        try:
            names[player] = read_name(name)
        except Refusal as fault:
            faults.append(invalid(f"name_{fault.reason}", "add", name=name[:20], **fault.facts))
    if not games and len(cells) < 2:
        faults.append(invalid("no_games_found", "add"))
    sheet = Sheet(names=tuple(names), rows=tuple(row for _, row in sound))
    return Reading(games=games, sound=sound, newcomers=newcomers, sheet=sheet, faults=faults)


def read_day(text: str) -> date | None:
    """Only with its year first: 1/2/2027 is another day in another country."""
    match = DAY.match(text)
    try:
        return date(*map(int, match.groups())) if match else None
    except ValueError:
        return None


def _listed_names(grid: Sequence[Line], marks: Marks) -> list[Cell]:
    lines = [line for line, mark in zip(grid, marks.rows, strict=True) if mark is Mark.NAME]
    return [line.cells[at] for line in lines for at in marks.columns_of(Mark.NAME) if line.cells[at].is_word]


def is_in_doubt(grid: Sequence[Line], marks: Marks, reading: Reading) -> bool:
    """Unless names are known or plainly a new sheet's, and all that is passed over is a title, a total or a label."""
    marked = list(zip(grid, marks.rows, strict=True))
    if reading.faults or not reading.games or any(row.after_uma for row in reading.sheet.rows):
        return True
    first, players = reading.games[0].seats[0].row, len(reading.games[0].seats)
    is_named = Mark.NAME in marks.columns or Mark.NAME in marks.rows[:first]
    is_new_sheet = len(reading.newcomers) == len(reading.sheet.names)
    may_be_title = any(line.is_spaced for line, mark in marked if mark is Mark.NAME)
    if any(not is_new_sheet or may_be_title or each.taken_for or is_decorated(each.name) for each in reading.newcomers):
        return True
    used = {seat.name.key for game in reading.games for seat in game.seats}
    for line, mark in marked:
        filled = [cell for cell in line.cells if cell.key]
        words = [cell for cell in filled if cell.is_word and (mark is Mark.SKIP or cell.key not in used)]
        if mark is Mark.SKIP and not TOTAL.fullmatch(filled[0].key):
            has_scores = any(re.search(r"\d{3}", cell.key) for cell in words) or not is_counter(filled)
            if has_scores or len(words) >= (players if is_named else 1) or any(cell.is_known for cell in words):
                return True
        elif mark is not Mark.SKIP and (words or (mark is Mark.NAME and not is_named)):
            return True
    body = [line for line, mark in marked if mark is Mark.SCORE]
    headed = {at for line in grid[:first] for at, cell in enumerate(line.cells) if cell.heads}
    return not all(at in headed or is_counter([line.cells[at] for line in body]) for at in marks.columns_of(Mark.SKIP))
