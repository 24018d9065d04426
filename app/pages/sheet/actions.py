"""What the sheet's buttons do. Each gives the address of the state that it leads to."""

from app.forms.query import Query
from app.pages.sheet.entry_forms import chips_query, correction_query
from app.pages.sheet.forms import Panel
from app.pages.sheet.opened import Opened
from app.pages.sheet.paste import add_to
from app.pages.sheet.screen import Chips, Entry, Roster, Screen
from app.pages.sheet.undo import Change, Note
from app.scoring.refusal import invalid
from app.sheet.arrival import Arrival, arrive
from app.sheet.model import name_key
from app.sheet.row import Slot
from app.web.sheet_handover import scoreboard_address


def act(opened: Opened, screen: Screen) -> str:
    """Raises `Refusal`."""
    visit, sheet = opened.visit, opened.sheet
    if screen.pasted:
        added = add_to(sheet, screen.pasted.add.data, visit)
        return opened.changed_to(added.sheet, added.note, links=added.under.links._replace(lang=visit.links.lang))
    panel, held, undoing = screen.panel, screen.held, screen.undoing
    verb, _, digits = visit.action.partition("-")
    number = int(digits) if digits.isascii() and digits.isdigit() else 0
    match verb, panel:
        case "save", Entry() | Roster() | Chips() if panel:
            return _save(opened, panel, held)
        case "scores", _:
            return opened.address(held)
        case "cancel", _:
            return opened.address()
        case "players" | "paste", _:
            return opened.address((("show", verb), *held))
        case "chips", _:
            return opened.address((("show", Panel.CHIPS), *chips_query(sheet), *held))
        case "edit", _ if 1 <= number <= len(sheet.rows):
            return opened.address(correction_query(number, sheet.rows[number - 1], visit.rules))
        case "delete", Entry(form=form) if number := form.edit.data:
            return opened.changed_to(sheet.with_rows(number - 1, number, []), Note(Change.DELETED, number))
        case "drop", Roster(sheet=renamed, problem=None) if 1 <= number <= len(sheet.names):
            return opened.changed_to(renamed.without_player(number - 1), private=(("show", Panel.PLAYERS),))
        case "play", Entry(players=players) if opened.stamp and len(set(players)) == len(players):
            return scoreboard_address(visit, sheet, opened.stamp, players, Slot())
        case "play" | "drop", Entry() | Roster() if panel and panel.problem:
            return _save(opened, panel, held)
        case "spare", _ if undoing and (note := undoing.note):
            from_the_start = opened._replace(sheet=undoing.before(sheet) or sheet)
            return from_the_start.changed_to(sheet.with_more_chips(note.spare_chips), note._replace(spare_chips=()))
        case "undo", _ if undoing and (before := undoing.before(sheet)):
            return opened.changed_to(before)
    raise invalid("bad_action", "do")


def bring(opened: Opened, game: Arrival) -> str:
    """The address of the sheet with a game from the scoreboard."""
    arrived = arrive(opened.sheet, opened.stamp.id if opened.stamp else "", game, opened.visit.rules)
    names = [arrived.sheet.names[player] for player in arrived.sheet.rows[arrived.number - 1].players]
    known = {name_key(name) for name in names}
    called = game.names if any(name_key(name) not in known for name in game.names) else ()
    change = Change.CORRECTED if arrived.was_there else Change.RECORDED
    return opened.changed_to(arrived.sheet, Note(change, arrived.number, called=called))


def _save(opened: Opened, panel: Entry | Roster | Chips, held: Query) -> str:
    sheet = opened.sheet
    if panel.problem:  # the same screen again, where it is now an error
        if isinstance(panel, Entry):
            return opened.address((*held, ("check", 1)))
        shown = Panel.PLAYERS if isinstance(panel, Roster) else Panel.CHIPS
        return opened.address((("show", shown), *panel.form.query(), *held, ("check", 1)))
    if isinstance(panel, Roster):
        return opened.changed_to(panel.sheet, private=held)
    if isinstance(panel, Chips):
        return opened.changed_to(panel.sheet, Note(Change.CHIPS), private=held)
    assert panel.review.row
    number = panel.form.edit.data or len(sheet.rows) + 1
    change = Change.CORRECTED if panel.form.edit.data else Change.RECORDED
    return opened.changed_to(sheet.with_rows(number - 1, number, [panel.review.row]), Note(change, number))
