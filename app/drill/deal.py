"""Random winning hands. The weights make everyday ones look like real play; bench/drill_mix.py measures how closely."""

from collections.abc import Callable
from enum import StrEnum
from random import Random
from typing import NamedTuple

from app.scoring.hand.model import KANS, Event, Group, GroupKind, Hand, Situation, Wind
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.refusal import Refusal
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import (
    CHUN,
    EAST,
    HAKU,
    HATSU,
    HONOURS,
    KINDS,
    NOT_IN_THREE_PLAYER,
    ORPHANS,
    RED_OF,
    SUITS,
    Tile,
    in_order,
    kinds_in,
    starts_run,
)


class Focus(StrEnum):
    EVERYDAY = "everyday"
    KANS = "kans"
    TRAPS = "traps"


class Dealt(NamedTuple):
    hand: Hand
    situation: Situation
    result: HandScore


Tiles = tuple[Tile, ...]
_ANY = (1 << KINDS) - 1


class Plan(NamedTuple):
    """What a player was going for."""

    weight: int
    opens: float  # the chance that the hand has calls
    triplets: float = 0.12  # the chance that each free set is a triplet
    pool: Callable[[Random], int] = lambda _: _ANY
    fixed: Callable[[Random, Situation], list[Tiles]] = lambda *_: []
    seven_pairs: bool = False


def _run(low: Tile) -> Tiles:
    return low, low + 1, low + 2


def _value_triplets(rng: Random, s: Situation) -> list[Tiles]:
    choices = (HAKU, HATSU, CHUN, EAST + s.seat, EAST + s.round)
    return [(tile,) * 3 for tile in sorted(set(rng.sample(choices, 2 if rng.random() < 0.12 else 1)))]


def _three_colours(rng: Random, _: Situation) -> list[Tiles]:
    low = rng.randrange(7)
    return [_run(low + 9 * suit) for suit in range(3)]


def _straight(rng: Random, _: Situation) -> list[Tiles]:
    first = 9 * rng.randrange(3)
    return [_run(first + low) for low in (0, 3, 6)]


_PLANS = (
    Plan(400, opens=0),
    Plan(150, opens=0.75, triplets=0.17, pool=lambda _: _ANY & ~ORPHANS),
    Plan(250, opens=0.87, fixed=_value_triplets),
    Plan(55, opens=0.88, triplets=0.3, pool=lambda rng: rng.choice(SUITS) | HONOURS, fixed=_value_triplets),
    Plan(6, opens=0.85, triplets=0.25, pool=lambda rng: rng.choice(SUITS)),
    Plan(12, opens=1, triplets=1),
    Plan(32, opens=0.45, fixed=_three_colours),
    Plan(14, opens=0.45, fixed=_straight),
    Plan(24, opens=0, seven_pairs=True),
)
_WEIGHTS = [plan.weight for plan in _PLANS]
# For each focus, the extra chance of a triplet, and the chance that a triplet is a kan
_HEAVY = {Focus.EVERYDAY: (0.0, 0.04), Focus.KANS: (0.2, 0.6), Focus.TRAPS: (0.12, 0.04)}


def deal(rng: Random, rules: Rules, focus: Focus) -> Dealt:
    """A legal hand with a yaku. Drafts take no care over either; the scorer refuses the bad ones."""
    while True:
        hand, situation = _draft(rng, rules, focus)
        try:
            return Dealt(hand, situation, score_hand(hand, situation, rules))
        except Refusal:
            continue


def _draft(rng: Random, rules: Rules, focus: Focus) -> tuple[Hand, Situation]:
    (plan,) = rng.choices(_PLANS, _WEIGHTS)
    s = Situation(rng.random() < 0.41, Wind(rng.randrange(rules.players)), Wind(rng.random() < 0.42))
    in_set = _ANY & ~NOT_IN_THREE_PLAYER if rules.players == 3 else _ANY
    pool = kinds_in(plan.pool(rng) & in_set)
    if plan.seven_pairs:
        groups: list[Tiles] = [(kind, kind) for kind in rng.sample(pool, 7)]
        melds: list[Group] = []
    else:
        more_triplets, kans = _HEAVY[focus]
        sets = _sets(rng, plan.fixed(rng, s), pool, plan.triplets + more_triplets)
        groups, melds = _expose(rng, sets, rng.random() < plan.opens, kans, rules)
        # Honours are less often the pair than their share of the kinds.
        groups.append((min(rng.sample(pool, 2), key=lambda kind: kind >= EAST),) * 2)
    hand = _with_red_fives(rng, _choose_win(rng, groups, melds), rules)
    return hand, _circumstances(rng, hand, s, kinds_in(in_set), rules)


def _sets(rng: Random, sets: list[Tiles], pool: list[Tile], triplets: float) -> list[Tiles]:
    lows = [kind for kind in pool if starts_run(kind) and kind + 2 in pool]
    while len(sets) < 4:
        sets.append(_run(rng.choice(lows)) if lows and rng.random() >= triplets else (rng.choice(pool),) * 3)
    return sets


def _expose(rng: Random, sets: list[Tiles], opens: bool, kans: float, rules: Rules) -> tuple[list[Tiles], list[Group]]:
    """The sets that stay concealed, and the melds."""
    concealed, melds = [], []
    for index, tiles in enumerate(sets):
        called = opens and (index == 0 or rng.random() < 0.33)
        is_run = tiles[0] != tiles[1]
        if not is_run and rng.random() < kans:
            kind = rng.choice((GroupKind.MINKAN, GroupKind.KAKAN)) if called else GroupKind.ANKAN
            melds.append(Group(kind, (*tiles, tiles[0])))
        elif called and not (is_run and rules.players == 3):
            melds.append(Group(GroupKind.CHI if is_run else GroupKind.PON, tiles))
        else:
            concealed.append(tiles)
    return concealed, melds


def _choose_win(rng: Random, groups: list[Tiles], melds: list[Group]) -> Hand:
    """Players prefer two-sided waits, so the ends of runs win most."""
    tiles = [tile for group in groups for tile in group]
    weights = [weight for group in groups for weight in ((5, 2, 5) if group[0] != group[1] else (2,) * len(group))]
    (win,) = rng.choices(tiles, weights)
    tiles.remove(win)
    return Hand(in_order(tiles), tuple(melds), win)


def _with_red_fives(rng: Random, hand: Hand, rules: Rules) -> Hand:
    if rules.aka == RedFives.NONE:
        return hand
    tiles = list(hand.tiles)
    for five, red in RED_OF.items():
        if rng.random() < tiles.count(five) / 4:
            tiles[tiles.index(five)] = red
    rest = iter(tiles)
    concealed, win = in_order([next(rest) for _ in hand.concealed]), next(rest)
    return Hand(concealed, tuple(Group(kind, in_order([next(rest) for _ in old])) for kind, old in hand.melds), win)


def _circumstances(rng: Random, hand: Hand, s: Situation, kinds: list[Tile], rules: Rules) -> Situation:
    kans = sum(meld.kind in KANS for meld in hand.melds)
    riichi = hand.closed and rng.random() < 0.76
    events = set()
    if riichi and rules.use_ippatsu and rng.random() < 0.19:
        events.add(Event.IPPATSU)
    elif kans and s.tsumo and rng.random() < 0.15:
        events.add(Event.RINSHAN)
    elif rng.random() < 0.01:
        events.add(Event.HAITEI if s.tsumo else Event.HOUTEI)
    shown = 1 + kans * rules.kan_dora
    return s._replace(
        riichi=int(riichi),
        events=frozenset(events),
        dora=tuple(rng.choices(kinds, k=shown)),
        ura=tuple(rng.choices(kinds, k=shown)) if riichi and rules.use_ura else (),
        kita=rng.choice((0, 0, 1, 1, 2)) if rules.players == 3 else 0,
    )
