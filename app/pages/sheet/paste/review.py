"""What the review of a paste shows, and what each of its buttons sends."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.forms.query import Query
from app.notation.paste.cells import Cell, Line, is_counter
from app.notation.paste.games import Marks
from app.notation.paste.words import Mark
from app.pages.sheet.paste.forms import PasteForm
from app.pages.sheet.paste.reading import Reading
from app.pages.sheet.undo import MOST_NAMED
from app.present.wording import Wording
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules
from app.sheet.model import Sheet
from app.sheet.newcomers import Newcomer
from app.sheet.row import seatings
from app.sheet.tally import tally

_FEW_GAMES = 6  # are listed without a tap


class Pasted(NamedTuple):
    grid: Sequence[Line]
    suggested: Marks
    marks: Marks
    reading: Reading
    roster: Sequence[str]
    rules: Rules

    def tied_on(self, sheet: Sheet) -> tuple[int, ...]:
        """The numbers there of the pasted games in which nothing but the order of the names settles a tie."""
        unordered = [row for game, row in self.reading.sound if not game.seats[0].order]
        tied = {row for row in unordered if len(seatings(row, self.rules)) > 1}
        return tuple(number for number, row in enumerate(sheet.rows, 1) if row in tied)


class MarkButton(NamedTuple):
    id: str
    number: int  # of the line or the column
    label: str
    next: str
    is_skipped: bool
    player: str = ""  # whose column it is


class ShownRow(NamedTuple):
    mark: MarkButton
    cells: list[tuple[str, str]]  # each one's text and look


class Choice(NamedTuple):
    name: str
    value: str
    is_chosen: bool


class ShownNewcomer(NamedTuple):
    name: str
    new: Choice
    likely: list[Choice]
    others: list[Choice]

    @property
    def has_choice(self) -> bool:
        return bool(self.likely or self.others)


class Fault(NamedTuple):
    message: str
    anchor: str
    is_in_row: bool


class Review(NamedTuple):
    sent: Query  # by every button
    summary: list[str]
    columns: list[MarkButton]
    rows: list[ShownRow]
    faults: list[Fault]
    notes: list[str]
    newcomers: list[ShownNewcomer]
    totals: list[tuple[str, int, str]]
    games: list[list[tuple[str, str]]]

    @property
    def width(self) -> int:
        return len(self.columns) + 1

    @property
    def has_few_games(self) -> bool:
        return len(self.games) <= _FEW_GAMES


def shown_review(pasted: Pasted, form: PasteForm, repeated: int, *, has_links: bool, say: Wording) -> Review:
    t, sheet = say.t.paste, pasted.reading.sheet
    counted = tally(sheet, pasted.rules)
    filled = sorted({at for line in pasted.grid for at, cell in enumerate(line.cells) if cell.key not in ("", "|")})
    counts = {t.games: len(sheet.rows), t.repeated: repeated, t.new_players: len(sheet.names) - len(pasted.roster)}
    marks = [("mark", f"{place}.{mark}") for place, mark in dict(form.mark.data).items()]
    who = [("who", f"{key} {player}") for key, player in dict(form.who.data).items()]
    return Review(
        sent=(("add", form.text), *marks, *who),
        summary=[words.format(count) for words, count in counts.items() if count] or [t.games.format(0)],
        columns=[_column_button(pasted, column, say) for column in filled],
        rows=list(_rows(pasted, filled, say)),
        faults=[_fault(fault, pasted.grid, say) for fault in pasted.reading.faults],
        notes=[*_notes(pasted, say), *[t.with_links] * has_links],
        newcomers=[_newcomer(each, pasted.roster) for each in pasted.reading.newcomers],
        totals=[
            (sheet.names[total.player], total.games, say.thousands(total.points))
            for total in counted.standings
            if total.games
        ],
        games=[
            [(sheet.names[player], say.thousands(result.total)) for player, result in game.results.items()]
            for game in counted.games
        ],
    )


def _next(mark: Mark, suggested: Mark, others: Sequence[Mark]) -> Mark:
    """The first tap passes over what was used, or uses what was passed over. More taps go through the rest."""
    ring = list(dict.fromkeys([suggested, Mark.SKIP, *others]))
    return ring[(ring.index(mark) + 1) % len(ring)] if mark in ring else suggested


def _column_button(pasted: Pasted, column: int, say: Wording) -> MarkButton:
    mark = pasted.marks.columns[column]
    body = [line for line, kind in zip(pasted.grid, pasted.marks.rows, strict=True) if kind is Mark.SCORE]
    others = _column_marks([line.cells[column] for line in body or pasted.grid], pasted.rules)
    names = {seat.name.text for game in pasted.reading.games for seat in game.seats if seat.column == column}
    return MarkButton(
        id=f"c{column}",
        number=column + 1,
        label=say.t.paste.mark[mark],
        next=f"c{column}.{_next(mark, pasted.suggested.columns[column], others)}",
        is_skipped=mark is Mark.SKIP,
        player=names.pop() if len(names) == 1 and Mark.NAME not in pasted.marks.columns else "",
    )


def _column_marks(cells: Sequence[Cell], rules: Rules) -> list[Mark]:
    """Those that its cells could bear."""
    figures = [cell.figure for cell in cells if cell.figure is not None]
    if not figures:
        return [Mark.NAME, Mark.GAME]
    could_be = {
        Mark.SCORE: True,
        Mark.RESULT: not rules.start,  # under other rules, the sum tells results from scores
        Mark.STICKS: all(figure in range(10) or figure in range(0, 10_000, 1000) for figure in figures),
        Mark.PLACE: all(figure in range(1, rules.players + 1) for figure in figures),
        Mark.GAME: is_counter(cells),
        Mark.NAME: any(cell.is_word for cell in cells),
    }
    return [mark for mark, could in could_be.items() if could]


def _rows(pasted: Pasted, columns: Sequence[int], say: Wording) -> Iterator[ShownRow]:
    marks, reading = pasted.marks, pasted.reading
    after_uma = {seat.row for game, row in reading.sound if row.after_uma and not game.is_column for seat in game.seats}
    for row, (line, mark) in enumerate(zip(pasted.grid, marks.rows, strict=True)):
        could_be = {Mark.SCORE: line.count(Mark.SCORE), Mark.NAME: any(cell.is_word for cell in line.cells)}
        button = MarkButton(
            id=f"r{row}",
            number=line.number,
            label=say.t.paste.row.get(Mark.RESULT if row in after_uma else mark, say.t.paste.row.skip),
            next=f"r{row}.{_next(mark, pasted.suggested.rows[row], [each for each in could_be if could_be[each]])}",
            is_skipped=mark is Mark.SKIP,
        )
        yield ShownRow(
            button, [(line.cells[at].text, _look(line.cells[at], mark, marks.columns[at])) for at in columns]
        )


def _look(cell: Cell, row: Mark, column: Mark) -> str:
    if cell.is_word and Mark.NAME in (row, column) and Mark.SKIP not in (row, column):
        return "name"
    return "passed" if Mark.SKIP in (row, column) else ""


def _fault(fault: Refusal, grid: Sequence[Line], say: Wording) -> Fault:
    number = fault.facts.get("number")
    if fault.field == "column":
        return Fault(say.problem(fault), anchor=f"c{int(number or 1) - 1}", is_in_row=False)
    anchor = next((f"r{row}" for row, line in enumerate(grid) if line.number == number), "grid")
    return Fault(say.problem(fault), anchor=anchor, is_in_row=anchor != "grid")


def _notes(pasted: Pasted, say: Wording) -> Iterator[str]:
    t, sheet = say.t.paste, pasted.reading.sheet
    if any(row.after_uma for row in sheet.rows):
        yield t.after_uma
    uneven = [number for number, row in enumerate(sheet.rows, 1) if row.after_uma and sum(row.finish.scores) != 0]
    for words, numbers in ((t.not_zero, uneven), (t.tied, pasted.tied_on(sheet))):
        if numbers:
            yield words.format(say.t.say.comma.join(map(str, numbers[:MOST_NAMED])))


def _newcomer(newcomer: Newcomer, roster: Sequence[str]) -> ShownNewcomer:
    def choice(player: str) -> Choice:
        return Choice(player, value=f"{newcomer.key} {player}", is_chosen=player == (newcomer.taken_for or ""))

    likely = [name for name in dict.fromkeys((newcomer.resembles, newcomer.taken_for)) if name]
    return ShownNewcomer(
        name=newcomer.name,
        new=choice(""),
        likely=[choice(name) for name in likely],
        others=[choice(name) for name in roster if name not in likely],
    )
