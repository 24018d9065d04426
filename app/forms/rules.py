"""House rules in a query. Their fields follow from the rulebook."""

import re
from collections.abc import Mapping
from typing import Any

from werkzeug.datastructures import MultiDict

from app.forms.fields import ChoiceField, QueryField, QueryForm
from app.forms.query import Args
from app.forms.reading import number
from app.notation.text import clean
from app.scoring.hand.local_yaku import LOCAL, MAHJONG_SOUL
from app.scoring.hand.yaku import EVERY_YAKU
from app.scoring.refusal import Refusal, impossible, invalid
from app.scoring.rulebook import HOUSE_RULES, Rule
from app.scoring.rules import Rules, Uma

MAX_UMA = 999
TYPED = "-typed"
ALL_OF_MAHJONG_SOUL = "majsoul"
UMA_FOR = "uma_for"
# A hand's own `renhou` says that it won that way, so the rule needs another key there.
QUERY_KEYS = {key: key for key in HOUSE_RULES} | {"renhou": "use_renhou"}
RULE_OF = {QUERY_KEYS[key]: rule for key, rule in HOUSE_RULES.items()}

_SHIZUMI = {spelling.format(each): Uma(shizumi=each) for each in (5, 10) for spelling in ("shizumi{}", "沈み{}")}
_SPOKEN_UMA = {"ゴットー": "5-10", "ワンツー": "10-20", "ワンスリー": "10-30", "なし": "0-0", "none": "0-0"}
_SHORT_UMA = re.compile(r"([0-9]{1,3})(?: ?[-‐–—−ー/~〜] ?([0-9]{1,3}))?")
_NAME_SEPARATOR = re.compile(r"[\s.,、]+")
_LOCAL_YAKU = {ALL_OF_MAHJONG_SOUL: MAHJONG_SOUL} | {name: frozenset({name}) for name in LOCAL}
_LONGEST_LOCAL = 400
_OFF_THE_STEPS = {1: "out_of_range", 2: "not_even", 100: "bad_points"}
_UMA_SEPARATOR = re.compile(r"[\s_/,、・:]+")


def spell(value: object) -> str:
    """A rule's value as a query writes it."""
    if isinstance(value, frozenset):
        return ".".join(yaku_named(value)) or "0"
    if not isinstance(value, Uma):
        return str(int(value) if isinstance(value, bool) else value)
    places = value.places
    if not places:
        return "floating" if value.floating else f"shizumi{value.shizumi}"
    if places != tuple(-figure for figure in reversed(places)):
        return "_".join(map(str, places))
    return f"{places[1]}-{places[0]}" if len(places) == 4 else str(places[0])


def yaku_named(yaku: frozenset[str]) -> list[str]:
    """In the order of their tables, with one name for all of Mahjong Soul's."""
    together = MAHJONG_SOUL if yaku >= MAHJONG_SOUL else frozenset()
    return [ALL_OF_MAHJONG_SOUL] * bool(together) + [name for name in EVERY_YAKU if name in yaku - together]


def local_names(text: str) -> list[str]:
    return [name for name in _NAME_SEPARATOR.split(clean(text)) if name not in ("", "0", "none")]


class _LocalYakuField(QueryField[frozenset[str] | None]):
    """The settings send the key once for each box that is ticked."""

    def _take(self, texts: tuple[str, ...]) -> None:
        if texts:
            self.given = (".".join(texts),)
            self.data = self._read_within_limit(self.given[0])

    def read(self, text: str) -> frozenset[str]:
        names = local_names(text)
        if unknown := [name for name in names if name not in _LOCAL_YAKU]:
            raise invalid("no_such_local_yaku", text=unknown[0])
        return frozenset().union(*(_LOCAL_YAKU[name] for name in names))


def _read_uma(text: str) -> Uma:
    text = clean(text)
    if text in _SHIZUMI:
        return _SHIZUMI[text]
    if short := _SHORT_UMA.fullmatch(_SPOKEN_UMA.get(text, text)):
        low, high = int(short[1]), short[2] and int(short[2])
        places = [low, 0, -low] if high is None else [int(high), low, -low, -int(high)]
    else:
        figures = [number(figure.removeprefix("±")) for figure in _UMA_SEPARATOR.split(text)]
        places = [figure for figure in figures if figure is not None and abs(figure) <= MAX_UMA]
        if len(places) != len(figures) or len(places) not in (3, 4):
            raise invalid("bad_uma")
    if sum(places):
        raise invalid("uma_sum", sum=sum(places))
    if places != sorted(places, reverse=True):
        raise invalid("bad_uma")
    return Uma(tuple(places))


class _AmountField(QueryField[int | None]):
    def __init__(self, values: range, **options: Any) -> None:
        super().__init__(**options)
        self.values = values

    def read(self, text: str) -> int:
        amount = number(text, "点", "points", "pts", "pt", "p")
        if amount is None or amount not in self.values:
            raise invalid(_OFF_THE_STEPS[self.values.step], least=self.values[0], most=self.values[-1])
        return amount


def _field(key: str, rule: Rule) -> QueryField[Any]:
    if rule.several:
        return _LocalYakuField(spell=spell, name=key, limit=_LONGEST_LOCAL)
    if isinstance(rule.values, tuple):
        return ChoiceField({spell(value): value for value in rule.values}, name=key)
    if isinstance(rule.values, range):
        return _AmountField(rule.values, name=key)
    return QueryField(_read_uma, spell=spell, name=key)


class HouseRulesForm(QueryForm):
    """A field for each house rule, under the rule's key. None follows the rule set."""

    def chosen(self) -> Mapping[str, Any]:
        return {key: value for key, value in self.data.items() if value is not None}


for _key, _rule in RULE_OF.items():
    setattr(HouseRulesForm, _rule.key, _field(_key, _rule))


def why_unplayable(rules: Rules) -> Refusal | None:
    """House rules that are each in order, but cannot settle a game together."""
    if rules.uma.places and len(rules.uma.places) != rules.players:
        return invalid("uma_for_other_table", "uma", players=rules.players)
    if rules.return_ < rules.start:
        return impossible("return_below_start", "return")
    return None


def without_stale_uma(args: Args, preset: Rules) -> Args:
    """A page's form says how many players its uma was for, so that it does not follow a switch to the other game."""
    if UMA_FOR not in args or args[UMA_FOR] == str(preset.players) or args.get("uma") in _SHIZUMI:
        return args
    return MultiDict([(key, text) for key, text in args.items(multi=True) if key not in ("uma", UMA_FOR)])


def with_typed_values(args: Args) -> Args:
    """The settings have a box beside each row of buttons, such as `start-typed`, and what it holds comes first."""
    typed = {key: args[key + TYPED] for key in RULE_OF if key + TYPED in args and clean(args[key + TYPED])}
    kept = [(key, text) for key, text in args.items(multi=True) if key not in typed and not key.endswith(TYPED)]
    return MultiDict([*kept, *typed.items()])
