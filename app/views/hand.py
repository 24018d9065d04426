"""A whole hand: its page and its JSON."""

from flask import Blueprint
from werkzeug import Response

from app.forms.hand import hand_query
from app.present.hand_json import scored_json, waits_json
from app.scoring.hand.advice import waits
from app.scoring.hand.model import Hand, Situation
from app.scoring.hand.scorer import score_hand
from app.web.hand_answer import require_hand
from app.web.replies import json_reply
from app.web.visit import read_visit

blueprint = Blueprint("hand", __name__)


@blueprint.get("/mahjong/api/hand")
def json() -> Response:
    visit = read_visit("hand")
    hand, situation = require_hand(visit)
    rules, say = visit.rules, visit.say

    def url(hand: Hand, situation: Situation) -> str:
        return visit.share(hand_query(hand, situation))

    if hand.win is None:
        body = waits_json(hand, situation, waits(hand, situation, rules), rules, say, url=url)
    else:
        body = scored_json(hand, score_hand(hand, situation, rules), rules, say)
    return json_reply(body | {"url": url(hand, situation)})
