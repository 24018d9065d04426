"""Wareme, chips and a minimum of han on the scoreboard."""

import re

import pytest

from tests.pages.game.playing import GAME, keys

WAREME = f"{GAME}&lang=en&p1=A&p2=B&p3=C&p4=D&wareme=all"
CHIPS = f"{GAME}&lang=en&p1=A&p2=B&p3=C&p4=D&chip=1000"


@pytest.mark.parametrize("screen", ["", "&w1-player=2&w1-call=1y", "&entry=draw&nagashi_by=1"])
def test_a_table_without_them_sees_no_control(play, screen):
    page = play(f"{GAME}&lang=en&h=tsumo.w1-mangan{screen}")
    assert not page.find(name="broken") + page.find(name="w1-chips")
    assert not {"Wareme", "Chips"} & set(page.text.split())


def test_the_wareme_is_marked_for_one_hand(play):
    entry = play(WAREME, "broken=3", "w1-player=2", "payer=3&w1-call=3900")
    assert "C −7,800 / B +7,800 3,900 → 7,800 Wareme doubles it for C" in entry.text
    board = play(entry, "do=record")
    assert (keys(board)["h"], "broken" in keys(board)) == ("ron.d3.w2-3900.b3", False)
    assert keys(play(board, "do=undo"))["broken"] == "3"
    assert keys(play(board, "do=edit-1", "was_broken=1&do=record"))["h"] == "ron.d3.w2-3900.b1"
    assert keys(play(board, "do=setup", "do=swap-2"))["h"] == "ron.d2.w3-3900.b2"


def test_a_win_is_not_recorded_with_the_wareme_forgotten(play):
    asked = play(WAREME, "w1-player=2", "payer=3&w1-call=3900&do=record")
    assert ("h" in keys(asked), "Choose who has the wareme" in asked.text) == (False, True)
    assert keys(play(asked, "broken=1&do=record"))["h"] == "ron.d3.w2-3900.b1"


def test_the_mark_outlasts_a_correction_and_a_draw_keeps_it(play):
    corrected = play(WAREME, "broken=3", "entry=fix", "do=fix-honba-up", "do=record")
    assert keys(play(corrected, "entry=draw", "do=record"))["h"] == "draw.b3"


def test_only_the_rule_doubles(api):
    hands = "game?rule=tenhou&h=abort&h=ron.d3.w2-3900.b2"
    assert [api(f"{hands}&wareme={rule}")["scores"][1] for rule in ("0", "hand", "all")] == [29200, 33100, 33400]


@pytest.mark.parametrize("word", ["b5", "b1.b2", "w3-1000-c1000", "w3-1000-c", "tobi_1"])
def test_a_bad_word_is_named(api, word):
    assert word.split(".")[-1] in api(f"game?rule=tenhou&h=ron.d1.w2-3900.{word}")["error"]["message"]


def test_chips_go_with_a_win(play, api):
    board = play(CHIPS, "w1-player=2", "payer=tsumo", "w1-call=mangan&do=w1-chips-up", "do=w1-chips-up", "do=record")
    assert keys(board)["h"] == "tsumo.w2-mangan-c2"
    assert re.findall("Chips: (.[0-9])", board.text) == ["−2", "+6", "−2", "−2"]
    assert "Chips +6 −2 −2 −2" in play(board, "do=end").text
    assert api("game?rule=tenhou&h=ron.d1.w2-1000-c1.w3-1y-p4-c10")["chips"] == [-11, 1, 10, 0]


def test_chips_are_counted_from_the_tiles(play):
    tiles = play(f"{CHIPS}&riichi=2&w1-player=2&payer=3&do=tiles-w1")
    tiles = play(f"{tiles.here}&hand=234m067p22s678s34p&win=2p&ippatsu=1&ura=1s")
    assert keys(play(tiles.href("use-score"), "do=record"))["h"] == "ron.d3.w2-7h-c4.r2"


def test_a_called_yakuman_says_how_many_chips_it_earns(play):
    assert "Chips from each (5 for this yakuman)" in play(f"{CHIPS}&w1-player=2&payer=tsumo&w1-call=1y").text


def test_a_minimum_of_han_is_shown_while_it_holds(play):
    game = f"{GAME}&lang=en&min_han=2&min_han_from=1"
    assert "Honba: 1 Min. 2 han" in play(f"{game}&h=abort").text
    assert "Min." not in play(game).text
    assert not play(f"{game}&h=abort&w1-player=2").find(value="1000")
