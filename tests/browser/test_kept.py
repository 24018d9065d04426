"""The device's list of games and sheets."""

import json

from tests.browser.test_sheet import FIRST, FIVE, games, in_chromium, record, texts

RELEASED = {
    "version": 1,
    "query": "rule=tenhou&length=south&p1=%E7%94%B0%E4%B8%AD&h=ron.d1.w2-3h30f.r2&h=draw.t3&kiriage=1",
    "title": "東3局1本場",
}


def listed(tab):
    """The queries in the list, the latest first."""
    return tab.new_tab("sheet?").evaluate("[...document.querySelectorAll('#kept-items a')].map((link) => link.search)")


def test_the_game_that_release_1_kept_opens_whole(open_tab):
    tab = open_tab("table?")
    tab.evaluate("(stored) => localStorage.setItem('fuhan.game', stored)", json.dumps(RELEASED))
    assert texts(tab.tap("#to-game"), "#kept-items b") == [RELEASED["title"]]
    assert tab.evaluate("localStorage.getItem('fuhan.game')") is None
    assert texts(tab.tap("#resume"), ".seat .score") == ["20,100", "27,900", "28,000", "24,000"]
    assert tab.text("#seat-1 bdi") == "田中"
    (query,) = listed(tab)
    assert "kiriage=1" in query


@in_chromium
def test_a_sheet_is_one_record_until_two_tabs_take_it_different_ways(open_tab):
    tab = open_tab(f"{FIVE}&g={FIRST}").tap("#settings").tap("[name=rounding][value=gosha]").tap("#done")
    tab.tap("[value=edit-1]").tap("#delete").tap("#undo")
    (query,) = listed(tab)
    assert ("rounding=gosha" in query, games(query)) == (True, [FIRST])

    older = tab.new_tab(tab.url)
    record(tab, 400, 300, 200)
    older.wait_for("#kept-notice", "新しい記録").reload()
    assert len(listed(tab)) == 1
    record(older, 100, 200, 300).wait_for("#kept-notice", "2戦目から")
    ours, theirs = texts(older.tap("#another"), "#kept-items .difference")
    assert ("−40 10,000 −20" in ours, "+50 40,000 +10" in theirs) == (True, True)


@in_chromium
def test_removing_is_undone_and_a_file_carries_everything_to_another_browser(open_tab, tmp_path):
    tab = open_tab("rules?rule=casual&tobi=10").type("#table-name", "Friday").tap("#save-table")
    tab.go("game?rule=wrc&length=east&p1=<b>A&h=draw&end=1").go(f"{FIVE}&g={FIRST}").tap("#another")
    sheet, game = texts(tab, "#kept-items b")
    assert (sheet, game[:4]) == ("A・B・C・D・E", "<b>A")
    assert texts(tab.tap("[data-kept=remove]"), "#kept-items b") == [game]
    assert texts(tab.tap("#toast button"), "#kept-items b") == [sheet, game]
    tab.tap("[data-kept=remove]").reload().tap("#kept-removed summary").tap("[data-kept=restore]")
    with tab.page.expect_download() as download:
        tab.tap("#kept-save", wait=False)

    other = open_tab("rules?rule=ema").type("#table-name", "Friday").tap("#save-table")
    other.go("sheet?p=W&p=X&p=Y&p=Z").tap("#another")
    saved, foreign = download.value.path(), tmp_path / "notes.json"
    foreign.write_text('{"kept": 1}')
    for file, said in ((foreign, "ファイルではありません"), (saved, "3件"), (saved, "0件")):
        other.page.set_input_files("#kept-file", file)
        other.wait_for("#toast", said)
    assert listed(other)[1:] == listed(tab)
    assert texts(other.go("rules?rule=wrc"), "#tables a") == ["Friday", "Friday (2)"]
    assert "rule=casual&tobi=10" in other.tap("#tables a", "(2)").url


@in_chromium
def test_the_browser_is_asked_to_keep_the_storage_once_something_is_recorded(open_tab):
    tab = open_tab(FIVE)
    tab.evaluate("() => { navigator.storage.persist = async () => { window.wasAsked = true; }; }")
    assert record(tab, 400, 300, 200).evaluate("window.wasAsked")


@in_chromium
def test_storage_that_fails_is_said_and_the_sheet_goes_on(open_tab):
    tab = open_tab(FIVE)
    tab.evaluate("() => { IDBDatabase.prototype.transaction = () => { throw new DOMException(); }; }")
    record(tab, 400, 300, 200)
    assert (tab.has("#kept-notice", "保存できません"), len(games(tab.url))) == (True, 1)
