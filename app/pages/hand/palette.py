"""What the palette's script is told of the hand and the table. Tiles are their codes."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from app.forms.hand import RareForm
from app.notation.hand import MAX_INDICATORS
from app.present.tile_layout import poses
from app.scoring.families import IN_PLAY
from app.scoring.hand.model import KANS, MELDS, RIICHI_EVENTS, Event, Group, GroupKind, Hand, Situation
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import CODES, KIND, NORTH, Tile

_ALL = range(len(CODES))
_OF_THE_TABLE = ("seat", "round", "honba")
_DORA = ("dora", "ura", "dora_count")
_COMPACT = json.JSONEncoder(separators=(",", ":"))


def _blank(*keys: str) -> dict[str, str]:
    return dict.fromkeys(keys, "")


_KEYS = {
    # What the next hand starts from. The winds and the honba belong to the table, and stay.
    "ofTheTiles": _blank(*_DORA, *RareForm.COUNTS, *Event, "furiten", "double_riichi", "from_riichi", "upgrades"),
    "ofTheWin": _blank("riichi", "sticks", "from", "pao", "wareme_on") | {"agari": "ron"},
    "ofRiichi": _blank(*sorted(RIICHI_EVENTS), "double_riichi"),
    # What words among the tiles can set
    "ofTheWords": [*_OF_THE_TABLE, "agari", "riichi", "double_riichi", "ippatsu", *_DORA, "furiten"],
}
# For each kind of meld: which of its tiles lies in each place, and how.
_POSES = {kind: poses(Group(kind, tuple(range(4 if kind in KANS else 3)))) for kind in sorted(MELDS)}
FACTS = _COMPACT.encode({"keys": _KEYS, "poses": _POSES})


def understood(hand: Hand, situation: Situation, rules: Rules, view: str) -> str:
    """The script reads no notation itself. This holds no typed text."""
    return _COMPACT.encode({"rack": _rack_of(hand, situation), "table": table_of(situation, rules), "view": view})


def _codes(tiles: Iterable[Tile]) -> list[str]:
    return [CODES[tile] for tile in tiles]


def _rack_of(hand: Hand, situation: Situation) -> dict[str, Any]:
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
        "mostIndicators": MAX_INDICATORS,
    }


@cache
def _lacking(players: int, *, has_reds: bool) -> list[str]:
    return _codes(tile for tile in _ALL if KIND[tile] not in IN_PLAY[players] or not (has_reds or KIND[tile] == tile))
