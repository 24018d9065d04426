"""The score sheet: its page, its JSON, its CSV and its QR code."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Blueprint
from werkzeug import Response

from app.forms.query import Query
from app.game.results import THOUSAND
from app.pages.sheet import CSV, PAGE, QR_CODE
from app.pages.sheet import entry as sheet_entry
from app.pages.sheet.actions import act, address_of
from app.pages.sheet.export import sheet_csv
from app.pages.sheet.forms import MOST_PASTED, Panel, SheetForm, sheet_query
from app.pages.sheet.screen import Chips, Entry, Roster, Screen, read_screen
from app.pages.sheet.standings import shown_sheet
from app.scoring.refusal import Refusal
from app.sheet.model import Sheet, unexplained_busts
from app.sheet.tally import Tally, tally
from app.web.qr import fits_qr, qr_reply
from app.web.replies import go, json_reply, render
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
    form = SheetForm(visit.args)
    if not visit.validate(form):
        return _unreadable(visit, form)
    sheet = form.sheet
    screen = read_screen(visit, sheet)
    if (visit.action or screen.pasted) and not visit.problems_in(*screen.forms):
        try:
            return go(visit, act(visit, sheet, screen))
        except Refusal as refusal:
            screen.refuse(refusal)

    counted = tally(sheet, visit.rules)
    if fault := _first_fault(counted):
        form.refuse(fault)
    query = sheet_query(sheet)
    return render(
        visit,
        f"sheet/{screen.shown}.html",
        forms=(*screen.forms, form),
        state=State(shared=query, private=screen.query),
        hidden=query + screen.without_controls,
        addresses=_addresses(visit, query, () if screen.entry.form.edit.data else screen.held),
        fits_qr=fits_qr,
        sheet=sheet,
        shown=shown_sheet(sheet, counted, visit.rules, visit.say),
        panel=screen.panel,
        **_controls(visit, sheet, screen),
    )


@blueprint.get("/mahjong/api/sheet")
def json() -> Response:
    visit = read_visit(PAGE)
    sheet, counted = _sound_sheet(visit)
    by_seat = [game.results.values() for game in counted.games]
    untold = [game.number for game in counted.games if unexplained_busts(game.row.finish, visit.rules)]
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
            "url": visit.share(sheet_query(sheet)),
        }
    )


@blueprint.get(CSV.path)
def csv() -> Response:
    visit = read_visit(CSV)
    sheet, counted = _sound_sheet(visit)
    headers = {"Content-Disposition": "attachment; filename=fuhan-sheet.csv"}
    return Response(sheet_csv(sheet, counted, visit.rules, visit.say), mimetype="text/csv", headers=headers)


@blueprint.get(QR_CODE.path)
def qr_code() -> Response:
    visit = read_visit(QR_CODE)
    sheet, _ = _sound_sheet(visit)
    return qr_reply(visit.share(sheet_query(sheet), "sheet"))


def _sound_sheet(visit: Visit) -> tuple[Sheet, Tally]:
    form = SheetForm(visit.args)
    visit.require(form)
    counted = tally(form.sheet, visit.rules)
    if fault := _first_fault(counted):
        raise fault
    return form.sheet, counted


def _first_fault(counted: Tally) -> Refusal | None:
    for game in counted.games:
        if game.fault:
            game.fault.facts["number"] = game.number
            return game.fault
    return None


def _unreadable(visit: Visit, form: SheetForm) -> Response:
    salvaged = form.salvaged() if form.problems else None
    return render(
        visit,
        "sheet/unreadable.html",
        forms=(form,),
        hidden=[(field.name, text) for field in form for text in field.given],
        form=form,
        salvaged=salvaged,
        rest=address_of(visit.links, salvaged) if salvaged else None,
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
    undo = screen.undo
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
