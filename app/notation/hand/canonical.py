"""The notation of URLs: 23455m67s.pon777z.ankan2222p"""

import re
from collections.abc import Iterable

from app.scoring.hand.model import MELDS, Group, GroupKind, Hand
from app.scoring.tiles import CODES, TILES, Tile, in_order

_TILES = "(?:[0-9]+[mps]|[1-7]+z)"
_MELD = rf"\.({'|'.join(MELDS)})({_TILES})"
_HAND = re.compile(rf"(?P<concealed>{_TILES}*)(?P<melds>(?:{_MELD})*)(?: \+(?P<win>[0-9][mps]|[1-7]z))?")
_EACH_MELD = re.compile(_MELD)
_EACH_SUIT = re.compile("([0-9]+)([mpsz])")
_SUIT_REPEATED = re.compile(r"([mpsz])(?=[0-9]\1)")


def format_tiles(tiles: Iterable[Tile]) -> str:
    return _SUIT_REPEATED.sub("", "".join([CODES[tile] for tile in tiles]))


def format_hand(hand: Hand) -> str:
    """Without the winning tile."""
    parts = [format_tiles(hand.concealed), *[meld.kind + format_tiles(meld.tiles) for meld in hand.melds]]
    return ".".join(filter(None, parts))


def format_whole(hand: Hand) -> str:
    """With the winning tile, which stays one however few the others are."""
    return format_hand(hand) if hand.win is None else f"{format_hand(hand)} +{CODES[hand.win]}".strip()


def read_canonical(text: str) -> Hand | None:
    """Nearly all text is canonical, which no other reader takes differently. This saves asking each of them."""
    match = _HAND.fullmatch(text)
    if not match:
        return None
    melds = [Group(GroupKind(kind), in_order(_tiles(tiles))) for kind, tiles in _EACH_MELD.findall(match["melds"])]
    return Hand(_tiles(match["concealed"]), tuple(melds), TILES[match["win"]] if match["win"] else None)


def _tiles(text: str) -> tuple[Tile, ...]:
    return tuple([TILES[digit + suit] for digits, suit in _EACH_SUIT.findall(text) for digit in digits])
