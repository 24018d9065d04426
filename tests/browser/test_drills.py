"""Drills as a learner uses them."""

import json

import pytest

POINTS = "practice?rule=mleague&kind=points&focus=everyday&fu=30&han=2&oya=1&agari=ron&deal=1&lang=en"  # 2,900
RIGHT, WRONG = '[name=pick][value="2900"]', '[name=pick]:not([value="2900"])'
chromium_only = pytest.mark.parametrize("engine", ["chromium"])


def record(tab):
    return json.loads(tab.evaluate("localStorage['fuhan.practice'] ?? '{}'"))


def test_an_answer_counts_once_and_stays_out_of_the_address(open_tab):
    tab = open_tab(POINTS)
    question = tab.url
    tab.tap(RIGHT)
    assert (tab.url, tab.text("#record")) == (question, "Streak 1 · 100% right (1 of 1)")

    tab.reload().wait_for(".marked")
    tab.tap("#next")
    assert not tab.has(".marked")
    tab.back().wait_for(".marked")
    tab.tap("#language").tap("#language-ja").wait_for(".mark", "正解")
    tab.new_tab(question).tap(WRONG).wait_for(".marked")
    tab.go("practice?kind=points&fu=40&han=2&answer=1000").wait_for(".marked")
    assert (record(tab)["streak"], record(tab)["asked"]) == (1, 1)

    friend = open_tab(question)
    assert (friend.has(RIGHT), friend.has(".marked"), record(friend)) == (True, False, {})


def test_every_kind_is_answered_on_the_first_screen(open_tab):
    tab = open_tab("practice?kind=hand&hand=123456p24789s99m&win=3s&riichi=1&dora=8m&ura=1z")
    tab.tap('[name=my_han][value="3"]').tap('[name=my_fu][value="30"]').tap('[name=pick][value="5200"]')
    assert "門前ロンの10符" in tab.text(".said")
    assert tab.in_view(".said") and tab.in_view("#next")

    tab.go("practice?kind=fu&hand=123456p24789s99m&win=3s&riichi=1").tap('[name=pick][value="40"]')
    tab.go("practice?kind=cut&hand=1235m3345p133445s").tap('[name=pick][value="5m"]')
    tab.go("practice?kind=waits&hand=234m33p22334456s")
    with tab.network.held():  # ticks made while a reply is on its way are all kept
        for wait in ("1s", "4s", "7s"):
            tab.tap(f'[name=my_wait][value="{wait}"]', wait=False)
        tab.tap(".drill [value=mark]", wait=False)
    tab.wait_for("#record", "連続正解 3・正答率 75%")
    assert "my_wait" not in tab.url
    assert tab.scrolls == 0


def test_typing_a_slip_and_then_tapping(open_tab):
    tab = open_tab(POINTS)
    tab.type("#typed", "banana").press("Enter")
    assert "cannot be read" in tab.text("#typed-error")
    assert record(tab) == {}
    tab.tap(RIGHT).tap("#next")
    tab.type("#typed", "役満").press("Enter").wait_for(".marked")
    tab.press("Enter")
    assert (tab.evaluate("document.activeElement.id"), tab.value("#typed"), record(tab)["asked"]) == ("typed", "", 2)


def test_a_double_tap_on_next_answers_nothing(open_tab):
    tab = open_tab(POINTS)
    tab.tap(RIGHT).double_tap("#next")
    assert (tab.has(".marked"), record(tab)["asked"]) == (False, 1)
    tab.tap("[name=pick]")
    assert record(tab)["asked"] == 2


@chromium_only
def test_rules_apply_at_once_and_are_remembered(open_tab):
    tab = open_tab("practice?kind=points&fu=30&han=4&lang=en").select("#rule", "tenhou")
    assert "Right" in tab.tap('[name=pick][value="7700"]').text(".mark")
    tab.go("practice?kind=waits&hand=234m33p22334456s&deal=1").select("#rule", "tenhou3")
    assert "234m" not in tab.url
    tab.go("practice").until("location.search.startsWith('?rule=tenhou3&kind=points')")


@chromium_only
def test_a_released_record_carries_on_and_clearing_it_can_be_undone(open_tab):
    tab = open_tab(POINTS)
    released = {"version": 1, "streak": 2, "right": 2, "asked": 3, "missed": {"fu.kan": 2}, "last": "rule=mleague"}
    tab.evaluate(
        "(stored) => { localStorage['fuhan.practice'] = stored; Math.random = () => 0; }", json.dumps(released)
    )
    tab.tap(WRONG)
    assert tab.text("#record") == "Streak 0 · 50% right (2 of 4)"
    kept = record(tab)
    assert kept["missed"] == {"fu.kan": 2, "points.dealer": 2}

    tab.tap("#clear")
    assert (record(tab)["asked"], record(tab)["missed"]) == (0, {})
    tab.tap("#toast button")
    assert record(tab) == kept
    assert "oya=1" in tab.tap("#next").url
    assert any("again=points.dealer" in path for path in tab.network.requests)


@chromium_only
def test_an_answer_given_with_no_signal_counts_once_when_it_returns(open_tab):
    tab = open_tab(POINTS)
    tab.network.drops = True
    tab.tap(RIGHT).wait_for("#failure")
    assert record(tab) == {}
    tab.network.drops = False
    tab.tap("#failure button")
    assert tab.text("#record") == "Streak 1 · 100% right (1 of 1)"


@chromium_only
def test_a_fu_choice_is_hidden_from_five_han_and_then_not_marked(open_tab):
    tab = open_tab("practice?kind=hand&hand=123456p24789s99m&win=3s&riichi=1&dora_count=4&lang=en")
    tab.tap('[name=my_fu][value="20"]')
    place = tab.box("[name=pick]")
    tab.tap('[name=my_han][value="5"]')
    assert not tab.has("[name=my_fu]")
    assert tab.box("[name=pick]").y == pytest.approx(place.y, abs=1)
    assert "Right" in tab.tap('[name=pick][value="8000"]').text(".mark")


def test_without_javascript_the_address_is_still_the_question(open_page):
    page = open_page(POINTS, java_script_enabled=False)
    question = page.url
    page.fill("#typed", "2900")
    with page.expect_navigation():
        page.press("#typed", "Enter")
    assert (page.url, page.inner_text(".mark")) == (question, "✓ Right")
