"""The seating's JSON."""

from flask import Blueprint
from werkzeug import Response

from app.forms.fields import InRange, NumberField, QueryForm
from app.pages.seating import JSON
from app.sheet.model import MOST_PLAYERS
from app.sheet.seating import MOST_ROUNDS, draw, repeats, resting, unavoidable_repeats
from app.web.replies import json_reply
from app.web.visit import read_visit

blueprint = Blueprint("seating", __name__)

_MOST_SEED = 999_999_999


class SeatingForm(QueryForm):
    players = NumberField(default=16, validators=[InRange(3, MOST_PLAYERS)])
    rounds = NumberField(default=4, validators=[InRange(1, MOST_ROUNDS)])
    seats = NumberField(default=None, validators=[InRange(3, 4)])  # at a table; otherwise the rule set's
    seed = NumberField(validators=[InRange(0, _MOST_SEED)])


@blueprint.get(JSON.path)
def json() -> Response:
    visit = read_visit(JSON)
    form = SeatingForm(visit.args)
    visit.require(form)
    players = range(1, form.players.data + 1)
    rounds = draw(players, form.rounds.data, seats=form.seats.data or visit.rules.players, seed=form.seed.data)
    return json_reply(
        {
            "rounds": rounds,
            "resting": [resting(players, tables) for tables in rounds],
            "repeats": repeats(rounds),
            "unavoidable_repeats": unavoidable_repeats(rounds),
        }
    )
