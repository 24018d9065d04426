"""All that the palette's script knows of mahjong. Tiles are their codes."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from app.notation.hand import MAX_INDICATORS
from app.present.tile_layout import poses
from app.scoring.families import IN_PLAY
from app.scoring.hand.model import CALLS, KANS, MELDS, READY_SIZE, Event, Group, GroupKind, Hand, Situation
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import CODES, COPIES, EAST, KIND, NORTH, RED_OF, Tile, in_order, starts_run

_ALL = range(len(CODES))
_ALIKE = {"single": 1, "triplet": 3, "pair": 2, "pon": 3, "minkan": 4, "ankan": 4}
_OF_THE_TABLE = ("seat", "round", "honba")
MODES = ("single", "run", "triplet", "pair", "chi", "pon", "minkan", "ankan")


def _codes(tiles: Iterable[Tile]) -> list[str]:
    return [CODES[tile] for tile in tiles]


def _with_it(mode: str, tile: Tile) -> list[Tile] | None:
    """The tiles that one tap adds besides the tapped one. A run starts from it, or is the last of its suit."""
    kind = KIND[tile]
    if mode in _ALIKE:
        return [kind] * (_ALIKE[mode] - 1)
    if kind >= EAST:
        return None
    low = next(low for low in range(kind, -1, -1) if starts_run(low))
    return [other for other in range(low, low + 3) if other != kind]


def _adds(mode: str) -> dict[str, list[str]]:
    """The tapped tile comes last, so that it wins if it completes the hand."""
    return {CODES[tile]: _codes([*others, tile]) for tile in _ALL if (others := _with_it(mode, tile)) is not None}


_FACTS = {
    "size": READY_SIZE + 1,
    "copies": COPIES,
    "mostIndicators": MAX_INDICATORS,
    "order": _codes(in_order(_ALL)),
    "redOf": {CODES[five]: CODES[red] for five, red in RED_OF.items()},
    "adds": {mode: _adds(mode) for mode in MODES},
    "calls": sorted(CALLS),
    # The keys that Clear empties with the tiles. The winds and the honba belong to the table, and stay.
    "ofTheTiles": ["dora", "ura", "dora_count", "kita", "furiten", "double_riichi", *Event],
    "ofTheWin": ["riichi", "sticks", "from", "pao"],
    # The keys that words among the tiles can set
    "ofTheWords": [*_OF_THE_TABLE, "agari", "riichi", "double_riichi", "ippatsu", "dora", "ura", "dora_count"],
    # For each kind of meld: which of its tiles lies in each place, and how.
    "poses": {kind: poses(Group(kind, tuple(range(4 if kind in KANS else 3)))) for kind in sorted(MELDS)},
}
FACTS = json.dumps(_FACTS, separators=(",", ":"))


def rack_of(hand: Hand, situation: Situation) -> dict[str, Any]:
    return {
        "concealed": _codes(hand.concealed),
        "melds": [{"kind": meld.kind, "tiles": _codes(meld.tiles)} for meld in hand.melds],
        "win": None if hand.win is None else CODES[hand.win],
        "dora": _codes(situation.dora),
        "ura": _codes(situation.ura),
    }


def table_of(situation: Situation, rules: Rules) -> dict[str, Any]:
    """What the table's tiles and rules allow."""
    is_sanma = rules.players == 3
    return {
        "lacks": _lacking(rules.players, has_reds=rules.aka is not RedFives.NONE),
        "oneRed": rules.aka is RedFives.ONE_A_SUIT,
        "setAside": _codes([NORTH] * situation.kita if is_sanma else ()),
        "barred": [GroupKind.CHI] if is_sanma else [],
        "ura": rules.use_ura,
    }


@cache
def _lacking(players: int, *, has_reds: bool) -> list[str]:
    return _codes(tile for tile in _ALL if KIND[tile] not in IN_PLAY[players] or not (has_reds or KIND[tile] == tile))
