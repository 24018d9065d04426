"""A table's page: it finds its table, and enters final scores or starts a scoreboard.

The page changes nothing and never sees a key. It prepares the report, which its script sends.
"""

from dataclasses import replace
from typing import Any

from flask import Blueprint
from werkzeug import Response
from werkzeug.datastructures import MultiDict

from app.forms.fields import NumberField, QueryField, QueryForm, SwitchField
from app.forms.query import Query, encode
from app.live import PAGE
from app.live.content import LiveSheet, read_sheet
from app.live.context import checked, chosen_language, store, watch_path
from app.live.history import in_words
from app.live.pages import address, render_at, troubled
from app.live.trouble import Trouble
from app.notation.stamp import ID, Stamp
from app.pages.sheet.entry import Entry, entry_context, read_entry
from app.pages.sheet.screens.tables import tables_context
from app.sheet.arrival import Arrival, origin_of
from app.sheet.day import reported, still_out
from app.sheet.row import Row, Slot, Source
from app.web.identity import new_stamp
from app.web.replies import go
from app.web.sheet_handover import arrival_query, scoreboard_address
from app.web.visit import Visit, read_visit, request_args

blueprint = Blueprint("live_report", __name__)
blueprint.register_error_handler(Trouble, troubled)


class ReportForm(QueryForm):
    game = QueryField[str](lambda text: text if ID.fullmatch(text) else "", default="")  # so that it counts once
    again = SwitchField()  # it has been sent, and this is a correction
    round = NumberField()  # whose tables are offered


@blueprint.get(f"{PAGE.path}<id>/report")
def page(id: str) -> Response:
    link = store().read(checked(id))
    if link.kind != "sheet":
        raise Trouble("unknown")
    live = read_sheet(link.query, chosen_language())
    sheet, visit, path = live.sheet, _visit(live), f"{watch_path(id)}/report"
    if len(sheet.names) < visit.rules.players:
        raise Trouble("too_few_players")
    form, entry = ReportForm(visit.args), read_entry(visit, sheet)
    context: dict[str, Any]
    if still_out(sheet) and not (entry.form.at.data or form.again.data):
        query, context = form.round.pairs() if form.round.data else (), tables_context(sheet, visit, form.round.data)
    elif visit.action == "play" and len(set(entry.players)) == len(entry.players):
        # A table has no copy of the sheet to go back to.
        return go(visit, scoreboard_address(visit, sheet, Stamp(live.id), entry.players, entry.slot, leads_back=False))
    else:
        form.game.data = form.game.data or new_stamp().id
        held: Query = (("game", form.game.data), *([("again", 1)] if form.again.data else ()))
        query = (*entry.query, *held)
        context = entry_context(entry, sheet, visit) | {"held": held, "is_reported": entry.slot in reported(sheet)}
        if visit.action == "save" and (row := entry.review.row):
            game = _arrival(live, entry, row._replace(source=Source(form.game.data, 1)))
            context["ready"] = {
                "data-game": form.game.data,
                "data-text": encode(arrival_query(game)),
                "data-summary": in_words(game, visit.say),
                "data-address": address(path, (*entry.query, ("game", form.game.data), ("again", 1))),
            }
    return render_at(
        path,
        visit,
        "live/report.html",
        query=query,
        id=id,
        sheet=sheet,
        sheet_id=live.id,
        form=form,
        home=address(path),
        standings=address(watch_path(id)),
        chosen_language=chosen_language(),
        **context,
    )


def _visit(live: LiveSheet) -> Visit:
    """This request's keys, under the sheet's rules. A tap on a table chooses it, and no row can be edited."""
    args = MultiDict(request_args())
    args.poplist("edit")
    verb, _, table = args.get("do", "").partition("-")
    if verb == "table":
        args["at"] = table
    own = read_visit(PAGE, MultiDict({key: args.getlist(key) for key in ("part", "do")}))
    return replace(live.visit, page=PAGE, args=args, site=own.site)


def _arrival(live: LiveSheet, entry: Entry, row: Row) -> Arrival:
    return Arrival(
        names=tuple(live.sheet.names[player] for player in row.players),
        row=row._replace(players=tuple(range(len(row.players))), slot=Slot()),
        origin=origin_of(live.sheet, live.id, row.players, entry.slot),
    )
