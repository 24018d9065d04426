"""The keys of every page: language, rule set and house rules."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import Any

from app.forms.old_fields import QueryField, QueryForm, clean, named, number, one_of, switch
from app.present.language import LANGUAGES
from app.scoring.presets import DEFAULT, PRESETS
from app.scoring.refusal import invalid
from app.scoring.rules import RedFives, Rules, Uma

MAX_START = 200_000
_UMA = re.compile(r"([0-9]{1,3})(?: ?[-‐–—−ー/] ?([0-9]{1,3}))?")


def _read_points(text: str) -> int:
    points = number(text, "点", "points", "pts")
    if points is None or points > MAX_START or points % 100:
        raise invalid("bad_points", most=MAX_START)
    return points


def _read_uma(text: str) -> tuple[int, ...]:
    match = _UMA.fullmatch(clean(text))
    if match and match[2] is None:
        return int(match[1]), 0, -int(match[1])
    if match and (second := int(match[1])) <= (first := int(match[2])):
        return first, second, -second, -first
    raise invalid("bad_uma")


class SiteForm(QueryForm):
    rule = QueryField(one_of(PRESETS), DEFAULT)
    lang = QueryField[str | None](named(LANGUAGES), None)


class HouseRulesForm(QueryForm):
    """Attributes are named after the fields of Rules. None follows the preset."""

    kiriage, kazoe, kuitan, double_yakuman, use_ippatsu, use_ura, multi_ron, bust = (
        QueryField[bool | None](switch, None) for _ in range(8)
    )
    double_wind = QueryField[int | None](named((2, 4)), None)
    aka = QueryField[RedFives | None](named(RedFives), None)
    start = QueryField[int | None](_read_points, None)
    return_ = QueryField[int | None](_read_points, None, name="return")
    uma = QueryField[tuple[int, ...] | None](_read_uma, None)


HOUSE_RULES = (
    "kiriage", "kazoe", "kuitan", "double_yakuman", "use_ippatsu", "use_ura", "multi_ron", "bust",
    "double_wind", "aka", "start", "return", "uma",
)  # fmt: skip


def spell(value: object) -> str:
    """A rule's value as a query writes it."""
    if isinstance(value, Uma):
        value = value.places
    if isinstance(value, tuple):
        return f"{value[1]}-{value[0]}" if len(value) == 4 else str(value[0])
    return str(int(value) if isinstance(value, bool) else value)


def rule_value(rules: Rules, key: str) -> str:
    if key == "uma" and rules.uma.floating:
        return "floating"
    return spell(getattr(rules, "return_" if key == "return" else key))


def apply_house_rules(preset: Rules, form: HouseRulesForm) -> tuple[Rules, tuple[tuple[str, str], ...]]:
    """The rules in force, and the keys that differ from the preset."""
    given = {name: value for name, value in form.data.items() if value is not None}
    spelt = ((form[name].name, spell(value)) for name, value in given.items())
    differing = tuple((key, text) for key, text in spelt if text != rule_value(preset, key) or _pins_return(key, given))
    return _changed(preset, tuple(given.items())) if differing else preset, differing


def _pins_return(key: str, given: dict[str, Any]) -> bool:
    return key == "return" and given.get("start", 0) > given["return_"]


@lru_cache(maxsize=256)
def _changed(preset: Rules, given: tuple[tuple[str, Any], ...]) -> Rules:
    changes = dict(given)
    if "uma" in changes:
        changes["uma"] = Uma(changes["uma"])
    # A higher start alone would make the oka negative, so the return rises with it.
    changes.setdefault("return_", max(preset.return_, changes.get("start", 0)))
    return replace(preset, **changes)
