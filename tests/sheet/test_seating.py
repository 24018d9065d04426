from collections import Counter
from itertools import chain, combinations
from math import ceil

import pytest

from app.scoring.refusal import Refusal
from app.sheet.seating import MOST_ROUNDS, by_standing, draw, repeats, resting, unavoidable_repeats


def meetings(rounds):
    return Counter(frozenset(pair) for table in chain(*rounds) for pair in combinations(table, 2))


def winds(rounds):
    return Counter(seat for table in chain(*rounds) for seat in enumerate(table))


def check_rounds(rounds, players, seats=4):
    for tables in rounds:
        seated = list(chain(*tables))
        assert [len(table) for table in tables] == [seats] * (len(players) // seats)
        assert sorted([*seated, *resting(players, tables)]) == sorted(players)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("count", "rounds", "seats"),
    [
        *[(16, 5, 4), (20, 4, 4), (22, 4, 4), (24, 5, 4), (28, 5, 4), (32, 6, 4), (44, 7, 4), (64, 8, 4)],
        *[(17, 4, 4), (27, 6, 4), (36, 9, 4), (63, 12, 4), (9, 4, 3), (12, 4, 3), (15, 5, 3), (20, 6, 3)],
    ],
)
def test_nobody_meets_twice_and_winds_and_rests_are_even(count, rounds, seats, seed):
    drawn = draw(range(count), rounds, seats=seats, seed=seed)
    check_rounds(drawn, range(count), seats)
    assert (len(drawn), max(meetings(drawn).values()), repeats(drawn)) == (rounds, 1, 0)
    assert max(winds(drawn).values()) == ceil(rounds / seats)
    rests = [sum(player in resting(range(count), tables) for tables in drawn) for player in range(count)]
    assert max(rests) - min(rests) <= 1


@pytest.mark.parametrize(("count", "rounds", "least"), [(4, 3, 12), (5, 5, 20), (8, 2, 4), (12, 2, 3), (16, 10, 120)])
def test_repeats_that_must_happen_are_counted_and_no_more_are_made(count, rounds, least):
    drawn = draw(range(count), rounds)
    assert (repeats(drawn), unavoidable_repeats(drawn)) == (least, least)
    assert sum(times - 1 for times in meetings(drawn).values()) == least


def test_repeats_are_spread_about():
    assert set(meetings(draw(range(8), 7)).values()) == {3}


def test_a_seed_gives_one_draw():
    assert draw(range(22), 4) == draw(range(22), 4) != draw(range(22), 4, seed=1)


@pytest.mark.parametrize("present", [range(1, 20), range(21), [*range(2, 20), 30, 31]], ids=["left", "came", "both"])
def test_the_unplayed_rounds_are_drawn_again(present):
    played = draw(range(20), 4)[:2]
    rest = draw(present, 2, played=played)
    check_rounds(rest, present)
    assert (len(rest), repeats(played + rest)) == (2, 0)
    assert max(winds(played + rest).values()) <= 2
    assert not [player for tables in rest for player in resting(present, tables) if player >= 20]


def test_winds_make_up_for_the_rounds_played():
    played = (((0, 1, 2, 3),), ((0, 1, 3, 2),))
    assert set(winds(played + draw(range(4), 6, played=played)).values()) == {2}


def test_a_last_round_by_standing_rests_the_lowest_who_has_not_rested():
    played = (((0, 1, 2, 3), (4, 5, 6, 7)),)
    tables = by_standing([7, 0, 5, 2, 1, 3, 4, 6, 8], played=played)
    assert [set(table) for table in tables] == [{7, 0, 5, 2}, {1, 3, 4, 8}]
    assert max(winds([*played, tables]).values()) == 1


@pytest.mark.parametrize(
    ("count", "rounds", "reason"),
    [(3, 1, "players_needed"), (65, 1, "too_many_players"), (16, MOST_ROUNDS + 1, "too_many_rounds")],
)
def test_limits(count, rounds, reason):
    with pytest.raises(Refusal, match=reason):
        draw(range(count), rounds)


def test_the_json(api):
    body = api("seating?players=17&rounds=4")
    check_rounds(body["rounds"], range(1, 18))
    assert (len(body["rounds"]), body["repeats"], len(set(chain(*body["resting"])))) == (4, 0, 4)
    for query in ("seats=3", "rule=tenhou3"):
        check_rounds(api(f"seating?players=9&rounds=2&{query}")["rounds"], range(1, 10), seats=3)


@pytest.mark.parametrize("query", ["players=65", "players=3", "rounds=13", "rounds=0", "seats=5", "players=x"])
def test_the_json_refuses_what_is_past_the_limits(api, query):
    assert api(f"seating?{query}")["error"]["code"] == "invalid"
