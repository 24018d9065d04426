"""Pasting into a sheet, on a phone."""

from urllib.parse import parse_qs, urlsplit

from tests.browser.checks import axe_findings, sideways_scroll

BOX = "sheet?rule=tenhou&p=井上&p=渡辺&p=Ann&p=Bob&show=paste"
TEXT = (
    "1月例会\n2027,Bob,渡邊,井上,Anne,メモ,Best,Worst,Table\n1,41200,17600,36800,4400,役満,Bob,Anne,1\n"
    "2,43400,19400,0,37300,,Bob,井上,1"
)
ONE = "4_41200.2_17600.1_36800.3_4400"


def read(tab, text):
    tab.on(
        "#add", "(box, text) => { box.value = text; box.dispatchEvent(new Event('input', { bubbles: true })); }", text
    )
    return tab.tap("#read").wait_for("#review")


def games(address):
    return parse_qs(urlsplit(address).query).get("g", [])


def test_a_paste_is_put_right_in_its_review_and_then_added(open_tab):
    tab = read(open_tab(BOX), TEXT)
    assert "4行目：合計が100点多すぎます" in tab.text("#add-error")
    assert (sideways_scroll(tab), axe_findings(tab)) == (None, [])
    tab.tap("#r3").wait_for("#summary", "1戦 新しい人 1人")
    tab.tap("[value='anne Ann']").wait_for("[value='anne Ann'][aria-pressed=true]")
    assert tab.in_view("#accept")
    tab.tap("#accept").wait_until(lambda: games(tab.url))
    assert games(tab.url) == [ONE]
    tab.settle().back().wait_for("#paste")


def test_a_mark_leaves_the_grid_where_it_was_scrolled_to(open_tab):
    tab = read(open_tab(BOX), TEXT).tap("#c8").wait_for("#c8", "除外")
    assert tab.on("#grid", "(grid) => grid.scrollLeft") > 0


def test_the_text_outlasts_a_change_of_rules_and_a_reload_of_its_review(open_tab):
    tab = open_tab(BOX).type("#add", "Good evening").select("#rule", "majsoul")
    assert tab.value("#add") == "Good evening"
    read(tab, TEXT).reload()
    tab.wait_until(lambda: tab.value("#add") == TEXT)


def test_the_review_without_javascript(open_page):
    page = open_page(BOX, java_script_enabled=False)
    page.fill("#add", TEXT)
    for button in ("#read", "#r3", "[value='anne Ann']", "#accept"):
        page.click(button)
    assert games(page.url) == [ONE]
