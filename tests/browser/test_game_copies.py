"""Nothing recorded is lost: to a new game, an older tab, or another person's browser."""

from playwright.sync_api import expect

from tests.browser.scoreboard import NAMED, PHONE, Table

FIRST = "ron.d3.w2-3900"


def tab(page, address):
    other = page.context.new_page()
    other.goto(address)
    return other


def kept_logs(page):
    """The hands of each game that the start page lists."""
    start = tab(page, page.url.partition("?")[0] + "?lang=ja")
    logs = start.locator("#kept-items a").evaluate_all(
        "(links) => links.map((link) => new URL(link.href).searchParams.getAll('h'))"
    )
    start.close()
    return sorted(logs)


def test_a_riichi_survives_closing_the_tab_and_a_new_game_harms_no_other(open_page):
    page = open_page(f"{NAMED}&h={FIRST}", **PHONE)
    Table(page).tap("#riichi-4")
    again = tab(page, page.url.partition("?")[0])
    page.close()
    again.tap("#resume")
    expect(again.locator("#riichi-4")).to_be_checked()

    again.tap("#open-menu")
    again.tap("#menu a")
    expect(again.locator("#p4")).to_have_value("D")
    Table(again).tap("#start", "#draw", "#record")
    assert kept_logs(again) == [["draw"], [FIRST]]


def test_an_older_tab_that_records_a_hand_makes_a_second_copy(open_page):
    page = open_page(f"{NAMED}&h={FIRST}", **PHONE)
    older = tab(page, page.url)
    Table(page).win(1, payer=4, call="mangan")
    expect(older.locator("#kept-notice")).to_contain_text("新しい記録")
    Table(older).tap("#draw", "#record")
    expect(older.locator("#kept-notice")).to_contain_text("2局目から")
    assert kept_logs(page) == [[FIRST, "draw"], [FIRST, "ron.d4.w1-mangan"]]


def test_a_game_passed_to_another_browser_and_back_with_a_correction(open_page):
    ours = open_page(NAMED, **PHONE)
    Table(ours).win(2, payer=3, call="3900")
    Table(ours).tap("#draw", "#record")

    their_own = open_page("game?rule=mleague&length=east&h=abort", **PHONE)
    theirs = tab(their_own, ours.locator("#share-url").input_value())
    Table(theirs).tap("#hand-1 button")
    assert kept_logs(theirs) == [["abort"], [FIRST, "draw"]]
    Table(theirs).tap("[name=w1-call][value='5200']", "#record")
    assert kept_logs(theirs) == [["abort"], ["ron.d3.w2-5200", "draw"]]

    ours.goto(theirs.locator("#share-url").input_value())
    expect(ours.locator("#kept-notice")).to_contain_text("1局目から")
    assert kept_logs(ours) == [[FIRST, "draw"], ["ron.d3.w2-5200", "draw"]]
    Table(ours).tap("#to-game")
    for said in ("3,900", "5,200"):
        expect(ours.locator("#kept-items .difference", has_text=said).first).to_be_visible()
    ours.tap("#resume")
    expect(ours.locator("#seat-2 .score")).to_have_text("30,200")
