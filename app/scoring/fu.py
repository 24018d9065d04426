"""Fu, item by item. The fu counter and whole hands both count here."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class SetKind(StrEnum):
    """All that fu needs to know of a set. `19` marks terminals and honours."""

    RUN = "run"
    PON = "pon"
    ANKO = "anko"
    MINKAN = "minkan"
    ANKAN = "ankan"
    CHI = "chi"
    PON19 = "pon19"
    ANKO19 = "anko19"
    MINKAN19 = "minkan19"
    ANKAN19 = "ankan19"


class PairKind(StrEnum):
    PLAIN = "plain"
    VALUE = "value"
    DOUBLE = "double"


class Wait(StrEnum):
    RYANMEN = "ryanmen"
    SHANPON = "shanpon"
    KANCHAN = "kanchan"
    PENCHAN = "penchan"
    TANKI = "tanki"


class FuItem(NamedTuple):
    reason: str
    fu: int


class FuCount(NamedTuple):
    winning: tuple[FuItem, ...]  # the base, the way of winning and the wait
    groups: tuple[FuItem, ...]  # each set in the order given, then the pair
    raw: int
    fu: int
    pinfu: bool = False

    @property
    def items(self) -> tuple[FuItem, ...]:
        return self.winning + self.groups


def _items(**fu: int) -> dict[str, FuItem]:
    return {reason: FuItem(reason, amount) for reason, amount in fu.items()}


ITEMS = _items(
    base=20, closed_ron=10, open_ron=0, tsumo=2, pinfu_tsumo=0, open_minimum=10, chiitoitsu=25,
    ryanmen=0, shanpon=0, kanchan=2, penchan=2, tanki=2,
    run=0, chi=0, pon=2, anko=4, minkan=8, ankan=16, pon19=4, anko19=8, minkan19=16, ankan19=32,
    ron_anko=2, ron_anko19=4,  # a triplet completed by ron counts as open
    plain=0, value=2,
)  # fmt: skip
CALLED = frozenset({SetKind.CHI, SetKind.PON, SetKind.PON19, SetKind.MINKAN, SetKind.MINKAN19})
SEVEN_PAIRS = FuCount((ITEMS["chiitoitsu"],), (), 25, 25)


def round_fu(raw: int) -> int:
    return -(-raw // 10) * 10


@lru_cache(maxsize=4096)
def count_fu(
    sets: tuple[SetKind, ...], pair: PairKind, wait: Wait, tsumo: bool, ron_set: int | None, double_wind: int
) -> FuCount:
    """`ron_set` is the index of the concealed triplet that a ron completed."""
    groups = [ITEMS[kind] for kind in sets]
    if ron_set is not None:
        groups[ron_set] = ITEMS[f"ron_{sets[ron_set]}"]
    groups.append(FuItem("double", double_wind) if pair is PairKind.DOUBLE else ITEMS[pair])
    shape_fu = ITEMS[wait].fu + sum(item.fu for item in groups)

    closed = CALLED.isdisjoint(sets)
    pinfu = closed and not shape_fu
    if tsumo:
        way = ITEMS["pinfu_tsumo" if pinfu else "tsumo"]
    else:
        way = ITEMS["closed_ron" if closed else "open_ron" if shape_fu else "open_minimum"]
    base = ITEMS["base"]
    raw = base.fu + way.fu + shape_fu
    return FuCount((base, way, ITEMS[wait]), tuple(groups), raw, round_fu(raw), pinfu)
