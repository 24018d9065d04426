"""Merging the sheets whose links are in a paste, whatever talk surrounds them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.forms.query import read_query
from app.forms.sheet import SheetForm
from app.notation.paste.words import DAY, GAME_LABEL
from app.pages.sheet import PAGE
from app.pages.sheet.undo import Note
from app.scoring.refusal import Refusal, invalid
from app.sheet.merge import Merged, merge
from app.sheet.model import Sheet, added_up
from app.sheet.tally import tally
from app.web.identity import StampForm
from app.web.page import PAGES
from app.web.visit import Visit, read_visit

_MOST_LINKS = 64
# Only names, titles and reasons can be other than ASCII, so a chat's words may follow a link without a space.
# A decoded name may hold those too, which is plain where another key follows it.
_AND = r"&(?:amp;)*"
_WORDS = "(?:p|title|adj)="
_WHOLE_WORDS = rf"{_WORDS}[^&=]{{1,60}}(?={_AND}[\w-]+=)"
_PAIR = rf"(?:{_WHOLE_WORDS}|{_WORDS}[^\s\u3000&<>\"「」（）。、#]*|[\w-]*=?[\w.%+-]*)"
_LINK = re.compile(rf"(?:/sheet/?\?|^(?=rule=))({_PAIR}(?:{_AND}{_PAIR})*)", re.ASCII)  # or a sheet's bare query
_ADDRESS = re.compile(r"https?://[!-~]*")
_PIECE_OF_LINK = re.compile(r"\b(?:p|g|chips)=|\d_-?\d+\.\d+_", re.ASCII)
_ENDS_IN_NAME = re.compile(r"[&;]p=[^&]*$")
_NEXT_WORD = re.compile(r"\s+(?!https?:)\w")
_NO_SCORE = re.compile(
    rf"""{GAME_LABEL.replace(" ", "[ ]").replace("#", "[#]")}
    | {DAY.pattern.replace(" ", "[ ]")} | (?<![\d/])\d\d?(?:[/月:]|월[ ]?)\d\d?(?![\d/]) | \b20(?!00)\d\d\b  # dates
    | [(（][^()（）]*[)）] | [-−+±▲△\#]\d[\d,.]* | ^\d\d?[.)\s]  # a remark, a result, a line's number
    | \b\d\d?[位위등] | [a-z]\d\d\b  # a rank, a name
    """,
    re.VERBOSE | re.IGNORECASE,
)


class Added(NamedTuple):
    sheet: Sheet
    under: Visit  # whose rules the sheet now has: a link's, where the sheet was blank or could not hold its games
    note: Note

    def including(self, merged: Merged) -> "Added":
        note = self.note._replace(
            rows=self.note.rows + len(merged.sheet.rows) - len(self.sheet.rows),
            players=self.note.players + len(merged.sheet.names) - len(self.sheet.names),
            repeated=self.note.repeated + merged.repeated,
            corrected=(*self.note.corrected, *merged.corrected),
            alike=tuple(sorted({*self.note.alike, *merged.alike})),
            spare_chips=added_up(self.note.spare_chips, merged.spare_chips),
        )
        return self._replace(sheet=merged.sheet, note=note)


def with_links(added: Added, text: str) -> tuple[Added, str | None]:
    """Also gives the text without its links, or None where it has none. A refusal has the `number` of its line."""
    links = []
    rest = []
    for number, line in enumerate(text.splitlines(), 1):
        if PAGES["game"].path + "?" in line:
            raise invalid("link_to_a_game", number=number)
        links += [(number, query) for query in _queries(line, number)]
        rest.append(_ADDRESS.sub("", _LINK.sub(" ", line)))
    if len(links) > _MOST_LINKS:
        raise invalid("too_many_links", most=_MOST_LINKS)
    if not links:
        return added, None
    for number, line in enumerate(rest, 1):
        if _PIECE_OF_LINK.search(line):
            raise invalid("link_in_pieces", number=number)
    for number, query in links:
        try:
            added = _with_link(added, query)
        except Refusal as refusal:
            refusal.facts["number"] = number
            raise
    return added, "\n".join(rest)


def lines_of_scores(text: str) -> list[int]:
    """The line of each number that might be a final score."""
    lines = enumerate(text.splitlines(), 1)
    return [number for number, line in lines for _ in re.findall(r"\d{2,}", _NO_SCORE.sub(" ", line))]


def _queries(line: str, number: int) -> Iterator[str]:
    for link in _LINK.finditer(line):
        if _ENDS_IN_NAME.search(link[1]) and _NEXT_WORD.match(line, link.end()):  # talk, or more of the name?
            raise invalid("link_in_pieces", number=number)
        yield link[1].rstrip(".,)]")


def _with_link(so_far: Added, query: str) -> Added:
    theirs = read_visit(PAGE, read_query(query))
    form = SheetForm(theirs.args)
    if theirs.problems_in(StampForm(theirs.args), form) or not form.sheet.names:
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
