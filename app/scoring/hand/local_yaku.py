"""The yaku that only some tables play. Each counts where `Rules.local` names it."""

from collections.abc import Callable
from functools import lru_cache

from app.scoring.families import BAMBOO, CHARACTERS, CIRCLES, DRAGONS, HONOURS, ORPHANS, SIMPLES, SUITS, WINDS
from app.scoring.hand.facts import Facts
from app.scoring.hand.model import CALLS, DOUBLE_RIICHI, Event
from app.scoring.hand.yaku_row import YAKUMAN, Yaku, by, half_flush, one_suit
from app.scoring.tiles import TILES, Tile

_MILLION_KOKU = 100

Test = Callable[[Facts], bool]


def _four_calls(f: Facts) -> bool:
    return sum(group.kind in CALLS for group in f.groups) == 4


def _five_families(f: Facts) -> bool:
    return all(f.kinds & family for family in (*SUITS, WINDS, DRAGONS))


def _chained_triplets(length: int) -> Test:
    chains = [frozenset(range(low, low + length)) for suit in SUITS for low in suit if low + length - 1 in suit]
    return lambda f: any(chain <= f.triplets for chain in chains)


def _same_run_thrice(f: Facts) -> bool:
    return any(f.runs.count(run) >= 3 for run in f.runs)


def _last_tile(event: Event, code: str) -> Test:
    return lambda f: event in f.situation.events and f.win == TILES[code]


def _all_paired(f: Facts) -> bool:
    """Seven pairs of tiles, however they are read."""
    return len(f.kinds) == 7 and all(f.held.count(kind) == 2 for kind in f.kinds)


def _wheels(suit: frozenset[Tile]) -> Test:
    return lambda f: f.kinds == suit & SIMPLES and _all_paired(f)


def _long_double_riichi(f: Facts) -> bool:
    return f.situation.riichi == DOUBLE_RIICHI and not f.situation.events.isdisjoint({Event.HAITEI, Event.HOUTEI})


def _open_riichi_worth(f: Facts) -> int:
    """A player who could have kept the tile back pays a yakuman."""
    if f.situation.is_open_riichi_ron and f.situation.discarder_in_riichi is False:
        return YAKUMAN
    return 3 if f.situation.riichi == DOUBLE_RIICHI else 2


def _character_half_flush(f: Facts) -> bool:
    return half_flush(f) and f.kinds <= (CHARACTERS & ORPHANS) | HONOURS


def _million_koku(f: Facts) -> bool:
    return f.kinds <= CHARACTERS and sum(kind + 1 for kind in f.held) >= _MILLION_KOKU


_MAHJONG_SOUL = (
    Yaku("tsubame_gaeshi", by(Event.TSUBAME_GAESHI), closed=1, open=1),
    Yaku("kanburi", by(Event.KANBURI), closed=1, open=1),
    Yaku("shiiaruraotai", _four_calls, closed=0, open=1),
    Yaku("uumensai", _five_families, closed=2, open=2),
    Yaku("sanrenkou", _chained_triplets(3), closed=2, open=2),
    Yaku("isshoku_sanjun", _same_run_thrice, closed=3, open=2, replaces="iipeikou"),
    Yaku("iipin_moyue", _last_tile(Event.HAITEI, "1p"), closed=5, open=5, replaces="haitei"),
    Yaku("chuupin_raoyui", _last_tile(Event.HOUTEI, "9p"), closed=5, open=5, replaces="houtei"),
    Yaku("renhou_yakuman", by(Event.RENHOU), closed=YAKUMAN),
    Yaku("daisharin", _wheels(CIRCLES), closed=YAKUMAN),
    Yaku("daichikurin", _wheels(BAMBOO), closed=YAKUMAN),
    Yaku("daisuurin", _wheels(CHARACTERS), closed=YAKUMAN, players=4),
    Yaku("ishi_no_ue", _long_double_riichi, closed=YAKUMAN),
    Yaku("daichisei", lambda f: f.kinds == HONOURS, closed=YAKUMAN, replaces="tsuuiisou", doubles=True),
)
_OTHERS = (
    Yaku("open_riichi", by(Event.OPEN_RIICHI), closed=2, worth=_open_riichi_worth, replaces="riichi double_riichi"),
    Yaku("suurenkou", _chained_triplets(4), closed=YAKUMAN, open=YAKUMAN),
    Yaku(
        "daisharin_sanma", lambda f: one_suit(f.kinds) and _all_paired(f),
        closed=YAKUMAN, replaces="daisharin daichikurin daisuurin",
    ),
    Yaku("shousharin", lambda f: len(f.groups) == 7 and half_flush(f), closed=6, replaces="honitsu chiitoitsu"),
    Yaku("manzu_honitsu", _character_half_flush, closed=YAKUMAN, open=YAKUMAN, players=3),
    Yaku("hyakumangoku", _million_koku, closed=YAKUMAN, open=YAKUMAN, players=4),
)  # fmt: skip
# What a table has made up for itself is entered by its worth.
_OWN = (
    Yaku(
        "extra_han", lambda f: f.situation.extra_han > 0,
        closed=1, open=1, needs="own_yaku", worth=lambda f: f.situation.extra_han,
    ),
    Yaku(
        "extra_yakuman", lambda f: f.situation.extra_yakuman > 0,
        closed=YAKUMAN, open=YAKUMAN, needs="own_yaku", worth=lambda f: YAKUMAN * f.situation.extra_yakuman,
    ),
)  # fmt: skip

LOCAL = {yaku.id: yaku for yaku in (*_MAHJONG_SOUL, *_OTHERS)}
OWN = {yaku.id: yaku for yaku in _OWN}
MAHJONG_SOUL = frozenset(yaku.id for yaku in _MAHJONG_SOUL)


@lru_cache(maxsize=256)
def played(local: frozenset[str]) -> tuple[Yaku, ...]:
    return (*(yaku for yaku in LOCAL.values() if yaku.id in local), *_OWN)
