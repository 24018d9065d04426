"""The house-rules page: each rule with the values to offer, the common rules first."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from app.forms.fields import QueryField
from app.forms.rules import HouseRulesForm, local_names, spell
from app.present.value_choices import Option
from app.present.wording import Wording
from app.scoring.hand.local_yaku import LOCAL, MAHJONG_SOUL
from app.scoring.payment import Win, pay
from app.scoring.presets import PRESETS
from app.scoring.rulebook import HOUSE_RULES, Rule, Scope, Section, with_house_rules
from app.scoring.rules import Rules, SanmaTsumo, Uma
from app.scoring.value import FIXED_FU, MANGAN_HAN, value_of

_LONGEST_LIST = 60


class Setting(NamedTuple):
    field: QueryField[Any]
    name: str
    about: str
    options: list[Option]
    rest: Sequence[Option] = ()  # the other values, where they are few enough for a list
    example: str = ""  # for typing one, where they are not
    unconfirmed: bool = False
    several: bool = False  # its options are boxes to tick


class Fold(NamedTuple):
    section: Section
    settings: list[Setting]
    open: bool


class Settings(NamedTuple):
    common: list[Setting]
    folds: list[Fold]


def settings(form: HouseRulesForm, rules: Rules, scope: Scope, say: Wording, *, for_sheet: bool) -> Settings:
    """Those that are common, and can change the page that led here, stand outside the folds.

    Only the rules of the result can change a score sheet, so it has all of those and no others.
    """
    common: list[Setting] = []
    others: dict[Section, list[Setting]] = {section: [] for section in Section}
    for key, rule in HOUSE_RULES.items():
        if rule.applies(rules) or form[key].given:
            is_first = rule.section is Section.RESULT if for_sheet else rule.common and rule.scope <= scope
            home = common if is_first else others[rule.section]
            home.append((_local_yaku if rule.several else _setting)(rule, form[key], rules, say))
    folds = [Fold(section, each, any(one.field.given for one in each)) for section, each in others.items() if each]
    return Settings(common, folds)


def _setting(rule: Rule, field: QueryField[Any], rules: Rules, say: Wording) -> Setting:
    # The return follows a higher start, so that is part of what "as the rule set" means.
    preset = PRESETS[rules.id]
    standard = rule.value(with_house_rules(preset, {"start": rules.start}) if rule.key == "return" else preset)
    offered = rule.values if isinstance(rule.values, tuple) else rule.usual
    values = list(dict.fromkeys([*(each for each in offered if _suits(each, rules)), standard, rule.value(rules)]))
    options = [
        Option(
            # The rule set's own value sends nothing, so that it follows a change of rule set, unless it was chosen.
            value="" if value == standard != field.data else spell(value),
            label=say.rules.value(rule, value, rules),
            small=_mangan(value, rules, say) + (say.t.settings.standard if value == standard else ""),
            checked=not field.errors and value == rule.value(rules),
        )
        for value in (sorted(values) if isinstance(rule.values, range) else values)
    ]
    if field.errors:
        options.append(Option(field.text, field.text, checked=True))
    return Setting(
        field=field,
        name=say.rules.name(rule),
        about=say.rules.about(rule),
        options=options,
        rest=[Option(spell(each), say.rules.value(rule, each, rules)) for each in _listed(rule) if each not in values],
        example=say.t.rulebook[rule.key].get("example", ""),
        unconfirmed=rules.id in rule.unconfirmed.split(),
    )


def _local_yaku(rule: Rule, field: QueryField[Any], rules: Rules, say: Wording) -> Setting:
    """What was mistyped gets a box of its own, so that it can be unticked, and the names beside it stay ticked."""
    typed = local_names(field.text) if field.errors else []
    options = [
        Option(name, say.t.yaku[name], say.han(max(yaku.closed, yaku.open)), checked=name in rules.local)
        for name, yaku in LOCAL.items()
        if name not in typed and (yaku.players in (0, rules.players) or name in rules.local)
    ]
    options += [Option(name, say.t.yaku.get(name, name), checked=True) for name in dict.fromkeys(typed)]
    return Setting(field=field, name=say.rules.name(rule), about=say.rules.about(rule), options=options, several=True)


def mahjong_soul_switched(rules: Rules) -> tuple[bool, str]:
    """Whether all of its local yaku are on, and the value of `local` after switching them the other way."""
    is_on = rules.local >= MAHJONG_SOUL
    return is_on, spell(rules.local - MAHJONG_SOUL if is_on else rules.local | MAHJONG_SOUL)


def _listed(rule: Rule) -> range:
    return rule.values if isinstance(rule.values, range) and len(rule.values) <= _LONGEST_LIST else range(0)


def _suits(value: object, rules: Rules) -> bool:
    return not isinstance(value, Uma) or len(value.places) in (0, rules.players)


def _mangan(value: object, rules: Rules, say: Wording) -> str:
    """What a mangan tsumo pays under a three-player rule, which is how players tell them apart."""
    if not isinstance(value, SanmaTsumo):
        return ""
    trial = with_house_rules(rules, {"sanma_tsumo": value})
    mangan = value_of(MANGAN_HAN, FIXED_FU, trial)
    calls = [say.call(pay(mangan, Win(dealer=dealer, tsumo=True), trial)) for dealer in (False, True)]
    return "\n".join(calls) + "\n"
