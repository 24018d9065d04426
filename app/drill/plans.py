"""What players go for, and the sets that come of it. The weights make everyday hands look like real play."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from app.scoring.families import EVERY_KIND, HONOURS, SIMPLES, SUITS
from app.scoring.hand.model import Situation
from app.scoring.tiles import CHUN, EAST, HAKU, HATSU, Tile, starts_run

Tiles = tuple[Tile, ...]
Kinds = frozenset[Tile]


def run_from(low: Tile) -> Tiles:
    return low, low + 1, low + 2


def four_sets(rng: Random, pool: list[Tile], *, triplets: float, fixed: tuple[Tiles, ...] = ()) -> list[Tiles]:
    """The fixed sets, and random ones from the pool. `triplets` is the chance that each of those is one."""
    lows = [kind for kind in pool if starts_run(kind) and kind + 2 in pool]
    sets = list(fixed)
    while len(sets) < 4:
        is_run = lows and rng.random() >= triplets
        sets.append(run_from(rng.choice(lows)) if is_run else (rng.choice(pool),) * 3)
    return sets


def any_pair(rng: Random, pool: list[Tile]) -> Tiles:
    """Honours are less often the pair than their share of the kinds."""
    first, second = rng.sample(pool, 2)
    return (second if first in HONOURS else first,) * 2


def _any_tiles(rng: Random) -> Kinds:
    return EVERY_KIND


def _simples(rng: Random) -> Kinds:
    return SIMPLES


def _one_suit(rng: Random) -> Kinds:
    return rng.choice(SUITS)


def _one_suit_and_honours(rng: Random) -> Kinds:
    return rng.choice(SUITS) | HONOURS


def _no_sets(rng: Random, situation: Situation) -> tuple[Tiles, ...]:
    return ()


def _value_triplets(rng: Random, situation: Situation) -> tuple[Tiles, ...]:
    values = (HAKU, HATSU, CHUN, EAST + situation.seat, EAST + situation.round)
    chosen = rng.sample(values, 2 if rng.random() < 0.12 else 1)
    return tuple((tile,) * 3 for tile in sorted(set(chosen)))


def _three_colours(rng: Random, situation: Situation) -> tuple[Tiles, ...]:
    low = rng.randrange(7)
    return tuple(run_from(min(suit) + low) for suit in SUITS)


def _straight(rng: Random, situation: Situation) -> tuple[Tiles, ...]:
    first = min(rng.choice(SUITS))
    return tuple(run_from(first + low) for low in (0, 3, 6))


class Plan(NamedTuple):
    weight: int
    opens: float  # the chance that the hand has calls
    triplets: float = 0.12  # the chance that each free set is a triplet
    pool: Callable[[Random], Kinds] = _any_tiles
    fixed: Callable[[Random, Situation], tuple[Tiles, ...]] = _no_sets
    seven_pairs: bool = False


_PLANS = (
    Plan(weight=400, opens=0),
    Plan(weight=150, opens=0.75, triplets=0.17, pool=_simples),
    Plan(weight=250, opens=0.87, fixed=_value_triplets),
    Plan(weight=55, opens=0.88, triplets=0.3, pool=_one_suit_and_honours, fixed=_value_triplets),
    Plan(weight=6, opens=0.85, triplets=0.25, pool=_one_suit),
    Plan(weight=12, opens=1, triplets=1),
    Plan(weight=32, opens=0.45, fixed=_three_colours),
    Plan(weight=14, opens=0.45, fixed=_straight),
    Plan(weight=24, opens=0, seven_pairs=True),
)
_FLUSHES = (
    Plan(weight=1, opens=0.7, triplets=0.3, pool=_one_suit_and_honours),
    Plan(weight=1, opens=0.4, triplets=0.25, pool=_one_suit),
)


def any_plan(rng: Random, *, flush: bool) -> Plan:
    plans = _FLUSHES if flush else _PLANS
    (plan,) = rng.choices(plans, weights=[each.weight for each in plans])
    return plan
