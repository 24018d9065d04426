"""A whole hand as JSON: its score and readings, or its waits."""

from collections.abc import Callable
from typing import Any

from app.notation.hand import format_hand, format_tiles
from app.pages.hand.waits import open_question
from app.present.score_json import score_json
from app.present.wording import Wording
from app.scoring.chips import chips_earned
from app.scoring.hand.explanation import Explained, explain
from app.scoring.hand.legality import under_rules
from app.scoring.hand.model import Hand, Situation, Wind
from app.scoring.hand.scorer import HandScore
from app.scoring.hand.waiting import Attempt, WaitValue
from app.scoring.refusal import Code
from app.scoring.rules import Rules
from app.scoring.tiles import CODES

Json = dict[str, Any]


def scored_json(hand: Hand, result: HandScore, rules: Rules, say: Wording) -> Json:
    readings = [_reading(each) for each in explain(hand, result, rules)]
    return _result(result, rules, say) | _tiles(hand) | {"readings": readings}


def waits_json(
    hand: Hand,
    situation: Situation,
    waits: tuple[WaitValue, ...],
    rules: Rules,
    say: Wording,
    *,
    url: Callable[[Hand, Situation], str],
) -> Json:
    def won(attempt: Attempt) -> Json:
        if attempt.no_score:
            body: Json = {"error": {"code": Code.NO_YAKU, "field": "hand", "message": say.problem(attempt.no_score)}}
        else:
            assert attempt.result
            body = _result(attempt.result, rules, say)
        return body | {"url": url(attempt.hand, attempt.situation)}

    _, ignored = under_rules(hand, situation, rules)
    return {
        "rule": rules.id,
        **_tiles(hand),
        "waits": [{"tile": CODES[wait.tile], "ron": won(wait.ron), "tsumo": won(wait.tsumo)} for wait in waits],
        "notes": [say.t.ignored[name] for name in ignored],
    }


def _tiles(hand: Hand) -> Json:
    return {"hand": format_hand(hand), "win": None if hand.win is None else CODES[hand.win]}


def _result(result: HandScore, rules: Rules, say: Wording) -> Json:
    notes = [*(say.t.ignored[name] for name in result.ignored), open_question(result, say)]
    body = score_json(result.score, rules, say, filter(None, notes))
    body["yaku"] = dict(result.score.yaku)
    if rules.chip:
        body["chips"] = chips_earned(result)
    if deltas := result.deltas:
        body["deltas"] = dict(zip(Wind.__members__, deltas, strict=False))
    return body


def _reading(explained: Explained) -> Json:
    reading, payment = explained.reading, explained.payment
    value = reading.value
    return {
        "groups": [{"kind": each.group.kind, "tiles": format_tiles(each.group.tiles)} for each in explained.groups],
        "winning_group": reading.winning_group,
        "wait": reading.wait,
        "yaku": dict(reading.yaku),
        "han": value.han if value else 0,
        "fu": reading.fu_count and reading.fu_count.fu,
        "yakuman": value.yakuman if value else 0,
        "points": payment.points if payment else 0,
    }
