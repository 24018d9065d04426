"""The same hand for Fuhan's scorer and for the `mahjong` library."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from urllib.parse import urlsplit

from flask import Flask
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.hand_response import HandResponse
from mahjong.meld import Meld

from app.scoring.hand.model import KANS, Event, GroupKind, Hand, Situation
from app.scoring.tiles import EAST, FIVES, KIND, KINDS, Tile
from app.views.hand import read_hand
from app.web.old_visit import Visit

_TENHOU = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)


def parse(app: Flask, url: str) -> tuple[Hand, Situation]:
    with app.test_request_context(query_string=urlsplit(url).query):
        return read_hand(Visit("hand"))


def peer_call(hand: Hand, s: Situation) -> Callable[[], HandResponse]:
    """The library's call under Tenhou's rules, with its arguments already built."""
    used: Counter[Tile] = Counter()

    def ids(tiles: Iterable[Tile]) -> list[int]:
        # It numbers all 136 tiles, and the first copy of a five is the red one.
        found = []
        for tile in tiles:
            copy = 0 if tile >= KINDS else min(3, used[tile] + (tile in FIVES))
            found.append(KIND[tile] * 4 + copy)
            used[tile] += 1
        return found

    assert hand.win is not None
    concealed = ids((*hand.concealed, hand.win))
    melds = [
        Meld("kan" if kind in KANS else str(kind), sorted(ids(tiles)), kind != GroupKind.ANKAN)
        for kind, tiles in hand.melds
    ]
    config = HandConfig(
        is_tsumo=s.tsumo, is_riichi=bool(s.riichi), is_daburu_riichi=s.riichi == 2,
        player_wind=EAST + s.seat, round_wind=EAST + s.round, tsumi_number=s.honba, kyoutaku_number=s.sticks,
        options=_TENHOU, **{f"is_{event}": event in s.events for event in Event},
    )  # fmt: skip
    tiles = concealed + [tile for meld in melds for tile in meld.tiles]
    return partial(
        HandCalculator.estimate_hand_value,
        tiles, concealed[-1], melds, ids(s.dora), config, ura_dora_indicators=ids(s.ura),
    )  # fmt: skip
