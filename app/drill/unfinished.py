"""Random hands that have not won: thirteen tiles that are ready, and fourteen with a discard to think about."""

from random import Random

from app.drill.deal import Focus
from app.drill.discards import best_discards
from app.drill.plans import any_pair, four_sets
from app.scoring.families import IN_PLAY, SUITS
from app.scoring.hand.model import Hand
from app.scoring.hand.shanten import READY, Choices, choices, outlook
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import COPIES, EAST, RED_OF, Tile, count_kinds, in_order

MANY_WAITS = 3
_CLOSE_CALL = 4  # useful tiles between the best discard and the next
# How many of a hand's five groups come from one suit, which is where its shapes overlap
_CROWDED = {Focus.EVERYDAY: (2, 2, 3), Focus.TRAPS: (3, 3, 4), Focus.FLUSH: (5,)}
_LEAST_WAITS = {Focus.EVERYDAY: (1, 2, 2, 3), Focus.TRAPS: (3, 3, 4), Focus.FLUSH: (2, 3, 3, 4)}


def deal_ready(rng: Random, rules: Rules, focus: Focus) -> Hand:
    least_waits = rng.choice(_LEAST_WAITS[focus])
    while True:
        crowded, others = _complete(rng, rules, focus)
        crowded.remove(rng.choice(crowded))
        hand = _hand(crowded + others, rules)
        if len(outlook(hand, rules.players).useful) >= least_waits:
            return hand


def deal_discard(rng: Random, rules: Rules, focus: Focus) -> Hand:
    """A complete hand with some tiles swapped for neighbours of the rest, so that no discard is plainly idle."""
    shanten = READY if focus is Focus.FLUSH else rng.choice((READY, 1, 1))
    while True:
        crowded, others = _complete(rng, rules, focus)
        tiles = rng.sample(crowded + others, 13 - shanten)
        while len(tiles) < 14:
            tiles.append(rng.choice(_neighbours(tiles, rules)))
        hand = _hand(tiles, rules)
        options = choices(hand, rules.players)
        if options.shanten == shanten and _is_worth_asking(options, focus):
            return hand


def _complete(rng: Random, rules: Rules, focus: Focus) -> tuple[list[Tile], list[Tile]]:
    """The tiles of four sets and a pair: those of the crowded suit, and the others."""
    in_play = IN_PLAY[rules.players]
    suit = sorted(rng.choice([each for each in SUITS if each <= in_play]))
    elsewhere = sorted(in_play.difference(suit))
    in_suit = rng.choice(_CROWDED[focus])
    while True:
        crowded = [*four_sets(rng, suit, triplets=0.25), any_pair(rng, suit)]
        others = [*four_sets(rng, elsewhere, triplets=0.15), any_pair(rng, elsewhere)]
        places = rng.sample(range(5), in_suit)
        crowded_tiles = [tile for place in places for tile in crowded[place]]
        other_tiles = [tile for place in range(5) if place not in places for tile in others[place]]
        if max(count_kinds(crowded_tiles + other_tiles)) <= COPIES:
            return crowded_tiles, other_tiles


def _neighbours(tiles: list[Tile], rules: Rules) -> list[Tile]:
    return [
        kind
        for kind in sorted(IN_PLAY[rules.players])
        if kind < EAST and tiles.count(kind) < COPIES
        if any(tile // 9 == kind // 9 and abs(tile - kind) <= 2 for tile in tiles)
    ]


def _hand(tiles: list[Tile], rules: Rules) -> Hand:
    """Red fives would only distract, so there is one only where the set has no fourth plain five."""
    held = list(tiles)
    for five, red in RED_OF.items():
        if rules.aka is RedFives.ONE_A_SUIT and held.count(five) == COPIES:
            held[held.index(five)] = red
    return Hand(concealed=in_order(held[:13]), win=held[13] if len(held) > 13 else None)


def _is_worth_asking(options: Choices, focus: Focus) -> bool:
    """One or two discards are best, and others keep the shanten as well, so it takes counting."""
    best = best_discards(options)
    rivals = [each.outlook for each in options.discards[len(best) :] if each.outlook.shanten == options.shanten]
    if len(best) > 2 or not rivals:
        return False
    if focus is Focus.EVERYDAY:
        return True
    return len(rivals) >= 2 and best[0].outlook.total - rivals[0].total <= _CLOSE_CALL
