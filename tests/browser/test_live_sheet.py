"""Tables report to a live sheet."""

import pytest

from tests.browser.live import LIVE_API, close_dialog, go_live, link_in, published, wait_until_marked
from tests.browser.scoreboard import texts, win

ROSTER = "&".join(f"p={name}" for name in "ABCDEFGHIJKLMNOP")
CLUB = f"sheet?rule=mleague&title=Club&{ROSTER}&day=20270110&seats=1.2.3.4_5.6.7.8_9.10.11.12_13.14.15.16"
FRIENDS = "sheet?rule=mleague&p=A&p=B&p=C&p=D"


def share_for_reports(keeper):
    links = go_live(keeper), link_in(keeper, "#live-reporting", "#report-url")
    close_dialog(keeper)
    return links


def enter(tab, *scores):
    for line, score in enumerate(scores, 1):
        tab.type(f"#score{line}", str(score))
    return tab


@pytest.mark.slow
def test_four_tables_report_at_one_moment_while_the_keeper_has_no_signal(open_tab, server):
    keeper = open_tab(CLUB)
    link, for_reports = share_for_reports(keeper)
    watcher = open_tab(link).tap("#standings a", "F").wait_for("#my-table", "2卓 · 南")
    tables = [open_tab(for_reports).tap(f"#table-{number}") for number in (1, 2, 3, 4)]
    for number, table in enumerate(tables[:3]):
        enter(table, 400 + number, 300 - number, 200)
    win(tables[3].tap("#play"), 2, 4, 3900)
    tables[3].tap("#open-more").tap("#more [value=end]")

    for tab in (keeper, *tables):
        tab.network.drops = lambda path: path.startswith(LIVE_API)
    for table in tables[:3]:
        table.tap("#save").wait_for("#newest-report", "未送信")
    tables[3].tap("#live-report button").wait_for("#live-report", "未送信")
    enter(keeper.tap("#other-game"), 550, 250, 150).tap("#save")
    tables[0].reload()
    for table in tables:
        table.network.drops = False
    for table in tables:
        table.wait_for(":is(#newest-report, #live-report)", "反映済み")
    assert len(published(server, link)["results"]) == 4

    keeper.network.drops = False
    totals = [135, 15, -45, -105, 60.1, 9.9, -20, -50, 60.2, 9.8, -20, -50, -5, 48.9, -5, -38.9]
    keeper.wait_until(lambda: published(server, link)["totals"] == totals)
    keeper.wait_for("#answer", "5戦")
    wait_until_marked(keeper, "current")
    assert not keeper.has("#kept-notice")
    watcher.wait_for("#standings .top", "+135.0")
    assert len(texts(watcher, "#games li")) == 1


def test_a_report_is_corrected_undone_and_refused_once_its_link_is_replaced(open_tab, server):
    keeper = open_tab(FRIENDS)
    link, for_reports = share_for_reports(keeper)
    keeper.type("#score1", "123")
    table = open_tab(for_reports)
    assert "#" not in table.url
    enter(table, 400, 300, 200).double_tap("#save").wait_for("#newest-report", "反映済み")
    enter(table.tap("#newest-report a"), 410, 290).tap("#save").wait_for("#newest-report", "41,000")
    keeper.wait_for("#table", "+61")
    assert keeper.value("#score1") == "123"
    assert published(server, link)["results"] == [[61, 9, -20, -50]]

    keeper.tap("#open-sharing").tap("#live-reports summary").tap("#live-reports button", "取り消す")
    keeper.wait_until(lambda: published(server, link)["results"] == [[60, 10, -20, -50]])
    keeper.tap("#live-replace").wait_for("#live-replaced")
    enter(table, 100, 200, 300).tap("#save").wait_for("#newest-report", "作り直されています")
    assert len(published(server, link)["results"]) == 1

    table.evaluate("(key) => { location.hash = key; }", keeper.value("#report-url").partition("#")[2])
    table.wait_for("#newest-report", "反映済み")
    assert published(server, link)["totals"] == [10, -10, -10, 10]


@pytest.mark.parametrize("engine", ["chromium"])
def test_the_printed_seating_has_a_code_for_each_table_only_once_it_is_live(open_tab):
    keeper = open_tab(f"{CLUB}&show=tables")
    codes = "[...document.querySelectorAll('.table-code svg')].map((code) => code.innerHTML)"
    assert keeper.evaluate(codes) == []
    go_live(keeper)
    keeper.wait_until(lambda: len(set(keeper.evaluate(codes))) == 4)
    assert not keeper.has(".table-code")
    keeper.page.emulate_media(media="print")
    assert keeper.has(".table-code svg")


@pytest.mark.parametrize("engine", ["chromium"])
def test_a_watcher_who_finds_the_reporting_page_cannot_report(open_tab, server):
    link = go_live(open_tab(FRIENDS))
    watcher = enter(open_tab(f"{link}/report").wait_for("#no-key"), 400, 300, 200).tap("#save")
    assert not watcher.has("#newest-report li")
    assert published(server, link)["results"] == []


@pytest.mark.parametrize("engine", ["chromium"])
def test_two_keepers_who_each_typed_a_game_merge_them(open_tab, server):
    first = open_tab(FRIENDS)
    link = go_live(first)
    second = open_tab(link_in(first, "#live-pen", "#pen-url")).wait_for("#score1").settle()
    close_dialog(first)
    second.network.drops = lambda path: path.startswith(LIVE_API)
    enter(first, 400, 300, 200).tap("#save")
    enter(second, 50, 150, 250).tap("#save")
    first.wait_until(lambda: published(server, link)["results"])
    second.network.drops = False
    second.tap("#open-sharing").tap("#live-merge").tap("#open-sharing").tap("#live-overrule")
    second.wait_until(lambda: published(server, link)["totals"] == [5, -15, -15, 25])
