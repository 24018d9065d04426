"""Every rule, declared once. Forms, links, comparisons and the rules pages all follow from this table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Any

from app.scoring.hand.local_yaku import LOCAL
from app.scoring.hand.model import Event
from app.scoring.played import Played
from app.scoring.rules import Chombo, Pricing, RedChips, RedFives, Rounding, Rules, SanmaTsumo, Uma, Wareme, YakitoriTo


class Scope(IntEnum):
    """The pages that a rule can change. Each scope takes in the rules of those before it."""

    SCORE = 1  # the calculator and the tables
    HAND = 2  # the hand page, drills and guides
    GAME = 3  # the scoreboard and the sheet


class Section(StrEnum):
    VALUE = "value"
    YAKU = "yaku"
    LOCAL = "private"
    PLAY = "play"
    RESULT = "result"


@dataclass(frozen=True, kw_only=True)
class Rule:
    key: str  # in a query, and with a trailing _ for a keyword, the field of Rules
    section: Section
    scope: Scope
    values: tuple[Any, ...] | range | type[Uma] | None = None  # what a table may choose; None: the rule set decides
    several: bool = False  # each value is a set of one, and a table may choose any number of them
    usual: tuple[Any, ...] = ()  # the values to offer, where there are too many to offer all
    common: bool = False  # tables often differ on it
    applies: Callable[[Rules], bool] = lambda _: True
    touches: Callable[[Played], bool] = lambda _: True  # false only where no value of it could change this win
    unconfirmed: str = ""  # the rule sets whose value is a best guess

    @cached_property
    def field(self) -> str:
        return "return_" if self.key == "return" else self.key

    def value(self, rules: Rules) -> Any:
        return getattr(rules, self.field)


SWITCH = (True, False)
_SITES = "tenhou majsoul tenhou3 majsoul3"
_PRIVATE = "casual kansai3"
_POINTS = range(0, 200_001, 100)
_USUAL_UMA = (
    *(Uma((first, second, -second, -first)) for second, first in ((0, 0), (5, 10), (5, 15), (10, 20), (10, 30))),
    *(Uma((first, 0, -first)) for first in (0, 10, 15, 20, 30)),
    *(Uma(shizumi=each) for each in (5, 10)),
)


def _has_pao(rules: Rules) -> bool:
    return bool(rules.pao)


def _has_chips(rules: Rules) -> bool:
    return rules.chip > 0


def _stacks_pao(rules: Rules) -> bool:
    return bool(rules.pao) and rules.stack_yakuman


_VALUE: dict[str, Any] = {"section": Section.VALUE, "scope": Scope.SCORE}
_YAKU: dict[str, Any] = {"section": Section.YAKU, "scope": Scope.HAND}
_MINIMUM: dict[str, Any] = {"section": Section.YAKU, "scope": Scope.SCORE}
_LOCAL: dict[str, Any] = {"section": Section.LOCAL, "scope": Scope.HAND}
_PAO: dict[str, Any] = {"section": Section.PLAY, "scope": Scope.HAND, "touches": Played.liability}
_PLAY: dict[str, Any] = {"section": Section.PLAY, "scope": Scope.GAME}
_CHIPS: dict[str, Any] = {"section": Section.RESULT, "scope": Scope.HAND}
_RESULT: dict[str, Any] = {"section": Section.RESULT, "scope": Scope.GAME}

RULEBOOK = (
    Rule(key="players", **_VALUE),
    Rule(key="kiriage", values=SWITCH, common=True, touches=Played.just_under_mangan, **_VALUE),
    Rule(
        key="sanma_tsumo", values=tuple(SanmaTsumo), common=True, applies=lambda rules: rules.players == 3,
        touches=lambda played: played.win.tsumo, **_VALUE,
    ),
    Rule(
        key="honba_each", values=range(0, 2001, 100), usual=(0, 100, 500, 1000), common=True,
        touches=lambda played: played.win.honba > 0, unconfirmed="kansai3", **_VALUE,
    ),
    Rule(key="pricing", values=tuple(Pricing), unconfirmed="kansai3", **_VALUE),
    Rule(key="wareme", values=tuple(Wareme), touches=lambda played: played.win.wareme is not None, **_VALUE),
    Rule(key="kazoe", values=SWITCH, touches=Played.thirteen_han, **_VALUE),
    Rule(key="double_wind", values=(2, 4), touches=lambda played: played.double_wind, **_VALUE),
    Rule(key="double_yakuman", values=SWITCH, touches=Played.yakuman, unconfirmed="jpml-wrc", **_VALUE),
    Rule(key="stack_yakuman", values=SWITCH, touches=Played.yakuman, unconfirmed="saikouisen classic", **_VALUE),
    Rule(key="yakuman_cap", applies=lambda rules: rules.stack_yakuman, touches=Played.yakuman, **_VALUE),

    Rule(key="aka", values=tuple(RedFives), common=True, touches=Played.fives, unconfirmed="kansai3", **_YAKU),
    Rule(
        key="kuitan", values=SWITCH, common=True, touches=Played.open_tanyao, unconfirmed="classic jpml-wrc", **_YAKU,
    ),
    Rule(key="use_ippatsu", values=SWITCH, touches=lambda played: Event.IPPATSU in played.situation.events, **_YAKU),
    Rule(key="use_ura", values=SWITCH, touches=lambda played: bool(played.situation.ura), **_YAKU),
    Rule(key="kan_dora", touches=Played.kan_indicators, **_YAKU),
    Rule(
        key="renhou", values=SWITCH, touches=lambda played: Event.RENHOU in played.situation.events,
        unconfirmed="classic jpml jpml-wrc", **_YAKU,
    ),
    Rule(key="tenhou_any_wait", applies=lambda rules: rules.double_yakuman, touches=Played.yakuman, **_YAKU),
    Rule(key="min_han", values=(1, 2), **_MINIMUM),
    Rule(key="min_han_from", values=range(11), usual=(0, 4, 5), applies=lambda rules: rules.min_han > 1, **_MINIMUM),

    Rule(key="local", values=tuple(frozenset({name}) for name in LOCAL), several=True, **_LOCAL),
    Rule(key="own_yaku", values=SWITCH, **_LOCAL),
    Rule(key="own_dora", values=SWITCH, **_LOCAL),

    Rule(key="pao", unconfirmed="classic jpml-wrc", **_PAO),
    Rule(key="pao_whole_hand", applies=_stacks_pao, unconfirmed="jpml-wrc", **_PAO),
    Rule(key="pao_ron_honba", applies=_has_pao, unconfirmed="jpml-wrc", **_PAO),
    Rule(key="pao_shares_honba", applies=_stacks_pao, unconfirmed="jpml jpml-wrc", **_PAO),
    Rule(key="multi_ron", values=SWITCH, common=True, unconfirmed="classic jpml-wrc", **_PLAY),
    Rule(key="triple_ron", applies=lambda rules: rules.multi_ron and rules.players == 4, **_PLAY),
    Rule(key="each_winner_collects", applies=lambda rules: rules.multi_ron, **_PLAY),
    Rule(key="noten", unconfirmed="jpml-wrc", **_PLAY),
    Rule(key="tenpai_keeps_deal", values=SWITCH, unconfirmed="kyokai jpml-wrc", **_PLAY),
    Rule(key="nagashi", values=SWITCH, unconfirmed="classic jpml-wrc", **_PLAY),
    Rule(key="chombo", values=tuple(Chombo), unconfirmed=f"{_SITES} {_PRIVATE}", **_PLAY),
    Rule(key="chombo_penalty", applies=lambda rules: rules.chombo is Chombo.RESULT, unconfirmed=_SITES, **_PLAY),
    Rule(key="bust", values=SWITCH, common=True, unconfirmed="classic jpml-wrc", **_PLAY),
    Rule(key="goal", **_PLAY),
    Rule(key="extra_wind", unconfirmed=_PRIVATE, **_PLAY),

    Rule(key="start", values=_POINTS, usual=(25_000, 30_000, 35_000), common=True, **_RESULT),
    Rule(key="return", values=_POINTS, usual=(25_000, 30_000, 35_000, 40_000), common=True, **_RESULT),
    Rule(key="uma", values=Uma, usual=_USUAL_UMA, common=True, **_RESULT),
    Rule(key="rounding", values=tuple(Rounding), common=True, unconfirmed="casual", **_RESULT),
    Rule(key="tobi", values=range(51), usual=(0, 5, 10, 20), **_RESULT),
    Rule(key="yakitori", values=range(51), usual=(0, 5, 10, 20), **_RESULT),
    Rule(key="yakitori_to", values=tuple(YakitoriTo), applies=lambda rules: rules.yakitori > 0, **_RESULT),
    Rule(key="chip", values=range(10_001), usual=(0, 500, 1000, 2000, 5000), **_CHIPS),
    Rule(key="aka_chips", values=tuple(RedChips), applies=_has_chips, **_CHIPS),
    Rule(key="yakuman_chips", values=range(0, 41, 2), usual=(0, 6, 10, 20), applies=_has_chips, **_CHIPS),
    Rule(key="split_ties", values=SWITCH, unconfirmed="kyokai saikouisen classic jpml-wrc", **_RESULT),
    Rule(key="sticks_to_first", values=SWITCH, unconfirmed="kyokai classic jpml-wrc", **_RESULT),
    Rule(key="shared_sticks_round_down", applies=lambda rules: rules.sticks_to_first and rules.split_ties, **_RESULT),
)  # fmt: skip

RULES = {rule.key: rule for rule in RULEBOOK}
HOUSE_RULES = {key: rule for key, rule in RULES.items() if rule.values is not None}


def with_house_rules(preset: Rules, chosen: Mapping[str, Any]) -> Rules:
    """`chosen` holds values by key."""
    changes = {HOUSE_RULES[key].field: value for key, value in chosen.items()}
    # A higher start alone would make the oka negative, so the return rises with it.
    changes.setdefault("return_", max(preset.return_, changes.get("start", 0)))
    return replace(preset, **changes)
