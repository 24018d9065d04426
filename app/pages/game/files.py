"""A game as JSON."""

from typing import Any

from app.game.course import ending
from app.game.record import State
from app.game.results import THOUSAND, results
from app.notation.game_log import format_round
from app.pages.game.scoreboard import Scoreboard
from app.pages.game.settlement import tobi_notes


def game_json(board: Scoreboard) -> dict[str, Any]:
    visit, game, course = board.visit, board.game, board.course
    final = results(course.state, visit.rules) if game.ended else None
    return {
        "rule": visit.rules.id,
        "hands": [_table(step.before) for step in course.steps],
        "scores": [result.score for result in final] if final else course.state.scores,
        "chips": course.state.chips,
        "results": [result.total / THOUSAND for result in final] if final else None,
        "next": None if final else _table(course.state),
        "over": ending(course, game.length, visit.rules),
        "notes": tobi_notes(course.state, board.words),
        "url": visit.share(board.as_asked),
    }


def _table(state: State) -> dict[str, Any]:
    return {"round": format_round(state.round), "honba": state.honba, "sticks": state.sticks, "scores": state.scores}
