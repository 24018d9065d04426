"""The scoreboard at a table, on a phone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.scoreboard import NAMED, PHONE, Table

LOG = "&h=tsumo.w1-1000all&h=ron.d3.w4-mangan.r4&h=draw.t12.r1"


def test_a_whole_game_by_called_points(open_page):
    page = open_page("game", **PHONE)
    table = Table(page)
    page.select_option("#rule", "casual")
    table.tap("[name=length][value=east]", "#p1")
    for name in "ABCD":
        page.keyboard.type(name)
        page.keyboard.press("Enter")
    table.tap("#start")
    page.evaluate("window.isTheSameLoad = true")

    table.tap("#riichi-2")
    assert table.scores() == [25000, 24000, 25000, 25000]
    table.win(2, payer=3, call="3900")
    table.tap("#riichi-1", "#draw", "[name=tenpai][value='3']", "#record")
    table.win(4, payer="tsumo", call="1300_2600")
    assert table.scores() == [24100, 26000, 19900, 30000]

    table.tap("#undo", "#restore", "#score-2 summary")
    assert page.locator(".gap:visible").all_inner_texts() == ["−1,900", "−6,100", "+4,000"]
    needs = page.locator(".needs tbody").first
    assert needs.locator("tr").count() == 4
    assert table.is_on_screen(needs)

    table.win(1, payer=4, call="mangan")
    expect(page.locator("h1")).to_contain_text("終局")
    table.tap("#end", "#reopen", "#end")
    assert page.locator(".ranking strong").all_inner_texts() == ["+42.0", "+6.0", "−18.0", "−30.0"]
    assert page.evaluate("window.isTheSameLoad")
    assert page.url.endswith(
        "&p4=D&h=ron.d3.w2-3900.r2&h=draw.t13.r1&h=tsumo.w4-1300_2600&h=ron.d4.w1-mangan&end=1"
    )


def test_record_is_one_round_trip_and_a_riichi_tapped_meanwhile_is_kept(open_page):
    page = open_page(f"{NAMED}&w1-player=2&payer=3&w1-call=3900", **PHONE)
    held = []
    page.route(re.compile("/game[?]"), lambda route: held.append(route))
    with page.expect_request(re.compile("do=record")):
        page.tap("#record")
    page.tap("[name=riichi][value='4']")
    with page.expect_request(re.compile("riichi=4")):
        held[0].continue_()
    assert Table(page).scores() == [25000, 28900, 21100, 25000]
    page.unroute_all()
    expect(page.locator("#seat-4 .score")).to_have_text("24,000")
    assert page.url.endswith("&h=ron.d3.w2-3900&riichi=4")


def test_back_closes_a_screen_and_never_drops_a_hand(open_page):
    page = open_page(NAMED, **PHONE)
    table = Table(page)
    table.win(2, payer=3, call="3900")
    table.tap("#win-1")
    for move in (page.go_back, page.go_forward, page.go_back):
        move()
        expect(page.locator("#seat-2 .score")).to_have_text("28,900")
        expect(page).to_have_url(re.compile("&h=ron.d3.w2-3900$"))
        table.settle()

    table.tap("#to-game")
    expect(page.locator("#resume")).to_contain_text("B 28,900")
    page.go_back()
    expect(page.locator("#seat-2 .score")).to_have_text("28,900")


def test_with_no_signal_edit_says_so_and_the_scores_stay(open_page):
    page = open_page(NAMED + LOG, **PHONE)
    page.context.set_offline(True)
    page.tap("#hand-2 button")
    expect(page.locator("#failure")).to_be_in_viewport()
    expect(page.locator("#seat-1 .score")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("[name=w1-call][value=mangan]")).to_be_checked()


def test_the_fu_counter_gives_back_the_han_that_it_was_given(open_page):
    page = open_page(NAMED, **PHONE)
    table = Table(page)
    table.tap("#win-2", "[name=payer][value='1']", "[value=han-w1]", "[name=w1-han][value='3']")
    page.tap("[value=count-w1]")
    page.check("[name=wait][value=kanchan]")
    page.tap("#use-score")
    page.tap("#record")
    expect(page.locator("#hand-1")).to_contain_text("40符3翻 5,200")


def test_the_screen_is_kept_awake_until_the_game_ends(open_page):
    page = open_page("game", **PHONE)
    page.evaluate(
        """() => { navigator.wakeLock.request = async () => {
            document.body.dataset.locks = "held";
            return { release() { document.body.dataset.locks = "released"; } };
        }; }"""
    )
    Table(page).tap("#start")
    expect(page.locator("body")).to_have_attribute("data-locks", "held")
    Table(page).tap("#open-menu", "#menu [value=end]")
    expect(page.locator("body")).to_have_attribute("data-locks", "released")


def test_long_and_right_to_left_names_leave_the_figures_in_order(open_page):
    names = "&p1=Wolfeschlegelstein&p2=שרה&p3=محمد&p4=A\u202e"
    page = open_page(f"game?rule=tenhou&length=south{names}&h=ron.d2.w1-5800&h=draw.t23", **PHONE)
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
    assert page.locator("#hand-1 .told").evaluate(in_order)
    assert page.locator("#hand-1 .running").evaluate(in_order)
    assert page.locator("#seat-1").bounding_box()["height"] == page.locator("#seat-4").bounding_box()["height"]
    Table(page).tap("#win-2", "[name=payer][value='3']", "[name=w1-call][value='3900']")
    assert page.locator(".changes").evaluate(in_order)


@pytest.mark.parametrize(
    ("scheme", "screen"),
    [
        ("light", "&setup=1&round=S4&p4=A"),
        ("dark", "&length=east&h=draw&h=draw&h=draw&riichi=2&removed=4--draw"),
        ("dark", f"{LOG}&edit=2&payer=3&w1-player=4&w1-call=2y&w1-pao=1&w2-player=1&w2-by=han"),
        ("light", f"{LOG}&riichi=1&entry=draw&noten=1"),
        ("light", f"{LOG}&h=ron.d1.w3-4000&h=draw"),
        ("light", f"{LOG}&end=1&yakitori=10"),
    ],
)
def test_each_screen_is_accessible_and_fits_320_px(open_page, scheme, screen):
    address = f"game?rule=majsoul&p1=A&lang=en{screen}"
    page = open_page(address, viewport={"width": 320, "height": 600}, color_scheme=scheme, bypass_csp=True)
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    for size in ("100%", "200%"):
        page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", size)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
