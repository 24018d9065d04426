"""Looking things up in the guides, on a phone and on paper."""

import re

import pytest
from playwright.sync_api import expect

PHONE = {"width": 390, "height": 664}


def test_a_yaku_is_one_tap_from_the_first_screen_and_its_example_one_more(open_page):
    page = open_page("guide/yaku?rule=jpml", viewport=PHONE)
    name = page.locator("#index").get_by_role("link", name="ホンイツ")
    expect(name).to_be_in_viewport()
    name.tap()
    expect(page.locator("#honitsu")).to_be_in_viewport(ratio=1)
    page.locator("#honitsu").get_by_role("link").tap()
    expect(page.locator("#answer")).to_contain_text("5,200")


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_yaku_print_on_one_sheet(open_page, language):
    page = open_page(f"guide/yaku?rule=majsoul&use_renhou=1&lang={language}")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) == 1
    page.emulate_media(media="print")
    expect(page.locator(".yaku:visible")).to_have_count(49)  # all but kita


@pytest.mark.parametrize("scripts", [True, False])
def test_picking_two_rule_sets_shows_only_how_they_differ(open_page, scripts):
    page = open_page("guide/rules?rule=ema", viewport=PHONE, java_script_enabled=scripts)
    page.locator("#a").select_option("kyokai")
    page.locator("#b").select_option("saikouisen")
    if not scripts:
        page.get_by_role("button", name="比べる").tap()
    expect(page.locator("#count")).to_have_text("違いは1項目")
    expect(page.locator("#start td")).to_have_text(["25,000点", "30,000点"])
    expect(page.locator("#to-table")).to_have_attribute("href", "/mahjong/table?rule=ema")

    page.get_by_role("link", name="配給原点").tap()
    expect(page.locator("h3#start")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#count")).to_have_text("違いは1項目")


def test_an_example_under_other_rules_does_not_become_the_devices_rules(open_page):
    page = open_page("guide/fu", viewport=PHONE)
    page.locator("#rule").select_option("wrc")
    expect(page).to_have_url(re.compile("rule=wrc"))
    page.get_by_role("link", name="天鳳・雀魂").tap()
    expect(page.locator("#rule")).to_have_value("tenhou")
    page.get_by_role("radio", name="ツモ", exact=True).check()
    expect(page).to_have_url(re.compile("agari=tsumo"))
    page.goto(page.url.partition("hand?")[0])
    expect(page).to_have_url(re.compile("rule=wrc"))
