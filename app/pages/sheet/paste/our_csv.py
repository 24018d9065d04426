"""Reading back the CSV that a sheet gives, as a file's text or as cells copied from a spreadsheet."""

import csv
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

from app.forms.names import read_name
from app.forms.sheet import read_label
from app.forms.site import TEXT_FOLDER
from app.game.results import THOUSAND, Finish
from app.notation.figures import read_figure
from app.notation.sheet_row import format_row, parse_row
from app.notation.text import LONGEST_NORMALISED
from app.pages.sheet.export import COLUMNS, RARE_COLUMNS, STANDINGS
from app.pages.sheet.paste.reading import read_day
from app.scoring.refusal import Refusal, invalid
from app.scoring.rules import Rules
from app.sheet.model import MOST_PLAYERS, Adjustment, Sheet, check_sheet, name_key
from app.sheet.row import MOST_POINTS, Row, Slot, fault_in_row, results_of


class _Line(dict[str, str]):
    """Its cells by their columns' keys. Each reader raises `Refusal`."""

    def text(self, key: str) -> str:
        return self.get(key, "").strip().removeprefix("'")[:LONGEST_NORMALISED]

    def number(self, key: str, unit: int = 1, step: int = 1) -> int:
        figure = read_figure(self.text(key) or "0")
        if figure is None or figure * unit % step or abs(figure * unit) > MOST_POINTS:
            raise invalid("csv_cell", text=self.text(key)[:20])
        return int(figure * unit)

    def result(self, key: str) -> int:
        return self.number(key, unit=THOUSAND, step=100)

    def day(self) -> date | None:
        day = read_day(self.text("date"))
        if self.text("date") and not day:
            raise invalid("csv_cell", text=self.text("date")[:20])
        return day


def is_our_csv(text: str) -> bool:
    keys = _keys(re.split(r"[,;\t]", text.lstrip("\ufeff \n").partition("\n")[0].replace('"', "")))
    return keys[: len(COLUMNS)] == list(COLUMNS) and set(keys) <= {*COLUMNS, *RARE_COLUMNS, ""}


def _keys(headings: Sequence[str]) -> list[str]:
    return [_keys_by_heading().get(heading.strip(), heading.strip()) for heading in headings]


@cache
def _keys_by_heading() -> dict[str, str]:
    """In any language. A device has only this file of the languages that it does not show."""
    texts = [tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(TEXT_FOLDER.glob("*/paste.toml"))]
    return {heading: key for text in texts for key, heading in text.get("paste", {}).get("csv", {}).items()}


def read_our_csv(text: str, rules: Rules) -> tuple[Sheet, bool]:
    """Also says whether its results are what these rules give. A refusal has the `number` of its line."""
    roster = _Roster()
    games: dict[str, list[_Line]] = defaultdict(list)
    starts: dict[str, int] = {}
    adjustments, chips, rows = [], {}, []
    number, has_our_results = 0, True
    try:
        for number, line in _lines(text):
            player = roster.player(line.text("name"))
            if "rank" in line:
                chips[player] = line.number("chips")
            elif line.text("game"):
                games[line.text("game")].append(line)
                starts.setdefault(line.text("game"), number)
            elif points := line.result("result"):
                adjustments.append(Adjustment(player, points, reason=read_label(line.text("reason")), day=line.day()))
            else:
                raise invalid("csv_cell", text=line.text("name"))
        for game, lines in games.items():
            number = starts[game]
            rows.append(row := _row(lines, roster, rules))
            results = sorted(result.total for result in results_of(row, rules))
            has_our_results &= results == sorted(line.result("result") for line in lines)
    except Refusal as refusal:
        refusal.facts["number"] = number
        raise
    for row in rows:  # the standings have the games' chips in them
        for player, count in zip(row.players, row.chips, strict=False):
            if player in chips:
                chips[player] -= count
    balances = tuple(chips.get(player, 0) for player in range(len(roster.names)))
    sheet = Sheet(names=tuple(roster.names), rows=tuple(rows), adjustments=tuple(adjustments))
    check_sheet(sheet := sheet.with_more_chips(balances))
    return sheet, has_our_results


def _lines(text: str) -> Iterator[tuple[int, _Line]]:
    delimiter = next(char for char in text if char in ",;\t")
    keys: list[str] = []
    for number, row in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        cells = next(csv.reader([row[: csv.field_size_limit()]], delimiter=delimiter), [])
        if _keys(cells[:3]) in (list(COLUMNS[:3]), list(STANDINGS[:3])):
            keys = _keys(cells)
        elif any(map(str.strip, cells)):
            yield number, _Line(zip(keys, cells, strict=False))


class _Roster:
    def __init__(self) -> None:
        self.names: list[str] = []
        self._players: dict[str, int] = {}

    def player(self, text: str) -> int:
        name = read_name(text)
        if not name:
            raise invalid("name_missing")
        if self._players.setdefault(name_key(name), len(self.names)) == len(self.names):
            self.names.append(name)
        if len(self.names) > MOST_PLAYERS:
            raise invalid("too_many_players", most=MOST_PLAYERS)
        return self._players[name_key(name)]


def _row(lines: Sequence[_Line], roster: _Roster, rules: Rules) -> Row:
    if len(lines) != rules.players:
        raise invalid("wrong_seat_count", given=len(lines), players=rules.players)
    if len({line.number("score") for line in lines}) < len(lines):  # a sorted list must not turn a tie round
        lines = _in_order_of_place(lines)
    players = tuple(roster.player(line.text("name")) for line in lines)
    after_uma = not any(line.text("score") for line in lines)
    finish = Finish(
        scores=tuple(line.result("result") if after_uma else line.number("score", step=100) for line in lines),
        sticks=max(line.number("sticks") for line in lines),
        busts=tuple(
            (seat, _buster(line, players, roster)) for seat, line in enumerate(lines) if line.text("busted_by")
        ),
        winless=tuple(seat for seat, line in enumerate(lines) if line.number("yakitori")),
        penalties=tuple((seat, line.result("penalty")) for seat, line in enumerate(lines) if line.result("penalty")),
    )
    first = lines[0]
    row = Row(
        players=players,
        finish=finish,
        after_uma=after_uma,
        chips=tuple(line.number("chips") for line in lines),
        slot=Slot(day=first.day(), round=first.number("round"), table=first.number("table")),
    )
    if fault := fault_in_row(row, rules):
        raise fault
    return parse_row(format_row(row))  # which refuses whatever an address could not hold


def _in_order_of_place(lines: Sequence[_Line]) -> list[_Line]:
    """Only players with one score change seats."""
    waiting = sorted(lines, key=lambda line: line.number("place"))
    seated = []
    for line in lines:
        seated.append(next(each for each in waiting if each.text("score") == line.text("score")))
        waiting.remove(seated[-1])
    return seated if lines[0].text("score") else list(lines)


def _buster(line: _Line, players: Sequence[int], roster: _Roster) -> int | None:
    if line["busted_by"].strip() == "0":  # nobody; a player of that name has an apostrophe
        return None
    player = roster.player(line.text("busted_by"))
    if player not in players:
        raise invalid("no_such_bust")
    return players.index(player)
