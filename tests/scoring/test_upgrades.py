"""Upgrades, against trying every draw, discard and next draw with the `mahjong` library's shanten."""

from functools import cache
from random import Random

from mahjong.shanten import Shanten

from app.notation.hand import parse_hand, parse_tiles, with_win
from app.scoring.hand.model import Hand
from app.scoring.hand.upgrades import upgrades
from app.scoring.tiles import CODES, COPIES, KINDS, count_kinds, in_order
from bench.inputs import unfinished_hand


@cache
def shanten(tiles):
    return Shanten.calculate_shanten(list(count_kinds(tiles)))


def width(tiles, seen):
    nearer = [
        kind for kind in range(KINDS) if seen[kind] < COPIES and shanten(in_order((*tiles, kind))) < shanten(tiles)
    ]
    return sum(COPIES - seen[kind] for kind in nearer)


def by_brute_force(tiles, shown):
    """For each draw that is an upgrade: the new count, and every discard that gives it."""
    now, found = width(tiles, count_kinds(tiles + shown)), {}
    for draw in range(KINDS):
        drawn = in_order((*tiles, draw))
        seen = count_kinds(drawn + shown)
        if seen[draw] > COPIES or shanten(drawn) < shanten(tiles):
            continue
        rests = {kind: drawn[:at] + drawn[at + 1 :] for at, kind in enumerate(drawn)}
        widths = {kind: width(rest, seen) for kind, rest in rests.items() if shanten(rest) == shanten(tiles)}
        if (most := max(widths.values())) > now:
            found[draw] = most, {kind for kind, each in widths.items() if each == most}
    return found


def test_they_are_what_brute_force_finds():
    rng = Random(4)
    dealt = (in_order(unfinished_hand(rng, 13)) for _ in range(60))
    hands = [tiles for tiles in dealt if shanten(tiles) <= 1][:16]
    hands += [in_order(parse_tiles(text)) for text in ("1133m5577p22s167z", "119m19p159s12345z", "456p23468s11z")]
    count = 0
    for tiles in hands:
        melds = parse_hand("pon777z").melds if len(tiles) == 10 else ()
        shown = (rng.choice([kind for kind in range(KINDS - 1) if tiles.count(kind) < COPIES]),)
        expected = by_brute_force(tiles, shown + (melds[0].tiles if melds else ()))
        found = upgrades(Hand(tiles, melds), 4, shown)
        assert {each.draw: each.outlook.total for each in found} == {draw: most for draw, (most, _) in expected.items()}
        assert [each for each in found if each.discard not in expected[each.draw][1]] == []
        count += len(found)
    assert count > 100


def listed(text, players=4, let_go=""):
    found = upgrades(with_win(parse_hand(text)), players, let_go=parse_tiles(let_go))
    return {CODES[each.draw]: (CODES[each.discard], each.outlook.total, each.is_furiten) for each in found}


def test_a_closed_wait_becomes_two_sided_but_may_be_furiten():
    assert listed("123m789m123p46s11z") == {"3s": ("6s", 8, False), "7s": ("4s", 8, False)}
    assert listed("123m789m123p46s11z", let_go="2s")["3s"] == ("6s", 8, True)


def test_three_players_draw_no_middle_characters_and_a_far_hand_has_none():
    dead_wait = "123456789p1z pon111z"
    assert {draw for draw in listed(dead_wait, players=3) if draw[1] == "m"} == {"1m", "9m"}
    assert "4s" in listed("123456789p123s1z", players=3)
    assert listed("147m258p369s1234z") == {}
