"""Every yaku: one table of small tests over the facts of a reading."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from app.scoring.hand.model import Event
from app.scoring.rules import Rules
from app.scoring.tiles import CHUN, DRAGONS, GREENS, HAKU, HATSU, HONOURS, ORPHANS, SUITS, TERMINALS, WINDS, Tile, mask
from app.scoring.value import YAKUMAN_HAN


class Han(NamedTuple):
    id: str  # a yaku, or a kind of dora
    han: int


han_line = lru_cache(maxsize=512)(Han)  # looking one up is faster than making one


@dataclass(slots=True)
class Facts:
    """What the tests look at. Sets of tiles are bit masks, and a run is the bit of its lowest tile."""

    # The same for every reading
    rules: Rules
    closed: bool
    tsumo: bool
    riichi: int
    events: frozenset[Event]
    seat_wind: Tile
    round_wind: Tile
    win: Tile
    counts: bytes  # of the concealed tiles and the winning one
    tiles: int
    kans: int
    # Set for each reading
    runs: int = 0
    twin_runs: int = 0
    triplets: int = 0  # kans too
    concealed_triplets: int = 0
    pair: int = 0
    pair_wait: bool = False
    pinfu: bool = False
    seven_pairs: bool = False
    orphans: bool = False


class Yaku(NamedTuple):
    id: str
    closed: int
    open: int  # 0 where the hand must be closed
    test: Callable[[Facts], object]
    replaces: str = ""
    doubles: bool = False  # under rules with double yakuman
    triplets: int = 0  # the test is run only on readings with at least this many

    def han(self, closed: bool, rules: Rules) -> int:
        """Its worth under these rules; 0 where it does not count."""
        if self.id in _OPTIONAL and not _OPTIONAL[self.id](closed, rules):
            return 0
        return (self.closed if closed else self.open) * (2 if self.doubles and rules.double_yakuman else 1)


_OPTIONAL: dict[str, Callable[[bool, Rules], bool]] = {
    "tanyao": lambda closed, rules: closed or rules.kuitan,
    "ippatsu": lambda _, rules: rules.use_ippatsu,
    "renhou": lambda _, rules: rules.renhou,
}
_OUTSIDE_RUNS = mask((0, 6, 9, 15, 18, 24))
_STRAIGHT_STARTS = mask((0, 9, 18))
_GATES = (3, 1, 1, 1, 1, 1, 1, 1, 3)


def _in_three_suits(groups: int) -> int:
    return groups & groups >> 9 & groups >> 18 & SUITS[0]


def _all_outside(f: Facts) -> bool:
    return f.runs > 0 and not (f.runs & ~_OUTSIDE_RUNS or (f.triplets | f.pair) & ~ORPHANS)


def _one_suit(tiles: int) -> bool:
    return bool(tiles) and tiles in (tiles & SUITS[0], tiles & SUITS[1], tiles & SUITS[2])


def _nine_gates(f: Facts) -> bool:
    if f.tiles not in SUITS or f.kans:
        return False
    first = f.win - f.win % 9
    return all(f.counts[first + number] >= least for number, least in enumerate(_GATES))


def _any_wait(f: Facts) -> bool:
    return f.rules.tenhou_any_wait and "tenhou" in f.events


YAKUMAN = YAKUMAN_HAN
TABLE = (
    Yaku("riichi", 1, 0, lambda f: f.riichi == 1),
    Yaku("double_riichi", 2, 0, lambda f: f.riichi == 2),
    Yaku("ippatsu", 1, 0, lambda f: "ippatsu" in f.events),
    Yaku("menzen_tsumo", 1, 0, lambda f: f.tsumo),
    Yaku("haitei", 1, 1, lambda f: "haitei" in f.events),
    Yaku("houtei", 1, 1, lambda f: "houtei" in f.events),
    Yaku("rinshan", 1, 1, lambda f: "rinshan" in f.events),
    Yaku("chankan", 1, 1, lambda f: "chankan" in f.events),
    Yaku("pinfu", 1, 0, lambda f: f.pinfu),
    Yaku("tanyao", 1, 1, lambda f: not f.tiles & ORPHANS),
    Yaku("iipeikou", 1, 0, lambda f: f.twin_runs == 1),
    Yaku("seat_wind", 1, 1, lambda f: f.triplets >> f.seat_wind & 1, triplets=1),
    Yaku("round_wind", 1, 1, lambda f: f.triplets >> f.round_wind & 1, triplets=1),
    Yaku("haku", 1, 1, lambda f: f.triplets >> HAKU & 1, triplets=1),
    Yaku("hatsu", 1, 1, lambda f: f.triplets >> HATSU & 1, triplets=1),
    Yaku("chun", 1, 1, lambda f: f.triplets >> CHUN & 1, triplets=1),
    Yaku("chiitoitsu", 2, 0, lambda f: f.seven_pairs),
    Yaku("sanshoku", 2, 1, lambda f: _in_three_suits(f.runs)),
    Yaku("ittsu", 2, 1, lambda f: f.runs & f.runs >> 3 & f.runs >> 6 & _STRAIGHT_STARTS),
    Yaku("chanta", 2, 1, lambda f: f.tiles & HONOURS and _all_outside(f)),
    Yaku("toitoi", 2, 2, lambda f: not f.runs, triplets=4),
    Yaku("sanankou", 2, 2, lambda f: f.concealed_triplets == 3, triplets=3),
    Yaku("sanshoku_doukou", 2, 2, lambda f: _in_three_suits(f.triplets), triplets=3),
    Yaku("sankantsu", 2, 2, lambda f: f.kans == 3, triplets=3),
    Yaku("shousangen", 2, 2, lambda f: f.pair & DRAGONS and f.tiles & DRAGONS == DRAGONS, triplets=2),
    Yaku("honroutou", 2, 2, lambda f: f.tiles | ORPHANS == ORPHANS),
    Yaku("ryanpeikou", 3, 0, lambda f: f.twin_runs == 2),
    Yaku("junchan", 3, 2, lambda f: not f.tiles & HONOURS and _all_outside(f)),
    Yaku("honitsu", 3, 2, lambda f: f.tiles & HONOURS and _one_suit(f.tiles & ~HONOURS)),
    Yaku("renhou", 5, 0, lambda f: "renhou" in f.events),
    Yaku("chinitsu", 6, 5, lambda f: not f.tiles & HONOURS and _one_suit(f.tiles)),
    Yaku("kokushi", YAKUMAN, 0, lambda f: f.orphans),
    Yaku("kokushi_13", YAKUMAN, 0, lambda f: f.orphans and (f.pair_wait or _any_wait(f)), "kokushi", doubles=True),
    Yaku("suuankou", YAKUMAN, 0, lambda f: f.concealed_triplets == 4, triplets=4),
    Yaku(
        "suuankou_tanki", YAKUMAN, 0,
        lambda f: f.concealed_triplets == 4 and (f.pair_wait or _any_wait(f)), "suuankou", doubles=True, triplets=4,
    ),
    Yaku("daisangen", YAKUMAN, YAKUMAN, lambda f: f.triplets & DRAGONS == DRAGONS, triplets=3),
    Yaku("shousuushii", YAKUMAN, YAKUMAN, lambda f: f.pair & WINDS and f.tiles & WINDS == WINDS, triplets=3),
    Yaku("daisuushii", YAKUMAN, YAKUMAN, lambda f: f.triplets == WINDS, doubles=True, triplets=4),
    Yaku("tsuuiisou", YAKUMAN, YAKUMAN, lambda f: f.tiles | HONOURS == HONOURS),
    Yaku("ryuuiisou", YAKUMAN, YAKUMAN, lambda f: f.tiles | GREENS == GREENS),
    Yaku("chinroutou", YAKUMAN, YAKUMAN, lambda f: f.tiles | TERMINALS == TERMINALS, triplets=4),
    Yaku("chuuren", YAKUMAN, 0, _nine_gates),
    Yaku(
        "junsei_chuuren", YAKUMAN, 0,
        # Before the win the hand was the bare gates if the winning tile is the spare one.
        lambda f: _nine_gates(f) and (f.counts[f.win] > _GATES[f.win % 9] or _any_wait(f)), "chuuren", doubles=True,
    ),
    Yaku("suukantsu", YAKUMAN, YAKUMAN, lambda f: f.kans == 4, triplets=4),
    Yaku("tenhou", YAKUMAN, 0, lambda f: "tenhou" in f.events),
    Yaku("chiihou", YAKUMAN, 0, lambda f: "chiihou" in f.events),
)  # fmt: skip
YAKU = {yaku.id: yaku for yaku in TABLE}


@cache
def _candidates(closed: bool, triplets: int, any_event: bool) -> tuple[tuple[Callable[[Facts], object], Yaku], ...]:
    """The rows worth testing, which for most hands are under half of the table."""
    rows = [yaku for yaku in TABLE if (closed or yaku.open) and triplets >= yaku.triplets]
    return tuple((yaku.test, yaku) for yaku in rows if any_event or yaku.id not in tuple(Event))


def find_yaku(facts: Facts) -> list[Han]:
    """The yaku of a reading. If there are yakuman, only those."""
    closed, rules = facts.closed, facts.rules
    found = [yaku for test, yaku in _candidates(closed, facts.triplets.bit_count(), bool(facts.events)) if test(facts)]
    if not found or found[-1].closed < YAKUMAN:
        return [han_line(yaku.id, han) for yaku in found if (han := yaku.han(closed, rules))]
    replaced = {yaku.replaces for yaku in found}
    yakuman = [Han(y.id, y.han(closed, rules)) for y in found if y.closed == YAKUMAN and y.id not in replaced]
    if rules.stack_yakuman:
        return yakuman
    # Only one counts. Among equals keep one that carries liability, so that it is not lost.
    return [max(yakuman, key=lambda each: (each.han, each.id in rules.pao))]
