"""The drills on waits and discards, against the `mahjong` library."""

from collections import Counter
from random import Random

import pytest
from mahjong.agari import Agari
from mahjong.shanten import Shanten

from app.drill.deal import Focus
from app.drill.discards import Loss, mark_discard
from app.drill.questions import FOCUSES, Ask, choose
from app.drill.waits import Miss, mark_waits, wait_choices
from app.notation.hand import parse_hand, parse_tiles
from app.scoring.hand.legality import check
from app.scoring.hand.model import Situation
from app.scoring.hand.shanten import choices, outlook
from app.scoring.tiles import CODES, KIND, count_kinds
from tests.drill.test_slips import any_rules


def questions(ask, count):
    rng = Random(ask)
    for _ in range(count):
        rules, focus = any_rules(rng), rng.choice(FOCUSES[ask])
        question = choose(rng, rules, ask, focus)
        check(question.hand, Situation(), rules)
        assert focus is not Focus.FLUSH or len({KIND[tile] // 9 for tile in question.hand.tiles}) == 1
        yield question, rules


def test_the_waits_are_right_and_every_other_choice_is_explained():
    for (hand, ready, _), rules in questions(Ask.WAITS, 300):
        held = [KIND[tile] for tile in hand.tiles]
        waits = {
            kind for kind in range(34) if held.count(kind) < 4 and Agari.is_agari(list(count_kinds([*held, kind])))
        }
        offered = frozenset(tile for row in wait_choices(hand, ready, rules) for tile in row)
        assert waits < offered
        assert mark_waits(frozenset(waits), hand, ready).right
        assert not mark_waits(frozenset(sorted(waits)[1:]), hand, ready).right

        marked = mark_waits(offered, hand, ready)
        assert {miss.tile for miss in marked.near_misses} == offered - waits
        for each in marked.completions:
            assert each.tile in each.groups[each.place]
            assert sorted(sum(each.groups, ())) == sorted([*held, each.tile])
        for miss in marked.near_misses:
            if miss.cause is Miss.UNCONNECTED:
                assert miss.tile not in held
            else:
                assert miss.tile in miss.groups[miss.place]
                assert sorted(sum(miss.groups, miss.left_over)) == sorted([*held, miss.tile])
                assert (miss.cause is Miss.ALL_HELD) == (not miss.left_over)


@pytest.mark.parametrize(
    ("text", "tile", "cause", "left_over"),
    [
        ("234m3456p111s789s", "2p", Miss.NO_PAIR, "5p6p"),
        ("234567m34p22678s", "9s", Miss.LEFT_OVER, "3p4p6s"),
        ("234m34p22678s567p", "9m", Miss.UNCONNECTED, ""),
        ("1111234567888s", "1s", Miss.ALL_HELD, ""),
    ],
)
def test_how_near_a_wrong_tile_comes(text, tile, cause, left_over):
    hand = parse_hand(text)
    (miss,) = mark_waits(frozenset(parse_tiles(tile)), hand, outlook(hand)).near_misses
    assert (miss.cause, "".join(CODES[each] for each in miss.left_over)) == (cause, left_over)


def rank(counts, kind, rules):
    """The shanten after a discard, and its useful tiles made negative, so that less is better."""
    after = list(counts)
    after[kind] -= 1
    shanten, useful = Shanten.calculate_shanten(after), 0
    for drawn in range(34):
        if counts[drawn] < 4 and (rules.players == 4 or drawn not in range(1, 8)):
            after[drawn] += 1
            useful += (4 - counts[drawn]) * (Shanten.calculate_shanten(after) < shanten)
            after[drawn] -= 1
    return shanten, -useful


def test_the_best_discards_are_right_and_every_other_is_explained():
    losses = Counter()
    for (hand, options, _), rules in questions(Ask.CUT, 60):
        ranks = {tile: rank(count_kinds(hand.tiles), KIND[tile], rules) for tile in set(hand.tiles)}
        best = min(ranks.values())
        for tile, own in ranks.items():
            marked = mark_discard(tile, options)
            assert marked.loss == (None if own == best else Loss.FEWER if own[0] == best[0] else Loss.FURTHER)
            if marked.loss is Loss.FEWER:
                lost, gained = (sum(each.left for each in tiles) for tiles in (marked.lost, marked.gained))
                assert marked.shortfall == lost - gained == own[1] - best[1]
            losses[marked.loss] += 1
    assert losses[Loss.FEWER] >= 60


def test_a_tie_is_right_either_way():
    hand = parse_hand("34556m1178p66999s")
    options = choices(hand)
    assert [CODES[tile] for tile in sorted(set(hand.tiles)) if mark_discard(tile, options).right] == ["1p", "6s"]
