from itertools import combinations_with_replacement
from random import Random

import pytest

from app.notation.hand import parse_hand, parse_tiles, with_win
from app.scoring.families import IN_PLAY, WINDS
from app.scoring.hand.model import Hand
from app.scoring.hand.shanten import choices, outlook
from app.scoring.hand.splits import groupings
from app.scoring.tiles import CODES, COPIES, count_kinds, in_order
from tests.scoring.rare_hands import rare_hand


def useful(found):
    return {CODES[tile]: left for tile, left in found.useful}


@pytest.mark.parametrize(
    ("text", "players", "shanten", "tiles"),
    [
        ("234m34567p22678s", 4, 0, {"2p": 4, "5p": 3, "8p": 4}),
        ("19m19p19s1234566z", 4, 0, {"7z": 4}),
        ("1122m3344p5566s7z", 4, 0, {"7z": 3}),
        ("1m 456p 789s pon555z pon666z", 4, 0, {"1m": 3}),
        # A lone 1 of characters can only pair up, where there is no 2 or 3
        ("19m123p456p789s11z", 3, 1, {"1m": 3, "9m": 3, "1z": 2}),
        ("19m123p456p789s11z", 4, 1, {"1m": 3, "2m": 4, "3m": 4, "7m": 4, "8m": 4, "9m": 3, "1z": 2}),
    ],
)
def test_thirteen_tiles(text, players, shanten, tiles):
    found = outlook(parse_hand(text), players)
    assert found.shanten == shanten
    assert useful(found) == tiles


def test_no_plan_needs_a_fifth_concealed_copy():
    found = outlook(parse_hand("111z222z333z4444z"), players=3)
    assert found.shanten == 1
    assert {each.tile for each in found.useful} == IN_PLAY[3] - WINDS
    assert outlook(parse_hand("1111m99p24s33557z")).shanten == 2  # four of a kind are not two pairs


def test_copies_in_view_are_not_left():
    found = outlook(parse_hand("34m 456p 99s pon555z pon222m"), shown=parse_tiles("20m"))
    assert (useful(found), found.gone) == ({"5m": 3}, parse_tiles("2m"))


def test_discards_come_best_first_and_count_the_discard_as_seen():
    found = choices(with_win(parse_hand("234m34567p22678s 7z")))
    best, *rest = found.discards
    assert (found.shanten, CODES[best.tile], best.outlook.total) == (0, "7z", 11)
    order = [(each.outlook.shanten, -each.outlook.total) for each in found.discards]
    assert order == sorted(order) and len(rest) == 12
    complete = choices(with_win(parse_hand("234m34567p22678s 2p")))
    assert (complete.shanten, useful(complete.discards[0].outlook)) == (-1, {"2p": 3, "5p": 3, "8p": 4})


def completes(tiles, melds):
    counts = count_kinds(tiles)
    return max(counts) <= COPIES and bool(groupings(counts, melds))


def test_the_scorer_agrees_on_what_is_ready_and_one_step_from_it():
    """By trying every exchange, on hands from narrow pools, which often hold all four of a kind."""
    rng, seen = Random(3), set()
    for _ in range(60):
        hand, _ = rare_hand(rng)
        tiles = in_order((*hand.concealed[1:], rng.choice(hand.unmelded)))
        if max(count_kinds(Hand(tiles, hand.melds).tiles)) > COPIES:
            continue
        found = outlook(Hand(tiles, hand.melds))
        helping = {kind for kind in range(34) if completes((*tiles, kind), hand.melds)}
        assert (found.shanten == 0) == bool(helping)
        if not helping:
            for drawn in combinations_with_replacement(range(34), 2):
                if any(completes((*tiles[:cut], *tiles[cut + 1 :], *drawn), hand.melds) for cut in range(len(tiles))):
                    helping.update(kind for kind in drawn if tiles.count(kind) < COPIES)
            assert (found.shanten == 1) == bool(helping)
        if helping:
            assert {each.tile for each in found.useful} | set(found.gone) == helping, tiles
        seen.add(found.shanten)
    assert {0, 1} <= seen
