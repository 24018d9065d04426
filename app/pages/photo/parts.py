"""A hand as it lies on the table, in parts, and the hand that those make."""

from enum import StrEnum
from typing import NamedTuple

from app.scoring.hand.model import READY_SIZE, Group, GroupKind, Hand
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import COPIES, KIND, RED_OF, Tile, in_order, kinds_of


class Lie(StrEnum):
    LOOSE = "loose"
    CALLED = "called"
    ADDED = "added"  # a pon with a fourth tile on top
    HIDDEN = "hidden"  # a concealed kan, of which two tiles may be face down


class Part(NamedTuple):
    tiles: tuple[Tile, ...]  # those that are face up
    lie: Lie


def meld_of(part: Part, rules: Rules) -> Group:
    if part.lie is Lie.HIDDEN:
        return Group(GroupKind.ANKAN, in_order(part.tiles + face_down(part.tiles, rules)))
    if len(part.tiles) == COPIES:
        return Group(GroupKind.KAKAN if part.lie is Lie.ADDED else GroupKind.MINKAN, in_order(part.tiles))
    return Group(GroupKind.PON if len(set(kinds_of(part.tiles))) == 1 else GroupKind.CHI, in_order(part.tiles))


def face_down(shown: tuple[Tile, ...], rules: Rules) -> tuple[Tile, ...]:
    """The rest of a concealed kan. Four fives hold the red one, where the rules have one in each suit."""
    kind = KIND[shown[0]]
    rest = (kind,) * (COPIES - len(shown))
    hides_red = rest and kind in RED_OF and RED_OF[kind] not in shown and rules.aka is RedFives.ONE_A_SUIT
    return (RED_OF[kind], *rest[1:]) if hides_red else rest


def hand_of(parts: list[Part], win: Tile | None, rules: Rules) -> Hand:
    """`win` is one of the loose tiles. Only a full hand has a winning tile, which is the last unless it is given."""
    loose = [tile for part in parts if part.lie is Lie.LOOSE for tile in part.tiles]
    melds = tuple(meld_of(part, rules) for part in parts if part.lie is not Lie.LOOSE)
    if not loose or len(loose) + 3 * len(melds) != READY_SIZE + 1:
        return Hand(in_order(loose), melds)
    win = loose[-1] if win is None else win
    loose.remove(win)
    return Hand(in_order(loose), melds, win)
