"""What a win pays under the other rule sets, in words."""

from typing import NamedTuple

from app.present.wording import Wording
from app.scoring.comparison import Comparison, Outcome
from app.scoring.presets import PRESETS
from app.scoring.refusal import Code
from app.scoring.rulebook import RULES


class OtherRule(NamedTuple):
    rule: str  # the first of the rule sets that agree on this
    names: str
    causes: str
    price: str  # or why there is none
    value: str = ""


class OtherRules(NamedTuple):
    different: tuple[OtherRule, ...] = ()
    same: str = ""
    left_out: str = ""


def other_rules(comparison: Comparison, say: Wording) -> OtherRules:
    """Empty where they all agree."""
    if comparison.all_agree:
        return OtherRules()
    return OtherRules(
        different=tuple([_worded(outcome, say) for outcome in comparison.different]),
        same=_names(comparison.same, say),
        left_out=say.t.other_rules.left_out[PRESETS[comparison.other_game[0]].players],
    )


def _worded(outcome: Outcome, say: Wording) -> OtherRule:
    score, refusal, words = outcome.score, outcome.refusal, say.t.other_rules
    first = outcome.rule_ids[0]
    causes = say.rules.phrases(PRESETS[first], [RULES[cause.field] for cause in outcome.causes])
    named = OtherRule(rule=first, names=_names(outcome.rule_ids, say), causes=causes, price=words.no_yaku)
    if score:
        return named._replace(price=say.price(score.payment), value=say.value(score.value))
    if refusal and refusal.code is not Code.NO_YAKU:
        reason = say.problem(refusal)
        return named._replace(price=words.impossible, causes=say.t.say.stop.join(filter(None, (causes, reason))))
    return named


def _names(rule_ids: tuple[str, ...], say: Wording) -> str:
    return str(say.t.say.comma.join([say.t.rule_short[each] for each in rule_ids]))
