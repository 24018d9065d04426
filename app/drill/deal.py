"""Random winning hands."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from app.drill.plans import Tiles, any_pair, any_plan, four_sets
from app.scoring.families import IN_PLAY
from app.scoring.hand.model import KANS, Event, Group, GroupKind, Hand, Situation, Wind
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.refusal import Refusal
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import RED_OF, Tile, in_order


class Focus(StrEnum):
    EVERYDAY = "everyday"
    KANS = "kans"
    TRAPS = "traps"
    FLUSH = "flush"


class Dealt(NamedTuple):
    hand: Hand
    situation: Situation
    result: HandScore


# Chances, set by the share of real wins that have each
_TSUMO = 0.41
_SOUTH_ROUND = 0.42
_ANOTHER_CALL = 0.33
_RIICHI = 0.76  # of closed hands
_IPPATSU = 0.19  # of those in riichi
_RINSHAN = 0.15  # of tsumo with a kan
_LAST_TILE = 0.01
_KAN = 0.04  # of triplets
_KITA = (0, 0, 1, 1, 2)

_MORE_TRIPLETS = {Focus.KANS: 0.2, Focus.TRAPS: 0.12}
_KAN_IN_FOCUS = 0.6


def deal(rng: Random, rules: Rules, focus: Focus) -> Dealt:
    """A legal hand with a yaku. Drafts take no care over either; the scorer refuses the bad ones."""
    while True:
        hand, situation = draft(rng, rules, focus)
        try:
            return Dealt(hand=hand, situation=situation, result=score_hand(hand, situation, rules))
        except Refusal:
            continue


def draft(rng: Random, rules: Rules, focus: Focus, *, must_call: bool = False) -> tuple[Hand, Situation]:
    """Fourteen complete tiles, which may be illegal or have no yaku."""
    plan = any_plan(rng, flush=focus is Focus.FLUSH)
    situation = Situation(
        tsumo=rng.random() < _TSUMO,
        seat=Wind(rng.randrange(rules.players)),
        round=Wind.S if rng.random() < _SOUTH_ROUND else Wind.E,
    )
    pool = sorted(plan.pool(rng) & IN_PLAY[rules.players])
    melds: list[Group] = []
    if plan.seven_pairs:
        concealed: list[Tiles] = [(kind, kind) for kind in rng.sample(pool, 7)]
    else:
        triplets = plan.triplets + _MORE_TRIPLETS.get(focus, 0)
        sets = four_sets(rng, pool, triplets=triplets, fixed=plan.fixed(rng, situation))
        kans = _KAN_IN_FOCUS if focus is Focus.KANS else _KAN
        opens = rng.random() < plan.opens or must_call
        concealed, melds = _expose(rng, sets, rules, opens=opens, kans=kans)
        concealed.append(any_pair(rng, pool))
    hand = _with_red_fives(rng, _choose_win(rng, concealed, melds), rules)
    return hand, _circumstances(rng, hand, situation, rules)


def _expose(
    rng: Random, sets: list[Tiles], rules: Rules, *, opens: bool, kans: float
) -> tuple[list[Tiles], list[Group]]:
    """The sets that stay concealed, and the melds."""
    concealed, melds = [], []
    for index, tiles in enumerate(sets):
        called = opens and (index == 0 or rng.random() < _ANOTHER_CALL)
        is_triplet = tiles[0] == tiles[1]
        if is_triplet and rng.random() < kans:
            kind = rng.choice((GroupKind.MINKAN, GroupKind.KAKAN)) if called else GroupKind.ANKAN
            melds.append(Group(kind=kind, tiles=(*tiles, tiles[0])))
        elif called and is_triplet:
            melds.append(Group(kind=GroupKind.PON, tiles=tiles))
        elif called and rules.players == 4:
            melds.append(Group(kind=GroupKind.CHI, tiles=tiles))
        else:
            concealed.append(tiles)
    return concealed, melds


def _choose_win(rng: Random, groups: list[Tiles], melds: list[Group]) -> Hand:
    """Players prefer two-sided waits, so the ends of runs win most."""
    tiles: list[Tile] = []
    weights: list[int] = []
    for group in groups:
        tiles += group
        weights += [2] * len(group) if group[0] == group[1] else [5, 2, 5]
    (win,) = rng.choices(tiles, weights)
    tiles.remove(win)
    return Hand(concealed=in_order(tiles), melds=tuple(melds), win=win)


def _with_red_fives(rng: Random, hand: Hand, rules: Rules) -> Hand:
    if rules.aka is RedFives.NONE:
        return hand
    tiles = list(hand.tiles)
    for five, red in RED_OF.items():
        if rng.random() < tiles.count(five) / 4:
            tiles[tiles.index(five)] = red
    # The tiles go back in the order in which `Hand.tiles` gave them.
    rest = iter(tiles)
    concealed = in_order(next(rest) for _ in hand.concealed)
    win = next(rest)
    melds = tuple(Group(kind=meld.kind, tiles=in_order(next(rest) for _ in meld.tiles)) for meld in hand.melds)
    return Hand(concealed=concealed, melds=melds, win=win)


def _circumstances(rng: Random, hand: Hand, situation: Situation, rules: Rules) -> Situation:
    kans = sum(meld.kind in KANS for meld in hand.melds)
    riichi = hand.closed and rng.random() < _RIICHI
    events = set()
    if riichi and rules.use_ippatsu and rng.random() < _IPPATSU:
        events.add(Event.IPPATSU)
    elif kans and situation.tsumo and rng.random() < _RINSHAN:
        events.add(Event.RINSHAN)
    elif rng.random() < _LAST_TILE:
        events.add(Event.HAITEI if situation.tsumo else Event.HOUTEI)

    def indicators() -> Tiles:
        return tuple(rng.choices(sorted(IN_PLAY[rules.players]), k=1 + kans if rules.kan_dora else 1))

    return situation._replace(
        riichi=int(riichi),
        events=frozenset(events),
        dora=indicators(),
        ura=indicators() if riichi and rules.use_ura else (),
        kita=rng.choice(_KITA) if rules.players == 3 else 0,
    )
