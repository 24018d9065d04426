from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.game.results import Finish, settle
from app.scoring.presets import PRESETS
from app.scoring.rules import Rounding, Uma


def totals(preset, scores, finish=None, **house_rules):
    rules = replace(PRESETS[preset], **house_rules)
    return [result.total / 1000 for result in settle(Finish(scores, **finish or {}), rules)]


@pytest.mark.parametrize(
    ("rounding", "expected"),
    [
        (Rounding.NONE, [59.4, 12.5, -20.4, -51.5]),
        (Rounding.GOSHA, [59, 12, -20, -51]),
        (Rounding.SHISHA, [59, 13, -20, -52]),
    ],
)
def test_scores_are_rounded_by_their_size_and_first_place_keeps_the_sum(rounding, expected):
    assert totals("tenhou", (49400, 32500, 19600, -1500), rounding=rounding) == expected


def test_rounding_changes_no_place():
    assert totals("casual", (25100, 25200, 24800, 24900)) == [5, 35, -25, -15]


def test_shizumi_is_paid_only_to_a_first_place_that_is_afloat():
    shizumi = Uma(shizumi=10)
    assert totals("tenhou", (40000, 30000, 29900, 100), uma=shizumi) == [50, 0, -10.1, -39.9]
    assert totals("tenhou", (28000, 26000, 24000, 22000), uma=shizumi) == [18, -4, -6, -8]


def test_tobi_goes_to_the_winner_and_yakitori_to_first_place():
    scores, finish = (50000, 30000, 21000, -1000), {"busts": ((3, 1),), "winless": (2, 3)}
    assert totals("tenhou", scores, finish) == [60, 10, -19, -51]
    assert totals("tenhou", scores, finish, tobi=10, yakitori=5) == [70, 20, -24, -66]


@pytest.mark.parametrize(
    ("preset", "scores", "shares"),
    [
        ("mleague", (25000, 25000, 25000, 23000), [800, 600, 600, 0]),
        ("mleague", (24500, 24500, 24500, 24500), [500, 500, 500, 500]),
        ("ema", (30000, 30000, 30000, 28000), [600, 600, 600, 0]),
        ("tenhou", (25000, 25000, 25000, 23000), [2000, 0, 0, 0]),
        ("wrc", (30000, 30000, 30000, 28000), [0, 0, 0, 0]),
    ],
)
def test_two_leftover_sticks_among_tied_leaders(preset, scores, shares):
    assert [result.sticks for result in settle(Finish(scores, sticks=2), PRESETS[preset])] == shares


@given(
    st.lists(st.sampled_from((-1500, 500, 24600, 25000, 30000, 33300)), min_size=3, max_size=3),
    st.sampled_from((Uma((30, 10, -10, -30)), Uma((25, 5, -10, -20)), Uma(shizumi=5), Uma(floating=True))),
    st.sampled_from(Rounding),
    st.booleans(),
    st.sets(st.integers(0, 3)),
)
def test_results_sum_to_zero_and_ties_are_fair(three, uma, rounding, split_ties, winless):
    rules = replace(PRESETS["mleague"], uma=uma, rounding=rounding, split_ties=split_ties, tobi=10, yakitori=7)
    scores = (*three, 100_000 - sum(three))
    busts = tuple((player, 3) for player in range(3) if scores[player] < 0)
    found = settle(Finish(scores, busts=busts, winless=tuple(winless)), rules)
    assert sum(result.total for result in found) == 0
    leaders = [result.total for result in found if result.place == 1 and result.player not in winless]
    assert not leaders or busts or max(leaders) - min(leaders) <= 100
