"""Final scores pasted from a spreadsheet. A layout is accepted only where every game in it adds up.

| Layout | A line holds |
|---|---|
| A column for each player | one game, under a header of names |
| A row for each player | the same, turned on its side |
| Names beside the scores | one game: `A, 42300, B, 28100, ...`, or its names and then its scores |
| A list | one player's game, under headings for the name and the score, or just those two |
"""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from decimal import Decimal
from itertools import groupby, pairwise, zip_longest
from typing import NamedTuple

from app.game.results import Finish
from app.notation.cells import (
    GAME,
    NAME,
    PLACE,
    SAT_OUT,
    SCORE,
    SEAT,
    SUMMARY,
    TABLE,
    TITLE,
    Cell,
    Line,
    joined,
    read_chat,
    read_lines,
)
from app.notation.figures import read_figure
from app.scoring.refusal import Refusal, invalid
from app.scoring.rules import Rules
from app.sheet.model import MOST_PLAYERS, Sheet, check_sheet, name_key
from app.sheet.row import MOST_POINTS, Row, fault_in

_MOST_WORDS = 4  # in a name
_WINDS = {
    word: seat
    for seat, words in enumerate(("東 東家 e east", "南 南家 s south", "西 西家 w west", "北 北家 n north"))
    for word in words.split()
}


class _Seat(NamedTuple):
    line: int
    name: str
    score: Decimal
    wind: int = 0


class _Game(NamedTuple):
    line: int
    seats: list[tuple[str, Decimal]]


def read_spreadsheet(text: str, roster: Sequence[str], rules: Rules, read_name: Callable[[str], str]) -> Sheet:
    """`roster` names the columns of rows that come without a header.

    A refusal has the `number` of its line, or of its column where its field is `column`.
    """
    known = {name_key(name) for name in roster}
    lines = read_lines(text)
    for index, line in enumerate(lines):
        if len(line.column(NAME)) == len(line.column(SCORE)) == 1:
            return _sheet(_listed(line, lines[index + 1 :], rules.players), rules, read_name)
    if scored := _chat_seats(read_chat(text), lines, known) or _name_and_score_lines(lines):
        _check_not_places([seat.name for seat in scored], known, scored[0].line)
        return _sheet(_in_turns(scored, rules.players), rules, read_name)
    lines = [_with_whole_names(line, known, rules.players) for line in lines]
    try:
        return _sheet(_across(lines, roster, known, rules.players), rules, read_name)
    except Refusal as refusal:
        try:
            return _sheet(_across(_on_its_side(lines), (), known, rules.players), rules, read_name)
        except Refusal as sideways:
            has_no_header = refusal.reason in ("no_games_found", "columns_unnamed")
            if has_no_header and "number" in sideways.facts and sideways.reason != "columns_unnamed":
                sideways.field = "column"
                raise sideways from None
            raise refusal from None


def _with_whole_names(line: Line, known: Collection[str], players: int) -> Line:
    """Puts together again the names that were cut at their spaces."""
    if not line.is_spaced:
        return line
    is_game = len(line.names) >= players and line.figures >= players
    runs = groupby(line.cells, key=lambda cell: cell.figure is not None)
    has_scores_together = any(are_figures and len(list(run)) >= players for are_figures, run in runs)
    cells: list[Cell] = []
    for is_name, group in groupby(_with_known_names(line.cells, known), key=lambda cell: cell.is_part_of_name):
        words = list(group)
        is_whole_table = len(words) >= players and has_scores_together
        # Before a game's first name there may be a venue, which is no part of that name.
        may_hold_venue = is_game and not any(cell.is_part_of_name for cell in cells) and not _all_in_words(line)
        if is_name and line.figures and not is_whole_table and not may_hold_venue:
            has_seat = is_game and words[0].key in _WINDS and _has_every_wind(line, players)
            words = [words[0], joined(words[1:])] if has_seat else [joined(words)]
        cells += words
    return line._replace(cells=cells)


def _with_known_names(words: Sequence[Cell], known: Collection[str]) -> Iterator[Cell]:
    start = 0
    while start < len(words):
        end = start + 1
        for longer in range(start + 2, min(start + _MOST_WORDS, len(words)) + 1):
            if "".join(word.key for word in words[start:longer]) in known:
                end = longer
        yield words[start] if end == start + 1 else joined(words[start:end])
        start = end


def _has_every_wind(line: Line, players: int) -> bool:
    return len({_WINDS[cell.key] for cell in line.cells if cell.key in _WINDS}) >= players


def _all_in_words(line: Line) -> bool:
    """Whether every name on the line has more than one word."""
    runs = groupby(line.cells, key=lambda cell: cell.is_part_of_name)
    return all(len(list(words)) > 1 for is_name, words in runs if is_name)


def _on_its_side(lines: Sequence[Line]) -> list[Line]:
    """Each column from the names onwards as a line, which has the column's number."""
    table = [line for line in lines if line.figures and line.names and not line.is_summary]
    first = min(map(_name_column, table), default=0)
    columns = zip_longest(*(line.cells for line in table if line.at(first).is_name), fillvalue=Cell())
    headings = next((line for line in lines if line.column(SUMMARY) and not line.figures), Line(0, ()))
    return [
        Line(column + 1, cells)
        for column, cells in enumerate(columns)
        if column >= first and any(cell.key for cell in cells) and column not in headings.column(SUMMARY)
    ]


def _name_column(line: Line) -> int:
    """A rank may stand before the name."""
    return next((column for column in line.names if not PLACE.fullmatch(line.at(column).key)), line.names[0])


def _chat_seats(chat: Sequence[Line], table: Sequence[Line], known: Collection[str]) -> list[_Seat]:
    """Empty unless every line of scores is a name and then one score. `table` is the same text, cut into columns."""
    with_figures = {line.number for line in table if line.figures}
    seats = []
    unread = []
    for line in chat:
        name, score = line.at(0), line.at(1).figure
        words = re.split(r"[\s:：、]+", name.text)
        if line.is_summary or (score is not None and name.figure is None and not name.is_name):
            continue
        if score is None:
            if line.number in with_figures:
                return []
            if re.search(r"\d{3}", "".join(cell.text for cell in line.cells)):
                unread.append(line)
        elif name.key in known:
            seats.append(_Seat(line.number, name.text, score))
        elif any(read_figure(word) is not None for word in words):
            return []
        elif not (0 < score <= 31 and any(TITLE.fullmatch(name_key(word)) for word in words)):  # as "Friday Jan 5" is
            seats.append(_Seat(line.number, name.text, score))
    if seats and unread:
        raise invalid("not_a_score", number=unread[0].number, text=joined(unread[0].cells).text[:20])
    return _seated_by_winds(seats)


def _seated_by_winds(seats: list[_Seat]) -> list[_Seat]:
    """東 is also a surname, so a wind is a seat only where every name follows one."""
    seated = []
    for seat in seats:
        wind, *name = re.split(r"[\s:：]+", seat.name, maxsplit=1)
        if not name or name_key(wind) not in _WINDS:
            return seats
        seated.append(seat._replace(name=name[0], wind=_WINDS[name_key(wind)]))
    return seated


def _name_and_score_lines(lines: Sequence[Line]) -> list[_Seat]:
    """Two columns, whose names may hold figures or be quoted."""
    filled = [Line(line.number, [cell for cell in line.cells if cell.key]) for line in lines]
    scored = [line for line in filled if line.figures and not line.is_summary]
    if not all(len(line.cells) == 2 and line.names == [0] for line in scored):
        return []
    return [_Seat(line.number, line.at(0).text, _score(line, 1)) for line in scored]


def _listed(header: Line, lines: Sequence[Line], players: int) -> Iterator[_Game]:
    """It may be sorted in any way, if it says which game, and at which table, each line is of."""
    (name,), (score,) = header.column(NAME), header.column(SCORE)
    game_column, table_column, seat_column = (next(iter(header.column(each)), -1) for each in (GAME, TABLE, SEAT))
    groups: dict[tuple[str, str], list[_Seat]] = {}
    game = table = ""
    for line in (_fitted(each, header, name) for each in lines):
        if line.column(NAME) and not line.column(SCORE):
            break  # another table, such as the standings under our own CSV
        is_note = not line.figures and not line.at(score).key
        if line.is_summary or line.column(SCORE) or is_note:
            continue
        game, table = line.at(game_column).key or game, line.at(table_column).key or table
        wind = _WINDS.get(line.at(seat_column).key, 0)
        groups.setdefault((game, table), []).append(_Seat(line.number, line.at(name).text, _score(line, score), wind))
    return iter(sorted(each for seats in groups.values() for each in _in_turns(seats, players)))


def _fitted(line: Line, header: Line, name: int) -> Line:
    """The words that a line has beyond its header's are the rest of its name."""
    end = name + 1 + len(line.cells) - len(header.cells)
    words = line.cells[name:end]
    if not line.is_spaced or end <= name + 1 or not all(word.is_part_of_name for word in words):
        return line
    return line._replace(cells=[*line.cells[:name], joined(words), *line.cells[end:]])


def _in_turns(seats: Sequence[_Seat], players: int) -> Iterator[_Game]:
    for start in range(0, len(seats), players):
        from_the_dealer = sorted(seats[start : start + players], key=lambda seat: seat.wind)
        yield _Game(seats[start].line, [(seat.name, seat.score) for seat in from_the_dealer])


def _across(lines: Sequence[Line], roster: Sequence[str], known: Collection[str], players: int) -> Iterator[_Game]:
    """A line for each game. A later header names the columns from there on."""
    columns: dict[int, str] | None = None
    header: Line | None = None
    for index, line in enumerate(lines):
        if line.is_summary and line.figures:
            continue
        if _is_header(line, players):
            header, columns = line, _player_columns(line, lines[index + 1 :], players)
        elif seats := _named_seats(line, players):
            names = [name for name, _ in seats]
            _check_not_places(names, known, line.number)
            _check_no_words_over(line, names, known)
            yield _Game(line.number, seats)
        elif line.figures >= (1 if columns else players - 1):
            if header and columns:  # not before now, since a title does no harm above a true header
                _check_header(header, list(columns.values()), line, known)
            columns = columns or _roster_columns(lines[index:], roster)
            if seats := _seats_by_column(line, columns, players):
                yield _Game(line.number, seats)


def _check_header(header: Line, names: Sequence[str], game: Line, known: Collection[str]) -> None:
    """Refuses where `names` may be no names. To pass the line over would give its scores to the roster unasked."""
    _check_not_places(names, known, header.number)
    new = [name for name in names if name_key(name) not in known]
    is_sentence = header.is_spaced and new == names and new[0].istitle() and all(word.islower() for word in new[1:])
    if is_sentence or any(TITLE.fullmatch(name_key(name)) for name in new):
        raise invalid("title_or_names", number=header.number)
    has_words_over = header.is_spaced and header.names[-1] >= sum(bool(cell.key) for cell in game.cells)
    if has_words_over and new:
        raise invalid("names_unclear", number=header.number)


def _check_not_places(names: Sequence[str], known: Collection[str], number: int) -> None:
    keys = [name_key(name) for name in names]
    are_places = any(PLACE.fullmatch(key) and key not in known for key in keys)
    are_seats = all(key in _WINDS and key not in known for key in keys)
    if are_places or are_seats:
        raise invalid("places_not_names", number=number)


def _check_no_words_over(line: Line, names: Sequence[str], known: Collection[str]) -> None:
    """A word just before a game's first name may be a venue, or a part of that name."""
    first = next(column for column, cell in enumerate(line.cells) if cell.text == names[0])
    before = line.at(first - 1)
    is_spare = before.is_part_of_name and before.key not in _WINDS and not TITLE.fullmatch(before.key)
    if line.is_spaced and is_spare and name_key(names[0]) not in known:
        raise invalid("names_unclear", number=line.number)


def _is_header(line: Line, players: int) -> bool:
    return not line.figures and len({cell.text for cell in line.cells if cell.is_name}) >= players


def _named_seats(line: Line, players: int) -> list[tuple[str, Decimal]]:
    cells = [cell for cell in line.cells if cell.key]
    pairs = [(name.text, score.figure) for name, score in pairwise(cells) if score.figure is not None and name.is_name]
    if len(pairs) >= players:
        return pairs[-players:]  # what comes before them is a date or a place
    for start in range(len(cells) - 2 * players + 1):
        names, scores = cells[start : start + players], cells[start + players : start + 2 * players]
        figures = [cell.figure for cell in scores if cell.figure is not None]
        if len(figures) == players and all(cell.is_name for cell in names):
            return [(name.text, figure) for name, figure in zip(names, figures, strict=True)]
    return []


def _player_columns(header: Line, below: Sequence[Line], players: int) -> dict[int, str]:
    games = []
    for line in below:
        if _is_header(line, players):
            break
        if line.figures >= players and not line.is_summary:
            games.append(line)
    # Copying from the first name onwards leaves the header without a cell above the games' numbers.
    is_wider = any(line.at(len(header.cells)).key for line in games)
    shift = int(is_wider and header.at(0).is_name and not _holds_scores(games, 0))
    names = {column: cell for column, cell in enumerate(header.cells, shift) if cell.is_name}
    if below and len(headed := below[0].column(SCORE)) == len(names):  # each name spans a score and, say, a place
        return dict(zip(headed, (cell.text for cell in names.values()), strict=True))
    return {column: cell.text for column, cell in names.items() if _holds_scores(games, column)}


def _roster_columns(lines: Sequence[Line], roster: Sequence[str]) -> dict[int, str]:
    games = [line for line in lines if line.figures > 1 and not line.is_summary]
    width = max(len(line.cells) for line in games)
    filled = [column for column in range(width) if _holds_scores(games, column)]
    if len(filled) != len(roster):
        raise invalid("columns_unnamed", number=lines[0].number)
    return dict(zip(filled, roster, strict=True))


def _holds_scores(games: Sequence[Line], column: int) -> bool:
    """False for a column of dates or remarks, and for one that numbers the games."""
    figures = [figure for line in games if (figure := line.at(column).figure) is not None]
    counts_up = len(figures) == len(games) and all(later == earlier + 1 for earlier, later in pairwise(figures))
    return bool(figures) and not (counts_up and (len(figures) > 1 or figures[0] == 1))


def _seats_by_column(line: Line, columns: dict[int, str], players: int) -> list[tuple[str, Decimal]]:
    filled = [column for column in columns if not SAT_OUT.fullmatch(line.at(column).key)]
    seats = [(columns[column], _score(line, column)) for column in filled]
    not_zero = [(name, score) for name, score in seats if score]
    return not_zero if len(not_zero) in (0, players) else seats  # some write 0 for a game sat out


def _score(line: Line, column: int) -> Decimal:
    cell = line.at(column)
    if cell.figure is None:
        raise invalid("not_a_score", number=line.number, text=cell.text[:20])
    return cell.figure


def _sheet(games: Iterator[_Game], rules: Rules, read_name: Callable[[str], str]) -> Sheet:
    names: dict[str, str] = {}
    rows = []
    for line, seats in games:
        try:
            keys = [name_key(name) for name, _ in seats]
            if "" in keys or len(set(keys)) < len(keys):
                raise invalid("name_missing" if "" in keys else "player_seated_twice")
            for key, (name, _) in zip(keys, seats, strict=True):
                names.setdefault(key, read_name(name))
            if len(names) > MOST_PLAYERS:
                raise invalid("too_many_players", most=MOST_PLAYERS)
            finish = _finish([figure for _, figure in seats], rules)
        except Refusal as refusal:
            raise Refusal(refusal.code, refusal.reason, "", number=line, **refusal.facts) from None
        rows.append(Row(players=tuple(map(list(names).index, keys)), finish=finish))
    if not rows:
        raise invalid("no_games_found")
    sheet = Sheet(names=tuple(names.values()), rows=tuple(rows))
    check_sheet(sheet)
    return sheet


def _finish(figures: Sequence[Decimal], rules: Rules) -> Finish:
    """Scores may be in points, hundreds or thousands: their sum tells which."""
    total, expected = sum(figures, Decimal()), rules.start * rules.players
    if len(figures) == rules.players and expected and abs(total) * 10 < max(map(abs, figures)):
        raise invalid("results_not_scores")
    unit = min((1, 100, 1000), key=lambda unit: abs(total * unit - expected))
    if any(figure * unit % 100 or abs(figure * unit) > MOST_POINTS for figure in figures):
        raise invalid("not_hundreds")
    finish = Finish(scores=tuple(int(figure * unit) for figure in figures))
    if fault := fault_in(finish, rules):
        raise fault
    return finish
