"""The same win under the other rule sets, and the rules that make the difference."""

from collections.abc import Callable
from typing import NamedTuple

from app.scoring.calculator import Score
from app.scoring.payment import Payer
from app.scoring.presets import PRESETS
from app.scoring.refusal import Code, Refusal
from app.scoring.rules import Rules

# The rule fields behind each line of han
_BEHIND = {
    "aka_dora": ("aka",),
    "ippatsu": ("use_ippatsu",),
    "ura_dora": ("use_ura", "kan_dora"),
    "dora": ("kan_dora", "players"),
    "kita": ("players",),
    "tanyao": ("kuitan",),
}
_PAO_FIELDS = ("pao_whole_hand", "pao_ron_honba", "pao_shares_honba")


class Cause(NamedTuple):
    field: str  # of Rules
    value: object  # what the other rule set has there


class Outcome(NamedTuple):
    score: Score | None  # None where the hand has no yaku
    causes: tuple[Cause, ...]
    rule_ids: tuple[str, ...]


class Comparison(NamedTuple):
    same: tuple[str, ...]
    different: tuple[Outcome, ...]


def compare(score: Score, rules: Rules, score_under: Callable[[Rules], Score]) -> Comparison:
    """Rule sets under which the win cannot happen (three-player ones, for most hands) are left out."""
    same = []
    groups: dict[object, Outcome] = {}
    for other in PRESETS.values():
        if other is rules:
            continue
        try:
            theirs = score_under(other)
        except Refusal as refusal:
            if refusal.code != Code.NO_YAKU:
                continue
            theirs = None
        if theirs and theirs.payment.total == score.payment.total and theirs.payment.amounts == score.payment.amounts:
            same.append(other.id)
            continue
        suspects = dict.fromkeys(_suspects(score, theirs, rules, other))
        causes = tuple(Cause(f, getattr(other, f)) for f in suspects if getattr(other, f) != getattr(rules, f))
        key = (theirs and theirs.payment, causes)
        group = groups.get(key) or Outcome(theirs, causes, ())
        groups[key] = Outcome(group.score, causes, (*group.rule_ids, other.id))
    return Comparison(tuple(same), tuple(groups.values()))


def _suspects(ours: Score, theirs: Score | None, rules: Rules, other: Rules) -> list[str]:
    """The rule fields behind each visible difference between two scores."""
    our_yaku, their_yaku = dict(ours.yaku), dict(theirs.yaku if theirs else ())
    if ("renhou" in our_yaku) != ("renhou" in their_yaku) and rules.renhou != other.renhou:
        return ["renhou"]
    if theirs is None:
        return ["kuitan"]
    fields = [f for name, behind in _BEHIND.items() if our_yaku.get(name) != their_yaku.get(name) for f in behind]
    if "kan_dora" in fields and our_yaku.get("dora") == their_yaku.get("dora") and rules.use_ura != other.use_ura:
        fields.remove("kan_dora")  # with no ura at all, kan ura are beside the point
    if ours.value.fu != theirs.value.fu:
        fields.append("double_wind")
    if theirs.value.decided_by:
        fields.append(theirs.value.decided_by.removeprefix("no_"))
    if ours.value.yakuman != theirs.value.yakuman:
        fields += _yakuman_suspects(ours, theirs)
    liable = [Payer.LIABLE in each.payment.amounts for each in (ours, theirs)]
    if any(liable):
        fields += _PAO_FIELDS if all(liable) else ("pao",)
    if ours.payment.win.tsumo or ours.payment.win.honba:
        fields.append("players")
    return fields


def _yakuman_suspects(ours: Score, theirs: Score) -> list[str]:
    fields = []
    if len(ours.yaku) != len(theirs.yaku):
        fields.append("stack_yakuman")
    if max(each.han for each in ours.yaku) != max(each.han for each in theirs.yaku):
        fields.append("double_yakuman")
    return fields or ["tenhou_any_wait", "yakuman_cap"]
