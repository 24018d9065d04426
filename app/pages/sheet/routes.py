"""The score sheet: its page, its JSON, its CSV and its QR code."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Blueprint
from werkzeug import Response

from app.forms.query import Query
from app.forms.sheet import SheetForm, sheet_query
from app.game.results import THOUSAND
from app.pages.sheet import CSV, PAGE, QR_CODE
from app.pages.sheet import entry as sheet_entry
from app.pages.sheet.actions import act, bring
from app.pages.sheet.export import sheet_csv
from app.pages.sheet.forms import MOST_PASTED, Panel
from app.pages.sheet.opened import Opened
from app.pages.sheet.screen import Chips, Entry, Roster, Screen, read_screen
from app.pages.sheet.standings import shown_sheet
from app.scoring.refusal import Refusal
from app.sheet.model import Sheet
from app.sheet.row import unexplained_busts
from app.sheet.tally import Tally, tally
from app.web.identity import StampForm, before_the_cut, stamp_for
from app.web.qr import fits_qr, qr_reply
from app.web.replies import go, json_reply, render
from app.web.sheet_handover import ArrivalForm
from app.web.state import State
from app.web.visit import Visit, read_visit

blueprint = Blueprint("sheet", __name__)


class _Addresses(NamedTuple):
    query: str  # as the device keeps it
    sheet: str
    scores: str  # with a half-entered game
    paste: str
    csv: str
    qr: str


@blueprint.route(PAGE.path, methods=["GET", "POST"])  # only a paste is posted, since it may outgrow a URL
def page() -> Response:
    visit = read_visit(PAGE)
    stamped, form = StampForm(visit.args), SheetForm(visit.args)
    if not visit.validate(stamped, form):
        return _unreadable(visit, stamped, form)
    sheet = form.sheet
    query = sheet_query(sheet)
    opened = Opened(visit, sheet, query, stamp_for(visit, query, stamped.stamp) if sheet.names else None)
    screen = read_screen(visit, sheet)
    try:
        if "game" in visit.args:
            visit.require(arriving := ArrivalForm(visit.args))
            return go(visit, bring(opened, arriving.arrival))
        if (visit.action or screen.pasted) and not visit.problems_in(*screen.forms):
            return go(visit, act(opened, screen))
    except Refusal as refusal:
        screen.refuse(refusal)

    counted = tally(sheet, visit.rules)
    if fault := _first_fault(counted):
        form.refuse(fault)
    return render(
        visit,
        f"sheet/{screen.shown}.html",
        forms=(*screen.forms, form),
        state=opened.state(screen.query),
        hidden=query + screen.without_controls,
        addresses=_addresses(visit, opened.state().copied, () if screen.entry.form.edit.data else screen.held),
        fits_qr=fits_qr,
        sheet=sheet,
        shown=shown_sheet(sheet, counted, visit.rules, visit.say),
        panel=screen.panel,
        **_controls(visit, sheet, screen),
    )


@blueprint.get("/mahjong/api/sheet")
def json() -> Response:
    visit = read_visit(PAGE)
    sheet, counted, state = _sound_sheet(visit)
    by_seat = [game.results.values() for game in counted.games]
    untold = [game.number for game in counted.games if unexplained_busts(game.row, visit.rules)]
    standings = [
        {
            "player": total.player + 1,
            "rank": total.rank,
            "total": total.points / THOUSAND,
            "games": total.games,
            "average_place": total.average_place,
            "places": total.places,
        }
        for total in counted.standings
    ]
    return json_reply(
        {
            "rule": visit.rules.id,
            "players": sheet.names,
            "results": [[result.total / THOUSAND for result in results] for results in by_seat],
            "places": [[result.place for result in results] for results in by_seat],
            "chips": sheet.balances,
            "totals": [total.points / THOUSAND for total in counted.totals],
            "standings": standings,
            "notes": [visit.say.t.sheet.unexplained.format(number) for number in untold],
            "url": visit.share(state.copied),
        }
    )


@blueprint.get(CSV.path)
def csv() -> Response:
    visit = read_visit(CSV)
    sheet, counted, _ = _sound_sheet(visit)
    headers = {"Content-Disposition": "attachment; filename=fuhan-sheet.csv"}
    return Response(sheet_csv(sheet, counted, visit.rules, visit.say), mimetype="text/csv", headers=headers)


@blueprint.get(QR_CODE.path)
def qr_code() -> Response:
    visit = read_visit(QR_CODE)
    _, _, state = _sound_sheet(visit)
    return qr_reply(visit.share(state.copied, "sheet"))


def _sound_sheet(visit: Visit) -> tuple[Sheet, Tally, State]:
    stamped, form = StampForm(visit.args), SheetForm(visit.args)
    visit.require(stamped, form)
    counted = tally(form.sheet, visit.rules)
    if fault := _first_fault(counted):
        raise fault
    query = sheet_query(form.sheet)
    return form.sheet, counted, State(shared=query, stamp=stamped.stamp and stamp_for(visit, query, stamped.stamp))


def _first_fault(counted: Tally) -> Refusal | None:
    for game in counted.games:
        if game.fault:
            game.fault.facts["number"] = game.number
            return game.fault
    return None


def _unreadable(visit: Visit, stamped: StampForm, form: SheetForm) -> Response:
    """Of a link that was cut short, only the cut is a mistake: the rest follows from it."""
    is_cut = bool(stamped.problems)
    left_visit = read_visit(PAGE, before_the_cut()) if is_cut else visit
    left = SheetForm(left_visit.args)
    is_sound = left.validate()
    salvaged = (left.sheet if is_cut and left.sheet.names else None) if is_sound else left.salvaged()
    forms = (stamped,) if is_cut else (form,)
    return render(
        visit,
        "sheet/unreadable.html",
        forms=forms,
        hidden=[(field.name, text) for field in (*stamped, *form) for text in field.given],
        mistaken=[field for each in forms for field in each if field.errors],
        salvaged=salvaged,
        rest=left_visit.links.to("sheet", sheet_query(salvaged)) if salvaged else None,
    )


def _addresses(visit: Visit, query: Query, held: Query) -> _Addresses:
    links = visit.links
    kept = links._replace(lang=None).query(query)  # encoded once, since it can be long
    search = f"?{kept}&lang={links.lang}" if links.lang else f"?{kept}"
    return _Addresses(
        query=kept,
        sheet=links.path("sheet") + search,
        scores=f"{links.path('sheet')}{search}&{urlencode([pair for pair in held if pair[1]])}",
        paste=f"{links.path('sheet')}{search}&show={Panel.PASTE}",
        csv=links.path("sheet_csv") + search,
        qr=links.path("sheet_qr") + search,
    )


def _controls(visit: Visit, sheet: Sheet, screen: Screen) -> dict[str, Any]:
    say, panel = visit.say, screen.panel
    if isinstance(panel, Roster):
        return {"boxes": sheet_entry.name_boxes(panel.form, sheet, visit.rules)}
    if isinstance(panel, Chips):
        return {"lines": sheet_entry.chip_lines(panel.form, panel.sheet)}
    if not isinstance(panel, Entry):
        return {"pasted": screen.pasted, "most_pasted": MOST_PASTED}
    lines = sheet_entry.entry_lines(panel.form, panel.extras, panel.players, panel.review, sheet)
    undo = screen.undoing.note if screen.undoing else None
    merge_note = sheet_entry.merge_note(undo, sheet, say) if undo else None
    is_blank = not any(line.typed for line in lines)
    return {
        "lines": lines,
        "roster": list(enumerate(sheet.names, 1)) if len(sheet.names) > len(lines) else None,  # to choose from
        "seatings": sheet_entry.seating_choices(panel.review, panel.extras, lines, say),
        "remark": sheet_entry.remark(panel.review, visit.rules, say),
        "undone": sheet_entry.what_was_done(undo, say) if undo and is_blank and not merge_note else None,
        "merge_note": merge_note,
    }
