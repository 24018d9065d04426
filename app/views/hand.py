"""A whole hand: the page and its picture."""

import json
from dataclasses import replace
from typing import Any, NamedTuple

from flask import Blueprint
from werkzeug import Response

from app.forms.hand import HAND_RULES, STEPPERS, EventsForm, HandForm, TilesForm, hand_query, tiles_query
from app.notation.hand import format_hand
from app.present.picture import hand_picture
from app.scoring.comparison import compare
from app.scoring.hand.advice import WaitValue, remedies, waits
from app.scoring.hand.explanation import explain, indicators
from app.scoring.hand.legality import check, under_rules
from app.scoring.hand.model import Event, Hand, Situation
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.refusal import Code, Refusal
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import CODES
from app.web.handover import way_back
from app.web.links import PATHS, absolute
from app.web.old_visit import Visit

blueprint = Blueprint("hand", __name__)


class Answer(NamedTuple):
    hand: Hand
    situation: Situation
    result: HandScore | None = None
    waits: tuple[WaitValue, ...] = ()

    def ignored(self, rules: Rules) -> tuple[str, ...]:
        return self.result.ignored if self.result else under_rules(self.hand, self.situation, rules)[1]


@blueprint.get(PATHS["hand"])
def page() -> Response:
    visit = Visit("hand", HAND_RULES)
    hand, situation, result, found_waits = answer = answer_hand(visit)
    if visit.action_succeeded:
        return visit.redirect()
    rules, refusal = visit.rules, visit.refusal
    context: dict[str, Any] = {"remedies": ()}
    if result:
        context |= {
            "indicators": indicators(result.situation, rules),
            "readings": explain(hand, result, rules),
            "comparison": compare(result.score, rules, lambda other: score_hand(hand, situation, other).score),
            "picture": absolute(visit.links.to("picture", tiles_query(hand))),
        }
    elif refusal and refusal.code == Code.NO_YAKU:
        context["remedies"] = remedies(hand, situation, rules)
    return visit.render(
        "hand.html",
        shown=_text_box(visit, hand),
        hand=hand,
        result=result,
        waits=found_waits,
        way_back=way_back(visit, result and result.score, result),
        understood=_understood(hand, situation),
        notes=answer.ignored(rules),
        **context,
    )


@blueprint.get(PATHS["picture"])
def picture() -> Response:
    visit = Visit("picture")
    form = visit.bind(TilesForm)
    with visit.attempt():
        if not visit.problems:
            hand = form.tiles()
            if not hand.tiles:
                raise Refusal(Code.INCOMPLETE, "no_tiles", "hand")
            check(hand, Situation(), replace(visit.rules, aka=RedFives.ANY))  # a picture may be of any table's set
            return Response(hand_picture(hand, visit.language), mimetype="image/svg+xml")
    return visit.json({})


def read_hand(visit: Visit) -> tuple[Hand, Situation]:
    form = visit.bind(HandForm)
    flags = visit.bind_if_given(EventsForm, Event)
    hand = Hand(())
    with visit.attempt():
        if visit.action and visit.page == "hand":
            form.step(visit.action, STEPPERS)
    with visit.attempt():
        hand = form.tiles()
    situation = form.situation(flags.events() if flags else frozenset())
    visit.query, visit.context = hand_query(hand, situation), form.handover()
    return hand, situation


def answer_hand(visit: Visit) -> Answer:
    hand, situation = read_hand(visit)
    with visit.attempt():
        if not visit.problems:
            if hand.win is None:
                return Answer(hand, situation, waits=waits(hand, situation, visit.rules))
            return Answer(hand, situation, score_hand(hand, situation, visit.rules))
    return Answer(hand, situation)


def _text_box(visit: Visit, hand: Hand) -> tuple[tuple[str, str], ...]:
    """One box holds the whole hand, its winning tile last. After an error in either key, both stay as typed."""
    if any(problem.field in ("hand", "win") and problem.code == Code.INVALID for problem in visit.problems):
        return tuple((key, visit.typed(key)) for key in ("hand", "win"))
    text = format_hand(hand)
    return ("hand", text if hand.win is None else f"{text} {CODES[hand.win]}".strip()), ("win", "")


def _understood(hand: Hand, situation: Situation) -> str:
    """The tiles for the palette's script, which reads no notation itself. What could not be read is left out."""
    tiles = {
        "concealed": [CODES[tile] for tile in hand.concealed] + ([] if hand.win is None else [CODES[hand.win]]),
        "melds": [{"kind": kind, "tiles": [CODES[tile] for tile in tiles]} for kind, tiles in hand.melds],
        "dora": [CODES[tile] for tile in situation.dora],
        "ura": [CODES[tile] for tile in situation.ura],
    }
    return json.dumps(tiles, separators=(",", ":"))
