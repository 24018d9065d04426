"""The rule sets side by side. Every line comes from the rulebook, so a new rule appears here by itself."""

from collections.abc import Iterable
from typing import NamedTuple

from app.present.wording import Wording
from app.scoring.presets import FAMILIES, PRESETS
from app.scoring.rulebook import RULEBOOK, Rule, Section
from app.scoring.rules import Rules

UNOFFICIAL = tuple(rules.id for rules in FAMILIES["private"])

SOURCES = {
    "mleague": "https://m-league.jp/about/",
    "kyokai": "https://npm2001.com/about/regulations/",
    "saikouisen": "https://saikouisen.com/about/rules/",
    "classic": "https://saikouisen.com/about/rules/",
    "jpml": "https://www.ma-jan.or.jp/activity/game_rule.html",
    "jpml-wrc": "https://www.ma-jan.or.jp/activity/game_rule.html",
    "wrc": "https://www.worldriichi.org/wrc-rules",
    "ema": "https://mahjong-europe.org/portal/images/docs/Riichi-rules-2025-EN.pdf",
    "tenhou": "https://tenhou.net/man/",
    "majsoul": "https://mahjongsoul.com/news/46",
}


class Stand(NamedTuple):
    """One rule set's value for one rule."""

    rule_set: str
    words: str
    is_unconfirmed: bool


class Line(NamedTuple):
    key: str
    name: str
    about: str
    stands: list[Stand]

    @property
    def sides(self) -> dict[str, list[Stand]]:
        """The rule sets that have each value."""
        sides: dict[str, list[Stand]] = {}
        for stand in self.stands:
            sides.setdefault(stand.words, []).append(stand)
        return sides


class Comparison(NamedTuple):
    different: dict[Section, list[Line]]
    same: list[Line]

    @property
    def differences(self) -> int:
        return sum(map(len, self.different.values()))


def compare_all(say: Wording) -> Comparison:
    """Each rule, among the rule sets in which it arises."""
    return _sorted((rule, _line(rule, filter(rule.applies, PRESETS.values()), say)) for rule in RULEBOOK)


def compare_two(first: Rules, second: Rules, say: Wording) -> Comparison:
    """A rule that arises in just one of them is a difference too, such as what becomes of a triple ron."""
    return _sorted((rule, _line(rule, (first, second), say)) for rule in RULEBOOK)


def _sorted(lines: Iterable[tuple[Rule, Line]]) -> Comparison:
    comparison = Comparison(different={}, same=[])
    for rule, line in lines:
        if len(line.sides) > 1:
            comparison.different.setdefault(rule.section, []).append(line)
        else:
            comparison.same.append(line)
    return comparison


def _line(rule: Rule, rule_sets: Iterable[Rules], say: Wording) -> Line:
    about = (say.rules.about(rule), say.t.rules_guide.note.get(rule.key, ""))
    return Line(
        key=rule.key,
        name=say.rules.name(rule),
        about=say.t.rules_guide.sentences.format(*about).strip(),
        stands=[_stand(rule, rules, say) for rules in rule_sets],
    )


def _stand(rule: Rule, rules: Rules, say: Wording) -> Stand:
    if not rule.applies(rules):
        return Stand(rules.id, say.t.rules_guide.not_applicable, is_unconfirmed=False)
    words = say.rules.value(rule, rule.value(rules), rules)
    return Stand(rules.id, words, is_unconfirmed=rules.id in rule.unconfirmed.split())
