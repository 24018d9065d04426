"""Pasted text as a grid of cells."""

import csv
import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from itertools import groupby, islice, pairwise, takewhile
from typing import NamedTuple

from app.game.results import THOUSAND
from app.notation.figures import read_figure
from app.notation.paste.words import CONTENT, GAME_LABEL, HEADING, WINDS, Mark, mark_of
from app.scoring.refusal import invalid
from app.sheet.model import MOST_GAMES, name_key

MOST_ROWS = MOST_GAMES * 6  # as a list, a game has four lines, and may have a heading and a remark
MOST_COLUMNS = MOST_GAMES + 10
MOST_CELLS = 30_000  # with the empty ones
_LONGEST_CELL = 80
_MOST_LABELS = 8  # before a line's first name

_PLAIN = str.maketrans("，：\u3000\u00a0", ",:  ", "\ufeff\u200b")
_GROUPED = r"(?<![\d,])\d{1,3},\d00(?!,?\d)"  # 42,300, but not 423,281,...
_NAME_THEN_SCORE = re.compile(r"(?:[^\d\s,;|][ :]+|[ぁ-鿿가-힣])[-▲△]?\d{3}")
_SIGNED_IN_BRACKETS = re.compile(r"[(（]([-−+±▲][\d.]+|0\.0)(?:,[^()]{0,9})?[)）]")  # as Tenhou writes a result
_WORD = re.compile(
    rf"(?:{GAME_LABEL})(?![\w,.])|^(?:\d[位着위등]|[・•])|[🥇🥈🥉|]|(?:{_GROUPED}|(?<=\d):\d\d|[^\s:,、=→|])+", re.I
)
_WINDS = [re.compile(rf"(?<!\S)(?:{wind})[ :]", re.I) for wind in WINDS]
_SLASH_BEFORE_SCORE = re.compile(r"(?<=[^\W\d])[/／](?=[-−▲△+]?\d)")
_FLOAT = re.compile(r"[-+]?\d{1,7}\.(?:\d{4,20}|\d{1,20}e[-+]?0?\d)", re.I | re.ASCII)  # as a program prints one
# A chat's export: "21:04<tab>Ann<tab>", "[8/1/27, 21:04:11] Ann: ", or KakaoTalk's two.
_TIME_AND_SENDER = re.compile(
    r"\d\d?:\d\d\t[^\t]{1,30}\t|\[?[\d/., ]{0,12}\d:\d\d[\d: APM]{0,6}(?:\]| -) [^:]{1,30}: "
    r"|\[[^\]]{1,30}\] \[오[전후] \d\d?:\d\d\] |[\d년월일. ]{8,16}오[전후] \d\d?:\d\d, [^:]{1,30} : "
)
# 田中0 or B281, but not P1. Only after kana is ー a long vowel rather than a minus.
_GLUED = re.compile(r"(.*?[^\W\d])((?:(?:[-−▲△+]|(?<![ぁ-ヶ])ー|(?<![a-zA-Z]))\d|\d(?=[\d,]{2}))[\d,.]*[点점分]?)")


class Cell(NamedTuple):
    text: str = ""
    key: str = ""
    figure: Decimal | None = None
    holds: Mark | None = Mark.SKIP  # what it looks like; None for a heading
    heads: Mark | None = None
    is_known: bool = False  # as a name on the roster

    @property
    def is_word(self) -> bool:
        """Whether it could be a name. 東 and E are names as well as seats."""
        return self.is_known or self.holds in (Mark.NAME, Mark.SEAT)


class Line(NamedTuple):
    number: int  # in the text, from 1
    cells: Sequence[Cell]
    is_spaced: bool  # only spaces part its cells

    @property
    def label(self) -> Cell:
        return next(cell for cell in self.cells if cell.key)

    def count(self, *holds: Mark) -> int:
        return sum(cell.holds in holds for cell in self.cells)


def is_counter(cells: Sequence[Cell]) -> bool:
    """Whether its figures, if any, could number games, weeks or places."""
    figures = [cell.figure for cell in cells if cell.figure is not None]
    counts_up = len(figures) > 1 and all(later == earlier + 1 for earlier, later in pairwise(figures))
    return counts_up or all(figure in range(1, 13) for figure in figures)


def read_grid(text: str, roster: Sequence[str], players: int) -> list[Line]:
    """The lines that hold anything, all of one width."""
    cutter = _Cutter(roster, players, has_seats=all(wind.search(text) for wind in _WINDS[:players]))
    rows = [(number, row) for number, row in enumerate(text.translate(_PLAIN).splitlines(), 1) if row.strip(" \t,;|")]
    if len(rows) > MOST_ROWS:
        raise invalid("too_many_lines", most=MOST_ROWS)
    lines = _paired([cutter.line(number, row) for number, row in rows])
    if all(line.is_spaced and line.count(Mark.SCORE) < 2 for line in lines):  # so a dash is no game sat out
        lines = [line._replace(cells=[cell for cell in line.cells if cell.holds is not Mark.SKIP]) for line in lines]
    lines = _aligned([line for line in lines if any(cell.key for cell in line.cells)], players)
    width = max((len(line.cells) for line in lines), default=0)
    if width > MOST_COLUMNS or width * len(lines) > MOST_CELLS:
        raise invalid("too_many_cells", columns=MOST_COLUMNS, most=MOST_CELLS)
    return [line._replace(cells=[*line.cells, *[Cell()] * (width - len(line.cells))]) for line in lines]


def _figure(text: str) -> Decimal | None:
    if _FLOAT.fullmatch(text):
        return round(Decimal(text), 3)
    if re.fullmatch(r"[^.]{1,4}\.\dk|-?\d\dk", text) and (thousands := read_figure(text[:-1])) is not None:
        return thousands * THOUSAND
    return read_figure(text)


class _Cutter:
    def __init__(self, roster: Sequence[str], players: int, has_seats: bool) -> None:
        self.known, self.players, self.has_seats = set(map(name_key, roster)), players, has_seats
        self.cell = cache(self._cell)
        spaced = sorted((name for name in roster if " " in name), key=len, reverse=True)
        self.word = re.compile("".join(rf"{re.escape(name)}(?![^\W\d])|" for name in spaced) + _WORD.pattern, re.I)

    def _cell(self, text: str) -> Cell:
        text = text.strip().removeprefix("'")[:_LONGEST_CELL]  # an apostrophe keeps a spreadsheet's text as text
        key = name_key(text)
        figure = None if re.fullmatch(r"0+[1-9]\d*", key) else _figure(_SIGNED_IN_BRACKETS.sub(r"\1", text))
        if figure is not None or key in self.known:
            return Cell(text, key, figure, Mark.NAME if figure is None else Mark.SCORE, is_known=key in self.known)
        heads = mark_of(HEADING, key)
        return Cell(text, key, holds=None if heads else mark_of(CONTENT, key) or Mark.NAME, heads=heads)

    def line(self, number: int, row: str) -> Line:
        """Names hold spaces and figures hold commas, so the rarer marks are tried first."""
        row = _SLASH_BEFORE_SCORE.sub(" ", row)
        bare = re.sub(_GROUPED, "000", _SIGNED_IN_BRACKETS.sub(" 000", row))
        is_talk = len(_NAME_THEN_SCORE.findall(bare)) > 1
        if is_talk and (sent := _TIME_AND_SENDER.match(row)):  # the sender's name is no seat
            heading = Cell(sent[0].strip(), name_key(sent[0]))
            return Line(number, [heading, *self._joined(self._words(row[sent.end() :]))], is_spaced=True)
        delimiter = next((mark for mark in ("\t" if is_talk else "\t;|,、") if mark in bare), None)
        if not delimiter:
            return Line(number, self._joined(self._words(row)), is_spaced=True)
        cells = list(map(self.cell, next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))))
        while cells and not cells[-1].key:
            cells.pop()
        return Line(number, cells, is_spaced=False)

    def _words(self, row: str) -> list[Cell]:
        words = [self.cell(word) for word in self.word.findall(_SIGNED_IN_BRACKETS.sub(r" (\1) ", row))]
        if sum(word.figure is not None for word in words[1:]) > any("(" in word.text for word in words):
            return words
        cells: list[Cell] = []
        for word in words:
            glued = word.holds is Mark.NAME and not word.is_known and _GLUED.fullmatch(word.text)
            cells += map(self.cell, glued.groups()) if glued else [word]
        return cells

    def _joined(self, words: list[Cell]) -> list[Cell]:
        """Words that stand together are one name, unless there are enough of them for a table."""
        runs = [len(list(run)) for is_figure, run in groupby(words, lambda word: word.figure is not None) if is_figure]
        may_be_table = not runs or max(runs) >= self.players
        cells: list[Cell] = []
        for is_name, group in groupby(words, key=lambda word: word.is_word and word.figure is None):
            run = list(group)
            is_table = may_be_table and len(run) >= self.players
            if self.has_seats and len(run) > 1 and run[0].holds is Mark.SEAT:
                cells.append(run.pop(0))
            if not is_name or is_table or sum(word.is_known for word in run) > 1:
                cells += run
            else:
                cells.append(self.cell(" ".join(word.text for word in run)))
        return cells


def _paired(lines: list[Line]) -> list[Line]:
    """Text copied from a picture or an app may have each score on the line under its name."""
    names, scores = lines[::2], lines[1::2]
    if len(names) != len(scores) or any(len(line.cells) != 1 for line in lines):
        return lines
    if not (all(line.cells[0].is_word for line in names) and all(line.count(Mark.SCORE) for line in scores)):
        return lines
    return [name._replace(cells=[*name.cells, *score.cells]) for name, score in zip(names, scores, strict=True)]


def _aligned(lines: list[Line], players: int) -> list[Line]:
    """Indents a chat's lines so that their names stand in one column, and a header that has no corner cell."""
    chat = {at: line.cells for at, line in enumerate(lines) if line.is_spaced and line.count(Mark.SCORE)}
    names = {at: [cell.holds is Mark.NAME or cell.heads is Mark.STICKS for cell in chat[at][:-1]] for at in chat}
    starts = {at: are_names.index(True) for at, are_names in names.items() if any(are_names)}
    furthest = min(max(starts.values(), default=0), _MOST_LABELS)
    indents = {at: furthest - start for at, start in starts.items()}
    for at, line in enumerate(lines):
        if line.count(Mark.NAME) >= players and line.cells[0].is_word and not line.count(Mark.SCORE):
            below = [each.cells for each in lines[at + 1 : at + 4]]
            spare = min(max(map(len, below), default=0) - len(line.cells), _MOST_LABELS)
            indents[at] = len(list(takewhile(is_counter, islice(zip(*below, strict=False), max(spare, 0)))))
    return [line._replace(cells=[*[Cell()] * indents.get(at, 0), *line.cells]) for at, line in enumerate(lines)]
