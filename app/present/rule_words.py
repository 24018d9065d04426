"""A rule's name and value in words, from its entry in `text/rules.toml`."""

from collections.abc import Iterable
from typing import Any

from app.forms.rules import spell, yaku_named
from app.present.language import Text
from app.scoring.rulebook import RULES, Rule
from app.scoring.rules import Rules, Uma

_MOST_NAMED_YAKU = 3


class RuleWords:
    def __init__(self, t: Text) -> None:
        self.t = t

    def name(self, rule: Rule) -> str:
        return str(self.t.rulebook[rule.key].name)

    def about(self, rule: Rule) -> str:
        """A gloss, where the name does not say it all."""
        return str(self.t.rulebook[rule.key].get("about", ""))

    def value(self, rule: Rule, value: Any, rules: Rules) -> str:
        """あり, 各色1枚, 25,000点. `rules` give the table at which it applies."""
        t, words = self.t, self.t.rulebook[rule.key]
        if isinstance(value, Uma):
            return self._uma(value)
        if isinstance(value, frozenset):
            return self._yaku(value, words)
        if label := words.get(spell(value)):
            return str(label)
        if isinstance(value, bool):
            return str(t.switch[int(value)])
        if not value:
            return str(t.say.none)
        # Players say a honba's worth on a ron.
        return str(words.unit.format(value * (rules.players - 1) if rule.key == "honba_each" else value))

    def phrase(self, rule: Rule, rules: Rules) -> str:
        """切り上げ満貫あり, 赤ドラ 各色1枚"""
        name, value = self.name(rule), rule.value(rules)
        words = self.value(rule, value, rules)
        t = self.t
        forms = {t.switch[1]: t.say.switched[1], t.switch[0]: t.say.switched[0], t.say.none: t.say.switched[0]}
        return str(forms.get(words, t.say.rule_value).format(name, words, lower=name[0].lower() + name[1:]))

    def phrases(self, rules: Rules, which: Iterable[Rule]) -> str:
        return str(self.t.say.comma.join([self.phrase(rule, rules) for rule in which]))

    def summary(self, rules: Rules, changes: tuple[Rule, ...]) -> str:
        """What a score table depends on: the house rules, then the rules that every table differs on."""
        usual = [RULES[key] for key in ("sanma_tsumo", "kiriage", "kazoe") if RULES[key].applies(rules)]
        return self.phrases(rules, dict.fromkeys((*changes, *usual)))

    def in_force(self, rules: Rules, changes: tuple[Rule, ...]) -> str:
        """The rule set's name, with the house rules that change it."""
        name = self.t.rule[rules.id]
        return str(self.t.say.changed_rule.format(name, self.phrases(rules, changes)) if changes else name)

    def _yaku(self, yaku: frozenset[str], words: Text) -> str:
        t = self.t
        names = [words.get(name) or t.yaku[name] for name in yaku_named(yaku)]
        if len(names) > _MOST_NAMED_YAKU:
            return str(words.unit.format(len(yaku)))
        return str(t.say.comma.join(names) or t.switch[0])

    def _uma(self, uma: Uma) -> str:
        words = self.t.rulebook.uma
        if not uma.places:
            return str(words.floating if uma.floating else words.shizumi.format(uma.shizumi))
        if not any(uma.places):
            return str(self.t.say.none)
        if len(uma.places) == 4 and "_" not in spell(uma):
            return spell(uma)
        return "/".join(f"{figure:+}".replace("-", "−") if figure else "0" for figure in uma.places)
