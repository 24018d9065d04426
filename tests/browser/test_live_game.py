"""A game's live link: its keeper, those who watch, and a second phone with the pen."""

import time

import pytest

from tests.browser.device import PYODIDE, keep, require_runtime
from tests.browser.live import LIVE_API, close_dialog, go_live, link_in, published, wait_until_marked
from tests.browser.scoreboard import NAMED, scores, texts, win
from tests.serving import serving

BEGUN = f"{NAMED}&h=ron.w2-1000.d1"
IS_SAVED = """async () =>
  navigator.serviceWorker.controller && Boolean(await caches.match(location.href, { ignoreVary: true }))"""


def sees(watcher, *points):
    expected = [f"{each:,}" for each in points]
    watcher.wait_until(lambda: texts(watcher, ".seats strong") == expected, f"the watcher never saw {expected}")


@pytest.mark.slow
def test_three_watchers_follow_a_game_through_a_lost_signal_and_two_restarts(open_tab, tmp_path):
    database = {"FUHAN_DATABASE": f"sqlite:///{tmp_path}/live.sqlite"}
    with serving(**database) as server:
        keeper = open_tab(BEGUN, server=server)
        link = go_live(keeper)
        close_dialog(keeper)
        watchers = [open_tab(link, server=server) for _ in range(3)]
        win(keeper, 3, 4, 3900)
        for watcher in watchers:
            sees(watcher, 24000, 26000, 28900, 21100)

        # Pages still come, as they do from a device that keeps the site.
        keeper.network.drops = lambda path: path.startswith(LIVE_API)
        watchers[0].network.drops = True
        win(keeper, 1, 2, "mangan")
        win(keeper, 1, 3, 2000)
        wait_until_marked(keeper, "trouble")
        watchers[0].wait_for("#pulse", "電波なし")
        keeper.reload().network.drops = False
        sees(watchers[1], 34000, 18000, 26900, 21100)
        sees(watchers[0], 24000, 26000, 28900, 21100)
        watchers[0].network.drops = False
        wait_until_marked(keeper, "current")

    watchers[2].wait_for("#pulse.stale")
    with serving(server.port, **database):
        for watcher in watchers:
            sees(watcher.wait_for("#pulse:not(.stale)"), 34000, 18000, 26900, 21100)
        keeper.tap("#undo")
        sees(watchers[2], 32000, 18000, 28900, 21100)

    with serving(server.port) as emptied:
        keeper.tap("#open-more").tap("#more [value=end]")
        for watcher in watchers:
            watcher.wait_for("#standings .top", "32,000")
            assert len(texts(watcher, "#log li")) == 3
        assert published(emptied, link)["scores"] == [32000, 18000, 28900, 21100]


@pytest.mark.slow
def test_with_no_signal_a_keeper_plays_on_the_device_and_a_watcher_sees_the_last_state(open_tab):
    require_runtime()
    with serving(FUHAN_PYODIDE=PYODIDE) as server:
        keeper = open_tab("device", server=server, service_workers="allow")
        assert keep(keeper) == "ready"
        link = go_live(keeper.go(BEGUN))
        close_dialog(keeper)
        watcher = open_tab(link, server=server, service_workers="allow")
        watcher.until(IS_SAVED)

        keeper.network.drops = watcher.network.drops = True
        win(keeper.reload(), 3, 4, 3900)
        wait_until_marked(keeper, "trouble")
        sees(watcher.reload().wait_for("#pulse", "電波なし"), 24000, 26000, 25000, 25000)
        keeper.network.drops = watcher.network.drops = False
        sees(watcher, 24000, 26000, 28900, 21100)


def test_a_watcher_chooses_a_seat_and_takes_a_copy_and_the_keeper_deletes_the_link(open_tab, server):
    keeper = open_tab(BEGUN)
    assert [path for path in keeper.network.requests if path.startswith(LIVE_API)] == []
    link = go_live(keeper)
    watcher = open_tab(link).tap("#seat-3 a").wait_for("#seat-3.near")
    assert watcher.text("#seat-2 .gap") == "+1,000"
    assert watcher.text("#pulse") == "ライブ 更新 たった今"

    copy = open_tab(link).tap("#take-copy")
    win(copy, 4, 1, "mangan")
    assert published(server, link)["scores"] == [24000, 26000, 25000, 25000]

    keeper.tap("#live-end summary")
    assert str(time.gmtime(time.time() + 400 * 86400).tm_year) in keeper.text("#live-expiry")
    keeper.tap("#live-delete").wait_for("#go-live")
    watcher.wait_for("#trouble", "削除しました")


def test_the_pen_is_handed_over_and_two_writers_both_keep_their_hand(open_tab, server):
    first = open_tab(BEGUN)
    link = go_live(first)
    pen = link_in(first, "#live-pen", "#pen-url")
    close_dialog(first)
    second = open_tab(pen).wait_for("#win-3").settle()
    win(second, 3, 4, 3900)
    first.wait_until(lambda: scores(first) == [24000, 26000, 28900, 21100])

    first.network.drops = lambda path: path.startswith(LIVE_API)
    win(first, 1, 2, "mangan")
    win(second, 4, 2, 2000)
    second.wait_until(lambda: published(server, link)["scores"] == [24000, 24000, 28900, 23100])
    first.network.drops = False
    first.tap("#open-sharing").wait_for("#live-overrule")
    assert scores(first) == [32000, 18000, 28900, 21100]
    first.tap("#live-overrule")
    wait_until_marked(first, "current")
    assert published(server, link)["scores"] == [32000, 18000, 28900, 21100]

    wait_until_marked(second, "trouble")
    assert scores(second) == [24000, 24000, 28900, 23100]
    second.tap("#open-sharing").tap("#live-other")
    wait_until_marked(second, "current")
    assert scores(second) == [32000, 18000, 28900, 21100]
    key = pen.partition("=")[2]
    assert [path for tab in (first, second) for path in tab.network.requests if key in path] == []


def test_an_earlier_version_is_restored(open_tab, server):
    keeper = open_tab(BEGUN)
    link = go_live(keeper)
    close_dialog(keeper)
    win(keeper, 3, 4, 3900)
    keeper.wait_until(lambda: len(published(server, link)["hands"]) == 2)
    keeper.tap("#open-sharing").tap("#live-versions summary").tap("#live-versions li button")
    keeper.wait_until(lambda: published(server, link)["scores"] == scores(keeper) == [24000, 26000, 25000, 25000])


@pytest.mark.parametrize("engine", ["chromium"])
def test_a_game_left_without_a_signal_is_published_from_the_next_and_a_hidden_tab_does_not_poll(open_tab, server):
    keeper = open_tab(BEGUN)
    link = go_live(keeper)
    close_dialog(keeper)
    keeper.network.drops = lambda path: path.startswith(LIVE_API)
    win(keeper, 3, 4, 3900)
    keeper.go("game").network.drops = False
    keeper.wait_until(lambda: len(published(server, link)["hands"]) == 2)

    watcher = open_tab(link)
    watcher.page.clock.install()
    watcher.reload().evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    watcher.page.wait_for_load_state("networkidle")
    asked = len(watcher.network.requests)
    watcher.page.clock.run_for(60_000)
    assert len(watcher.settle().network.requests) == asked
    watcher.evaluate("() => { delete document.hidden; document.dispatchEvent(new Event('visibilitychange')); }")
    watcher.wait_until(lambda: len(watcher.network.requests) > asked)


@pytest.mark.parametrize("engine", ["chromium"])
def test_it_is_watched_without_javascript(open_tab, open_page):
    link = go_live(open_tab(BEGUN))
    page = open_page(f"live/{link.rpartition('/')[2]}", java_script_enabled=False)
    page.click("#seat-2 a")
    assert page.inner_text("#seat-2.near strong") == "26,000"
    assert page.locator("meta[http-equiv=refresh]").count() == 1
    page.click("text=更新を止める")
    assert page.locator("meta[http-equiv=refresh]").count() == 0


@pytest.mark.parametrize("engine", ["chromium"])
def test_the_dialog_says_when_live_links_are_off(open_tab):
    with serving(FUHAN_DATABASE="off") as server:
        keeper = open_tab(BEGUN, server=server).tap("#open-sharing").wait_for("#live-status", "無効")
        assert not keeper.has("#go-live")
        assert keeper.has("[data-copy=share-url]")
