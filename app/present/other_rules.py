"""What a win pays under the other rule sets, in words."""

from typing import NamedTuple

from app.present.wording import Wording
from app.scoring.comparison import Comparison


class OtherRule(NamedTuple):
    rule: str  # the first of the rule sets that agree on this
    names: str
    causes: str
    price: str


class OtherRules(NamedTuple):
    different: list[OtherRule]
    same: str


def other_rules(comparison: Comparison, say: Wording) -> OtherRules:
    t = say.t

    def names(ids: tuple[str, ...]) -> str:
        return str(t.say.comma.join([t.rule_short[each] for each in ids]))

    different = [
        OtherRule(each.rule_ids[0], names(each.rule_ids), "", say.price(each.score.payment) if each.score else "")
        for each in comparison.different
    ]
    return OtherRules(different, names(comparison.same))
