"""Han and fu to base points: the formula, the limits, and the values that no hand has."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from app.scoring.rules import Rules

FU_STEPS = (20, 25, *range(30, 171, 10))
MANGAN_HAN = 5  # from here on fu do not matter
YAKUMAN_HAN = 13
KIRIAGE_BASE = 1920


class Limit(StrEnum):
    MANGAN = "mangan"
    HANEMAN = "haneman"
    BAIMAN = "baiman"
    SANBAIMAN = "sanbaiman"
    YAKUMAN = "yakuman"


LIMIT_HAN = {Limit.MANGAN: 5, Limit.HANEMAN: 6, Limit.BAIMAN: 8, Limit.SANBAIMAN: 11, Limit.YAKUMAN: 13}
LIMIT_BASE = {Limit.MANGAN: 2000, Limit.HANEMAN: 3000, Limit.BAIMAN: 4000, Limit.SANBAIMAN: 6000, Limit.YAKUMAN: 8000}


class Value(NamedTuple):
    """Either han and fu or a count of true yakuman, never both."""

    han: int
    fu: int | None
    yakuman: int
    base: int
    limit: Limit | None
    formula: int | None = None  # fu x 2^(han + 2), where it is used
    decided_by: str | None = None  # the rule that settled a borderline value: (no_)kiriage or (no_)kazoe


def yakuman_value(multiple: int) -> Value:
    return Value(0, None, multiple, LIMIT_BASE[Limit.YAKUMAN] * multiple, Limit.YAKUMAN)


def value_of(han: int, fu: int, rules: Rules) -> Value:
    return _value_of(han, fu, rules.kiriage, rules.kazoe)


@lru_cache(maxsize=2048)
def _value_of(han: int, fu: int, kiriage: bool, kazoe: bool) -> Value:
    formula = decided_by = None
    limit: Limit | None
    if han >= YAKUMAN_HAN:
        limit, decided_by = (Limit.YAKUMAN, "kazoe") if kazoe else (Limit.SANBAIMAN, "no_kazoe")
    elif han >= MANGAN_HAN:
        limit = [name for name, least in LIMIT_HAN.items() if han >= least][-1]
    else:
        formula = fu << (han + 2)
        if formula == KIRIAGE_BASE:
            decided_by = "kiriage" if kiriage else "no_kiriage"
        if formula < LIMIT_BASE[Limit.MANGAN] and decided_by != "kiriage":
            return Value(han, fu, 0, formula, None, formula, decided_by)
        limit = Limit.MANGAN
    return Value(han, fu, 0, LIMIT_BASE[limit], limit, formula, decided_by)


def why_no_hand(value: Value, tsumo: bool, rules: Rules) -> str | None:
    """The reason that no hand has this value, or None if one does."""
    han, fu = value.han, value.fu
    if fu is None:
        return "too_many_yakuman" if value.yakuman > rules.most_yakuman else None
    if han >= MANGAN_HAN:
        return None
    if fu == 20 and not tsumo:
        return "fu20_ron"
    if fu in (20, 25) and han == 1:
        return f"fu{fu}_han1"
    if fu == 25 and han == 2 and tsumo:
        return "fu25_han2_tsumo"
    # 20 + closed ron 10 + two terminal kans 64 + a ron triplet 4 + the pair 4 = 102
    if fu == 110 and han == 1 and (tsumo or rules.double_wind < 4):
        return "fu110_han1"
    if fu >= 120 and han < 4:
        return "fu120"
    return None
