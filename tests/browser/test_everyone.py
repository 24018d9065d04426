"""Every page, for everyone: axe-core, narrow screens, large text, both engines, the keyboard and no JavaScript."""

import pytest

from app.forms.site import LANGUAGES
from tests.browser.checks import axe_findings, layout_differences, open_folds, sideways_scroll
from tests.browser.tab import PHONE

pytestmark = pytest.mark.slow

GAME = "game?rule=majsoul&length=east&p1=" + "あ" * 20 + "&p2=" + "W" * 20
LOG = "&h=ron.d1.w2-3h30f.r2&h=draw.t3&h=tsumo.w4-6h"
SHEET = "sheet?rule=tenhou&p=A&p=B&p=C&p=D&p=E&p=F&g=1_42300.2_28100.3_-1200.4_30800&chips=1_-1"
CLUB = (
    f"sheet?rule=casual&title=Spring&p=A&p=B&p=C&p=D&p=E&p=F&p=G&p={'W' * 19}1&p={'W' * 19}2"
    "&g=1_42300.2_28100.3_9600.4_20000.d20270110.r1t1&g=1_40000.2_30400.3_9600.4_20000.r1t1.q"
    "&adj=1_-20000_20270110_Late"
    "&day=20270110&here=1.2.3.4.5.6.7.8.9&seats=1.2.3.4_5.6.7.8&seats=1.5.9.2_3.6.4.7"
)
HAND = "hand=12334m40688p111s&win=2m&agari=tsumo&dora=1z"
PAGES = {
    "calculator": [
        "?fu=auto&set1=anko&wait=shanpon&han=3&agari=tsumo&honba=1",
        "?han=y2&agari=tsumo&honba=12&rule=majsoul&kiriage=1",
        "?fu=35",
        "table?rule=majsoul",
        "rules?rule=kansai3",
        "device?",
        "offline?",
        "missing?",
    ],
    "hand": [
        "hand?",
        f"hand?{HAND}&ura=2z&riichi=1&ippatsu=1",
        "hand?hand=9m.kakan5555z.minkan6666z.ankan7777z.kakan1111p&win=9m&pao=E&from=W&dora=12344s",
        "hand?hand=23467m3588p1135s&win=7z",
        "hand?hand=234m34567p22678s7z",
        "hand?hand=234m34567p22678s&furiten=8p&chankan=1",
        "hand?hand=123m456p789s99m24s&win=3s",
        "hand?hand=234m56x",
    ],
    "game": [
        "game?",
        f"{GAME}{LOG}&riichi=2",
        f"{GAME}&h=ron.d3.w4-mangan&edit=1&payer=3&w1-player=4&w1-call=2y&w1-pao=1&w2-player=1&w2-by=han",
        f"{GAME}&riichi=1&entry=draw&noten=1",
        f"{GAME}{LOG}&end=1",
        "game?h=ron.d1.w3-4000&h=draw",
    ],
    "sheet": [
        "sheet?",
        f"{SHEET}&tobi=10&yakitori=5&score1=520&score2=250&score3=250",
        f"{SHEET}&p=G",
        f"{SHEET}&show=chips",
        f"{SHEET}&show=players",
    ],
    "club": [
        CLUB,
        f"{CLUB}&at=d20270110.r1t2",
        f"{CLUB}&show=draw&date=2027-01-10&came=1&came=9",
        *(f"{CLUB}&show={name}" for name in ("tables", "adjust", "season", "player")),
    ],
    "drills": [
        f"practice?kind=hand&{HAND}",
        f"practice?kind=hand&{HAND}&my_han=1&my_fu=30&pick=300-500",
        "practice?kind=points&fu=30&han=2&pick=2000",
        "practice?kind=waits&hand=234m33p22334456s&my_wait=1s",
        "practice?kind=waits&hand=234m33p22334456s&my_wait=3p&do=mark",
        "practice?kind=cut&hand=1235m3345p133445s&pick=3p",
        "practice?kind=yaku&hand=345m345p46s789p11s&win=5s&riichi=1",
        "practice?kind=win&hand=234m567p34567s88m&win=8s&discards=1z2s&pick=wins&run=3",
    ],
    "course": [
        "guide/course/shape?",
        "guide/quiz?lesson=fu&deal=5",
        "guide/course/dealer?",
        "guide/?",
        "guide/quiz?lesson=dealer&deal=5&pick=0",
    ],
    "guides": [f"guide/{name}" for name in ("?", "scoring?", "fu?", "yaku?", "rules?a=casual&b=jpml-wrc", "faq?")],
}
NARROW = (320, 568)
# Colours do not depend on the language, so this covers both themes in both.
LOOKS = (("ja", "light"), ("en", "dark"))


def double_text(tab, fonts):
    fonts.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    tab.until("getComputedStyle(document.body).fontSize === '32px'")


def scrolling_findings(tab, fonts):
    found = []
    tab.resize(*NARROW)
    if overflow := sideways_scroll(tab):
        found.append(f"at 320 px, {overflow}")
    tab.resize(*PHONE)
    double_text(tab, fonts)
    if overflow := sideways_scroll(tab):
        found.append(f"with text at 200%, {overflow}")
    fonts.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    return found


@pytest.mark.parametrize("part", PAGES)
def test_axe_finds_nothing_and_nothing_scrolls_sideways(open_in, part):
    tab = open_in("chromium", "/healthz")
    fonts = tab.page.context.new_cdp_session(tab.page)
    found = []
    for path in PAGES[part]:
        for language, theme in LOOKS:
            tab.page.emulate_media(color_scheme=theme)
            open_folds(tab.go(f"{path}&lang={language}"))
            found += [f"{path} in {language}: {each}" for each in axe_findings(tab) + scrolling_findings(tab, fonts)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("part", PAGES)
def test_webkit_lays_pages_out_as_chromium_does(open_in, part):
    # WebKit always has service workers, and some pages offer to keep the site where there are.
    tabs = [open_in("chromium", "/healthz", service_workers="allow"), open_in("webkit", "/healthz")]
    found = []
    for path in PAGES[part]:
        for tab in tabs:
            open_folds(tab.go(path))
        found += [f"{path}: {each}" for each in layout_differences(*tabs)[:5]]
        if overflow := sideways_scroll(tabs[1]):
            found.append(f"{path}: in WebKit, {overflow}")
    assert not found, "\n".join(found)


@pytest.mark.parametrize("language", LANGUAGES)
def test_large_text_cuts_no_line_of_the_answer_and_no_name(open_in, language):
    tab = open_in("chromium", "/healthz")
    fonts = tab.page.context.new_cdp_session(tab.page)
    is_whole = "(line) => line.scrollHeight <= line.clientHeight + 4 && line.scrollWidth <= line.clientWidth"
    for path in ("?han=y2&agari=tsumo&honba=12&rule=majsoul&kiriage=1", f"hand?{HAND}&riichi=1", SHEET):
        double_text(tab.go(f"{path}&lang={language}"), fonts)
        assert [part for part in (".context", ".gloss", ".rule-pick > span") if not tab.on(part, is_whole)] == []
    assert tab.box("[name=who1]").width > PHONE[0] / 2


def reach(tab, selector, *keys):
    """Tab to a control, check that nothing covers it, and press keys there."""
    for _ in range(150):
        if tab.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            break
        tab.page.keyboard.press("Tab")
    tab.until(
        """(selector) => {
          const focused = document.activeElement;
          const { x, y, width, height } = focused.getBoundingClientRect();
          const isOnTop = (top) => focused.contains(document.elementFromPoint(x + width / 2, top));
          return focused.matches(selector) && isOnTop(y + 4) && isOnTop(y + height - 4);
        }""",
        selector,
        what=f"{selector} is out of the keyboard's reach, or covered",
    )
    for key in keys:
        tab.press(key)


def test_every_main_job_by_keyboard(open_in):
    tab = open_in("chromium", "table")
    reach(tab, '.scores a[href*="fu=30&han=2&oya=0&agari=ron"]', "Enter")
    reach(tab, '[value="honba-up"]', "Enter")
    reach(tab, "[name=han]", "ArrowRight")
    assert "4,200" in tab.text(".figure")

    tab.go("hand?hand=234m567p22678s")
    reach(tab, '[data-mode="run"]', "Space")
    reach(tab, '[data-tile="2p"]', "Enter")
    assert "2,000" in tab.text(".figure")

    tab.go("game")
    reach(tab, "#start", "Enter")
    reach(tab, "#win-2", "Enter")
    reach(tab, "[name=payer]", "Space")
    reach(tab, "[name=w1-call]", "Space")
    reach(tab, "#record", "Enter")
    assert "&h=" in tab.url

    tab.go("sheet?p=A&p=B&p=C&p=D")
    for seat, hundreds in enumerate(("400", "300", "200"), 1):
        reach(tab, f"#score{seat}", *hundreds)
    reach(tab, "#save", "Enter")
    assert "&g=1_40000.2_30000.3_20000.4_10000" in tab.url

    tab.go("practice?kind=points&fu=30&han=2")
    reach(tab, '[value="2000"]', "Enter")
    assert tab.evaluate("document.activeElement.matches('[data-right] #next')")


def test_every_main_job_without_javascript(open_page, server):
    page = open_page("?rule=jpml", java_script_enabled=False)

    def press(selector):
        with page.expect_navigation():
            page.locator(selector).locator("visible=true").first.tap()

    def go(path):
        page.goto(f"{server.url}/mahjong/{path}")

    page.check('[name=han][value="4"]')
    press(".controls .primary")
    assert "7,700" in page.inner_text(".figure")

    go("hand")
    page.fill("#hand", "234m567p22678s34p2p")
    with page.expect_navigation():
        page.press("#hand", "Enter")
    assert "2,000" in page.inner_text(".figure")

    go("game")
    press("#start")
    press("#win-2")
    page.check('[name=payer][value="3"]')
    page.check('[name=w1-call][value="3900"]')
    press("#record")
    assert page.url.partition("&rev=")[0].endswith("&h=ron.d3.w2-3900")

    go("sheet?p=A&p=B&p=C&p=D")
    for seat, hundreds in enumerate(("400", "300", "200"), 1):
        page.fill(f"#score{seat}", hundreds)
    press("#save")
    assert "&g=1_40000.2_30000.3_20000.4_10000" in page.url
