"""The JSON for each page's query. Each route reads and scores exactly as its page does."""

from typing import Any

from flask import Blueprint
from werkzeug import Response

from app.forms.hand import HAND_RULES, hand_query
from app.notation.hand import format_hand, format_tiles
from app.scoring.calculator import Score
from app.scoring.hand.advice import Attempt
from app.scoring.hand.explanation import Explained, explain
from app.scoring.hand.model import Wind
from app.scoring.hand.scorer import HandScore
from app.scoring.refusal import Code
from app.scoring.tiles import CODES
from app.views.hand import answer_hand
from app.web.links import absolute
from app.web.old_visit import Visit

blueprint = Blueprint("old_hand_api", __name__)


@blueprint.get("/mahjong/api/hand")
def hand_api() -> Response:
    visit = Visit("hand", HAND_RULES)
    hand, _, result, found_waits = answer = answer_hand(visit)
    if visit.problems:
        return visit.json({})
    body = {"hand": format_hand(hand), "win": None if hand.win is None else CODES[hand.win], "url": visit.share_url}
    if result:
        readings = [_reading_json(each) for each in explain(hand, result, visit.rules)]
        return visit.json(_result_json(visit, result) | body | {"readings": readings})
    listed = [
        {"tile": CODES[wait.tile], "ron": _attempt_json(visit, wait.ron), "tsumo": _attempt_json(visit, wait.tsumo)}
        for wait in found_waits
    ]
    notes = [visit.say.t.ignored[name] for name in answer.ignored(visit.rules)]
    return visit.json({"rule": visit.rules.id, **body, "waits": listed, "notes": notes})


def _score_json(visit: Visit, score: Score, notes: list[str]) -> dict[str, Any]:
    value, payment, count = score.value, score.payment, score.fu_count
    return {
        "rule": visit.rules.id,
        "fu": value.fu,
        "han": value.han,
        "yakuman": value.yakuman,
        "base": value.base,
        "raw_fu": count and count.raw,
        "fu_items": [{"id": reason, "fu": fu} for reason, fu in (count.items if count else ())],
        "limit": value.limit,
        "points": payment.points,
        "payments": payment.amounts,
        "total": payment.total,
        "possible": True,
        "notes": [*notes, visit.say.t.decided_by[value.decided_by]] if value.decided_by else notes,
    }


def _result_json(visit: Visit, result: HandScore) -> dict[str, Any]:
    body = _score_json(visit, result.score, [visit.say.t.ignored[name] for name in result.ignored])
    body["yaku"] = dict(result.score.yaku)
    if result.deltas:
        body["deltas"] = dict(zip(Wind.__members__, result.deltas, strict=False))
    return body


def _attempt_json(visit: Visit, attempt: Attempt) -> dict[str, Any]:
    url = absolute(visit.links.keeping(visit.offered).to("hand", hand_query(attempt.hand, attempt.situation)))
    if attempt.result:
        return _result_json(visit, attempt.result) | {"url": url}
    return {"error": {"code": Code.NO_YAKU, "field": "hand", "message": visit.say.t.problem.no_yaku}, "url": url}


def _reading_json(explained: Explained) -> dict[str, Any]:
    reading, groups, payment, _ = explained
    value = reading.value
    return {
        "groups": [{"kind": each.group.kind, "tiles": format_tiles(each.group.tiles)} for each in groups],
        "winning_group": reading.winning_group,
        "wait": reading.wait,
        "yaku": dict(reading.yaku),
        "han": value.han if value else 0,
        "fu": reading.fu_count and reading.fu_count.fu,
        "yakuman": value.yakuman if value else 0,
        "points": payment.points if payment else 0,
    }
