"""Adding to a sheet what was pasted: links to other sheets, or the rows of a spreadsheet."""

import re
from typing import NamedTuple

from app.forms.names import read_name
from app.forms.query import read_query
from app.forms.sheet import Caveat, SheetForm
from app.game.merge import merge
from app.game.sheet import Sheet
from app.game.tally import tally
from app.notation.spreadsheet import read_spreadsheet
from app.scoring.refusal import Refusal, invalid
from app.web.links import PATHS
from app.web.visit import Visit, read_visit

_MOST_LINKS = 64
# A sheet's link or its bare query. A chat's brackets and full stop are no part of it.
_LINK = re.compile(r"(?:/sheet/?\?|^(?=rule=))([^\s<>\"「」（）。、#]+)")


class Added(NamedTuple):
    sheet: Sheet
    under: Visit  # whose rules the sheet now has: a link's, where the sheet was blank or could not hold its games
    repeated: int = 0
    caveats: tuple[Caveat, ...] = ()


def add_to(sheet: Sheet, text: str, visit: Visit) -> Added:
    """A refusal has the `number` of the line at fault, where there is one."""
    lines = list(enumerate(text.splitlines(), 1))
    links = [(number, query) for number, line in lines for query in _LINK.findall(line)]
    if not links:
        if PATHS["game"] + "?" in text:
            raise invalid("link_to_a_game")
        merged = merge(sheet, read_spreadsheet(text, sheet.names, visit.rules, read_name))
        return Added(sheet=merged.sheet, under=visit, repeated=merged.repeated)
    if len(links) > _MOST_LINKS:
        raise invalid("too_many_links", most=_MOST_LINKS)
    added = Added(sheet=sheet, under=visit)
    for number, query in links:
        try:
            added = _with_link(added, query.rstrip(".,)]"))
        except Refusal as refusal:
            refusal.facts["number"] = number
            raise
    return added


def _with_link(so_far: Added, query: str) -> Added:
    theirs = read_visit("sheet", read_query(query))
    form = SheetForm(theirs.args)
    if not theirs.validate(form) or not form.sheet.names:
        raise invalid("link_unreadable")
    under = so_far.under
    here, there = tally(form.sheet, under.rules), tally(form.sheet, theirs.rules)
    if there.has_faults:
        raise invalid("link_unreadable")
    if here.has_faults and so_far.sheet.rows:
        raise invalid("link_under_other_rules")
    if here.has_faults or not so_far.sheet.names:
        under, here = theirs, there
    merged = merge(so_far.sheet, form.sheet)
    found = {Caveat.CHIPS: merged.chips_left_out, Caveat.RULES: here.totals != there.totals}
    return Added(
        sheet=merged.sheet,
        under=under,
        repeated=so_far.repeated + merged.repeated,
        caveats=tuple(caveat for caveat in Caveat if found[caveat] or caveat in so_far.caveats),
    )
