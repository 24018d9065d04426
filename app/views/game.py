"""The scoreboard: the page and its QR code."""

from io import BytesIO
from typing import Any, NamedTuple

import segno
from flask import Blueprint, abort, redirect
from werkzeug import Response

from app.forms.game import GAME_RULES, NAME_KEYS, WINDS, GameForm, log_query
from app.game.play import Step, replay, why_over
from app.game.record import State
from app.game.results import results, standings
from app.present.chart import chart
from app.scoring.refusal import impossible, invalid
from app.web.game_draft import Draft
from app.web.links import PATHS
from app.web.old_visit import Visit

blueprint = Blueprint("game", __name__)

QR_BYTES = 2953  # the most that a QR code holds


class Game(NamedTuple):
    form: GameForm
    steps: list[Step]
    state: State


@blueprint.get(PATHS["game"])
def page() -> Response:
    visit = Visit("game", GAME_RULES)
    form, steps, state = read_game(visit)
    rules = visit.rules
    started = (steps or "length" in visit.args or form.end.data) and not form.setup.data
    if visit.problems or not (started or visit.action):
        return _setup(visit, form)
    names = tuple(form[key].data or visit.say.t.game.player[key[1]] for key in NAME_KEYS[: rules.players])
    draft = Draft(visit, form, steps, state)
    if address := draft.carry_out(visit.action):
        return redirect(address, 303)

    winds = WINDS[form.length.data]
    context: dict[str, Any] = {"names": names, "state": state, "steps": steps}
    context["new_game"] = visit.links.to("game", (*form.settings(rules.players), ("setup", 1)))
    settled = form.end.data and not draft.replaces
    if settled:
        context["results"] = sorted(results(state, rules), key=lambda result: result.place)
    else:
        over = steps and why_over(steps[-1], winds, rules)
        context |= {
            "draft": draft,
            "over": over,
            "winner_slots": ("w1", "w2", "w3")[: rules.most_winners],
            "standings": standings(state, rules),
            "comebacks": (),
        }
    return visit.render(
        "game/results.html" if settled else "game/board.html",
        chart=chart([steps[0].before.scores, *(step.after.scores for step in steps)]) if steps else None,
        fits_qr=len(visit.share_url) <= QR_BYTES,
        **context,
    )


@blueprint.get(PATHS["qr"])
def qr_code() -> Response:
    visit = Visit("game", GAME_RULES)
    read_game(visit)
    if visit.problems:
        return visit.json({})
    if len(visit.share_url) > QR_BYTES:
        abort(404)
    picture = BytesIO()
    # Any mask is valid, and trying all eight is most of the cost.
    code = segno.make_qr(visit.share_url, error="l", mask=2)
    code.save(picture, kind="svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")


def read_game(visit: Visit) -> Game:
    form, rules = visit.bind(GameForm), visit.rules
    form.ignore(*NAME_KEYS[rules.players :])
    steps: list[Step] = []
    with visit.attempt():
        if len(rules.uma.places or range(4)) != rules.players:
            raise invalid("bad_uma", "uma")
        if rules.return_ < rules.start:
            raise impossible("return_below_start", "return")
        steps.extend(replay(form.h.data, rules))
    if visit.refusal and visit.refusal.field == "h":
        form.h.problem = visit.refusal  # it comes before any hand that could not be read
    visit.query = form.settings(rules.players) + log_query(form.h.data, form.end.data)
    return Game(form, steps, steps[-1].after if steps else State.opening(rules))


def _setup(visit: Visit, form: GameForm) -> Response:
    """A new game's settings, or those of one that cannot be shown, with its log kept as it came."""
    visit.context = (("setup", 1),)
    log = [("h", text) for text in form.h.texts]
    good_part = None
    if form.h.problem:
        good = log[: int(form.h.problem.facts["number"]) - 1]
        good_part = visit.links.to("game", (*form.settings(visit.rules.players), *good))
    return visit.render("game/setup.html", log=log, ended=form.end.data, good_part=good_part)
