"""Every standard yaku: what it is worth, and a test that is true on its own of the facts of a reading."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from app.scoring.families import (
    CHARACTERS,
    DRAGONS,
    GREENS,
    HONOURS,
    ORPHANS,
    SIMPLES,
    SUITS,
    TERMINALS,
    WINDS,
)
from app.scoring.hand.facts import Facts
from app.scoring.hand.local_yaku import LOCAL, OWN, played
from app.scoring.hand.model import DOUBLE_RIICHI, RIICHI, Event
from app.scoring.hand.quick import RYANMEN
from app.scoring.hand.yaku_row import YAKUMAN, Sign, Yaku, by, half_flush, one_suit
from app.scoring.rules import Rules
from app.scoring.tiles import CHUN, HAKU, HATSU, Tile


class Han(NamedTuple):
    id: str  # a yaku, or a kind of dora
    han: int


han_line = lru_cache(maxsize=512)(Han)  # looking one up takes a third of the time of making one


_GATES = (3, 1, 1, 1, 1, 1, 1, 1, 3)
_ONES = frozenset(min(suit) for suit in SUITS)
_OUTSIDE_RUNS = _ONES | {one + 6 for one in _ONES}  # 123 and 789
_CHARACTER_HAND, _CIRCLE_HAND, _BAMBOO_HAND = (suit | HONOURS for suit in SUITS)


def _pinfu(f: Facts) -> bool:
    return f.closed and len(f.runs) == 4 and f.wait is RYANMEN and not f.situation.values_of(f.pair)


def _twin_runs(f: Facts) -> int:
    return sum(f.runs.count(run) // 2 for run in set(f.runs))


def _three_apart(lowest: Collection[Tile], firsts: frozenset[Tile], step: int) -> bool:
    """Whether three sets begin `step` kinds apart. Most hands come here twice, and `any` takes twice as long."""
    for low in lowest:  # noqa: SIM110
        if low + step in lowest and low + 2 * step in lowest and low in firsts:
            return True
    return False


def _in_three_suits(lowest: Collection[Tile]) -> bool:
    return _three_apart(lowest, CHARACTERS, 9)


def _straight(f: Facts) -> bool:
    return _three_apart(f.runs, _ONES, 3)


def _all_outside(f: Facts) -> bool:
    """Every group has a terminal or an honour, and at least one is a run."""
    return f.pair in ORPHANS and f.triplets <= ORPHANS and bool(f.runs) and _OUTSIDE_RUNS.issuperset(f.runs)


def _little_dragons(f: Facts) -> bool:
    return f.pair in DRAGONS and len(f.triplets & DRAGONS) == 2


def _little_winds(f: Facts) -> bool:
    return f.pair in WINDS and len(f.triplets & WINDS) == 3


def _thirteen_orphans(f: Facts) -> bool:
    return f.kinds == ORPHANS


def _nine_gates(f: Facts) -> bool:
    if f.kinds not in SUITS or not f.closed or f.kans:
        return False
    held = f.held
    return all(held.count(kind) >= least for kind, least in zip(sorted(f.kinds), _GATES, strict=True))


def _any_wait(f: Facts) -> bool:
    """Some rules read the dealer's first hand on whichever tile pays most."""
    return f.rules.tenhou_any_wait and Event.TENHOU in f.situation.events


def _pure_nine_gates(f: Facts) -> bool:
    """The hand was the bare gates, so the winning tile is the spare one."""
    return _nine_gates(f) and (f.held.count(f.win) > _GATES[f.win % 9] or _any_wait(f))


def _won_on_the_pair(f: Facts) -> bool:
    return f.winning_group == len(f.groups) - 1 or _any_wait(f)


TABLE = (
    Yaku("riichi", lambda f: f.situation.riichi == RIICHI, closed=1),
    Yaku("double_riichi", lambda f: f.situation.riichi == DOUBLE_RIICHI, closed=2),
    Yaku("ippatsu", by(Event.IPPATSU), closed=1, needs="use_ippatsu", sign=Sign.EVENT),
    Yaku("menzen_tsumo", lambda f: f.closed and f.situation.tsumo, closed=1),
    Yaku("haitei", by(Event.HAITEI), closed=1, open=1, sign=Sign.EVENT),
    Yaku("houtei", by(Event.HOUTEI), closed=1, open=1, sign=Sign.EVENT),
    Yaku("rinshan", by(Event.RINSHAN), closed=1, open=1, sign=Sign.EVENT),
    Yaku("chankan", by(Event.CHANKAN), closed=1, open=1, sign=Sign.EVENT),
    Yaku("pinfu", _pinfu, closed=1),
    Yaku("tanyao", lambda f: f.kinds <= SIMPLES, closed=1, open=1, open_needs="kuitan"),
    Yaku("iipeikou", lambda f: f.closed and _twin_runs(f) == 1, closed=1, sign=Sign.TWIN_RUNS),
    Yaku("seat_wind", lambda f: f.situation.seat_wind in f.triplets, closed=1, open=1, sign=Sign.HONOUR_TRIPLET),
    Yaku("round_wind", lambda f: f.situation.round_wind in f.triplets, closed=1, open=1, sign=Sign.HONOUR_TRIPLET),
    Yaku("haku", lambda f: HAKU in f.triplets, closed=1, open=1, sign=Sign.HONOUR_TRIPLET),
    Yaku("hatsu", lambda f: HATSU in f.triplets, closed=1, open=1, sign=Sign.HONOUR_TRIPLET),
    Yaku("chun", lambda f: CHUN in f.triplets, closed=1, open=1, sign=Sign.HONOUR_TRIPLET),
    Yaku("chiitoitsu", lambda f: len(f.groups) == 7, closed=2),
    Yaku("sanshoku", lambda f: _in_three_suits(f.runs), closed=2, open=1, sign=Sign.THREE_RUNS),
    Yaku("ittsu", _straight, closed=2, open=1, sign=Sign.THREE_RUNS),
    Yaku("chanta", lambda f: _all_outside(f) and bool(f.kinds & HONOURS), closed=2, open=1, sign=Sign.OUTSIDE_PAIR),
    Yaku("toitoi", lambda f: len(f.triplets) == 4, closed=2, open=2, sign=Sign.THREE_TRIPLETS),
    Yaku("sanankou", lambda f: f.concealed_triplets == 3, closed=2, open=2, sign=Sign.THREE_TRIPLETS),
    Yaku("sanshoku_doukou", lambda f: _in_three_suits(f.triplets), closed=2, open=2, sign=Sign.THREE_TRIPLETS),
    Yaku("sankantsu", lambda f: f.kans == 3, closed=2, open=2, sign=Sign.THREE_TRIPLETS),
    Yaku("shousangen", _little_dragons, closed=2, open=2, sign=Sign.HONOUR_TRIPLET),
    Yaku("honroutou", lambda f: f.kinds <= ORPHANS, closed=2, open=2, sign=Sign.FEW_KINDS),
    Yaku("ryanpeikou", lambda f: f.closed and _twin_runs(f) == 2, closed=3, sign=Sign.TWIN_RUNS),
    Yaku("junchan", lambda f: _all_outside(f) and not f.kinds & HONOURS, closed=3, open=2, sign=Sign.OUTSIDE_PAIR),
    Yaku("honitsu", half_flush, closed=3, open=2, sign=Sign.FEW_KINDS),
    Yaku("renhou", by(Event.RENHOU), closed=5, needs="renhou", sign=Sign.EVENT),
    Yaku("chinitsu", lambda f: one_suit(f.kinds), closed=6, open=5, sign=Sign.FEW_KINDS),
    Yaku("kokushi", _thirteen_orphans, closed=YAKUMAN, sign=Sign.FEW_KINDS),
    Yaku(
        "kokushi_13", lambda f: _thirteen_orphans(f) and _won_on_the_pair(f),
        closed=YAKUMAN, replaces="kokushi", doubles=True, sign=Sign.FEW_KINDS,
    ),
    Yaku("suuankou", lambda f: f.concealed_triplets == 4, closed=YAKUMAN, sign=Sign.THREE_TRIPLETS),
    Yaku(
        "suuankou_tanki", lambda f: f.concealed_triplets == 4 and _won_on_the_pair(f),
        closed=YAKUMAN, replaces="suuankou", doubles=True, sign=Sign.THREE_TRIPLETS,
    ),
    Yaku("daisangen", lambda f: f.triplets >= DRAGONS, closed=YAKUMAN, open=YAKUMAN, sign=Sign.THREE_TRIPLETS),
    Yaku("shousuushii", _little_winds, closed=YAKUMAN, open=YAKUMAN, sign=Sign.THREE_TRIPLETS),
    Yaku(
        "daisuushii", lambda f: f.triplets == WINDS,
        closed=YAKUMAN, open=YAKUMAN, doubles=True, sign=Sign.THREE_TRIPLETS,
    ),
    Yaku("tsuuiisou", lambda f: f.kinds <= HONOURS, closed=YAKUMAN, open=YAKUMAN, sign=Sign.FEW_KINDS),
    Yaku("ryuuiisou", lambda f: f.kinds <= GREENS, closed=YAKUMAN, open=YAKUMAN, sign=Sign.FEW_KINDS),
    Yaku("chinroutou", lambda f: f.kinds <= TERMINALS, closed=YAKUMAN, open=YAKUMAN, sign=Sign.FEW_KINDS),
    Yaku("chuuren", _nine_gates, closed=YAKUMAN, sign=Sign.FEW_KINDS),
    Yaku("junsei_chuuren", _pure_nine_gates, closed=YAKUMAN, replaces="chuuren", doubles=True, sign=Sign.FEW_KINDS),
    Yaku("suukantsu", lambda f: f.kans == 4, closed=YAKUMAN, open=YAKUMAN, sign=Sign.THREE_TRIPLETS),
    Yaku("tenhou", by(Event.TENHOU), closed=YAKUMAN, sign=Sign.EVENT),
    Yaku("chiihou", by(Event.CHIIHOU), closed=YAKUMAN, sign=Sign.EVENT),
)  # fmt: skip
YAKU = {yaku.id: yaku for yaku in TABLE}
EVERY_YAKU = YAKU | LOCAL | OWN


def find_yaku(facts: Facts) -> list[Han]:
    """The yaku of a reading. If there are yakuman, only those."""
    rules, closed = facts.rules, facts.closed
    ordinary: list[Han] = []
    yakuman: list[Han] = []
    for yaku in worth_testing(facts):
        if yaku.test(facts) and (han := yaku.han(closed, rules)):
            (yakuman if han >= YAKUMAN else ordinary).append(han_line(yaku.id, han))
    if rules.local or rules.own_yaku:
        for line in _local_yaku(facts):
            (yakuman if line.han >= YAKUMAN else ordinary).append(line)
        ordinary = _not_replaced(ordinary)
    return _counted_yakuman(_not_replaced(yakuman), rules) if yakuman else ordinary


def _local_yaku(facts: Facts) -> Iterator[Han]:
    for yaku in played(facts.rules.local):
        if yaku.test(facts) and (han := yaku.han(facts.closed, facts.rules)):
            yield han_line(yaku.id, yaku.worth(facts) if yaku.worth else han)


def _not_replaced(found: list[Han]) -> list[Han]:
    replaced = {name for each in found for name in EVERY_YAKU[each.id].replaces.split()}
    return [each for each in found if each.id not in replaced]


def _counted_yakuman(yakuman: list[Han], rules: Rules) -> list[Han]:
    if rules.stack_yakuman:
        return yakuman
    # Only one counts. Among equals keep one that carries liability, so that it is not lost.
    capped = [han_line(name, min(han, YAKUMAN * rules.most_yakuman)) for name, han in yakuman]
    return [max(capped, key=lambda each: (each.han, each.id in rules.pao))]


def worth_testing(f: Facts) -> tuple[Yaku, ...]:
    """The rows that the hand shows a sign of: most often under ten, which saves a quarter of scoring's time."""
    kinds, different_runs = f.kinds, len(set(f.runs))
    event = bool(f.situation.events)
    twin_runs, three_runs = different_runs < len(f.runs), different_runs >= 3
    honour_triplet, three_triplets = not f.triplets.isdisjoint(HONOURS), len(f.triplets) >= 3
    outside_pair = f.pair in ORPHANS
    few_kinds = kinds <= ORPHANS or kinds <= _CHARACTER_HAND or kinds <= _CIRCLE_HAND or kinds <= _BAMBOO_HAND
    signs = (event, twin_runs, three_runs, honour_triplet, three_triplets, outside_pair, few_kinds)  # as in Sign
    return _rows_showing(f.closed, signs)


@lru_cache(maxsize=512)
def _rows_showing(closed: bool, shown: tuple[bool, ...]) -> tuple[Yaku, ...]:
    missing = {sign for sign, is_shown in zip(Sign, shown, strict=True) if not is_shown}
    return tuple(yaku for yaku in TABLE if (closed or yaku.open) and yaku.sign not in missing)
