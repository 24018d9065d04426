"""The fu counter's choices, each as a small picture of tiles with its fu."""

from typing import NamedTuple

from app.notation.hand import parse_tiles
from app.present.tile_layout import Posed, laid
from app.scoring.fu import ITEMS, PairKind, SetKind, Wait
from app.scoring.hand.model import Group, GroupKind
from app.scoring.rules import Rules


class Specimen(NamedTuple):
    tiles: tuple[Posed, ...]
    fu: int


def _laid(kind: GroupKind, tiles: str, winning: int | None = None) -> tuple[Posed, ...]:
    return laid(Group(kind, parse_tiles(tiles)), winning)


_SET_TILES = {
    SetKind.RUN: _laid(GroupKind.RUN, "345p"),
    SetKind.CHI: _laid(GroupKind.CHI, "345p"),
    SetKind.PON: _laid(GroupKind.PON, "444s"),
    SetKind.PON19: _laid(GroupKind.PON, "999m"),
    SetKind.ANKO: _laid(GroupKind.TRIPLET, "444s"),
    SetKind.ANKO19: _laid(GroupKind.TRIPLET, "999m"),
    SetKind.MINKAN: _laid(GroupKind.MINKAN, "4444s"),
    SetKind.MINKAN19: _laid(GroupKind.MINKAN, "9999m"),
    SetKind.ANKAN: _laid(GroupKind.ANKAN, "4444s"),
    SetKind.ANKAN19: _laid(GroupKind.ANKAN, "9999m"),
}
_PAIR_TILES = {
    PairKind.PLAIN: _laid(GroupKind.PAIR, "88p"),
    PairKind.VALUE: _laid(GroupKind.PAIR, "77z"),
    PairKind.DOUBLE: _laid(GroupKind.PAIR, "11z"),
}
_WAIT_TILES = {
    Wait.RYANMEN: _laid(GroupKind.RUN, "456s", winning=2),
    Wait.SHANPON: _laid(GroupKind.TRIPLET, "222p", winning=2),
    Wait.KANCHAN: _laid(GroupKind.RUN, "456s", winning=1),
    Wait.PENCHAN: _laid(GroupKind.RUN, "123p", winning=2),
    Wait.TANKI: _laid(GroupKind.PAIR, "88p", winning=1),
}

SETS = {kind: Specimen(tiles, ITEMS[kind].fu) for kind, tiles in _SET_TILES.items()}
WAITS = {wait: Specimen(tiles, ITEMS[wait].fu) for wait, tiles in _WAIT_TILES.items()}


def pairs(rules: Rules) -> dict[PairKind, Specimen]:
    return {
        kind: Specimen(tiles, rules.double_wind if kind is PairKind.DOUBLE else ITEMS[kind].fu)
        for kind, tiles in _PAIR_TILES.items()
    }
