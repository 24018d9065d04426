"""Every page, for everyone: axe-core, narrow screens, large text and the keyboard."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LOG = "&h=ron.d1.w2-3h30f.r2&h=draw.t3&h=tsumo.w4-6h&p1=" + "あ" * 20 + "&p2=" + "W" * 20
PAGES = [
    "?fu=auto&set1=ankan19&han=y2&agari=tsumo&honba=12&kiriage=0",
    "?fu=auto&set1=anko&wait=shanpon&han=3&agari=tsumo&honba=1",
    "?fu=35",
    "?fu=20",
    "hand?",
    "hand?hand=12334m40688p111s&win=2m&agari=tsumo&dora=1z&ura=2z&riichi=1&ippatsu=1",
    "hand?hand=9m.kakan5555z.minkan6666z.ankan7777z.kakan1111p&win=9m&pao=E&from=W&dora=12344s",
    "hand?hand=19m19p19s1234567z",
    "table?all=1&rule=majsoul",
    "game?",
    f"game?length=east&rule=majsoul{LOG}&w1-player=1&loser=2&w1-han=y2&w1-pao=3",
    f"game?length=east{LOG}&end=1",
    "game?h=oops",
    "practice?kind=hand&hand=12334m40688p111s&win=2m&agari=tsumo&dora=1z",
    "practice?kind=fu&hand=12334m40688p111s&win=2m&agari=tsumo&pick=30",
    *(f"guide/{name}?" for name in ("", "scoring", "fu", "yaku", "rules", "faq")),
    "offline?",
    "missing?",
]
OPEN_FOLDS = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("path", PAGES)
def test_axe_finds_nothing_in_either_theme(open_page, path, language):
    page = open_page(f"{path}&lang={language}")
    page.evaluate(OPEN_FOLDS)
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        options = {"resultTypes": ["violations"], "preload": False, "rules": {"target-size": {"enabled": True}}}
        found = Axe().run(page, options=options).response["violations"]
        assert [(theme, each["id"], [node["html"] for node in each["nodes"][:3]]) for each in found] == []


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("path", PAGES)
def test_nothing_scrolls_sideways_at_320_px_or_with_large_text(open_page, path, language):
    page = open_page(f"{path}&lang={language}", viewport={"width": 320, "height": 640})
    page.evaluate(OPEN_FOLDS)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.set_viewport_size({"width": 390, "height": 844})
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(page.locator("body")).to_have_css("font-size", "32px")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def reach(page, selector, *keys):
    """Tab to a control, check that nothing covers it, and press keys there."""
    for _ in range(150):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            break
        page.keyboard.press("Tab")
    expect(page.locator(f"{selector}:focus")).to_be_in_viewport()
    assert page.evaluate("""() => {
      const box = document.activeElement.getBoundingClientRect();
      return document.activeElement.contains(document.elementFromPoint(box.x + box.width / 2, box.y + 4));
    }""")
    for key in keys:
        page.keyboard.press(key)


def test_the_calculator_and_tables_by_keyboard(open_page):
    page = open_page("table")
    reach(page, '.scores a[href*="fu=30&han=2&oya=0&agari=ron"]', "Enter")
    expect(page.locator(".figure")).to_have_text("2,000点")
    reach(page, '[value="honba-up"]', "Enter")
    reach(page, '[name="han"]', "ArrowRight")
    expect(page.locator(".figure")).to_have_text("3,900は4,200点")


def test_a_hand_by_keyboard(open_page):
    page = open_page("hand?hand=234m567p22678s")
    reach(page, '[data-mode="run"]', "Space")
    reach(page, '[data-tile="2p"]', "Enter")
    expect(page.locator(".figure")).to_have_text("2,000点")
    reach(page, '#rack [aria-label^="三筒"]', "Enter")
    expect(page.locator(".figure")).to_have_text("1,300点")


def test_a_game_by_keyboard(open_page):
    page = open_page("game")
    reach(page, '[value="save"]', "Enter")
    page.wait_for_url(re.compile("length=south$"))
    reach(page, '[name="w1-player"]', "Space")
    reach(page, '[name="loser"]', "ArrowRight")
    reach(page, '[name="w1-han"]', "Space")
    page.wait_for_timeout(400)
    reach(page, "#record", "Enter")
    page.wait_for_url(re.compile("h=ron.d2.w1-1h30f$"))


def test_a_drill_by_keyboard(open_page):
    page = open_page("practice?kind=points&fu=30&han=2")
    reach(page, '[value="2,000"]', "Enter")
    expect(page.locator(".marked.right #next")).to_be_focused()
