"""The scoreboard: its page, its JSON and its QR code."""

from dataclasses import replace
from typing import Any

from flask import Blueprint
from werkzeug import Response

from app.forms.fields import QueryField
from app.forms.query import Query
from app.game.comeback import comebacks
from app.game.course import could_be_last, ending
from app.game.play import with_riichi
from app.game.record import State
from app.game.results import results
from app.notation.game_log import format_round
from app.pages.game import PAGE, QR_CODE
from app.pages.game.actions import after_board_action, after_entry_action, after_setup_action
from app.pages.game.draft import Draft, is_entering
from app.pages.game.entry import player_options
from app.pages.game.entry_forms import Kind
from app.pages.game.entry_screen import draw_controls, entry_screen, win_controls
from app.pages.game.forms import Setup, players_query, removals_query, settings_query
from app.pages.game.last_hand import last_hand
from app.pages.game.scoreboard import Scoreboard, read_scoreboard
from app.pages.game.settlement import settlement
from app.pages.game.table import headline, log_rows, removal_notice, round_options, seats
from app.pages.game.words import GameWords
from app.pages.sheet.handover import sheet_offer
from app.present.chart import chart
from app.scoring.payment import STICK
from app.scoring.refusal import invalid
from app.web.identity import before_the_cut
from app.web.page import Page
from app.web.qr import fits_qr, qr_reply
from app.web.replies import go, json_reply, render

blueprint = Blueprint("game", __name__)


@blueprint.get(PAGE.path)
def page() -> Response:
    board = read_scoreboard()
    if board.identity.problems:
        return _cut_short(board)
    words = GameWords(board.visit.say, board.game.names, board.visit.rules)
    if board.problems or board.setup is not Setup.NO:
        return _setup(board, words)
    if is_entering(board):
        return _entry(Draft(board), words)
    if board.visit.action:
        if address := after_board_action(board):
            return go(board.visit, address)
        board.view.refuse(invalid("bad_action", "do"))
    if refusal := board.impossible_record:
        board.form.refuse(refusal)
    return _results(board, words) if board.game.ended and not refusal else _table(board, words)


@blueprint.get("/mahjong/api/game")
def json() -> Response:
    board = _playable(PAGE)
    visit, game, course = board.visit, board.game, board.course
    final = results(course.state, visit.rules) if game.ended else None
    return json_reply(
        {
            "rule": visit.rules.id,
            "hands": [_state_json(step.before) for step in course.steps],
            "scores": [result.score for result in final] if final else course.state.scores,
            "results": [result.total / 1000 for result in final] if final else None,
            "next": None if final else _state_json(course.state),
            "over": ending(course, game.length, visit.rules),
            "url": visit.share(board.as_asked),
        }
    )


@blueprint.get(QR_CODE.path)
def qr_code() -> Response:
    board = _playable(QR_CODE)
    return qr_reply(board.visit.share(board.as_asked, "game"))


def _playable(route: Page) -> Scoreboard:
    """A refusal becomes the JSON error."""
    board = read_scoreboard(route)
    for refusal in (*board.identity.problems, *board.problems, board.impossible_record):
        if refusal:
            raise refusal
    return board


def _state_json(state: State) -> dict[str, Any]:
    return {"round": format_round(state.round), "honba": state.honba, "sticks": state.sticks, "scores": state.scores}


def _cut_short(board: Scoreboard) -> Response:
    left = board.visit.links.raw("game", before_the_cut().items(multi=True))
    return render(board.visit, "game/cut_short.html", forms=[board.identity], left=left)


def _table(board: Scoreboard, words: GameWords) -> Response:
    game, course, rules = board.game, board.course, board.visit.rules
    table = with_riichi(course.state, game.riichi)
    over = game.ending(course, rules)
    charted: Query = (("chart", 1),) if board.view.chart.data else ()
    starts: Query = () if board.stamp else (("starts", 1),)
    needs = None
    if could_be_last(table, game.length, rules) and not course.refusal:
        needs = last_hand(comebacks(table, game.length, rules), table.scores, words)
    return _screen(
        board,
        words,
        "board",
        hidden=board.query_without_riichi + removals_query(game) + board.view.sheet.pairs() + charted + starts,
        private=charted,
        chart=chart(course.history) if charted and course.steps else None,
        table=table,
        over=over,
        heading=words.t.game_over if over else words.round(table.round),
        seats=seats(table, game.riichi, board.viewing.near, rules, words),
        near=player_options(words, [board.viewing.near]),
        last_hand=needs,
        first_unplayed=len(course.steps) + 1,
        **_overview(board, words),
    )


def _results(board: Scoreboard, words: GameWords) -> Response:
    visit = board.visit
    return _screen(
        board,
        words,
        "results",
        hidden=board.query + board.private,
        settlement=settlement(board.course, visit.rules, words),
        chart=chart(board.course.history) if board.course.steps else None,
        offer=sheet_offer(visit, words.names, board.course.state, board.viewing.sheet),
        **_overview(board, words),
    )


def _overview(board: Scoreboard, words: GameWords) -> dict[str, Any]:
    """What the table and the results both show."""
    visit, game, course = board.visit, board.game, board.course
    copied = board.state.copied
    return {
        "removal": removal_notice(game, course, words),
        "qr": visit.links.to("qr", copied) if fits_qr(visit.share(copied)) and not course.refusal else None,
        "new_game": visit.links.to("game", (*settings_query(game), *board.turned, ("setup", Setup.NEW))),
    }


def _entry(draft: Draft, words: GameWords) -> Response:
    board, form = draft.board, draft.form
    if board.visit.action and not board.visit.problems_in(*draft.forms):
        if address := after_entry_action(draft):
            return go(board.visit, address)
        form.refuse(invalid("bad_action", "do"))
    screen = entry_screen(draft, words)
    return _screen(
        board,
        words,
        "entry",
        draft=draft,
        private=draft.query,
        hidden=board.query_without_riichi + board.private + screen.hidden,
        entry=screen,
        boxes=_error_links(*draft.boxes),
        win=win_controls(draft, words) if draft.kind is Kind.WIN else None,
        draw=draw_controls(draft, words) if draft.kind is Kind.DRAW else None,
        offenders=player_options(words, [form.offender.data]) if draft.kind in (Kind.CHOMBO, Kind.PENALTY) else None,
        rounds=round_options(draft.fix.round, words) if draft.kind is Kind.FIX else None,
    )


def _setup(board: Scoreboard, words: GameWords) -> Response:
    """A game's settings. It is also where a query that cannot be read ends up, with its log kept as it came."""
    visit, game, form, rules = board.visit, board.game, board.form, board.visit.rules
    setup = Setup.CHANGE if form.h.given or board.setup is Setup.CHANGE else Setup.NEW
    if board.setup is not Setup.NO:
        form.refuse_shared_names([words.t.player[seat + 1] for seat in range(rules.players)])
    opening = board.course.opening
    board.position.fill(opening)
    if visit.action and not board.problems:
        if address := after_setup_action(board, setup):
            return go(visit, address)
        board.view.refuse(invalid("bad_action", "do"))
    private = (("setup", setup), *_fourth_player(board))
    play: Query = (*form.h.pairs(), *players_query("riichi", game.riichi), ("end", int(game.ended)))
    if given := None if board.stamp else board.identity.stamp:  # it is the same game once it has been put right
        play += (("id", given.id), ("rev", given.revision))
    return _screen(
        board,
        words,
        "setup",
        private=private,
        hidden=(*play, *board.private, *private),
        boxes=_error_links(*form.names[: rules.players], *board.position.scores[: rules.players]),
        is_new=setup is Setup.NEW,
        readable_part=board.address(replace(game, ended=False)) if form.h.errors else None,
        rounds=round_options(board.position.round, words),
        is_from_position=opening != State.opening(rules) or bool(board.position.problems),
        surplus=sum(opening.scores) + opening.sticks * STICK - rules.start * rules.players,
    )


def _error_links(*fields: QueryField[Any]) -> list[str]:
    return [f"#{field.name}-error" for field in fields]


def _fourth_player(board: Scoreboard) -> Query:
    """They wait in the settings while the rules are for three, in case that was a slip."""
    if board.visit.rules.players == 4:
        return ()
    return tuple(pair for pair in (*board.form.query(), *board.position.query()) if pair[0] in ("p4", "s4"))


def _screen(
    board: Scoreboard, words: GameWords, name: str, *, draft: Draft | None = None, private: Query = (), **context: Any
) -> Response:
    visit, game, course = board.visit, board.game, board.course
    return render(
        visit,
        f"game/{name}.html",
        forms=(*board.forms, *(draft.forms if draft else ())),
        state=board.state.showing(*private),
        screen=name,
        board=board,
        draft=draft,
        words=words,
        headline=headline(game, course, visit.rules, words),
        everyone=words.players(range(len(game.names))),
        is_playing=name != "setup" and not game.ended,
        kept_query=visit.links._replace(lang=None).query(board.query + board.turned),
        rows=log_rows(game, course, words),
        **context,
    )
