"""A visitor who has not asked to keep the site: the saved tables, and the offers."""

import json

import pytest

from tests.browser.device import PYODIDE, downloads, require_runtime, stored, wait_for_tables
from tests.serving import serving

in_chromium = pytest.mark.parametrize("engine", ["chromium"])

COVERED = """() => {
  const note = document.getElementById("device-note").getBoundingClientRect();
  const isUnder = ({ top, bottom }) => bottom > note.top && top < note.bottom;
  const controls = [...document.querySelectorAll(":is(main, footer) :is(a, button, label, select, summary)")];
  return controls.filter((each) => isUnder(each.getBoundingClientRect())).map((each) => each.outerHTML);
}"""


def saved_pages(tab):
    return sorted(url.split("/mahjong/")[1] for url in stored(tab)["tables"] if "/static/" not in url)


def test_with_no_signal_or_behind_a_502_the_tables_open_and_other_pages_wait(open_tab):
    tab = open_tab("?han=4", service_workers="allow")
    wait_for_tables(tab)
    tab.select("#rule", "jpml")
    tab.wait_until(lambda: saved_pages(tab) == ["offline?rule=jpml", "table?rule=jpml"])  # and no answer

    for trouble in ({"drops": True}, {"drops": False, "status": 502}):
        vars(tab.network).update(trouble)
        tab.go("table?rule=jpml")
        assert tab.on("#header", "(header) => getComputedStyle(header).backgroundColor") != "rgba(0, 0, 0, 0)"
        assert tab.on("#header img", "(icon) => icon.naturalWidth") > 0
        tab.tap(".four-tables a", "7,700")
        assert tab.text("h1") == "オフラインです"

    tab.network.status = None
    tab.evaluate("dispatchEvent(new Event('online'))")
    tab.wait_for("#answer", "7,700")


@in_chromium
def test_the_cache_of_release_1_0_goes_and_another_sites_stays(open_tab):
    tab = open_tab("api/score", service_workers="allow")
    for name in ("/mahjong/ 0123456789", "/club/mahjong/ theirs"):
        tab.evaluate("async (name) => { await caches.open('fuhan ' + location.origin + name); }", name)
    wait_for_tables(tab.go("?rule=mleague"))
    assert sorted(stored(tab)) == ["tables", "theirs"]


@in_chromium
def test_it_is_offered_on_the_scoreboard_and_once_after_a_slow_reply(open_tab):
    require_runtime()
    with serving(FUHAN_PYODIDE=PYODIDE) as server:
        tab = open_tab("game", server=server, service_workers="allow").wait_for("#keep-offer", "8MB")
        tab.go("game?rule=tenhou&length=south&p1=A")
        tab.network.delay = 0.5
        assert tab.tap("#win-2").has("#device-note")
        assert tab.evaluate(COVERED) == []

        tab.network.delay = 0
        tab = tab.new_tab("?rule=mleague")
        assert not tab.tap("[name=han][value='2']").has("#device-note")
        tab.network.delay = 0.5
        assert tab.tap("[name=han][value='3']").has("#device-note")
        for top in range(0, 1200, 100):
            tab.evaluate("(top) => new Promise((done) => { scrollTo(0, top); requestAnimationFrame(done); })", top)
            assert tab.evaluate(COVERED) == []
        tab.tap("#device-note button").tap("[name=han][value='4']")
        assert (tab.has("#device-note"), downloads(tab)) == (False, [])


@in_chromium
def test_it_can_be_installed(open_tab):
    tab = open_tab("?rule=wrc", service_workers="allow")
    session = tab.page.context.new_cdp_session(tab.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["id"] == manifest["manifest"]["startUrl"] == f"{tab.site}/mahjong/"
    assert json.loads(manifest["data"])["display"] == "standalone"
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


@in_chromium
def test_the_root_is_left_to_another_site_that_has_it(open_tab):
    tab = open_tab("device", service_workers="allow")
    tab.network.status = lambda path: 200 if path == "/" else None
    open_door = """async () => {
      const site = document.querySelector("script[src$='/site.js']").src;
      await (await import(new URL("../device/door.js", site))).openDoor();
      return new URL((await navigator.serviceWorker.getRegistration("/mahjong")).scope).pathname;
    }"""
    assert tab.evaluate(open_door) == "/mahjong"
    assert tab.go("/").evaluate("navigator.serviceWorker.controller") is None


def test_a_watched_page_opens_without_a_signal_as_it_was_saved_until_it_is_gone(open_tab):
    """Any page can stand for a live one here."""
    save = """async () => {
      const site = document.querySelector("script[src$='/site.js']").src;
      await (await import(new URL("../device/watched.js", site))).saveWatched();
    }"""
    tab = open_tab("hand?hand=234m567p22s678s34p&win=2p&riichi=1", service_workers="allow")
    wait_for_tables(tab)
    answer = tab.text("#answer")
    tab.evaluate(save)
    tab.network.drops = True
    assert tab.reload().text("#answer") == answer

    vars(tab.network).update(drops=False, status=404)
    tab.evaluate(save)
    tab.network.status = 502
    assert tab.reload().text("h1") == "オフラインです"
