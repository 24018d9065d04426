"""A score as JSON, for the calculator and for whole hands."""

from collections.abc import Iterable
from typing import Any

from app.present.wording import Wording
from app.scoring.calculator import Score
from app.scoring.rules import Rules


def score_json(score: Score, rules: Rules, say: Wording, notes: Iterable[str] = ()) -> dict[str, Any]:
    value, payment, count = score.value, score.payment, score.fu_count
    return {
        "rule": rules.id,
        "fu": value.fu,
        "han": value.han,
        "yakuman": value.yakuman,
        "base": value.base,
        "raw_fu": count and count.raw,
        "fu_items": [{"id": item.reason, "fu": item.fu} for item in (count.items if count else ())],
        "limit": value.limit,
        "points": payment.points,
        "payments": payment.amounts,
        "total": payment.total,
        "possible": True,
        "notes": [*notes, say.t.decided_by[value.decided_by]] if value.decided_by else list(notes),
    }
