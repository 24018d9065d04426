"""A paste, and what was changed in its review."""

import re

from app.forms.fields import ListField, QueryField, QueryForm, SwitchField
from app.notation.paste.cells import MOST_COLUMNS, MOST_ROWS
from app.notation.paste.games import Marks
from app.notation.paste.words import Mark
from app.scoring.refusal import invalid
from app.sheet.newcomers import MOST_NEWCOMERS

MOST_PASTED = 60_000  # characters: the largest sheet as a spreadsheet's rows, or as two links
MOST_OF_OUR_CSV = 160_000  # the largest sheet's, which is far quicker to read
MOST_BYTES = 1_000_000  # of either as a form, where a kanji takes nine

_MARK = re.compile(rf"([rc]\d{{1,4}})\.({'|'.join(Mark)})", re.ASCII)


def _read_mark(text: str) -> tuple[str, Mark]:
    """`r3.skip` is about the grid's fourth row, and `c0.name` its first column."""
    match = _MARK.fullmatch(text)
    if not match:
        raise invalid("bad_action")
    return match[1], Mark(match[2])


def _read_who(text: str) -> tuple[str, str]:
    """A new name's key, which has no space, and the player that it is taken for, if any."""
    key, _, player = text.partition(" ")
    return key, player


class PasteForm(QueryForm):
    add = QueryField[str](default="", limit=MOST_BYTES)
    review = SwitchField()  # a person is there, so rows are shown even where nothing is in doubt
    accept = SwitchField()
    # Where either repeats, the last counts.
    mark = ListField(_read_mark, most=MOST_ROWS + MOST_COLUMNS + 1)
    who = ListField(_read_who, most=MOST_NEWCOMERS + 1, limit=2000)

    @property
    def text(self) -> str:
        """A browser sends a line break as two characters."""
        return self.add.data.replace("\r\n", "\n")

    def changed(self, suggested: Marks) -> Marks:
        changes = dict(self.mark.data)
        return Marks(
            rows=tuple(changes.get(f"r{row}", mark) for row, mark in enumerate(suggested.rows)),
            columns=tuple(changes.get(f"c{column}", mark) for column, mark in enumerate(suggested.columns)),
        )
