"""The games in a grid whose rows and columns are marked.

| Columns of names | A score is the player's whose name is | A game is |
|---|---|---|
| None | above it, or else the roster's in order | a row |
| One | in its row | a run of rows in one column, with the same date and labels |
| Several | in the matching column | a row |
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import pairwise, zip_longest
from typing import NamedTuple

from app.game.results import THOUSAND, Finish
from app.notation.paste.cells import Cell, Line
from app.notation.paste.words import PLACES, WINDS, Mark
from app.scoring.payment import STICK
from app.scoring.refusal import invalid
from app.scoring.rules import Rules
from app.sheet.model import name_key
from app.sheet.row import MOST_POINTS, Row, as_sticks, as_written, fault_in_row, shortfall

UNITS = (THOUSAND, 100, 1)
_HIGHEST_RESULT = 300_000


class Marks(NamedTuple):
    rows: tuple[Mark, ...]
    columns: tuple[Mark, ...]

    def columns_of(self, *marks: Mark) -> list[int]:
        return [column for column, mark in enumerate(self.columns) if mark in marks]


class Seat(NamedTuple):
    row: int
    column: int
    name: Cell
    score: Cell
    order: int  # from the place or the seat, for a tie; 0 where neither is given
    sticks: Decimal | None  # left over in its game
    date: str


class Game(NamedTuple):
    seats: Sequence[Seat]
    is_column: bool  # one of several that share their rows
    is_marked_result: bool

    @property
    def figures(self) -> list[Decimal]:
        return [seat.score.figure or Decimal() for seat in self.seats]


def read_games(grid: Sequence[Line], marks: Marks, roster: Sequence[str], players: int) -> list[Game]:
    is_list = len(marks.columns_of(Mark.NAME)) == 1
    is_column = is_list and len(marks.columns_of(Mark.SCORE, Mark.RESULT)) > 1
    groups = defaultdict(list)
    for labels, seat in _seats(grid, marks, roster):
        groups[(seat.column, labels) if is_list else seat.row].append(seat)
    games = []
    for group in groups.values():
        not_zero = [seat for seat in group if seat.score.figure != 0]
        seats = not_zero if len(not_zero) == players else group  # some write 0 for a game sat out
        size = len(seats) if len(seats) % players and not is_list else players
        is_result = marks.columns[group[0].column] is Mark.RESULT
        games += [Game(seats[at : at + size], is_column, is_result) for at in range(0, len(seats), size)]
    return sorted(games, key=lambda game: (game.seats[0].column * is_column, game.seats[0].row))


def _seats(grid: Sequence[Line], marks: Marks, roster: Sequence[str]) -> Iterator[tuple[tuple[str, ...], Seat]]:
    names, scores = marks.columns_of(Mark.NAME), marks.columns_of(Mark.SCORE, Mark.RESULT)
    names = names * len(scores) if len(names) == 1 else names[: len(scores)]
    orders = next((each for each in map(marks.columns_of, (Mark.PLACE, Mark.SEAT)) if len(each) == len(scores)), [])
    dates, sticks = marks.columns_of(Mark.DATE), marks.columns_of(Mark.STICKS)
    labels = dict.fromkeys(marks.columns_of(Mark.DATE, Mark.GAME), "")
    above = [Cell(name, name_key(name)) for name in roster] if len(roster) == len(scores) else []
    if Mark.NAME in marks.rows:
        above = _names_above(grid[marks.rows.index(Mark.NAME)], scores)
    for row, (line, mark) in enumerate(zip(grid, marks.rows, strict=True)):
        if mark is Mark.NAME:
            above = _names_above(line, scores)
        elif mark is Mark.SCORE:
            cells = line.cells
            labels = {at: cells[at].key or label for at, label in labels.items()}  # written once for a game's rows
            group, date = tuple(labels.values()), labels[dates[0]] if dates else ""
            below = grid[row + 1].cells if marks.rows[row + 1 : row + 2] == (Mark.STICKS,) else None
            for column, name, order in zip_longest(scores, [cells[at] for at in names] or above, orders):
                if cells[column].holds is not Mark.SKIP:
                    left = below[column] if below else cells[sticks[0]] if sticks else Cell()
                    place = 0 if order is None else _order(cells[order])
                    yield group, Seat(row, column, name or Cell(), cells[column], place, left.figure, date)


def _names_above(header: Line, scores: Sequence[int]) -> list[Cell]:
    """A name may span its score and the columns before it, such as a place."""
    spans = [header.cells[after + 1 : column + 1] for after, column in pairwise([-1, *scores])]
    return [span[-1] if span[-1].key else next((cell for cell in span[::-1] if cell.is_word), Cell()) for span in spans]


def _order(cell: Cell) -> int:
    named = (at for words in (PLACES, WINDS) for at, word in enumerate(words, 1) if re.fullmatch(word, cell.key))
    return int(cell.figure or next(named, 0))


def are_results(figures: Sequence[Decimal], leeway: Decimal = Decimal("0.1")) -> bool:
    """Results after uma sum to nothing, give or take that share of the largest."""
    return abs(sum(figures, Decimal())) < max(map(Decimal.copy_abs, figures)) * leeway


def row_of(game: Game, players: Mapping[str, int], rules: Rules) -> Row:
    """`players` has each name's key. Raises `Refusal`."""
    figures, expected = game.figures, rules.start * rules.players
    if len(figures) != rules.players:
        raise invalid("wrong_seat_count", given=len(figures), players=rules.players)
    is_said = game.is_marked_result or (expected and any(seat.score.key.startswith("+") for seat in game.seats))
    after_uma = are_results(figures, leeway=Decimal("0.6")) if is_said else bool(expected) and are_results(figures)
    if after_uma or not expected:
        unit = next((unit for unit in UNITS if max(map(Decimal.copy_abs, figures)) * unit < _HIGHEST_RESULT), 1)
    else:
        unit = min(UNITS, key=lambda unit: abs(sum(figures, Decimal()) * unit - expected))
    # Among tied players, the first seated takes the higher place.
    seats = sorted(game.seats, key=lambda seat: seat.order) if len(set(figures)) < len(figures) else game.seats
    finish = Finish(scores=tuple(_points(seat.score, unit) for seat in seats))
    count = as_sticks(shortfall(finish, rules))
    if count and any(seat.sticks in (count, count * STICK, count * STICK // unit) for seat in seats):
        finish = finish._replace(sticks=count)
    row = Row(players=tuple(players.get(seat.name.key, -1) for seat in seats), finish=finish, after_uma=after_uma)
    if -1 in row.players:
        raise invalid("name_missing" if max(row.players) >= 0 else "columns_unnamed")
    if len(set(row.players)) < len(seats):
        raise invalid("player_seated_twice")
    if fault := fault_in_row(row, rules):
        raise fault
    return row._replace(finish=as_written(finish, rules)) if finish.sticks else row


def _points(score: Cell, unit: int) -> int:
    if score.figure is None or abs(score.figure * unit) > MOST_POINTS:
        raise invalid("not_a_score", text=score.text[:20])
    if score.figure * unit % 100:
        raise invalid("odd_score", text=score.text[:20])
    return int(score.figure * unit)
