"""Pasted text as lines of cells, and the headings that a score sheet's columns go by."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from app.notation.figures import read_figure
from app.scoring.refusal import invalid
from app.sheet.model import MOST_GAMES, MOST_PLAYERS, name_key

_MOST_LINES = MOST_GAMES * 6  # as a list, a game has four lines, and may have a heading and a gap
_MOST_COLUMNS = MOST_GAMES + 10
_GROUPED = re.compile(r"(?<![\d,])\d{1,3},\d00(?![\d,])")  # 42,300, but not 423,281,...

# These are looked for in a line's text.
_GAME_LABEL = (
    r"(?:\b(?:game|round|hanchan|table)|半荘|卓) ?#?\d{1,2}(?![\d,.]?\d)"  # Game 1
    r"|(?:第 ?)?\d{1,3} ?(?:回戦?|半荘|戦|試合|卓)目?"  # 第1回戦
)
_DATE = (
    r"\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}日?|\d{1,2}[/月]\d{1,2}日?"  # a day
    r"|\d{1,2}:\d\d(?!\d)"  # a time
    r"|20(?!00)\d\d(?!\d)年?(?:\d{1,2}月)?"  # a year, but not 2000 points
)
_LABELS = re.compile(rf"{_GAME_LABEL}|(?<!\d)(?:{_DATE})", re.IGNORECASE)
# Not within a name, as in 3回生.
_LABELS_APART = re.compile(rf"(?<!\w)(?:{_LABELS.pattern}){{1,3}}(?!\w)", re.IGNORECASE)
_RANK = re.compile(
    r"^(?:\d{1,2}(?:[.．)）](?!\d)|\s)|\d[位着]|[一二三四][位着]\b|\d(?:st|nd|rd|th)\b|トップ |ラス "
    r"|[①-④・•*]|- )"  # or a list's bullet
)
_NO_SCORE = re.compile(r"[(（][^()（）]*[)）]|[-−+±▲△#]\d+(?:,\d{3})*(?:\.\d+)?|(?<!\d)\d{1,2}位|[A-Za-z]\d\d\b")
_SEPARATORS = " \t:：、;|=→"  # no comma, since A,400,250 is two scores
_NAME_AND_SCORE = re.compile(
    rf"""
    (?P<name> [^\t,;|"]+? )
    (?: [{_SEPARATORS}]+ (?: -\ )? | (?<! [\d/.] ) (?! (?<=[ぁ-ヶ]) ー ) )  # after kana, ー is no minus
    (?P<score> [-−‐–—―ー－▲△▼▽(（+＋]? \d [\d,.．]* [)）]? \ ? (?: 点 | pts? )? )
    """,
    re.VERBOSE,
)
_LONGEST_CHAT_LINE = 80

# These match a cell's name_key.
NAME = re.compile(r"名前|なまえ|氏名|(プレイヤー|プレーヤー|選手|対局者)名?|name|player(name)?")
SCORE = re.compile(r"(最終)?(持ち?点|点数|得点|素点|点棒|スコア)|(final)?score")
SEAT = re.compile(r"席|席順|座席|風|seat|wind")
GAME = re.compile(r"回|回戦|回数|半荘|対局|試合|局|番号|#|no\.?|game|round|hanchan")
TABLE = re.compile(r"卓(番号)?|table")
_NUMBERED_GAME = re.compile(r"第?\d+(回戦?|半荘|戦|試合)目?|(game|round|hanchan|table|半荘|卓)#?\d+:?")
SUMMARY = re.compile(
    r"[合小総累]?計|総合|トータル|平均|(平均)?[順着]位|チップ|祝儀|(grand|sub)?totals?|sum|average|rank|place|chips?"
)
_ASIDE = re.compile(r"日付|日時|日|時刻|供託|メモ|備考|検算|チェック|date|time|sticks|notes?|memo|check|id")
PLACE = re.compile(r"第?[1-4一二三四][位着]|トップ|ラス|(1st|2nd|3rd|4th|first|second|third|fourth|last)(place)?")
SAT_OUT = re.compile(r"[-−‐–—―ー/×x*・.]*|休み?|抜け番?|n/?a|out")
TITLE = re.compile(
    rf"({_DATE}).*|.*(曜日?|麻雀|成績表?|結果|例会|大会|リーグ戦?|セット)|今日の?|本日の?"
    r"|(mon|tues|wednes|thurs|fri|satur|sun|to)day|(to)?night|evening|weekly|monthly"
    r"|mahjong|riichi|results?|scores|games|standings|league|club|tournament|session|the|at|of|our|from|with|for"
)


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

    @property
    def is_part_of_name(self) -> bool:
        """False for what often stands beside a name: a date, a place, or the mark of a game sat out."""
        return self.is_name and not any(words.fullmatch(self.key) for words in (PLACE, SAT_OUT, _LABELS))


class Line(NamedTuple):
    number: int
    cells: Sequence[Cell]
    is_spaced: bool = False  # only spaces part its cells, so a name may have been cut in two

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
    text = _plain(text)
    rows = text.splitlines()
    if sum(bool(row.strip(" \t,;")) for row in rows) > _MOST_LINES:
        raise invalid("too_many_games", most=MOST_GAMES)
    # Names hold spaces and figures hold commas, so the rarer marks are tried first.
    with_digits = [_GROUPED.sub("0", row) for row in rows if re.search(r"\d", row)]
    usual = (mark for mark in "\t;|,、：: " if 2 * sum(mark in row for row in with_digits) > len(with_digits))
    delimiter = next(usual, "\t")
    if delimiter == " ":  # "Game 1" is one heading, not a name and a score
        text = _LABELS.sub(lambda label: label[0].replace(" ", ""), text)
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    lines = []
    try:
        for row in reader:
            cells = [_cell(each) for each in row[:_MOST_COLUMNS]]
            if any(each.strip() for each in row[_MOST_COLUMNS:]):
                raise invalid("too_many_players", number=reader.line_num, most=MOST_PLAYERS)
            if any(cell.key for cell in cells):
                lines.append(Line(reader.line_num, cells, is_spaced=delimiter == " "))
    except csv.Error:
        raise invalid("no_games_found", number=reader.line_num) from None
    return lines


def read_chat(text: str) -> list[Line]:
    """Each line as a name and a score, however they are parted, or else as one cell. Dates and ranks are left out."""
    lines = []
    for number, row in _unlabelled_rows(text):
        match = _NAME_AND_SCORE.fullmatch(row) if len(row) <= _LONGEST_CHAT_LINE else None
        cells = [_cell(match["name"]), _cell(match["score"])] if match else [_cell(_LABELS.sub(" ", row))]
        if cells[0].key:
            lines.append(Line(number, cells))
    return lines


def lines_of_scores(text: str) -> list[int]:
    """The line of each number that might be a final score. Results, ranks and remarks in brackets are none."""
    numbers = []
    for number, row in _unlabelled_rows(text):
        rest = _NO_SCORE.sub(" ", _LABELS.sub(" ", row))
        numbers += [number] * len(re.findall(r"\d{2,}", rest))
    return numbers


def joined(cells: Sequence[Cell]) -> Cell:
    return _cell(" ".join(cell.text for cell in cells))


def _unlabelled_rows(text: str) -> Iterator[tuple[int, str]]:
    for number, row in enumerate(_plain(text).splitlines(), 1):
        unlabelled = _LABELS_APART.sub(" ", row).strip(_SEPARATORS)
        yield number, _RANK.sub("", unlabelled).strip(_SEPARATORS)


def _plain(text: str) -> str:
    return text.removeprefix("\ufeff").replace("，", ",").replace("\u3000", " ").replace("\u00a0", " ")


def _cell(text: str) -> Cell:
    text = re.sub(r"^'(?=[-+=@＋－＝＠\d])", "", text.strip())  # the apostrophe keeps a name from being calculated
    return Cell(text=text, key=name_key(text), figure=read_figure(text)) if text else Cell()
