"""A score sheet as CSV: a line for each player's game and for each penalty or bonus, and under them the standings."""

import csv
import io
import re
from datetime import date
from operator import itemgetter

from app.game.results import THOUSAND
from app.notation.figures import read_figure
from app.notation.text import clean
from app.present.wording import Wording
from app.scoring.rules import Rules
from app.sheet.model import Adjustment, Sheet
from app.sheet.tally import Game, Tally

COLUMNS = ("game", "name", "score", "place", "result", "date", "round", "table")
RARE_COLUMNS = ("penalty", "yakitori", "busted_by", "sticks", "chips", "reason")  # written where a line has one
STANDINGS = ("rank", "name", "games", "total", "average", "chips")

_MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])(?:[a-z]{0,4}(?:ry|er|ch|il|st)|[ety])?"
_CONVERTED = re.compile(
    rf"""
    [-+=@'].* | \#.*[!?] | \#n/a  # a formula, or its error
    | true | false | wahr | falsch | vrai | faux | verdadero | falso
    | (?=.*\d) (?: [\d\W] | (?<=\d)[et](?=[-+\d]) | {_MONTH} | (?<=[\d ])[ap]m?\b  # a number, a date or a time
        | [年月日時分秒円元년월일시분초원] | 令和 | 平成 | 昭和 | ^[mtshr](?=\d+[-./]) )+
    """,
    re.VERBOSE,
)

Line = dict[str, str | float | date | None]


def sheet_csv(sheet: Sheet, tally: Tally, rules: Rules, say: Wording) -> bytes:
    headings = say.t.paste.csv
    names = [_as_text(name) for name in sheet.names]
    lines = [line for game in tally.games if game.counts for line in _game_lines(game, names)]
    lines += [_adjustment_line(each, names) for each in tally.adjustments]
    written = set().union(*lines)
    if rare := [key for key in RARE_COLUMNS if key in written]:
        lines = [dict.fromkeys(rare) | line for line in lines]
    columns = [*COLUMNS, *rare]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow([headings[key] for key in columns])
    writer.writerows(map(itemgetter(*columns), lines))

    places = [say.t.sheet.rank.format(place) for place in range(1, rules.players + 1)]
    writer.writerow([])
    writer.writerow([*(headings[key] for key in STANDINGS), *places])
    for total in tally.standings:
        average = total.average_place and round(total.average_place, 2)
        figures = [total.games, total.points / THOUSAND, average, total.chips, *total.places]
        writer.writerow([total.rank, names[total.player], *figures])
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it in the system's own encoding


def _game_lines(game: Game, names: list[str]) -> list[Line]:
    """A rare key is only on the lines that have something for it."""
    row, finish = game.row, game.row.finish
    lines: list[Line] = [
        {
            "game": game.number,
            "name": names[player],
            "score": None if row.after_uma else finish.scores[result.player],
            "place": result.place,
            "result": result.total / THOUSAND,
            "date": row.slot.day,
            "round": row.slot.round or None,
            "table": row.slot.table or None,
        }
        for player, result in game.results.items()
    ]
    for seat, points in finish.penalties:
        lines[seat]["penalty"] = points / THOUSAND or None
    for seat in finish.winless:
        lines[seat]["yakitori"] = 1
    for seat, winner in finish.busts:
        lines[seat]["busted_by"] = "0" if winner is None else names[row.players[winner]]
    for seat, count in enumerate(row.chips):
        lines[seat]["chips"] = count
    return [line | {"sticks": finish.sticks} for line in lines] if finish.sticks else lines


def _adjustment_line(each: Adjustment, names: list[str]) -> Line:
    line: Line = dict.fromkeys(COLUMNS)
    line.update(name=names[each.player], result=each.points / THOUSAND, date=each.day)
    return line | {"reason": _as_text(each.reason)} if each.reason else line


def _as_text(words: str) -> str:
    """An apostrophe keeps a spreadsheet from taking them for a formula, a number, a date or a truth value."""
    return f"'{words}" if _CONVERTED.fullmatch(clean(words)) or read_figure(words) is not None else words
