"""The page for those who watch."""

from functools import lru_cache
from threading import Lock
from typing import Any, NamedTuple

from flask import Blueprint, request
from werkzeug import Response

from app.forms.fields import NumberField, QueryForm, SwitchField
from app.forms.query import Query
from app.game.play import with_riichi
from app.live import PAGE
from app.live.content import LiveGame, LiveSheet, read_game, read_sheet
from app.live.context import checked, chosen_language, iso_time, revalidated, store, watch_path, watch_url
from app.live.pages import address, render_at, troubled
from app.live.store import Link
from app.live.trouble import Trouble
from app.pages.game.settlement import settlement
from app.pages.game.table import log_rows, seats
from app.pages.sheet.screens.tables import ShownRound, shown_rounds
from app.pages.sheet.standings import ShownSheet, shown_sheet
from app.pages.sheet.words import slot_in_words
from app.present.language import browser_language
from app.present.wording import Wording, capitalised
from app.sheet.row import Slot
from app.sheet.tally import SEASON, Period, Tally, tally
from app.web.qr import qr_reply
from app.web.visit import request_args

blueprint = Blueprint("live", __name__)
blueprint.register_error_handler(Trouble, troubled)

_ONE_AT_A_TIME = Lock()  # a crowd that is redrawn together would leave other pages little of the interpreter
_LATEST_GAMES = 16
_CROWDS = {"few": 6, "some": 16, "many": 36}  # the most players for each size of type on a large screen


class ViewForm(QueryForm):
    """How one watcher looks at it. A value that cannot be read is left out."""

    near = NumberField()  # their own seat at a game, or their lasting number on a sheet
    today = SwitchField()
    still = SwitchField()  # without JavaScript, the page does not reload itself

    def changed(self, **values: int) -> Query:
        chosen = {field.name: int(field.data) for field in self if not field.errors} | values
        return tuple((key, value) for key, value in chosen.items() if value)


@blueprint.get(f"{PAGE.path}<id>")
def page(id: str) -> Response:
    link = store().read(checked(id))
    with _ONE_AT_A_TIME:
        return _drawn(link)


@blueprint.get(f"{PAGE.path}<id>/qr.svg")
def qr_code(id: str) -> Response:
    return qr_reply(watch_url(checked(id)))


def _drawn(link: Link) -> Response:
    view = ViewForm(request_args())
    live: LiveGame | LiveSheet
    if link.kind == "game":
        live = read_game(link.query, chosen_language())
        context = _game(live, view)
    else:
        counted = _counted(link.query, chosen_language(), view.today.data, (browser_language(), request.script_root))
        live, context = counted.live, _sheet(counted, view)
    path, headers = watch_path(link.id), revalidated(link)
    reply = render_at(
        path,
        live.visit,
        f"live/{link.kind}.html",
        query=view.changed(),
        view=view,
        viewing=lambda **values: address(path, view.changed(**values)),
        id=link.id,
        etag=headers["ETag"],
        changed=iso_time(link.changed),
        copy=_copy_address(live, link.kind, link.query),
        qr=f"{path}/qr.svg",
        **context,
    )
    reply.headers.update(headers)
    return reply


def _copy_address(live: LiveGame | LiveSheet, kind: str, query: str) -> str:
    lang = chosen_language()
    return f"{live.visit.links.path(kind)}?{f'lang={lang}&' if lang else ''}{query}"


def _game(live: LiveGame, view: ViewForm) -> dict[str, Any]:
    game, course, words, rules = live.board.game, live.board.course, live.board.words, live.visit.rules
    near = view.near.data if 1 <= view.near.data <= rules.players else 0
    table = with_riichi(course.state, game.riichi)
    return {
        "summary": live.summary,
        "words": words,
        "near": near,
        "table": table,
        "is_over": bool(game.ending(course, rules)),
        "seats": seats(table, game, max(near - 1, 0), words),
        "ranking": settlement(course, words).ranking if game.ended else None,
        "rows": log_rows(game, course, words),
    }


class _Counted(NamedTuple):
    live: LiveSheet
    tally: Tally
    shown: ShownSheet
    rounds: list[ShownRound]  # that have a table out


@lru_cache(maxsize=8)
def _counted(query: str, lang: str | None, today: bool, _rest_of_the_request: object) -> _Counted:
    """A whole club asks for each version of its sheet at once, and this is most of the work."""
    live = read_sheet(query, lang)
    sheet, visit = live.sheet, live.visit
    counted = tally(sheet, visit.rules, Period(sheet.present_day) if today and len(sheet.days) > 1 else SEASON)
    rounds = [each for each in shown_rounds(sheet, visit) if each.out]
    return _Counted(live=live, tally=counted, shown=shown_sheet(sheet, counted, visit.rules, visit.say), rounds=rounds)


def _sheet(counted: _Counted, view: ViewForm) -> dict[str, Any]:
    live, shown, rounds = counted.live, counted.shown, counted.rounds
    sheet = live.sheet
    standings = [each for each in shown.standings if each.rank or not shown.period]
    me = sheet.player_numbered(view.near.data)
    lines = {line.number: line for line in shown.lines}
    games = [game for game in counted.tally.games if me is None or me in game.row.players][::-1][:_LATEST_GAMES]
    return {
        "sheet": sheet,
        "numbers": sheet.numbers,
        "shown": shown,
        "standings": standings,
        "crowd": next((name for name, most in _CROWDS.items() if len(standings) <= most), "most"),
        "has_days": len(sheet.days) > 1,
        "me": me,
        "my_seat": None if me is None else _next_seat(rounds, me + 1, live.visit.say),
        "round": rounds[0] if rounds else None,
        "games": [(capitalised(lines[game.number].name), game, lines[game.number]) for game in games],
    }


def _next_seat(rounds: list[ShownRound], who: int, say: Wording) -> str | None:
    """2回戦 3卓 南"""
    for each in rounds:
        place = each.place_of(who)
        if place and each.tables[place[0] - 1].is_out:
            return f"{slot_in_words(Slot(round=each.number, table=place[0]), say)} · {place[1]}"
    return None
