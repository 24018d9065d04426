"""The JSON for each page's query. Each route reads and scores exactly as its page does."""

from typing import Any

from flask import Blueprint
from werkzeug import Response

from app.forms.game import GAME_RULES, WINDS
from app.game.play import why_over
from app.game.record import State
from app.game.results import results
from app.views.game import read_game
from app.web.old_visit import Visit

blueprint = Blueprint("old_game_api", __name__)


@blueprint.get("/mahjong/api/game")
def game_api() -> Response:
    visit = Visit("game", GAME_RULES)
    form, steps, state = read_game(visit)
    if visit.problems:
        return visit.json({})
    final = results(state, visit.rules) if form.end.data else None
    return visit.json(
        {
            "rule": visit.rules.id,
            "hands": [_state_json(step.before) for step in steps],
            "scores": [result.score for result in final] if final else state.scores,
            "results": [result.total / 1000 for result in final] if final else None,
            "next": None if final else _state_json(state),
            "over": why_over(steps[-1], WINDS[form.length.data], visit.rules) if steps else None,
            "url": visit.share_url,
        }
    )


def _state_json(state: State) -> dict[str, Any]:
    name = f"{state.wind.name}{state.number}"
    return {"round": name, "honba": state.honba, "sticks": state.sticks, "scores": state.scores}
