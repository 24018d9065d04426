"""What the sheet's buttons do. Each gives the address of the state that it leads to."""

from app.forms.query import Query
from app.pages.sheet.entry_forms import chips_query, correction_query
from app.pages.sheet.forms import Change, Panel, Undo, sheet_query, undo_query
from app.pages.sheet.handover import corrected_game, scoreboard_address
from app.pages.sheet.paste import add_to
from app.pages.sheet.screen import Chips, Entry, Roster, Screen
from app.scoring.refusal import invalid
from app.sheet.model import Row, Sheet, check_sheet
from app.web.links import Links
from app.web.visit import Visit


def address_of(links: Links, sheet: Sheet, private: Query = ()) -> str:
    return links.to("sheet", sheet_query(sheet) + private)


def act(visit: Visit, sheet: Sheet, screen: Screen) -> str:
    """Raises `Refusal`."""
    if screen.pasted:
        return _add(visit, sheet, screen.pasted.add.data)
    links, panel, held, undo = visit.links, screen.panel, screen.held, screen.undo
    verb, _, digits = visit.action.partition("-")
    number = int(digits) if digits.isascii() and digits.isdigit() else 0
    match verb, panel:
        case "save", Entry() | Roster() | Chips() if panel:
            return _save(links, sheet, panel, held)
        case "scores", _:
            return address_of(links, sheet, held)
        case "cancel", _:
            return address_of(links, sheet)
        case "players" | "paste", _:
            return address_of(links, sheet, (("show", verb), *held))
        case "chips", _:
            return address_of(links, sheet, (("show", Panel.CHIPS), *chips_query(sheet), *held))
        case "edit", _ if 1 <= number <= len(sheet.rows):
            return address_of(links, sheet, correction_query(number, sheet.rows[number - 1], visit.rules))
        case "delete", Entry(form=form) if form.edit.data:
            at = form.edit.data - 1
            deleted = Undo.of(Change.DELETED, sheet, at=at, was=sheet.rows[at])
            return address_of(links, sheet.with_rows(at, at + 1, []), undo_query(deleted))
        case "drop", Roster(sheet=renamed, problem=None) if 1 <= number <= len(sheet.names):
            names = ["" if each == number else name for each, name in enumerate(renamed.names, 1)]
            return address_of(links, renamed.with_names(names), (("show", Panel.PLAYERS),))
        case "play", Entry(players=players) if len(set(players)) == len(players):
            return scoreboard_address(visit, sheet, players)
        case "play" | "drop", Entry() | Roster() if panel and panel.problem:
            return _save(links, sheet, panel, held)
        case "spare", _ if undo:
            check_sheet(with_chips := sheet.with_more_chips(undo.spare_chips))
            return address_of(links, with_chips, undo_query(undo._replace(spare_chips=())))
        case "undo", _ if undo:
            check_sheet(restored := undo.applied_to(sheet))
            return address_of(links, restored)
    raise invalid("bad_action", "do")


def _add(visit: Visit, sheet: Sheet, text: str) -> str:
    added = add_to(sheet, text, visit)
    if corrected := corrected_game(sheet, text, visit.rules):
        return _correct(visit.links, sheet, *corrected)
    return address_of(added.under.links._replace(lang=visit.links.lang), added.sheet, undo_query(added.undo))


def _correct(links: Links, sheet: Sheet, number: int, row: Row) -> str:
    undo = Undo.of(Change.CORRECTED, sheet, at=number - 1, rows=1, was=sheet.rows[number - 1])
    return address_of(links, sheet.with_rows(number - 1, number, [row]), undo_query(undo))


def _save(links: Links, sheet: Sheet, panel: Entry | Roster | Chips, held: Query) -> str:
    if panel.problem:  # the same screen again, where it is now an error
        if isinstance(panel, Entry):
            return address_of(links, sheet, (*held, ("check", 1)))
        shown = Panel.PLAYERS if isinstance(panel, Roster) else Panel.CHIPS
        return address_of(links, sheet, (("show", shown), *panel.form.query(), *held, ("check", 1)))
    if isinstance(panel, Roster):
        return address_of(links, panel.sheet, held)
    if isinstance(panel, Chips):
        return address_of(links, panel.sheet, (*undo_query(Undo.of(Change.CHIPS, sheet)), *held))
    assert panel.review.row
    if number := panel.form.edit.data:
        return _correct(links, sheet, number, panel.review.row)
    undo = Undo.of(Change.RECORDED, sheet, at=len(sheet.rows), rows=1)
    return address_of(links, sheet.with_rows(undo.at, undo.at + 1, [panel.review.row]), undo_query(undo))
