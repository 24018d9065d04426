"""Pasted text as lines of cells, and the headings that a score sheet's columns go by."""

import csv
import io
import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from app.game.sheet import MOST_GAMES, MOST_PLAYERS, name_key
from app.notation.figures import read_figure
from app.scoring.refusal import invalid

_MOST_LINES = MOST_GAMES * 6  # as a list, a game has four lines, and may have a heading and a gap
_MOST_COLUMNS = MOST_GAMES + 10
_GROUPED = re.compile(r"(?<![\d,])\d{1,3},\d00(?![\d,])")  # 42,300, but not 423,281,...

# These match a cell's name_key.
NAME = re.compile(r"名前|なまえ|氏名|(プレイヤー|プレーヤー|選手|対局者)名?|name|player(name)?")
SCORE = re.compile(r"(最終)?(持ち?点|点数|得点|素点|点棒|スコア)|(final)?score")
SEAT = re.compile(r"席|席順|座席|風|seat|wind")
GAME = re.compile(r"回|回戦|回数|半荘|対局|試合|局|番号|#|no\.?|game|round|hanchan")
TABLE = re.compile(r"卓(番号)?|table")
_NUMBERED_GAME = re.compile(r"第?\d+(回戦?|半荘|戦|試合)目?|(game|round|hanchan)\d+")
SUMMARY = re.compile(
    r"[合小総累]?計|総合|トータル|平均|(平均)?[順着]位|チップ|祝儀|(grand|sub)?totals?|sum|average|rank|place|chips?"
)
_ASIDE = re.compile(r"日付|日時|日|時刻|供託|メモ|備考|検算|チェック|date|time|sticks|notes?|memo|check|id")


class Cell(NamedTuple):
    text: str = ""
    key: str = ""
    figure: Decimal | None = None

    @property
    def is_name(self) -> bool:
        is_heading = any(
            words.fullmatch(self.key) for words in (NAME, SCORE, GAME, TABLE, SUMMARY, _NUMBERED_GAME, _ASIDE)
        )
        return self.figure is None and bool(self.key) and not is_heading


class Line(NamedTuple):
    number: int
    cells: Sequence[Cell]

    def at(self, column: int) -> Cell:
        return self.cells[column] if 0 <= column < len(self.cells) else Cell()

    def column(self, heading: re.Pattern[str]) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if heading.fullmatch(cell.key)]

    @property
    def figures(self) -> int:
        return sum(cell.figure is not None for cell in self.cells)

    @property
    def names(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell.is_name]

    @property
    def is_summary(self) -> bool:
        return bool(SUMMARY.fullmatch(next(cell.key for cell in self.cells if cell.key)))


def read_lines(text: str) -> list[Line]:
    text = text.removeprefix("\ufeff").replace("，", ",").replace("\u3000", " ")
    rows = text.splitlines()
    if sum(bool(row.strip(" \t,;")) for row in rows) > _MOST_LINES:
        raise invalid("too_many_games", most=MOST_GAMES)
    # Names hold spaces and figures hold commas, so the rarer marks are tried first.
    with_digits = [_GROUPED.sub("0", row) for row in rows if re.search(r"\d", row)]
    usual = (mark for mark in "\t;|,、：: " if 2 * sum(mark in row for row in with_digits) > len(with_digits))
    delimiter = next(usual, "\t")
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    lines = []
    try:
        for row in reader:
            cells = [_cell(each) for each in row[:_MOST_COLUMNS]]
            if any(each.strip() for each in row[_MOST_COLUMNS:]):
                raise invalid("too_many_players", number=reader.line_num, most=MOST_PLAYERS)
            if any(cell.key for cell in cells):
                lines.append(Line(reader.line_num, cells))
    except csv.Error:
        raise invalid("no_games_found", number=reader.line_num) from None
    return lines


def _cell(text: str) -> Cell:
    text = re.sub(r"^'(?=[-+=@＋－＝＠\d])", "", text.strip())  # the apostrophe keeps a name from being calculated
    return Cell(text=text, key=name_key(text), figure=read_figure(text)) if text else Cell()
