"""The scoreboard: which screen an address is, its JSON and its QR code."""

from dataclasses import replace
from typing import Any

from flask import Blueprint
from werkzeug import Response

from app.forms.fields import QueryField, QueryForm
from app.forms.query import Query
from app.game.draft import draft_of
from app.game.entry import Kind
from app.game.play import with_riichi
from app.game.record import State as Table
from app.game.results import finish_of
from app.game.statistics import statistics
from app.pages.game import PAGE, QR_CODE
from app.pages.game.actions import after_board_action, after_entry_action, after_setup_action
from app.pages.game.entry_forms import EntryForms
from app.pages.game.entry_screen import entry_screen
from app.pages.game.files import game_json
from app.pages.game.forms import Setup, settings_query
from app.pages.game.last_hand import last_hand
from app.pages.game.position_form import SCORE_KEYS
from app.pages.game.preview import later_changes, preview
from app.pages.game.scoreboard import Scoreboard, read_scoreboard
from app.pages.game.settlement import settlement
from app.pages.game.table import headline, log_rows, position_controls, removal_notice, seats
from app.present.chart import chart
from app.scoring.payment import STICK
from app.scoring.refusal import invalid
from app.scoring.rules import Wareme
from app.web.identity import before_the_cut
from app.web.qr import fits_qr, qr_reply
from app.web.replies import go, json_reply, render
from app.web.sheet_handover import sheet_offer
from app.web.state import State

blueprint = Blueprint("game", __name__)


@blueprint.get(PAGE.path)
def page() -> Response:
    board = read_scoreboard()
    if board.identity.problems:
        left = board.visit.links.raw("game", before_the_cut().items(multi=True))
        return render(board.visit, "game/cut_short.html", forms=[board.identity], left=left)
    if board.problems or board.setup is not Setup.NO:
        return _setup(board)
    if _is_entering(board):
        return _entry(board)
    if board.visit.action and (address := after_board_action(board)):
        return go(board.visit, address)
    return _results(board) if board.game.ended and not board.course.refusal else _table(board)


@blueprint.get("/mahjong/api/game")
def json() -> Response:
    return json_reply(game_json(read_scoreboard().require()))


@blueprint.get(QR_CODE.path)
def qr_code() -> Response:
    board = read_scoreboard(QR_CODE).require()
    return qr_reply(board.visit.share(board.as_asked, "game"))


def _is_entering(board: Scoreboard) -> bool:
    """A seat's button sends only the winner. After the end, or an impossible record, there is only editing."""
    args = board.visit.args
    if "edit" in args and args["edit"] != "0":
        return True
    return ("entry" in args or "w1-player" in args) and not (board.game.ended or board.course.refusal)


def _table(board: Scoreboard) -> Response:
    game, course, rules, words = board.game, board.course, board.visit.rules, board.words
    table = with_riichi(course.state, game.riichi)
    over = game.ending(course, rules)
    state = board.state.showing(("chart", 1)) if board.view.chart.data else board.state
    near = board.view.near.data % rules.players
    wareme = words.options([game.wareme]) if rules.wareme is not Wareme.NONE and not over else None
    hidden = state.without("riichi", "facing", "near", "broken" if wareme else "")
    if refusal := board.impossible_record:
        board.form.refuse(refusal)
    return _screen(
        board,
        "board",
        state,
        hidden=hidden if state.stamp else (*hidden, ("starts", 1)),
        chart=chart(course.history) if board.view.chart.data and course.steps else None,
        table=table,
        over=over,
        seats=seats(table, game, near, words),
        near=words.options([near]),
        wareme=wareme,
        last_hand=last_hand(board),
        **_overview(board),
    )


def _results(board: Scoreboard) -> Response:
    visit, final, stamp = board.visit, board.course.state, board.state.stamp
    assert stamp, "a game that has ended has begun"
    finish = finish_of(final, visit.rules)
    settled, names = settlement(board.course, board.words), board.words.short_names
    return _screen(
        board,
        "results",
        board.state,
        hidden=board.state.without(),
        settlement=settled,
        counts=[(names[each.player], statistics(board.course, each.player)) for each in settled.ranking],
        chart=chart(board.course.history) if board.course.steps else None,
        offer=sheet_offer(visit, board.sheet, names=board.words.names, finish=finish, stamp=stamp, chips=final.chips),
        **_overview(board),
    )


def _overview(board: Scoreboard) -> dict[str, Any]:
    """What the table and the results both show."""
    visit, game, course, copied = board.visit, board.game, board.course, board.state.copied
    return {
        "removal": removal_notice(game, course, board.words),
        "qr": visit.links.to("qr", copied) if fits_qr(visit.share(copied)) and not course.refusal else None,
        "new_game": visit.links.to("game", (*settings_query(game), *board.view.lasting, ("setup", Setup.NEW))),
    }


def _entry(board: Scoreboard) -> Response:
    visit, game, course, words = board.visit, board.game, board.course, board.words
    forms = EntryForms(visit.args)
    if forms.main.edit.data > min(len(game.records), course.first_unplayed):
        forms.main.refuse(invalid("no_such_hand", "edit"))
        forms.main.edit.data = 0
    forms.step(visit.action)
    draft = draft_of(forms.read(game), game, course, visit.rules)
    forms.show(draft.entry, draft.table)
    if visit.action and not visit.problems_in(*forms.all) and (address := after_entry_action(board, draft, forms)):
        return go(visit, address)
    entry, step = draft.entry, draft.step
    screen = entry_screen(board, draft, forms)
    return _screen(
        board,
        "entry",
        board.state.showing(*forms.query),
        forms=forms.all,
        hidden=screen.hidden,
        form=forms.main,
        boxes=_error_links(*forms.boxes(visit.rules.players)),
        entry=screen,
        draft=draft,
        position=position_controls(forms.fix, entry.wanted, draft.table, words) if entry.kind is Kind.FIX else None,
        preview=preview(draft, step, game.length, words) if step else None,
        if_saved=later_changes(course, entry.replaces, step.record, words) if entry.replaces and step else [],
        if_deleted=later_changes(course, entry.replaces, None, words) if entry.replaces else [],
    )


def _setup(board: Scoreboard) -> Response:
    """A game's settings. It is also where a query that cannot be read ends up, with its log kept as it came."""
    visit, game, form, rules = board.visit, board.game, board.form, board.visit.rules
    setup = Setup.CHANGE if form.h.given or board.setup is Setup.CHANGE else Setup.NEW
    if board.setup is not Setup.NO:
        form.refuse_shared_names([board.words.t.player[seat + 1] for seat in range(rules.players)])
    if visit.action and not board.problems and (address := after_setup_action(board, setup)):
        return go(visit, address)
    opening, state = board.course.opening, board.state.showing(("setup", setup))
    board.position.show(game.position, opening)
    typed = board.position.query(without=("round", "honba", "sticks"))
    state = state._replace(as_entered=(*(pair for pair in state.shared if pair[0] not in SCORE_KEYS), *typed))
    names = [field.name for field in form.names[: rules.players]]
    hidden: Query = (*form.h.pairs(), *state.without("h", "length", "round", "honba", "sticks", *names, *SCORE_KEYS))
    if rules.players == 3:
        hidden += board.position.s4.pairs()
    if given := None if state.stamp else board.identity.stamp:  # it is the same game once it has been put right
        hidden += (("id", given.id), ("rev", given.revision))
    return _screen(
        board,
        "setup",
        state,
        hidden=hidden,
        boxes=_error_links(*form.names[: rules.players], *board.position.scores[: rules.players]),
        is_new=setup is Setup.NEW,
        readable_part=board.address(replace(game, ended=False)) if form.h.errors else None,
        position=position_controls(board.position, game.position, opening, board.words),
        is_from_position=opening != Table.opening(rules) or bool(board.position.problems),
        surplus=sum(opening.scores) + opening.sticks * STICK - rules.start * rules.players,
    )


def _error_links(*fields: QueryField[Any]) -> list[str]:
    return [f"#{field.name}-error" for field in fields]


def _screen(board: Scoreboard, name: str, state: State, forms: tuple[QueryForm, ...] = (), **context: Any) -> Response:
    visit, game, course, words = board.visit, board.game, board.course, board.words
    if visit.action and not visit.problems_in(*board.forms, *forms):
        board.view.refuse(invalid("bad_action", "do"))  # a button that the screen has would have led on
    return render(
        visit,
        f"game/{name}.html",
        forms=(*board.forms, *forms),
        state=state,
        screen=name,
        board=board,
        words=words,
        headline=headline(game, course, words),
        is_playing=name != "setup" and not game.ended,
        rows=log_rows(game, course, words),
        **context,
    )
