"""Adding to a sheet what was pasted: links to other sheets, or the rows of a spreadsheet."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.forms.names import read_name
from app.forms.query import read_query
from app.forms.sheet import SheetForm
from app.notation.cells import lines_of_scores
from app.notation.spreadsheet import read_spreadsheet
from app.pages.sheet import PAGE
from app.pages.sheet.pasting.routes import is_asked, reply
from app.pages.sheet.undo import Change, Note
from app.scoring.refusal import Refusal, invalid
from app.sheet.merge import Merged, merge
from app.sheet.model import Sheet, added_up
from app.sheet.row import seatings
from app.sheet.tally import tally
from app.web.page import PAGES
from app.web.visit import Visit, read_visit

__all__ = ["add_to", "is_asked", "reply"]

_MOST_LINKS = 64
# Only a name can be other than ASCII, so a chat's words and brackets may follow a link without a space.
# A decoded name may hold those too, which is plain where another key follows it.
_AND = r"&(?:amp;)*"
_PAIR = rf"(?:p=[^&=]{{1,60}}(?={_AND}[\w-]+=)|p=[^\s\u3000&<>\"「」（）。、#]*|[\w-]*=?[\w.%+-]*)"
_LINK = re.compile(rf"(?:/sheet/?\?|^(?=rule=))({_PAIR}(?:{_AND}{_PAIR})*)", re.ASCII)  # or a sheet's bare query
_ADDRESS = re.compile(r"https?://[!-~]*")
_PIECE_OF_LINK = re.compile(r"\b(?:p|g|chips)=|\d_-?\d+\.\d+_", re.ASCII)
_ENDS_IN_NAME = re.compile(r"[&;]p=[^&]*$")
_NEXT_WORD = re.compile(r"\s+(?!https?:)\w")


class Added(NamedTuple):
    sheet: Sheet
    under: Visit  # whose rules the sheet now has: a link's, where the sheet was blank or could not hold its games
    note: Note

    def including(self, merged: Merged) -> "Added":
        note = self.note._replace(
            rows=self.note.rows + len(merged.sheet.rows) - len(self.sheet.rows),
            repeated=self.note.repeated + merged.repeated,
            corrected=(*self.note.corrected, *merged.corrected),
            alike=tuple(sorted({*self.note.alike, *merged.alike})),
            spare_chips=added_up(self.note.spare_chips, merged.spare_chips),
        )
        return self._replace(sheet=merged.sheet, note=note)


def add_to(sheet: Sheet, text: str, visit: Visit) -> Added:
    """A refusal has the `number` of the line at fault, where there is one."""
    links = []
    rest = []
    for number, line in enumerate(text.splitlines(), 1):
        if PAGES["game"].path + "?" in line:
            raise invalid("link_to_a_game", number=number)
        links += [(number, query) for query in _queries(line, number)]
        rest.append(_ADDRESS.sub("", _LINK.sub(" ", line)))
    if len(links) > _MOST_LINKS:
        raise invalid("too_many_links", most=_MOST_LINKS)
    added = Added(sheet=sheet, under=visit, note=Note(Change.MERGED))
    if not links:
        return _with_rows(added, text)
    for number, line in enumerate(rest, 1):
        if _PIECE_OF_LINK.search(line):
            raise invalid("link_in_pieces", number=number)
    for number, query in links:
        try:
            added = _with_link(added, query)
        except Refusal as refusal:
            refusal.facts["number"] = number
            raise
    return _with_any_rows(added, "\n".join(rest))


def _queries(line: str, number: int) -> Iterator[str]:
    for link in _LINK.finditer(line):
        if _ENDS_IN_NAME.search(link[1]) and _NEXT_WORD.match(line, link.end()):  # talk, or more of the name?
            raise invalid("link_in_pieces", number=number)
        yield link[1].rstrip(".,)]")


def _with_any_rows(so_far: Added, text: str) -> Added:
    """What surrounds links is mostly talk or standings. It is passed over unless it has a game's worth of scores."""
    try:
        return _with_rows(so_far, text)
    except Refusal as refusal:
        scores = lines_of_scores(text)
        if len(scores) < so_far.under.rules.players - 1:  # one may be below zero
            return so_far
        if refusal.reason == "no_games_found":
            raise invalid("scores_beside_link", number=scores[0]) from None
        raise


def _with_rows(so_far: Added, text: str) -> Added:
    sheet, rules = so_far.sheet, so_far.under.rules
    added = so_far.including(merge(sheet, read_spreadsheet(text, sheet.names, rules, read_name)))
    new = list(enumerate(added.sheet.rows, 1))[len(sheet.rows) :]
    tied = tuple(number for number, row in new if len(seatings(row, rules)) > 1)
    return added._replace(note=added.note._replace(tied=tied))


def _with_link(so_far: Added, query: str) -> Added:
    theirs = read_visit(PAGE, read_query(query))
    form = SheetForm(theirs.args)
    if not theirs.validate(form) or not form.sheet.names:
        raise invalid("link_unreadable")
    here, there = tally(form.sheet, so_far.under.rules), tally(form.sheet, theirs.rules)
    if there.has_faults:
        raise invalid("link_unreadable")
    if here.has_faults and so_far.sheet.rows:
        raise invalid("link_under_other_rules")
    if here.has_faults or not so_far.sheet.names:
        so_far = so_far._replace(under=theirs)
    elif here.totals != there.totals:
        so_far = so_far._replace(note=so_far.note._replace(other_rules=True))
    return so_far.including(merge(so_far.sheet, form.sheet))
