"""Looking things up in the guides, on a phone and on paper."""

import re

import pytest
from playwright.sync_api import expect


def test_a_yaku_is_one_tap_from_the_first_screen_and_its_example_one_more(open_tab):
    tab = open_tab("guide/yaku?rule=jpml").tap("#index a", "ホンイツ")
    assert tab.in_view("#honitsu")
    assert tab.evaluate("document.activeElement.id") == "honitsu"
    # The entry is highlighted by :focus, which matches nothing while the window itself has no focus.
    is_highlighted = tab.on("#honitsu", "entry => getComputedStyle(entry).boxShadow") != "none"
    assert is_highlighted == tab.evaluate("document.hasFocus()")
    tab.tap("#honitsu a")
    assert "5,200" in tab.text("#answer")
    assert (tab.taps, tab.scrolls) == (2, 0)


def test_back_returns_from_a_yaku_to_the_index(open_tab):
    tab = open_tab("guide/yaku?rule=jpml").tap("#index a", "チャンタ")
    assert tab.url.endswith("#chanta")
    tab.back().until("scrollY === 0")
    assert tab.url.endswith("/guide/yaku?rule=jpml")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_yaku_print_on_one_sheet(open_page, language):
    page = open_page(f"guide/yaku?rule=majsoul&use_renhou=1&lang={language}")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
    page.emulate_media(media="print")
    expect(page.locator(".yaku:visible")).to_have_count(49)  # all but kita


def test_picking_two_rule_sets_shows_only_how_they_differ(open_tab):
    tab = open_tab("guide/rules?rule=ema").select("#a", "kyokai").select("#b", "saikouisen")
    assert tab.text("#count") == "違いは1項目"
    assert tab.text("#start").split() == ["配給原点", "25,000点", "30,000点"]
    assert tab.has('#to-table[href$="?rule=ema"]')

    tab.tap("#start a")
    assert tab.in_view("h3#start")
    tab.back().wait_for("#count", "違いは1項目")


def test_two_rule_sets_are_compared_without_javascript(open_page):
    page = open_page("guide/rules?rule=kyokai", java_script_enabled=False)
    page.locator("#b").select_option("saikouisen")
    page.get_by_role("button", name="比べる").tap()
    expect(page.locator("#count")).to_have_text("違いは1項目")


@pytest.mark.parametrize("engine", ["chromium"])
def test_an_example_under_other_rules_does_not_become_the_devices_rules(open_tab):
    tab = open_tab("guide/fu").select("#rule", "wrc").tap("a.card", "天鳳・雀魂")
    assert tab.value("#rule") == "tenhou"
    tab.tap("[name=agari][value=tsumo]").go("")
    tab.wait_until(lambda: "rule=wrc" in tab.url)
