"""The device knows which game is which: nothing recorded is lost, doubled or brought back."""

import pytest

from tests.browser.kept import copied_url, keys, listed, listed_logs, load_file, save_file
from tests.browser.scoreboard import NAMED, scores, win

FIRST = "ron.d3.w2-3900"
SHEET = "sheet?rule=tenhou&p=A&p=B&p=C&p=D&g=1_42300.2_28100.3_-1200.4_30800"

in_chromium = pytest.mark.parametrize("engine", ["chromium"])


def draw(tab):
    return tab.tap("#draw").tap("#record")


def end(tab):
    return tab.tap("#open-more").tap("#more [value=end]")


def test_a_game_left_on_the_rules_page_is_not_taken_for_the_next(open_tab):
    tab = open_tab(f"{NAMED}&setup=new&s1=30000&s2=20000").tap("#start")
    tab.tap("#open-more").tap("#more [value=setup]").tap("#settings").tap("#to-game")
    for seat, name in enumerate("ABCD", 1):
        tab.type(f"#p{seat}", name)
    second, first = map(keys, listed(draw(tab.tap("#start")).reload().tap("#to-game")))
    assert (second["h"], "s1" in second, first["s1"], "h" in first) == (["draw"], False, ["30000"], False)


def test_a_deletion_holds_in_an_older_tab_and_from_another_phone(open_tab):
    tab = draw(draw(open_tab(f"{NAMED}&h={FIRST}")))
    older = tab.new_tab(tab.url)
    tab.tap("#undo")
    assert older.reload().has("#kept-notice", "新しい記録")
    assert listed_logs(older.tap("#to-game")) == [[FIRST, "draw"]]

    theirs = open_tab(copied_url(tab)).tap("#undo")
    assert not tab.go(copied_url(theirs)).has("#kept-notice")
    assert listed_logs(older.reload()) == [[FIRST]]


def test_a_game_resumed_from_the_list_leads_back_to_its_sheet_as_that_is_now(open_tab):
    tab = open_tab(SHEET)
    sheet = tab.url
    draw(tab.tap("#play")).go(sheet)
    tab.type("#score1", "400").type("#score2", "300").type("#score3", "200").tap("#save")
    end(tab.tap("#to-game").tap("#resume"))
    assert not tab.has("#to-new-sheet")
    assert len(keys(tab.tap("#to-own-sheet").url)["g"]) == 3

    win(tab.back().tap("#reopen"), 2, payer=1, call="mangan")
    rows = keys(end(tab).tap("#to-own-sheet").url)["g"]
    assert (len(rows), "2_37300" in rows[-1]) == (3, True)
    assert [keys(address).get("g") for address in listed(tab.tap("#to-game"))] == [rows, None]


def test_games_that_start_alike_are_two_and_an_older_backup_adds_nothing(open_tab):
    tab = draw(open_tab(NAMED)).go(SHEET).tap("#to-game")
    backup = save_file(tab)
    assert not draw(tab.go(NAMED)).has("#kept-notice")
    tab.go(SHEET).type("#score1", "400").type("#score2", "300").type("#score3", "200").tap("#save").tap("#to-game")
    before = listed(tab)
    assert (len(before), tab.has("#kept-items .difference")) == (3, False)
    assert "0件" in load_file(tab, backup)
    assert (listed(tab), tab.has("#kept-removed")) == (before, False)


def test_an_older_tab_that_records_a_hand_makes_a_second_copy(open_tab):
    older = open_tab(f"{NAMED}&h={FIRST}")
    win(older.new_tab(older.url), 1, payer=4, call="mangan")
    assert "2局目から" in draw(older.wait_for("#kept-notice", "新しい記録")).text("#kept-notice")
    assert listed_logs(older.tap("#to-game")) == [[FIRST, "draw"], [FIRST, "ron.d4.w1-mangan"]]
    assert older.has("#kept-items .difference", "8,000")
    assert older.has("#kept-items .difference", "流局")


@in_chromium
def test_a_riichi_and_the_boards_turn_survive_their_tab_and_a_new_game_harms_no_other(open_tab):
    first = open_tab(f"{NAMED}&h={FIRST}&facing=1").tap("#riichi-4")
    tab = first.new_tab("game")
    first.page.close()
    assert tab.tap("#resume").has("#riichi-4:checked")
    assert tab.has("#table.facing")
    assert tab.tap("#open-more").tap("#more a").value("#p4") == "D"
    assert listed_logs(draw(tab.tap("#start")).tap("#to-game")) == [["draw"], [FIRST]]


@in_chromium
def test_a_riichi_taken_back_on_the_hand_page_makes_no_second_copy(open_tab):
    tab = open_tab(f"{NAMED}&h={FIRST}&riichi=3&w1-player=3&payer=1&w1-source=hand%3D234m567p22345s678s")
    tab.tap("[value=tiles-w1]").tap("[name=riichi][value='1']").tap("#use-score").tap("#record")
    assert listed_logs(tab.tap("#to-game")) == [[FIRST, "ron.d1.w3-2h30f"]]


def test_a_game_passed_to_another_browser_and_back_with_a_correction(open_in):
    ours = draw(open_in("chromium", f"{NAMED}&h={FIRST}"))
    theirs = open_in("webkit", "game?rule=mleague&length=east&h=abort").go(copied_url(ours))
    theirs.tap("#hand-1 button").tap("[name=w1-call][value='5200']").tap("#record")
    assert listed_logs(theirs.new_tab("game")) == [["abort"], ["ron.d3.w2-5200", "draw"]]

    assert listed_logs(ours.go(copied_url(theirs)).tap("#to-game")) == [["ron.d3.w2-5200", "draw"]]
    assert scores(ours.tap("#resume")) == [25000, 30200, 19800, 25000]


@in_chromium
def test_what_a_much_later_copy_replaces_can_be_restored(open_tab):
    ours = draw(open_tab(f"{NAMED}&h={FIRST}"))
    theirs = open_tab(f"{NAMED}&h={FIRST}")
    for _ in range(14):
        theirs.go(f"{copied_url(theirs)}&h=abort")
    ours.go(copied_url(theirs)).tap("#to-game")
    assert (len(listed(ours)), listed_logs(ours, "kept-removed-items")) == (1, [[FIRST, "draw"]])
    assert len(listed(ours.tap("#kept-removed summary").tap("[data-kept=restore]"))) == 2


@in_chromium
def test_a_removed_game_stays_removed_until_it_is_put_back(open_tab):
    game = open_tab(f"{NAMED}&h={FIRST}")
    start = game.new_tab("game").tap("[data-kept=remove]")
    game.wait_for("#kept-notice", "削除されています").reload()
    assert listed(start.reload()) == []
    assert not game.tap("#kept-notice button").has("#kept-notice")
    start.wait_for("#kept-items a")
