"""How far a hand is from winning, as JSON. Its page is the hand page."""

from typing import Any

from flask import Blueprint
from werkzeug import Response

from app.forms.fields import QueryForm, SwitchField
from app.forms.hand import hand_query
from app.pages.hand import PAGE
from app.scoring.hand.advice import tiles_in_view
from app.scoring.hand.model import READY_SIZE, Hand
from app.scoring.hand.shanten import Outlook, choices, outlook
from app.scoring.hand.upgrades import Upgrade, upgrades
from app.scoring.tiles import CODES, in_order
from app.web.entered_hand import require_hand
from app.web.replies import json_reply
from app.web.visit import read_visit

blueprint = Blueprint("shanten", __name__)


class _UpgradesForm(QueryForm):
    upgrades = SwitchField()


@blueprint.get("/mahjong/api/shanten")
def json() -> Response:
    visit = read_visit(PAGE)
    hand, situation = require_hand(visit)
    asked = _UpgradesForm(visit.args)
    visit.require(asked)
    if hand.size < READY_SIZE:  # `win` may be the thirteenth tile
        hand = Hand(in_order(hand.unmelded), hand.melds)
    shown, players = tiles_in_view(hand, situation, visit.rules), visit.rules.players
    if hand.win is None:
        body = _outlook_json(outlook(hand, players, shown))
        if asked.upgrades.data:
            body["upgrades"] = {CODES[each.draw]: _upgrade_json(each) for each in upgrades(hand, players, shown)}
    else:
        shanten, discards = choices(hand, players, shown)
        body = {"shanten": shanten, "discards": {CODES[tile]: _outlook_json(after) for tile, after in discards}}
    return json_reply({"rule": visit.rules.id, **body, "url": visit.share(hand_query(hand, situation))})


def _outlook_json(found: Outlook) -> dict[str, Any]:
    return {"shanten": found.shanten, "useful": {CODES[tile]: left for tile, left in found.useful}}


def _upgrade_json(upgrade: Upgrade) -> dict[str, Any]:
    return {"left": upgrade.left, "discard": CODES[upgrade.discard], **_outlook_json(upgrade.outlook)}
