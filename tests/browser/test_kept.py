"""The device's list of games and sheets."""

import json

from playwright.sync_api import expect

from tests.browser.test_sheet import FIRST, FIVE, PHONE, games, record, tap

RELEASED = {
    "version": 1,
    "query": "rule=tenhou&length=south&p1=%E7%94%B0%E4%B8%AD&h=ron.d1.w2-3h30f.r2&h=draw.t3&kiriage=1",
    "title": "東3局1本場",
}


def listed(page):
    """The addresses in the list, the latest first."""
    start = page.context.new_page()
    start.goto(page.url.partition("?")[0])
    addresses = start.locator("#kept-items a").evaluate_all("(links) => links.map((link) => link.href)")
    start.close()
    return addresses


def test_the_game_that_release_1_kept_opens_whole(open_page):
    page = open_page("table?", **PHONE)
    page.evaluate("(stored) => localStorage.setItem('fuhan.game', stored)", json.dumps(RELEASED))
    page.tap("#to-game")
    expect(page.locator("#kept-items b")).to_have_text([RELEASED["title"]])
    assert page.evaluate("localStorage.getItem('fuhan.game')") is None
    page.tap("#resume")
    expect(page.locator(".seat .score")).to_have_text(["20,100", "27,900", "28,000", "24,000"])
    expect(page.locator("#seat-1 bdi")).to_have_text("田中")
    (address,) = listed(page)
    assert "kiriage=1" in address


def test_a_sheet_is_one_record_until_two_tabs_take_it_different_ways(open_page):
    page = open_page(f"{FIVE}&g={FIRST}", **PHONE)
    page.tap("#settings")
    page.wait_for_url("**/rules?*")
    tap(page, "[name=rounding][value=gosha]")
    page.tap("#done")
    tap(page, "[value=edit-1]", "#delete", "#undo")
    (address,) = listed(page)
    assert ("rounding=gosha" in address, games(address)) == (True, [FIRST])

    older = page.context.new_page()
    older.goto(page.url)
    record(page, 400, 300, 200)
    expect(older.locator("#kept-notice")).to_contain_text("新しい記録")
    older.reload()
    assert len(listed(page)) == 1
    for line, score in enumerate(("100", "200", "300"), 1):
        older.fill(f"#score{line}", score)
    tap(older, "#save")
    expect(older.locator("#kept-notice")).to_contain_text("2戦目から")
    tap(older, "#another")
    differences = older.locator("#kept-items .difference")
    expect(differences).to_contain_text(["−40 10,000", "+50 40,000"])


def test_removing_is_undone_and_a_file_carries_everything_to_another_browser(open_page, tmp_path):
    page = open_page("game?rule=wrc&length=east&p1=<b>A&h=draw&end=1", **PHONE)
    page.goto(page.url.partition("game?")[0] + f"{FIVE}&g={FIRST}")
    tap(page, "#another")
    titles = page.locator("#kept-items b")
    expect(titles).to_contain_text(["A・B・C・D・E", "<b>A"])
    for undo in ("#toast button", "[data-kept=restore]"):
        page.tap("#kept-items li:first-child button")
        expect(titles).to_have_count(1)
        page.evaluate("document.getElementById('kept-removed').open = true")
        page.tap(undo)
        expect(titles).to_have_count(2)
    with page.expect_download() as download:
        page.tap("#kept-save")

    other = open_page("sheet?p=W&p=X&p=Y&p=Z", **PHONE)
    tap(other, "#another")
    (tmp_path / "notes.json").write_text('{"kept": 1}')
    saved = download.value.path()
    for file, said in ((tmp_path / "notes.json", "ファイルではありません"), (saved, "2件"), (saved, "0件")):
        other.set_input_files("#kept-file", file)
        expect(other.locator("#toast")).to_contain_text(said)
    assert listed(other)[1:] == listed(page)


def test_full_storage_is_said_and_the_sheet_goes_on(open_page):
    page = open_page(FIVE, **PHONE)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }; }")
    record(page, 400, 300, 200)
    expect(page.locator("#kept-notice")).to_contain_text("保存できません")
    assert len(games(page.url)) == 1
