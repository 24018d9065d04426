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
    "kansai3": "https://github.com/EpicOrange/riichi_advanced/blob/main/documentation/Zansanma.md",
}


class Stand(NamedTuple):
    """One rule set's value for one rule."""

    rule_set: str
    words: str
    is_unconfirmed: bool


class Side(NamedTuple):
    """A value, and the rule sets that have it."""

    words: str
    named: list[Stand]
    has_the_rest: bool = False  # every rule set that no side names is on this one


class Line(NamedTuple):
    key: str
    name: str
    about: str
    stands: list[Stand]
    sides: list[Side]


def compare_all(own: Rules, say: Wording) -> dict[Section, list[Line]]:
    """Each rule, among the rule sets in which it arises."""
    return _by_section((rule, _line(rule, _arising_in(rule), own, say)) for rule in RULEBOOK)


def _arising_in(rule: Rule) -> Iterable[Rules]:
    """A rule that only another house rule brings in is N/A for them all."""
    return [rules for rules in PRESETS.values() if rule.applies(rules)] or PRESETS.values()


def compare_two(first: Rules, second: Rules, say: Wording) -> dict[Section, list[Line]]:
    """Only where they differ. A rule that arises in just one of them counts, such as what a triple ron is."""
    lines = ((rule, _line(rule, (first, second), first, say)) for rule in RULEBOOK)
    return _by_section((rule, line) for rule, line in lines if len(line.sides) > 1)


def _by_section(lines: Iterable[tuple[Rule, Line]]) -> dict[Section, list[Line]]:
    sections: dict[Section, list[Line]] = {}
    for rule, line in lines:
        sections.setdefault(rule.section, []).append(line)
    return sections


def _line(rule: Rule, rule_sets: Iterable[Rules], own: Rules, say: Wording) -> Line:
    words = say.t.rules_guide
    stands = [_stand(rule, rules, say) for rules in rule_sets]
    return Line(
        key=rule.key,
        name=say.rules.name(rule),
        about=words.sentences.format(say.rules.about(rule), words.note.get(rule.key, "")).strip(),
        stands=stands,
        sides=_sides(stands, own),
    )


def _sides(stands: list[Stand], own: Rules) -> list[Side]:
    """A large majority comes last, and names only the reader's own rule set and those that are unconfirmed."""
    by_value: dict[str, list[Stand]] = {}
    for stand in stands:
        by_value.setdefault(stand.words, []).append(stand)
    sides = []
    for words, alike in by_value.items():
        if len(stands) == len(PRESETS) and len(alike) > len(PRESETS) * 2 / 3:
            named = [stand for stand in alike if stand.is_unconfirmed or stand.rule_set == own.id]
            sides.append(Side(words, named, has_the_rest=True))
        else:
            sides.append(Side(words, alike))
    return sorted(sides, key=lambda side: side.has_the_rest)


def _stand(rule: Rule, rules: Rules, say: Wording) -> Stand:
    if not rule.applies(rules):
        return Stand(rules.id, say.t.rules_guide.not_applicable, is_unconfirmed=False)
    words = say.rules.value(rule, rule.value(rules), rules)
    return Stand(rules.id, words, is_unconfirmed=rules.id in rule.unconfirmed.split())
