"""Complete hands from narrow pools of tiles, which reach the rare yaku. Some hold a fifth copy."""

from app.scoring.families import DRAGONS, EVERY_KIND, GREENS, HONOURS, ORPHANS, SIMPLES, SUITS, TERMINALS, WINDS
from app.scoring.hand.model import Group, GroupKind, Hand, Situation, Wind
from app.scoring.tiles import in_order, starts_run

NARROW = (HONOURS, ORPHANS, TERMINALS, GREENS, SUITS[0] | HONOURS, WINDS | SUITS[1], DRAGONS | TERMINALS)
POOLS = (*SUITS, *NARROW, SIMPLES, EVERY_KIND, EVERY_KIND)


def rare_hand(rng):
    family = rng.choice(POOLS)
    pool = sorted(family)
    tiles, melds = [rng.choice(pool)] * 2, []
    style = rng.random()
    if style < 0.04 and family in SUITS:
        tiles = [pool[0]] * 2 + pool + [pool[8]] * 2 + tiles[:1]
    elif style < 0.1 and family == ORPHANS:
        tiles = pool + tiles[:1]
    elif style < 0.15 and len(pool) >= 7:
        tiles = rng.sample(pool, 7) * 2
    else:
        calls, kans = rng.choice((0, 0, 0.5)), rng.choice((0, 0.2, 0.8))
        for low in rng.choices(pool, k=4):
            is_run = starts_run(low) and low + 1 in pool and low + 2 in pool and rng.random() < 0.6
            group = (low, low + 1, low + 2) if is_run else (low,) * 3
            called = rng.random() < calls
            if not is_run and rng.random() < kans:
                melds.append(Group(GroupKind.MINKAN if called else GroupKind.ANKAN, (low,) * 4))
            elif called:
                melds.append(Group(GroupKind.CHI if is_run else GroupKind.PON, group))
            else:
                tiles += group
    rng.shuffle(tiles)
    hand = Hand(in_order(tiles[1:]), tuple(melds), tiles[0])
    return hand, Situation(
        tsumo=rng.random() < 0.5,
        seat=Wind(rng.randrange(4)),
        round=Wind(rng.randrange(2)),
        riichi=int(hand.closed and rng.random() < 0.3),
        dora=(rng.randrange(34),),
    )
