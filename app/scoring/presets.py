"""The rule sets."""

from dataclasses import replace
from typing import Any

from app.scoring.rules import Chombo, Pricing, RedFives, Rounding, Rules, SanmaTsumo, Uma

_DRAGONS_AND_WINDS = frozenset({"daisangen", "daisuushii"})
_WITH_KANS = _DRAGONS_AND_WINDS | {"suukantsu"}
_TEN_THIRTY = Uma((30, 10, -10, -30))
_THREE_PLAYERS: dict[str, Any] = {"players": 3, "noten": 2000, "goal": 40000, "start": 35000}

_TENHOU = Rules(
    id="tenhou", kiriage=False, kazoe=True, double_wind=4, aka=RedFives.ONE_A_SUIT,
    pao=_DRAGONS_AND_WINDS, pao_whole_hand=True, pao_ron_honba=True,
    multi_ron=True, triple_ron=False, nagashi=True, bust=True, goal=30000, extra_wind=True,
    start=25000, uma=Uma((20, 10, -10, -20)), split_ties=False, sticks_to_first=True,
)  # fmt: skip
_MAJSOUL = replace(
    _TENHOU, id="majsoul", double_yakuman=True, tenhou_any_wait=True, pao_whole_hand=False, triple_ron=True,
    return_=25000, uma=Uma((15, 5, -5, -15)),
)  # fmt: skip
_TENHOU_3 = replace(_TENHOU, id="tenhou3", return_=40000, uma=Uma((20, 0, -20)), **_THREE_PLAYERS)

FAMILIES: dict[str, tuple[Rules, ...]] = {
    "japan": (
        Rules(
            id="mleague", aka=RedFives.ONE_A_SUIT, pao=_WITH_KANS, pao_ron_honba=True,
            start=25000, uma=_TEN_THIRTY, sticks_to_first=True,
        ),
        Rules(id="kyokai", chombo_penalty=40, start=25000, uma=_TEN_THIRTY),
        Rules(id="saikouisen", chombo_penalty=40, uma=_TEN_THIRTY),
        Rules(
            id="classic", kiriage=False, use_ippatsu=False, use_ura=False, kan_dora=False,
            noten=0, tenpai_keeps_deal=False, chombo_penalty=16, uma=Uma((12, 4, -4, -12)),
        ),
        Rules(
            id="jpml", kiriage=False, kazoe=True, yakuman_cap=4, use_ippatsu=False, use_ura=False, kan_dora=False,
            pao=_WITH_KANS, uma=Uma(floating=True),
        ),
        Rules(id="jpml-wrc", kazoe=True, yakuman_cap=4, pao=_WITH_KANS, chombo_penalty=30),
    ),
    "international": (
        Rules(id="wrc", kazoe=True, renhou=True, pao=_WITH_KANS, pao_shares_honba=True, chombo_penalty=30),
        Rules(
            id="ema", stack_yakuman=False, renhou=True, pao=_DRAGONS_AND_WINDS,
            multi_ron=True, each_winner_collects=True, sticks_to_first=True, shared_sticks_round_down=True,
        ),
    ),
    "online": (_TENHOU, _MAJSOUL),
    "three": (
        _TENHOU_3,
        replace(_MAJSOUL, id="majsoul3", return_=35000, uma=Uma((15, 0, -15)), **_THREE_PLAYERS),
    ),
    "private": (
        replace(_TENHOU, id="casual", rounding=Rounding.GOSHA, chombo=Chombo.MANGAN, extra_wind=False),
        replace(
            _TENHOU_3, id="kansai3", pricing=Pricing.THOUSANDS, sanma_tsumo=SanmaTsumo.KANSAI, honba_each=1000,
            aka=RedFives.ANY, chombo=Chombo.MANGAN, extra_wind=False,
        ),
    ),
}  # fmt: skip

PRESETS = {rules.id: rules for family in FAMILIES.values() for rules in family}
DEFAULT = PRESETS["mleague"]
