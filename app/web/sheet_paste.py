"""Adding to a sheet what was pasted: links to other sheets, or the rows of a spreadsheet."""

import re
from typing import NamedTuple

from app.forms.names import read_name
from app.forms.query import read_query
from app.forms.sheet import MOST_NAMED, Change, SheetForm, Undo
from app.game.merge import Merged, merge
from app.game.sheet import Sheet, added_up, seatings
from app.game.tally import tally
from app.notation.spreadsheet import read_spreadsheet
from app.scoring.refusal import Refusal, invalid
from app.web.links import PATHS
from app.web.visit import Visit, read_visit

_MOST_LINKS = 64
# Only a name can be other than ASCII, so a chat's words and brackets may follow a link without a space.
_PAIR = r"(?:p=[^\s\u3000&<>\"「」（）。、#]*|[\w-]*=?[\w.%+-]*)"
_LINK = re.compile(rf"(?:/sheet/?\?|^(?=rule=))({_PAIR}(?:&{_PAIR})*)", re.ASCII)  # or a sheet's bare query


class Added(NamedTuple):
    sheet: Sheet
    under: Visit  # whose rules the sheet now has: a link's, where the sheet was blank or could not hold its games
    undo: Undo

    def including(self, merged: Merged) -> "Added":
        undo = self.undo._replace(
            rows=len(merged.sheet.rows) - self.undo.at,
            repeated=self.undo.repeated + merged.repeated,
            alike=tuple(sorted({*self.undo.alike, *merged.alike}))[:MOST_NAMED],
            spare_chips=added_up(self.undo.spare_chips, merged.spare_chips),
        )
        return self._replace(sheet=merged.sheet, undo=undo)


def add_to(sheet: Sheet, text: str, visit: Visit) -> Added:
    """A refusal has the `number` of the line at fault, where there is one."""
    links = []
    for number, line in enumerate(text.splitlines(), 1):
        if PATHS["game"] + "?" in line:
            raise invalid("link_to_a_game", number=number)
        links += [(number, query.rstrip(".,)]")) for query in _LINK.findall(line)]
    if len(links) > _MOST_LINKS:
        raise invalid("too_many_links", most=_MOST_LINKS)
    added = Added(sheet=sheet, under=visit, undo=Undo.of(Change.MERGED, sheet, at=len(sheet.rows)))
    for number, query in links:
        try:
            added = _with_link(added, query)
        except Refusal as refusal:
            refusal.facts["number"] = number
            raise
    return added if links else _with_rows(added, text)


def _with_rows(so_far: Added, text: str) -> Added:
    sheet, rules = so_far.sheet, so_far.under.rules
    added = so_far.including(merge(sheet, read_spreadsheet(text, sheet.names, rules, read_name)))
    new = list(enumerate(added.sheet.rows, 1))[len(sheet.rows) :]
    tied = tuple(number for number, row in new if len(seatings(row, rules)) > 1)
    return added._replace(undo=added.undo._replace(tied=tied[:MOST_NAMED]))


def _with_link(so_far: Added, query: str) -> Added:
    theirs = read_visit("sheet", read_query(query))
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
        so_far = so_far._replace(undo=so_far.undo._replace(other_rules=True))
    return so_far.including(merge(so_far.sheet, form.sheet))
