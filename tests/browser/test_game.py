"""The scoreboard at a table, on a phone."""

import pytest

from tests.browser.scoreboard import NAMED, scores, texts, win
from tests.pages.game.playing import unstamped

in_chromium = pytest.mark.parametrize("engine", ["chromium"])


def test_a_whole_game_by_called_points(open_tab):
    tab = open_tab("game").select("#rule", "casual").tap("[name=length][value=east]")
    for seat, name in enumerate("ABCD", 1):
        tab.type(f"#p{seat}", name).press("Enter")
    tab.tap("#start").evaluate("window.isTheSameLoad = true")
    tab.taps = 0

    assert scores(tab.tap("#riichi-2")) == [25000, 24000, 25000, 25000]
    win(tab, 2, payer=3, call="3900")
    assert tab.taps == 1 + 4
    tab.tap("#riichi-1").tap("#draw").tap("[name=tenpai][value='3']").tap("#record")
    win(tab, 4, payer="tsumo", call="1300_2600")
    assert scores(tab) == [24100, 26000, 19900, 30000]

    tab.tap("#undo").tap("#restore").tap("#score-2 summary")
    assert [tab.text(f"#seat-{seat} .gap") for seat in (1, 3, 4)] == ["−1,900", "−6,100", "+4,000"]
    assert texts(tab, ".needs .whose bdi") == ["D", "B", "A", "C"]
    assert tab.in_view(".needs tbody")

    win(tab, 1, payer=4, call="mangan")
    assert tab.text("h1") == "終局"
    tab.tap("#end").tap("#reopen").tap("#end")
    assert texts(tab, ".ranking strong") == ["+42.0", "+6.0", "−18.0", "−30.0"]
    assert unstamped(tab.url).endswith(
        "&p4=D&h=ron.d3.w2-3900.r2&h=draw.t13.r1&h=tsumo.w4-1300_2600&h=ron.d4.w1-mangan&end=1"
    )
    assert tab.scrolls == 0
    assert tab.evaluate("window.isTheSameLoad")


@in_chromium
def test_record_is_one_round_trip_and_a_riichi_tapped_meanwhile_is_kept(open_tab):
    tab = open_tab(f"{NAMED}&w1-player=2&payer=3&w1-call=3900")
    before = len(tab.network.requests)
    with tab.network.held():
        tab.tap("#record", wait=False).tap("[name=riichi][value='4']", wait=False)
    assert scores(tab.settle()) == [25000, 28900, 21100, 24000]
    assert unstamped(tab.url).endswith("&h=ron.d3.w2-3900&riichi=4")
    assert len(tab.network.requests) - before == 2


def test_back_closes_a_screen_and_never_drops_a_hand(open_tab):
    tab = open_tab(NAMED)
    win(tab, 2, payer=3, call="3900")
    tab.tap("#win-1")
    for move in (tab.back, tab.forward, tab.back):
        assert scores(move()) == [25000, 28900, 21100, 25000]
        assert unstamped(tab.url).endswith("&h=ron.d3.w2-3900")

    assert "B 28,900" in tab.tap("#to-game").text("#resume")
    assert scores(tab.back()) == [25000, 28900, 21100, 25000]


@in_chromium
def test_with_no_signal_edit_says_so_and_the_scores_stay(open_tab):
    tab = open_tab(f"{NAMED}&h=ron.d3.w4-mangan")
    tab.network.drops = True
    tab.tap("#hand-1 button")
    assert tab.in_view("#failure")
    assert tab.has("#seat-4 .score", "33,000")
    tab.network.drops = False
    assert tab.tap("#failure button").value("[name=w1-call]:checked") == "mangan"


@in_chromium
def test_a_record_that_failed_gives_way_to_a_correction_or_to_cancel(open_tab):
    def fail_to_record():
        tab.tap("#win-2").tap("[name=payer][value='3']").tap("[name=w1-call][value='3900']")
        tab.network.drops = True
        tab.tap("#record").wait_for("#failure")
        tab.network.drops = False

    tab = open_tab(NAMED)
    fail_to_record()
    assert scores(tab.tap("#cancel")) == [25000] * 4
    fail_to_record()
    assert scores(tab.tap("[name=w1-call][value='5200']").tap("#record")) == [25000, 30200, 19800, 25000]


def test_back_while_a_hand_is_being_recorded_keeps_it(open_tab):
    tab = open_tab(NAMED).tap("#win-2").tap("[name=payer][value='3']").tap("[name=w1-call][value='3900']")
    with tab.network.held():
        tab.tap("#record", wait=False).back(wait=False)
        tab.until("!window.isLeaving")
    assert scores(tab.settle()) == [25000, 28900, 21100, 25000]
    assert unstamped(tab.url).endswith("&h=ron.d3.w2-3900")


@in_chromium
def test_house_rules_are_changed_from_the_board_and_come_back_to_it(open_tab):
    tab = open_tab(f"{NAMED}&h=ron.d3.w2-4h30f").tap("#settings").tap("[name=kiriage][value='1']").tap("#done")
    assert scores(tab) == [25000, 33000, 17000, 25000]


@in_chromium
def test_the_fu_counter_gives_back_the_han_that_it_was_given(open_tab):
    tab = open_tab(f"{NAMED}&w1-player=2&payer=1").tap("[value=han-w1]").tap("[name=w1-han][value='3']")
    tab.tap("[value=count-w1]").tap("[name=wait][value=kanchan]").tap("#use-score").tap("#record")
    assert "40符3翻 5,200" in tab.text("#hand-1")


@in_chromium
def test_a_correction_is_typed_without_a_box_moving_or_losing_the_keyboard(open_tab):
    tab = open_tab(f"{NAMED}&entry=fix")
    place = tab.box("#fix-s2")
    assert not tab.type("#fix-s1", "2,").has("#fix-s1-error")
    assert tab.press("Enter").has("#fix-s1-error")
    assert (tab.evaluate("document.activeElement.id"), tab.box("#fix-s2")) == ("fix-s2", place)
    tab.type("#fix-s1", "26000").type("#fix-s2", "24000").tap("#record")
    assert scores(tab) == [26000, 24000, 25000, 25000]


@in_chromium
def test_the_screen_is_kept_awake_until_the_game_ends(open_tab):
    tab = open_tab("game")
    tab.evaluate(
        """() => { navigator.wakeLock.request = async () => {
            window.isAwake = true;
            return { release() { window.isAwake = false; } };
        }; }"""
    )
    assert tab.tap("#start").evaluate("window.isAwake") is True
    assert tab.tap("#open-more").tap("#more [value=end]").evaluate("window.isAwake") is False


@in_chromium
def test_long_and_right_to_left_names_leave_the_figures_in_order(open_tab):
    names = "&p1=Wolfeschlegelstein&p2=שרה&p3=محمد&p4=A%E2%80%AE"
    tab = open_tab(f"game?rule=tenhou&length=south{names}&h=ron.d2.w1-5800&h=draw.t23")
    in_order = """(line) => {
        const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT), lefts = [];
        while (texts.nextNode()) for (const { index } of texts.currentNode.data.matchAll(/[0-9]/g)) {
            const range = new Range();
            range.setStart(texts.currentNode, index);
            range.setEnd(texts.currentNode, index + 1);
            lefts.push(range.getBoundingClientRect().left);
        }
        return lefts.length > 4 && lefts.every((left, at) => !at || left > lefts[at - 1]);
    }"""
    assert tab.on("#hand-1 .told", in_order)
    assert tab.on("#hand-1 .running", in_order)
    assert tab.box("#seat-1").height == tab.box("#seat-4").height
    tab.tap("#win-2").tap("[name=payer][value='3']").tap("[name=w1-call][value='3900']")
    assert tab.on(".changes", in_order)


@pytest.mark.parametrize("marks_first", [True, False])
def test_a_win_with_wareme_is_five_taps_wherever_the_seat_is_marked(open_tab, marks_first):
    tab, mark = open_tab(f"{NAMED}&wareme=all&chip=1000"), "[name=broken][value='3']"
    steps = [mark, "#win-2"] if marks_first else ["#win-2", mark]
    for control in (*steps, "[name=payer][value='3']", "[name=w1-call][value='mangan']", "#record"):
        tab.tap(control)
    assert (scores(tab), tab.taps, tab.scrolls) == ([25000, 41000, 9000, 25000], 5, 0)
    assert not tab.has("[name=broken]:checked")


def test_chips_are_stepped_and_the_board_shows_the_balance(open_tab):
    tab = open_tab(f"{NAMED}&chip=1000").tap("#win-2").tap("[name=payer][value=tsumo]").tap("[value=mangan]")
    tab.tap("[value=w1-chips-up]").tap("[value=w1-chips-up]").tap("#record")
    assert texts(tab, ".seat .balance") == [f"チップ{count}枚" for count in ("−2", "+6", "−2", "−2")]


def test_a_win_by_tiles_is_edited_to_a_tsumo_and_the_edit_is_undone(open_tab):
    tab = open_tab(NAMED).tap("#win-2").tap("[name=payer][value='3']").tap("[value=tiles-w1]")
    tab.tap("#type").type("#hand", "234m567p22s678s34p2p").tap("#use-score").tap("#record")
    assert scores(tab) == [25000, 27000, 23000, 25000]
    tab.tap("#hand-1 button").tap("[name=payer][value=tsumo]").tap("#record")
    assert tab.has("#preview", "符と翻を確かめて")
    tab.tap("[name=w1-han][value='3']").tap("[name=w1-fu][value='20']").tap("#record")
    assert scores(tab) == [23700, 27700, 24300, 24300]
    assert scores(tab.reload().tap("#restore")) == [25000, 27000, 23000, 25000]


def test_scores_typed_in_hundreds_say_what_they_stand_for(open_tab):
    tab = open_tab("game?rule=tenhou").tap("#from-position summary")
    for box, text in (("#s1", "334"), ("#s2", "300"), ("#s3", "200")):
        tab.type(box, text).press("Enter")
    assert (tab.has("#s2-field", "30,000"), tab.reload().value("#s2")) == (True, "300")
    assert scores(tab.tap("#start")) == [33400, 30000, 20000, 16600]


@in_chromium
def test_long_names_are_not_cut_again_on_their_buttons(open_tab):
    names = "&p1=東京第一支部の佐藤&p2=東京第一支部の加藤&p3=Christopher A&p4=Christopher B"
    tab = open_tab(f"game?rule=tenhou&length=south{names}&wareme=all")
    are_whole = "(names) => [...document.querySelectorAll(names)].every((name) => name.scrollWidth <= name.clientWidth)"
    assert tab.evaluate(are_whole, ".who bdi, .players bdi")
    assert tab.tap("#win-1").evaluate(are_whole, ".players bdi")


def test_a_name_that_has_room_is_not_broken(open_tab):
    game = "game?rule=tenhou&length=south&wareme=all&p1=Ann&p2=Alexandra&p3=Bob&p4=Cy&broken=2&lang=en"
    heights = "(names) => new Set([...document.querySelectorAll(names)].map((name) => name.offsetHeight)).size"
    tab = open_tab(game)
    assert tab.evaluate(heights, ".inline .players bdi") == 1
    assert tab.go(f"{game}&h=draw&end=1").evaluate(heights, ".settlement bdi") == 1
