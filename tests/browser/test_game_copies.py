"""Nothing recorded is lost: to a new game, an older tab, or another person's browser."""

import pytest

from tests.browser.scoreboard import NAMED, scores, win

FIRST = "ron.d3.w2-3900"


def listed_logs(start_page):
    """The hands of each game in the device's list."""
    links = "[...document.querySelectorAll('#kept-items a')]"
    return sorted(start_page.evaluate(f"{links}.map((link) => new URL(link.href).searchParams.getAll('h'))"))


@pytest.mark.parametrize("engine", ["chromium"])
def test_a_riichi_survives_its_tab_and_a_new_game_harms_no_other(open_tab):
    first = open_tab(f"{NAMED}&h={FIRST}").tap("#riichi-4")
    tab = first.new_tab("game")
    first.page.close()
    assert tab.tap("#resume").has("#riichi-4:checked")
    assert tab.tap("#open-more").tap("#more a").value("#p4") == "D"
    tab.tap("#start").tap("#draw").tap("#record")
    assert listed_logs(tab.tap("#to-game")) == [["draw"], [FIRST]]


@pytest.mark.parametrize("engine", ["chromium"])
def test_a_riichi_taken_back_on_the_hand_page_makes_no_second_copy(open_tab):
    tab = open_tab(f"{NAMED}&h={FIRST}&riichi=3&w1-player=3&payer=1&w1-tiles=hand%3D234m567p22345s678s")
    tab.tap("[value=tiles-w1]").tap("[name=riichi][value='1']").tap("#use-score").tap("#record")
    assert listed_logs(tab.tap("#to-game")) == [[FIRST, "ron.d1.w3-2h30f"]]


def test_an_older_tab_that_records_a_hand_makes_a_second_copy(open_tab):
    older = open_tab(f"{NAMED}&h={FIRST}")
    win(older.new_tab(older.url), 1, payer=4, call="mangan")
    older.wait_for("#kept-notice", "新しい記録").tap("#draw").tap("#record")
    assert "2局目から" in older.text("#kept-notice")
    assert listed_logs(older.tap("#to-game")) == [[FIRST, "draw"], [FIRST, "ron.d4.w1-mangan"]]


def test_a_game_passed_to_another_browser_and_back_with_a_correction(open_in):
    def copied_url(tab):
        return tab.evaluate("document.getElementById('share-url').value")

    ours = open_in("chromium", f"{NAMED}&h={FIRST}").tap("#draw").tap("#record")
    theirs = open_in("webkit", "game?rule=mleague&length=east&h=abort").go(copied_url(ours))
    theirs.tap("#hand-1 button")
    their_list = theirs.new_tab("game")
    assert listed_logs(their_list) == [["abort"], [FIRST, "draw"]]
    theirs.tap("[name=w1-call][value='5200']").tap("#record")
    assert listed_logs(their_list.reload()) == [["abort"], ["ron.d3.w2-5200", "draw"]]

    assert not ours.go(copied_url(theirs)).has("#kept-notice")
    assert listed_logs(ours.tap("#to-game")) == [["ron.d3.w2-5200", "draw"]]
    assert scores(ours.tap("#resume")) == [25000, 30200, 19800, 25000]
