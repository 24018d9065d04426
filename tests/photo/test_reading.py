"""From what the networks saw to a hand. No picture is needed."""

from types import SimpleNamespace

import pytest

from app.notation.hand import format_whole
from app.photo.reading import is_sure, read_hand
from app.photo.seen import BACK, Guess, Seen
from app.scoring.presets import PRESETS
from app.scoring.tiles import TILES
from tests.photo.drawing import laid_out


def seen(text, doubts=None):
    """`doubts` gives the guesses at some places, such as {0: {"1m": 0.6, "2m": 0.3}}."""
    row, after_gap = [], True
    for code, mark in laid_out(text):
        if mark != "gap":
            chances = (doubts or {}).get(len(row), {code: 0.97})
            guesses = tuple(Guess(TILES.get(each, BACK), chance) for each, chance in chances.items())
            row.append(Seen(guesses=guesses, is_sideways=bool(mark), gap=float(after_gap)))
        after_gap = mark == "gap"
    return row


def read(*rows, scattered=(), rule="tenhou"):
    return read_hand(SimpleNamespace(rows=lambda: iter(rows), scattered=lambda: scattered), PRESETS[rule])


@pytest.mark.parametrize(
    ("lying", "hand"),
    [
        ("234m34567p22678s 2p", "234m34567p22678s +2p"),
        ("2p 234m34567p22678s", "234m34567p22678s +2p"),
        ("234m234567p22678s", "234m234567p2267s +8s"),
        ("234m234567p22678's", "234m234567p2267s +8s"),  # it abuts the hand, so it is no chi
        ("234m2'34567p22678s", "234m34567p22678s +2p"),
        ("234m34567p22678s", "234m34567p22678s"),
        ("234m34567p22s 2p 7'68s", "234m34567p22s.chi678s +2p"),
        ("234m34567p22s 2p 777z", "234m34567p22s.pon777z +2p"),
        ("234m234567p22s 7'68s", "234m234567p2s.chi678s +2s"),
        ("23455m67s 8s 77'7z _22p_", "23455m67s.pon777z.ankan2222p +8s"),
        ("23455m67s 8s 77'7z_22p_", "23455m67s.pon777z.ankan2222p +8s"),
        ("23455m67s8's 7'77z 2p__2p", "23455m67s.pon777z.ankan2222p +8s"),
        ("23455m67s 8s 7'777z3'24p", "23455m67s.minkan7777z.chi234p +8s"),
        ("23455m67s 8s 77'7^7z 0'46p", "23455m67s.kakan7777z.chi406p +8s"),
        ("1z 1z 1'23m4'56m7'89m22'2z", "1z.chi123m.chi456m.chi789m.pon222z +1z"),
        ("234m34567p22s 2p _55s_", "234m34567p22s.ankan0555s +2p"),
        ("123m 456m 789m 123p 55s", "123456789m123p5s +5s"),
        ("111122223333m4m 4m", "1111222233334m +4m"),
        ("19m19p19s1234567z 1m", "19m19p19s1234567z +1m"),
        ("234m34567p22678s 2p __3z__", "234m34567p22678s +2p"),  # the dead wall, in line with the hand
    ],
)
def test_gaps_backs_and_sideways_tiles_make_the_hand(lying, hand):
    assert format_whole(read(seen(lying)).hand) == hand


def test_a_concealed_kan_hides_no_red_five_where_the_rules_have_none():
    assert format_whole(read(seen("234m34567p22s 2p _55s_"), rule="ema").hand) == "234m34567p22s.ankan5555s +2p"


def test_calls_in_a_second_row_complete_the_hand_and_discards_do_not():
    hand, calls, discards = seen("23455m67s 8s"), seen("7'77z 3'24p"), seen("19m19p12z")
    assert format_whole(read(hand, calls).hand) == "23455m67s.pon777z.chi234p +8s"
    assert format_whole(read(hand, discards).hand) == "23455m678s"


def test_tiles_in_no_row_are_taken_together_unless_they_are_too_many_for_a_hand():
    assert format_whole(read(seen("234m"), scattered=seen("234m567p11z")).hand) == "234m567p11z"
    assert format_whole(read(seen("234m"), scattered=seen("23456789m234567p11z")).hand) == "234m"


def test_a_far_tile_in_line_is_left_out_unless_it_completes_the_hand():
    far = seen("2p")[0]._replace(gap=4)
    assert format_whole(read([*seen("234m67p"), far]).hand) == "234m67p"
    assert format_whole(read([*seen("234m34567p22678s"), far]).hand) == "234m34567p22678s +2p"


def test_the_rules_choose_among_doubtful_readings_and_the_tile_stays_doubtful():
    reading = read(seen("234m34567p22678s 2p", {1: {"2m": 0.55, "3m": 0.35}}))
    assert format_whole(reading.hand) == "234m34567p22678s +2p"
    assert [place for place in range(14) if not is_sure(reading, place)] == [1]


def test_a_clear_tile_is_never_changed_to_make_a_hand_win():
    reading = read(seen("234m34567p22678s 2p", {1: {"2m": 0.82, "3m": 0.17}}))
    assert format_whole(reading.hand) == "224m34567p22678s +2p"
    assert not reading.is_winning


def test_a_doubtful_fifth_copy_gives_way_and_a_clear_one_is_marked():
    assert format_whole(read(seen("11m9p111m", {5: {"1m": 0.6, "2m": 0.3}})).hand) == "11112m9p"
    reading = read(seen("11m9p111m"))
    assert [place for place in range(6) if is_sure(reading, place)] == [2]


def test_backs_and_blanks_alone_are_no_hand():
    assert read(seen("______"), seen("555z")) is None
