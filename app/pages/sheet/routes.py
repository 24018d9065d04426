"""The score sheet: its page, its JSON, its CSV and its QR code."""

from flask import Blueprint
from werkzeug import Response

from app.forms.sheet import SheetForm, sheet_query
from app.pages.sheet import CSV, PAGE, QR_CODE
from app.pages.sheet.entry import read_entry
from app.pages.sheet.export import sheet_csv
from app.pages.sheet.files import first_fault, sheet_json, sound_sheet
from app.pages.sheet.opened import Opened
from app.pages.sheet.paste import routes as paste
from app.pages.sheet.screens.adjust import Adjust
from app.pages.sheet.screens.base import Screen, ScreenForm, ViewForm
from app.pages.sheet.screens.chips import Chips
from app.pages.sheet.screens.draw import Drawing
from app.pages.sheet.screens.player import Player
from app.pages.sheet.screens.players import Players
from app.pages.sheet.screens.scores import Scores, bring, game_opening
from app.pages.sheet.screens.season import Season
from app.pages.sheet.screens.tables import Tables
from app.pages.sheet.standings import period_choices, shown_sheet
from app.scoring.refusal import Refusal, invalid
from app.sheet.tally import SEASON, tally
from app.web.identity import StampForm, before_the_cut, stamp_for
from app.web.qr import fits_qr, qr_reply
from app.web.replies import go, json_reply, render
from app.web.sheet_handover import ArrivalForm
from app.web.visit import Visit, read_visit

blueprint = Blueprint("sheet", __name__)

# By name, which is the value of `show` and of the button that opens it.
_SCREENS = {screen.name: screen for screen in (Players, Chips, Season, Adjust, Drawing, Tables, Player)}


@blueprint.route(PAGE.path, methods=["GET", "POST"])  # only a paste is posted, since it may outgrow a URL
def page() -> Response:
    visit = read_visit(PAGE)
    stamped, form, viewed = StampForm(visit.args), SheetForm(visit.args), ViewForm(visit.args)
    if visit.problems_in(stamped, form):
        return _unreadable(visit, stamped, form)
    sheet = form.sheet
    query = sheet_query(sheet)
    stamp = stamp_for(visit, query, stamped.stamp) if sheet.names else None
    opened = Opened(visit, sheet, query, stamp, viewed.period)  # a period that cannot be read is the season
    if paste.is_asked(visit):
        return paste.reply(opened, read_entry(visit, sheet).query)

    asked = ScreenForm(visit.args)
    screen = _screen(opened, asked.show.data)
    try:
        if "game" in visit.args:
            visit.require(arriving := ArrivalForm(visit.args))
            return go(visit, bring(opened, arriving.arrival))
        if visit.action and (address := _act(screen)):
            return go(visit, address)
        if screen.problem and asked.check.data:
            raise screen.problem
    except Refusal as refusal:
        refusal.field, screen.problem = "panel", refusal
        asked.form_errors.append(refusal)
    return _show(screen, asked, form)


@blueprint.get("/mahjong/api/sheet")
def json() -> Response:
    visit = read_visit(PAGE)
    return json_reply(sheet_json(visit, sound_sheet(visit)))


@blueprint.get(CSV.path)
def csv() -> Response:
    visit = read_visit(CSV)
    sheet, counted, _ = sound_sheet(visit)
    headers = {"Content-Disposition": "attachment; filename=fuhan-sheet.csv"}
    return Response(sheet_csv(sheet, counted, visit.rules, visit.say), mimetype="text/csv", headers=headers)


@blueprint.get(QR_CODE.path)
def qr_code() -> Response:
    visit = read_visit(QR_CODE)
    return qr_reply(sound_sheet(visit).url(visit))


def _screen(opened: Opened, name: str) -> Screen:
    sheet = opened.sheet
    kind = Players if len(sheet.names) < opened.visit.rules.players else _SCREENS.get(name)
    if not kind or (kind is Tables and not sheet.seating):
        return Scores(opened, ())
    return kind(opened, read_entry(opened.visit, sheet).query)


def _act(screen: Screen) -> str | None:
    """None where the screen's own mistakes come first. It can always be left. Raises `Refusal`."""
    opened = screen.opened
    verb, _, argument = screen.visit.action.partition("-")
    if verb in _SCREENS:
        return opened.address((("show", verb), *_SCREENS[verb].opening(opened, argument), *screen.held))
    match verb:
        case "paste":
            return opened.address((("show", verb), *screen.held))
        case "scores":
            return opened.address(screen.held)
        case "cancel":
            return opened.address()
        case "edit" | "table" if keys := game_opening(opened, verb, argument):
            return opened.address(keys)
    if screen.visit.problems_in(*screen.forms):
        return None
    if address := screen.act(verb, argument):
        return address
    raise invalid("bad_action", "do")


def _show(screen: Screen, asked: ScreenForm, form: SheetForm) -> Response:
    opened, visit, sheet = screen.opened, screen.visit, screen.sheet
    season = tally(sheet, visit.rules)
    if fault := first_fault(season):
        form.refuse(fault)
    shown = whole = shown_sheet(sheet, season, visit.rules, visit.say)
    if opened.period != SEASON:
        shown = shown_sheet(sheet, tally(sheet, visit.rules, opened.period), visit.rules, visit.say)
    periods = period_choices(sheet, opened.period, visit.say) if screen.has_view else []
    return render(
        visit,
        f"sheet/{screen.name}.html",
        forms=(asked, *screen.forms, form),
        state=opened.state((*screen.hidden, *screen.typed, *asked.query(without=("show",)))),
        hidden=(*opened.query, *screen.hidden, *(() if periods else opened.view)),
        board=opened.address(screen.held),  # the main screen, with a half-entered game
        fits_qr=fits_qr,
        sheet=sheet,
        shown=shown,
        whole=whole,
        periods=periods,
        panel=screen,
        screen=screen.name,
        **screen.context(),
    )


def _unreadable(visit: Visit, stamped: StampForm, form: SheetForm) -> Response:
    """Of a link that was cut short, only the cut is a mistake: the rest follows from it."""
    is_cut = bool(stamped.problems)
    left_visit = read_visit(PAGE, before_the_cut()) if is_cut else visit
    left = SheetForm(left_visit.args)
    salvaged = left.salvaged() if left.problems else left.sheet if is_cut and left.sheet.names else None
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
