"""The least that a hand is worth when only its sets, pair and wait are known, as in the fu counter."""

from dataclasses import replace
from typing import NamedTuple

from app.scoring.calculator import Shape
from app.scoring.fu import PairKind, SetKind, Wait
from app.scoring.hand.model import KANS, MELDS, RUNS, Group, GroupKind, Hand, Situation, Wind
from app.scoring.hand.scorer import SET_KINDS, readings_of
from app.scoring.hand.yaku import Han
from app.scoring.rules import Rules
from app.scoring.tiles import EAST, HAKU, TILES, Tile
from app.scoring.value import Size


class Least(NamedTuple):
    size: Size
    yaku: tuple[Han, ...]  # none where the sets prove nothing, and the han that any win has must come from elsewhere


def _tiles(codes: str) -> list[Tile]:
    return [TILES[code] for code in codes.split()]


# Tiles for each of the four sets, so far apart that together they make no yaku by chance. A run begins at its tile.
_SIMPLE = _tiles("2m 4p 6s 6m")
_OUTSIDE = _tiles("1m 9p 3z 9s")
_EDGE_RUN = TILES["1s"]
_PAIRS = {PairKind.PLAIN: _tiles("1p 8p"), PairKind.VALUE: [HAKU], PairKind.DOUBLE: [EAST]}
_SEVEN_PAIRS = tuple(Group(GroupKind.PAIR, (tile, tile)) for tile in _SIMPLE + _OUTSIDE[:3])
_WON_AT = {Wait.KANCHAN: 1, Wait.PENCHAN: 2}  # the winning tile's place in its group, where it is not the first


def least_han(shape: Shape, tsumo: bool, rules: Rules) -> Least:
    """Scores the poorest hands of this shape, which must be one that `count_shape` accepts."""
    if rules.local or rules.min_han > 1:  # the stand-in tiles could form a local yaku by chance
        rules = replace(rules, local=frozenset(), min_han=1)
    situation = Situation(tsumo=tsumo, seat=Wind.E, round=Wind.E)
    if shape.seven_pairs:
        return _worth(_SEVEN_PAIRS, 0, Wait.TANKI, situation, rules)
    place = _winning_place(shape)
    edge = place if shape.wait is Wait.PENCHAN else None
    sets = [_stand_in(kind, index, edge_wait=index == edge) for index, kind in enumerate(shape.sets)]
    hands = [(*sets, Group(GroupKind.PAIR, (tile, tile))) for tile in _PAIRS[shape.pair]]
    worths = [_worth(groups, place, shape.wait, situation, rules) for groups in hands]
    return min(worths, key=lambda least: least.size)


def _winning_place(shape: Shape) -> int:
    if shape.wait is Wait.TANKI:
        return len(shape.sets)
    completed = (SetKind.ANKO, SetKind.ANKO19) if shape.wait is Wait.SHANPON else (SetKind.RUN,)
    return next(index for index, kind in enumerate(shape.sets) if kind in completed)


def _stand_in(kind: SetKind, index: int, edge_wait: bool) -> Group:
    group_kind = next(group_kind for group_kind, set_kinds in SET_KINDS.items() if kind in set_kinds)
    is_simple = kind is SET_KINDS[group_kind][0]
    low = _EDGE_RUN if edge_wait else (_SIMPLE if is_simple else _OUTSIDE)[index]
    if group_kind in RUNS:
        return Group(group_kind, (low, low + 1, low + 2))
    return Group(group_kind, (low,) * (4 if group_kind in KANS else 3))


def _worth(groups: tuple[Group, ...], place: int, wait: Wait, situation: Situation, rules: Rules) -> Least:
    concealed = [tile for group in groups if group.kind not in MELDS for tile in group.tiles]
    win = groups[place].tiles[_WON_AT.get(wait, 0)]
    concealed.remove(win)
    hand = Hand(tuple(concealed), melds=tuple(group for group in groups if group.kind in MELDS), win=win)
    reading = next(each for each in readings_of(hand, situation, rules) if each.wait is wait)
    return Least(reading.value.size if reading.value else Size(han=1), reading.yaku)
