"""Han and fu to base points: the formula, the limits, and the values that no hand has."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from app.scoring.rules import Pricing, Rules

FU_STEPS = (20, 25, *range(30, 171, 10))
MANGAN_HAN = 5  # from here on fu do not matter
YAKUMAN_HAN = 13
KIRIAGE_BASE = 1920
FIXED_FU = 30  # what every hand is priced at where fu are not counted


class Limit(StrEnum):
    MANGAN = "mangan"
    HANEMAN = "haneman"
    BAIMAN = "baiman"
    SANBAIMAN = "sanbaiman"
    YAKUMAN = "yakuman"


LIMIT_HAN = {Limit.MANGAN: 5, Limit.HANEMAN: 6, Limit.BAIMAN: 8, Limit.SANBAIMAN: 11, Limit.YAKUMAN: 13}
LIMIT_BASE = {Limit.MANGAN: 2000, Limit.HANEMAN: 3000, Limit.BAIMAN: 4000, Limit.SANBAIMAN: 6000, Limit.YAKUMAN: 8000}


class DecidedBy(StrEnum):
    """The rule that settled a borderline value."""

    KIRIAGE = "kiriage"
    NO_KIRIAGE = "no_kiriage"
    KAZOE = "kazoe"
    NO_KAZOE = "no_kazoe"


class Size(NamedTuple):
    """Either han or a count of true yakuman, never both. The one that is worth more is the greater."""

    yakuman: int = 0
    han: int = 0


class Value(NamedTuple):
    """Either han and fu or a count of true yakuman, never both."""

    han: int
    fu: int | None
    yakuman: int
    base: int
    limit: Limit | None
    formula: int | None = None  # priced_fu x 2^(han + 2), where it is used
    priced_fu: int | None = None  # the fu in the formula
    decided_by: DecidedBy | None = None

    @property
    def size(self) -> Size:
        return Size(han=self.han, yakuman=self.yakuman)

    @property
    def repriced(self) -> bool:
        """Whether the table prices the hand at other fu than its own."""
        return self.priced_fu not in (None, self.fu)


def value_for(size: Size, fu: int, rules: Rules) -> Value:
    return yakuman_value(size.yakuman) if size.yakuman else value_of(size.han, fu, rules)


def yakuman_value(multiple: int) -> Value:
    return Value(han=0, fu=None, yakuman=multiple, base=LIMIT_BASE[Limit.YAKUMAN] * multiple, limit=Limit.YAKUMAN)


def value_of(han: int, fu: int, rules: Rules) -> Value:
    if han >= MANGAN_HAN:
        return _by_han(han, fu, rules.kazoe)
    return _by_formula(han, fu, rules.kiriage, rules.pricing)


@lru_cache(maxsize=1024)
def _by_han(han: int, fu: int, kazoe: bool) -> Value:
    limit = [name for name, least in LIMIT_HAN.items() if han >= least][-1]
    decided_by = None
    if limit is Limit.YAKUMAN:
        limit, decided_by = (Limit.YAKUMAN, DecidedBy.KAZOE) if kazoe else (Limit.SANBAIMAN, DecidedBy.NO_KAZOE)
    return Value(han=han, fu=fu, yakuman=0, base=LIMIT_BASE[limit], limit=limit, decided_by=decided_by)


@lru_cache(maxsize=1024)
def _by_formula(han: int, fu: int, kiriage: bool, pricing: Pricing) -> Value:
    priced_fu = fu if pricing is Pricing.FU else FIXED_FU
    formula = priced_fu << (han + 2)
    decided_by = None
    if formula == KIRIAGE_BASE and kiriage:
        decided_by = DecidedBy.KIRIAGE
    elif formula == KIRIAGE_BASE and pricing is not Pricing.THOUSANDS:  # in thousands it pays as a mangan anyway
        decided_by = DecidedBy.NO_KIRIAGE
    is_mangan = formula >= LIMIT_BASE[Limit.MANGAN] or decided_by is DecidedBy.KIRIAGE
    return Value(
        han=han,
        fu=fu,
        yakuman=0,
        base=LIMIT_BASE[Limit.MANGAN] if is_mangan else formula,
        limit=Limit.MANGAN if is_mangan else None,
        formula=formula,
        priced_fu=priced_fu,
        decided_by=decided_by,
    )


def why_no_hand(value: Value, tsumo: bool, rules: Rules) -> str | None:
    """The reason that no hand has this value, or None if one does."""
    han, fu = value.han, value.fu
    if fu is None:
        return "too_many_yakuman" if value.yakuman > rules.most_yakuman else None
    if han >= MANGAN_HAN or not rules.counts_fu:  # the fu are no part of the value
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
