"""The rule sets. A new field must default to today's behaviour, so that bookmarked URLs keep their answers."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any


class RedFives(StrEnum):
    NONE = "0"
    ONE_A_SUIT = "1"
    ANY = "any"


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    id: str
    players: int = 4  # three play without 2-8 of characters and chi, and with kita and tsumo loss

    # The value of a hand
    kiriage: bool = True  # 1,920 base points are a mangan
    kazoe: bool = False  # 13 han are a yakuman
    double_wind: int = 2  # fu for a pair of the seat and round wind
    stack_yakuman: bool = True
    double_yakuman: bool = False
    yakuman_cap: int = 6
    tenhou_any_wait: bool = False  # the dealer's first hand is read on whichever tile pays most
    aka: RedFives = RedFives.NONE
    use_ippatsu: bool = True
    use_ura: bool = True
    kan_dora: bool = True
    kuitan: bool = True
    renhou: bool = False

    # Liability
    pao: frozenset[str] = frozenset()  # the yakuman that it applies to
    pao_whole_hand: bool = False  # it also covers the yakuman stacked on the one that was fed
    pao_ron_honba: bool = False  # on a ron the liable player pays the honba, not the discarder
    pao_shares_honba: bool = False  # on a stacked tsumo everyone pays their own honba

    # Settling a hand
    multi_ron: bool = False  # otherwise head bump
    triple_ron: bool = True  # with multi_ron; otherwise three claims abort the hand
    each_winner_collects: bool = False  # every winner of a ron takes the honba and their own stick
    noten: int = 3000
    tenpai_keeps_deal: bool = True
    nagashi: bool = False
    chombo: int = 20  # thousands off the result

    # Ending a game
    bust: bool = False
    goal: int = 0  # where set, play goes on until someone has this score, and a leading last dealer may stop
    start: int = 30000
    return_: int = 30000
    uma: tuple[int, ...] = (15, 5, -5, -15)
    floating_uma: bool = False  # uma depends on how many finish on the return score or above
    split_ties: bool = True  # otherwise the earlier starting seat ranks higher
    sticks_to_first: bool = False  # otherwise nobody takes the leftover sticks
    shared_sticks_round_down: bool = False  # otherwise tied leaders get the odd hundreds in seat order

    @property
    def oka(self) -> int:
        return (self.return_ - self.start) * self.players

    @property
    def most_winners(self) -> int:
        return min(self.players - 1, 3 if self.triple_ron else 2) if self.multi_ron else 1

    @property
    def most_yakuman(self) -> int:
        """The highest multiple that one hand can reach."""
        if not self.stack_yakuman:
            return 2 if self.double_yakuman else 1
        return min(self.yakuman_cap, 6 if self.double_yakuman else 4)


_DRAGONS_AND_WINDS = frozenset({"daisangen", "daisuushii"})
_WITH_KANS = _DRAGONS_AND_WINDS | {"suukantsu"}
_TEN_THIRTY = (30, 10, -10, -30)
_THREE_PLAYERS: dict[str, Any] = {"players": 3, "noten": 2000, "goal": 40000, "start": 35000}

_TENHOU = Rules(
    id="tenhou", kiriage=False, kazoe=True, double_wind=4, aka=RedFives.ONE_A_SUIT,
    pao=_DRAGONS_AND_WINDS, pao_whole_hand=True, pao_ron_honba=True,
    multi_ron=True, triple_ron=False, nagashi=True, bust=True, goal=30000,
    start=25000, uma=(20, 10, -10, -20), split_ties=False, sticks_to_first=True,
)  # fmt: skip
_MAJSOUL = replace(
    _TENHOU, id="majsoul", double_yakuman=True, tenhou_any_wait=True, pao_whole_hand=False, triple_ron=True,
    return_=25000, uma=(15, 5, -5, -15),
)  # fmt: skip

FAMILIES: dict[str, tuple[Rules, ...]] = {
    "japan": (
        Rules(
            id="mleague", aka=RedFives.ONE_A_SUIT, pao=_WITH_KANS, pao_ron_honba=True,
            start=25000, uma=_TEN_THIRTY, sticks_to_first=True,
        ),
        Rules(id="kyokai", chombo=40, start=25000, uma=_TEN_THIRTY),
        Rules(id="saikouisen", chombo=40, uma=_TEN_THIRTY),
        Rules(
            id="classic", kiriage=False, use_ippatsu=False, use_ura=False, kan_dora=False,
            noten=0, tenpai_keeps_deal=False, chombo=16, uma=(12, 4, -4, -12),
        ),
        Rules(
            id="jpml", kiriage=False, kazoe=True, yakuman_cap=4, use_ippatsu=False, use_ura=False, kan_dora=False,
            pao=_WITH_KANS, uma=(8, 4, -4, -8), floating_uma=True,
        ),
        Rules(id="jpml-wrc", kazoe=True, yakuman_cap=4, pao=_WITH_KANS, chombo=30),
    ),
    "international": (
        Rules(id="wrc", kazoe=True, renhou=True, pao=_WITH_KANS, pao_shares_honba=True, chombo=30),
        Rules(
            id="ema", stack_yakuman=False, renhou=True, pao=_DRAGONS_AND_WINDS,
            multi_ron=True, each_winner_collects=True, sticks_to_first=True, shared_sticks_round_down=True,
        ),
    ),
    "online": (_TENHOU, _MAJSOUL),
    "three": (
        replace(_TENHOU, id="tenhou3", return_=40000, uma=(20, 0, -20), **_THREE_PLAYERS),
        replace(_MAJSOUL, id="majsoul3", return_=35000, uma=(15, 0, -15), **_THREE_PLAYERS),
    ),
}  # fmt: skip

PRESETS = {rules.id: rules for family in FAMILIES.values() for rules in family}
DEFAULT = PRESETS["mleague"]
