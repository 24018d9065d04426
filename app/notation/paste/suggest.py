"""Marks to start a review from. Each layout is tried, and the one is kept whose games add up and have known names."""

from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby, product

from app.notation.paste.cells import Line, is_counter
from app.notation.paste.games import UNITS, Game, Marks, are_results, read_games
from app.notation.paste.words import Mark
from app.scoring.rules import Rules

_SAMPLE = 12  # rows on which columns are tried
_LABELS = (Mark.PLACE, Mark.SEAT, Mark.STICKS, Mark.DATE, Mark.GAME)


def suggest(grid: Sequence[Line], roster: Sequence[str], rules: Rules) -> Marks:
    table = _Table(grid, rules)
    if table.figures == table.counters:
        return table.only_names()
    tried = [(marks, read_games(grid, marks, roster, rules.players)) for marks in dict.fromkeys(table.layouts())]
    return table.without_extras(*max(tried, key=lambda each: table.merit(each[1])))


class _Table:
    """The body is the lines that might be games, and the head is what stands above it."""

    def __init__(self, grid: Sequence[Line], rules: Rules) -> None:
        self.grid, self.players, self.total = grid, rules.players, rules.start * rules.players
        self.body = [line for line in grid if _might_be_scores(line)]
        first = self.body[0].number if self.body else 2
        self.head = [line for line in grid if line.number < first and sum(bool(cell.key) for cell in line.cells) > 1]
        self.columns = [[line.cells[at] for line in self.body] for at in range(len(grid[0].cells) if grid else 0)]
        self.heads, self.holds = [], []
        for at, cells in enumerate(self.columns):
            self.heads.append(next(filter(None, [line.cells[at].heads for line in self.head]), None))
            kinds = Counter(Mark.NAME if cell.is_known else cell.holds for cell in cells if cell.holds is not Mark.SKIP)
            if cells and any(line.cells[at].is_known for line in self.head):  # a player's, even with a slip in it
                kinds[Mark.SCORE] += 1
            self.holds.append(max([Mark.SCORE, *kinds], key=kinds.__getitem__) if kinds else None)
        self.figures = [at for at, holds in enumerate(self.holds) if holds is Mark.SCORE]
        self.counters = [at for at in self.figures if is_counter(self.columns[at])]

    def are_scores(self, figures: Sequence[Decimal]) -> bool:
        """Even with a few sticks left over."""
        return any(self.total - sum(figures) * unit in (0, 1000, 2000, 3000) for unit in UNITS)

    def soundness(self, figures: Sequence[Decimal]) -> int:
        return (2 if self.are_scores(figures) else are_results(figures)) if len(figures) == self.players else 0

    def merit(self, games: Sequence[Game]) -> tuple[int, ...]:
        named = [game for game in games if len({seat.name.key for seat in game.seats} - {""}) == self.players]
        known = sum(seat.name.is_known for game in games for seat in game.seats)
        sound_and_named, sound = (sum(self.soundness(game.figures) for game in each) for each in (named, games))
        return sound_and_named, known, sound, len(named)

    def only_names(self) -> Marks:
        rows = [Mark.NAME if any(cell.is_word for cell in line.cells) else Mark.SKIP for line in self.grid]
        headed = [at for at, heading in enumerate(self.heads) if heading is Mark.NAME]
        return self._marks(rows, headed or [at for at in range(len(self.heads)) if at not in self.figures], [])

    def layouts(self) -> Iterator[Marks]:
        words = [at for at, holds in enumerate(self.holds) if holds is Mark.NAME]
        known = {at: sum(cell.is_known for cell in self.columns[at]) for at in words}
        for name in sorted(words, key=lambda at: (self.heads[at] is not Mark.NAME, -known[at]))[:2]:
            yield from self._listed(name)
        for names in ([at for at in words if known[at]], [at for at in words if at + 1 in self.figures], words):
            if len(names) >= self.players:
                yield self._across(names[len(names) % self.players :])
        yield self._across([])

    def _marks(self, rows: Sequence[Mark], names: Sequence[int], scores: Sequence[int]) -> Marks:
        labels = [heading or holds for heading, holds in zip(self.heads, self.holds, strict=True)]
        columns = {at: label if label and label in _LABELS else Mark.SKIP for at, label in enumerate(labels)}
        columns |= {at: Mark.RESULT if self.heads[at] is Mark.RESULT else Mark.SCORE for at in scores}
        return Marks(rows=tuple(rows), columns=tuple((columns | dict.fromkeys(names, Mark.NAME)).values()))

    def _listed(self, name: int) -> Iterator[Marks]:
        """One column of names. Numbers beside them may tell the games apart, or only count the lines."""
        counters = [at for at in self.counters if not self.heads[at]]
        scores = [at for at in self.figures if self.heads[at] in (None, Mark.SCORE, Mark.RESULT) and at not in counters]
        rows, is_over = [], False
        for line in self.grid:
            cell = line.cells[name]
            if cell.heads is Mark.NAME and Mark.SCORE in rows:  # other headings begin another table, such as standings
                is_over = not any(line.cells == each.cells for each in self.head)
            kinds = {line.cells[at].holds for at in scores} - {Mark.SKIP}
            is_game = cell.is_word and not line.label.heads and (Mark.SCORE in kinds or (cell.is_known and kinds))
            rows.append(
                Mark.SCORE if is_game and not is_over else cell.heads if cell.heads is Mark.STICKS else Mark.SKIP
            )
        marks = self._marks(rows, [name], scores)
        yield marks
        yield Marks(marks.rows, tuple(Mark.GAME if at in counters else mark for at, mark in enumerate(marks.columns)))
        sure = [at for at, cells in enumerate(self.columns) if self.heads[at] and len(set(cells)) < len(cells)]
        idle = set(marks.columns_of(Mark.GAME)).difference(sure)
        yield Marks(marks.rows, tuple(Mark.SKIP if at in idle else mark for at, mark in enumerate(marks.columns)))

    def _across(self, names: Sequence[int]) -> Marks:
        """A row for each game. Of the rows between two games, the likeliest holds the names from there on."""
        scores = self._score_columns(len(names))
        rows = [Mark.SCORE if self._is_game(line, scores, bool(names)) else Mark.SKIP for line in self.grid]
        for is_game, run in groupby(range(len(rows)), key=lambda row: rows[row] is Mark.SCORE):
            ranked = [(self._as_names(self.grid[row], scores), row) for row in run if not is_game and not names]
            rank, row = max(ranked, default=(0, 0))
            if rank > (Mark.NAME in rows):
                rows[row] = Mark.NAME
        return self._marks(rows, names, scores)

    def _is_game(self, line: Line, scores: Sequence[int], has_names: bool) -> bool:
        figures = sum(line.cells[at].figure is not None for at in scores)
        is_enough = figures >= self.players - 1 or not line.count(Mark.NAME)
        return bool(figures) and is_enough and not line.label.heads and (has_names or _might_be_scores(line))

    def _as_names(self, line: Line, scores: Sequence[int]) -> int:
        """0 where it holds none; 1 where it has a label, as teams or remarks do; more for each known name."""
        known, words = sum(cell.is_known for cell in line.cells), line.count(Mark.NAME, Mark.SEAT)
        if known < self.players and (words < self.players - 1 or not line.count(Mark.NAME)):
            return 0
        label = line.label if scores and any(cell.key for cell in line.cells[: scores[0]]) else None
        return known * 2 + (1 if label and (label.heads is Mark.SKIP or label.holds is Mark.NAME) else 2)

    def _score_columns(self, count: int) -> list[int]:
        """The run of columns, or of every second or third, in which most rows add up. It has `count`, if not 0."""
        sample = [line for line in self.body if line.count(Mark.SCORE) >= self.players][:_SAMPLE]
        weights = {at: -3 if self.heads[at] or at in self.counters else 1 for at in self.figures}
        for at in self.figures:
            if self.heads[at] in (Mark.SCORE, Mark.RESULT) or any(line.cells[at].is_known for line in self.head):
                weights[at] = 3

        def merit(columns: list[int]) -> tuple[int, ...]:
            rows = [[figure for at in columns if (figure := line.cells[at].figure) is not None] for line in sample]
            rows = [list(filter(None, row)) if len(row) % self.players else row for row in rows]
            tables = [row[at : at + self.players] for row in rows for at in range(0, len(row), self.players)]
            found = Counter(self.soundness(table) if len(table) == self.players else -1 for table in tables)
            results = -found[1] if found[2] else found[1]  # beside scores, they are the same games again
            sound = max(found[2] * 2 - found[-1], 0)
            return count in (0, len(columns)), sound, results, sum(map(weights.__getitem__, columns))

        likely = [at for at in self.figures if weights[at] > 0]
        cuts = product((likely, self.figures), range(5), range(5), (1, 2, 3))
        runs = [columns[start : len(columns) - spare : step] for columns, start, spare, step in cuts]
        return max([likely, *(run for run in runs if len(run) >= self.players)], key=merit)

    def without_extras(self, marks: Marks, games: Sequence[Game]) -> Marks:
        """Passes over what only has a game's shape: starting scores, totals, averages, and a game's own results."""
        rows, columns = list(marks.rows), list(marks.columns)
        sound = {game.seats[0].column for game in games if self.are_scores(game.figures)}
        headed = {at for line in self.head for at, cell in enumerate(line.cells) if cell.holds in (Mark.NAME, None)}
        sums: Counter[str] = Counter()
        kept: list[Game] = []
        for game in games:
            figures = {seat.name.key: figure for seat, figure in zip(game.seats, game.figures, strict=True)}
            column, is_result = game.seats[0].column, are_results(game.figures)
            is_start = game is games[0] and len(set(game.figures)) == 1 and game.figures != games[-1].figures
            is_sum = len(kept) > 1 and game.figures != kept[-1].figures  # or an average
            is_sum &= any(all(sums[name] == figures[name] * times for name in figures) for times in (1, len(kept)))
            is_again = is_result and kept and self.are_scores(kept[-1].figures) and _ranking(kept[-1]) == _ranking(game)
            is_aside = game.is_column and sound and column not in sound and (is_result or column in headed)
            if any(game.figures) and not (is_start or is_sum or is_again or is_aside):
                kept.append(game)
                sums.update(figures)
            elif game.is_column:
                columns[column] = Mark.SKIP
            else:
                for seat in game.seats:
                    rows[seat.row] = Mark.SKIP
        return Marks(tuple(rows), tuple(columns))


def _might_be_scores(line: Line) -> bool:
    """A year or a setting may stand beside names or headings."""
    figures = sum(cell.figure is not None and not cell.is_known for cell in line.cells)
    has_only_a_year = figures == 1 and line.count(Mark.NAME) > 2 and line.label.figure in range(2001, 2100)
    is_header = has_only_a_year or sum(cell.is_known for cell in line.cells) > max(figures, 2)
    return bool(figures) and not (is_header or line.label.heads or any(cell.heads is Mark.NAME for cell in line.cells))


def _ranking(game: Game) -> list[str]:
    return [seat.name.key for seat in sorted(game.seats, key=lambda seat: seat.score.figure or 0)]
