"""Scoring and ranking discards, timed against the `mahjong` library in one run: python -m bench.peer"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from urllib.parse import urlsplit

from flask import Flask
from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.hand_calculating.hand_response import HandResponse
from mahjong.meld import Meld
from mahjong.shanten import Shanten

from app.factory import create_app
from app.pages.hand import PAGE
from app.scoring.families import EVERY_KIND, SUITS
from app.scoring.hand.model import KANS, GroupKind, Hand, Situation
from app.scoring.hand.scorer import score_hand
from app.scoring.hand.shanten import choices
from app.scoring.hand.suit_plans import plans
from app.scoring.presets import PRESETS
from app.scoring.tiles import COPIES, EAST, FIVES, KIND, KINDS, Tile, count_kinds
from app.web.entered_hand import require_hand
from app.web.visit import read_visit
from bench.cases import four_player
from bench.inputs import unfinished_hand
from bench.timing import Job, seconds_each

_TENHOU = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)


def parse(app: Flask, url: str) -> tuple[Hand, Situation]:
    with app.test_request_context(query_string=urlsplit(url).query):
        return require_hand(read_visit(PAGE))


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
        options=_TENHOU, **{f"is_{event}": True for event in s.events},
    )  # fmt: skip
    tiles = concealed + [tile for meld in melds for tile in meld.tiles]
    return partial(
        HandCalculator.estimate_hand_value,
        tiles, concealed[-1], melds, ids(s.dora), config, ura_dora_indicators=ids(s.ura),
    )  # fmt: skip


def peer_discards(tiles: list[Tile]) -> list[tuple[int, int, Tile]]:
    """The same ranking by the library, which gives only a shanten: try each discard, and after it each draw."""
    counts = list(count_kinds(tiles))
    left = [COPIES - count for count in counts]
    ranked = []
    for discard in set(tiles):
        counts[discard] -= 1
        shanten, useful = Shanten.calculate_shanten(counts), 0
        for draw in range(KINDS):
            if left[draw]:
                counts[draw] += 1
                useful += left[draw] * (Shanten.calculate_shanten(counts) < shanten)
                counts[draw] -= 1
        counts[discard] += 1
        ranked.append((shanten, -useful, discard))
    return sorted(ranked)


def report() -> None:
    app, tenhou = create_app(), PRESETS["tenhou"]
    wins = [parse(app, case["url"]) for case in four_player("real-wins")]
    ours = [partial(score_hand, hand, situation, tenhou) for hand, situation in wins]
    _compare(f"Scoring {len(wins):,} real hands", ours, [peer_call(*each) for each in wins])

    rng = Random(0)
    for name, kinds, count in (("hands", EVERY_KIND, 600), ("one-suit hands", SUITS[0], 150)):
        distinct = {tuple(sorted(unfinished_hand(rng, 14, kinds))) for _ in range(count)}
        plans.cache_clear()
        rankings = [partial(choices, Hand(tiles[1:], win=tiles[0])) for tiles in distinct]
        theirs = [partial(peer_discards, list(tiles)) for tiles in distinct]
        _compare(f"Ranking the discards of {len(distinct):,} {name}", rankings, theirs)


def _compare(work: str, ours: Sequence[Job], theirs: Sequence[Job]) -> None:
    times = seconds_each({"fuhan": ours, "mahjong": theirs})
    print(
        f"{work}, once each: {times['fuhan'] * 1e6:,.1f} µs against {times['mahjong'] * 1e6:,.1f} µs for mahjong, "
        f"{times['mahjong'] / times['fuhan']:.1f}x"
    )


if __name__ == "__main__":
    report()
