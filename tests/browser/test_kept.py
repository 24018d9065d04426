"""The device's list of games and sheets: earlier releases' data, the file, and storage that fails."""

import json
from pathlib import Path
from secrets import token_urlsafe

import pytest

from tests.browser.kept import keys, listed, load_file, on_disk, save_file
from tests.browser.scoreboard import NAMED, texts

RELEASE_1_0 = {
    "version": 1,
    "query": "rule=tenhou&length=south&p1=%E7%94%B0%E4%B8%AD&h=ron.d1.w2-3h30f.r2&h=draw.t3&kiriage=1",
    "title": "東3局1本場",
}
RELEASE_1_1 = json.loads(Path(__file__).with_name("stored-1.1.json").read_text(encoding="utf-8"))
FIVE = "sheet?rule=tenhou&p=A&p=B&p=C&p=D&p=E"
FIRST = "1_42300.2_28100.3_-1200.4_30800"

in_chromium = pytest.mark.parametrize("engine", ["chromium"])


def record(tab, *scores):
    for line, score in enumerate(scores, 1):
        tab.type(f"#score{line}", str(score))
    return tab.tap("#save")


def with_storage(tab, stored):
    tab.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    return tab


def stamped(start_page):
    """The list, once every record from before stamps has been given one."""
    start_page.wait_until(lambda: all(record["id"].isalnum() for record in on_disk(start_page)))
    return listed(start_page.settle())


def content(address):
    return {key: values for key, values in keys(address).items() if key not in ("id", "rev", "lang")}


def test_the_game_that_release_1_0_kept_opens_whole(open_tab):
    tab = with_storage(open_tab("table?"), {"fuhan.game": json.dumps(RELEASE_1_0)}).tap("#to-game")
    assert list(map(content, stamped(tab))) == [content(f"?{RELEASE_1_0['query']}")]
    assert tab.evaluate("localStorage.getItem('fuhan.game')") is None
    assert texts(tab.tap("#resume"), ".seat .score") == ["20,100", "27,900", "28,000", "24,000"]


def test_release_1_1s_storage_its_file_and_its_addresses_are_the_same_records(open_tab):
    entries, file = RELEASE_1_1["file"]["kept"], json.dumps(RELEASE_1_1["file"])
    tab = with_storage(open_tab("table?"), RELEASE_1_1["localStorage"]).go(f"game?{entries[2]['query']}")
    migrated = stamped(tab.go("sheet?"))
    other = open_tab("sheet?")
    assert "4件" in load_file(other, file)
    assert sorted(keys(each)["id"] for each in listed(other)) == sorted(keys(each)["id"] for each in migrated)
    for entry in entries:
        assert content(f"?{entry['query']}") in map(content, migrated)
        tab.go(f"{entry['kind']}?{entry['query']}")
    assert "0件" in load_file(tab.go("sheet?"), file)
    assert listed(tab) == migrated
    saved = json.loads(save_file(tab))
    assert saved["progress"] == {"fuhan.practice": json.loads(RELEASE_1_1["localStorage"]["fuhan.practice"])}
    assert (saved["tables"], len(saved["kept"])) == (RELEASE_1_1["file"]["tables"], 3)


@in_chromium
def test_earlier_records_are_listed_before_the_server_answers_and_removed_ones_stay_removed(open_tab):
    stored = dict(RELEASE_1_1["localStorage"])
    finished = next(key for key, text in stored.items() if "Finished" in text)
    tab = open_tab("table?")
    stored[finished] = json.dumps(json.loads(stored[finished]) | {"removed": tab.evaluate("Date.now()")})
    tab.network.drops = lambda path: "part=" in path
    with_storage(tab, stored).go("sheet?")
    assert texts(tab, "#kept-items b") == ["Evening, B, C, D, E", "Running, B, C, D"]
    tab.network.drops = False
    assert (len(stamped(tab.reload())), texts(tab, "#kept-removed-items b")) == (2, ["Finished・B・C"])


def test_the_list_is_in_the_pages_language(open_tab):
    tab = open_tab(f"{NAMED}&h=ron.d3.w2-3900&lang=en").go("game?lang=ja").wait_for("#kept-items", "東2局")
    assert tab.has("#resume", "東2局")
    tab.go("game?lang=en").wait_for("#kept-items", "East 2")


@in_chromium
def test_a_sheet_is_one_record_until_two_tabs_take_it_different_ways(open_tab):
    tab = open_tab(f"{FIVE}&g={FIRST}").tap("#settings").tap("[name=rounding][value=gosha]").tap("#done")
    tab.tap("[value=edit-1]").tap("#delete").tap("#undo")
    (kept,) = map(keys, listed(tab.new_tab("sheet?")))
    assert (kept["rounding"], kept["g"]) == (["gosha"], [FIRST])

    older = tab.new_tab(tab.url)
    record(tab, 400, 300, 200)
    record(older.wait_for("#kept-notice", "新しい記録"), 100, 200, 300).wait_for("#kept-notice", "2戦目から")
    ours, theirs = texts(older.go("sheet?"), "#kept-items .difference")
    assert ("−40 10,000 −20" in ours, "+50 40,000 +10" in theirs) == (True, True)


@in_chromium
def test_removing_is_undone_and_a_file_carries_everything_to_another_browser(open_tab):
    settings = {key: RELEASE_1_1["localStorage"][key] for key in ("fuhan.rules", "fuhan.practice")}
    tab = with_storage(open_tab("table?"), settings).go("game?rule=wrc&length=east&p1=<b>A&h=draw&end=1")
    sheet, game = texts(tab.go(f"{FIVE}&g={FIRST}").go("sheet?rule=wrc"), "#kept-items b")
    assert (sheet, game[:4]) == ("A・B・C・D・E", "<b>A")
    assert texts(tab.tap("[data-kept=remove]"), "#kept-items b") == [game]
    assert texts(tab.tap("#toast button"), "#kept-items b") == [sheet, game]
    tab.tap("[data-kept=remove]").reload().tap("#kept-removed summary").tap("[data-kept=restore]")
    with tab.page.expect_download() as download:
        tab.tap("#kept-save", wait=False)

    other = open_tab("sheet?rule=wrc")
    other.page.set_input_files("#kept-file", download.value.path())
    other.wait_for("#toast", "4件")
    assert "0件" in load_file(other, download.value.path().read_text(encoding="utf-8"))
    assert "ファイルではありません" in load_file(other, '{"kept": 1}')
    assert list(map(keys, listed(other))) == list(map(keys, listed(tab)))
    for key, ours in settings.items():
        assert json.loads(other.evaluate("(key) => localStorage.getItem(key)", key)) == json.loads(ours)


def many_games(count, size=0):
    entry = {"kind": "game", "title": "A", "lang": "ja"}
    names = ("".join("abcdefghij"[int(digit)] for digit in f"{number:08}") for number in range(count))
    kept = [entry | {"query": f"id={name}&h=draw&rev=1-aaaaaa", "lines": [token_urlsafe(size)]} for name in names]
    return json.dumps({"format": "fuhan.kept", "version": 2, "kept": kept})


@in_chromium
def test_a_long_list_comes_in_parts(open_tab):
    tab = open_tab("game")
    assert "40件" in load_file(tab, many_games(40))
    assert (len(listed(tab)), len(listed(tab.tap("#kept-more"))), tab.has("#kept-more")) == (30, 40, False)


@in_chromium
def test_with_full_storage_remove_frees_room(open_tab):
    tab = open_tab("table?")
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Storage.overrideQuotaForOrigin", {"origin": tab.site, "quotaSize": 300_000})
    tab.go("game")
    count = next(count for count in range(1, 30) if "保存できません" in load_file(tab, many_games(count, size=20_000)))
    assert len(listed(tab)) == count - 1 > 3
    for _ in range(3):
        tab.tap("[data-kept=remove]")
    assert len(listed(tab)) == count - 4
    assert len(listed(record(tab.go(FIVE), 400, 300, 200).go("sheet?"))) == count - 3
    assert len(on_disk(tab)) < count


@in_chromium
def test_storage_that_fails_is_said_and_the_sheet_goes_on(open_tab):
    tab = open_tab(FIVE)
    tab.evaluate("() => { IDBDatabase.prototype.transaction = () => { throw new DOMException(); }; }")
    assert (record(tab, 400, 300, 200).has("#kept-notice", "保存できません"), len(keys(tab.url)["g"])) == (True, 1)


@in_chromium
def test_the_browser_is_asked_to_keep_the_storage_once_something_is_recorded(open_tab):
    tab = open_tab(FIVE)
    tab.evaluate("() => { navigator.storage.persist = async () => { window.wasAsked = true; }; }")
    assert record(tab, 400, 300, 200).evaluate("window.wasAsked")
