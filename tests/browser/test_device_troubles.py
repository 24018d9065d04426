"""The life of a device's copy: a bad download, no room, a crash, eviction, an upgrade and removal."""

import shutil
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import pytest
from werkzeug import Request, Response
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server

from app.factory import create_app
from tests.browser.device import (
    PYODIDE,
    devices_worker,
    downloads,
    keep,
    patiently,
    require_runtime,
    state,
    stored,
    wait_for_tables,
)
from tests.serving import serving

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("engine", ["chromium"])]

ROOT = Path(__file__).parents[2]
RELEASE = "document.getElementById('conditions').dataset.release"
FILES_RELEASES = "[...new Set(performance.getEntriesByType('resource').map(({ name }) => name.split('/')[5]))]"
SCOPES = """async () => (await navigator.serviceWorker.getRegistrations())
  .filter(({ active }) => active).map(({ scope }) => new URL(scope).pathname).sort()"""


@pytest.fixture(autouse=True)
def _runtime():
    require_runtime()


@contextmanager
def serving_under(prefix, cut):
    """The site under a path, behind a proxy that passes on only half of each file named in `cut`."""
    mounted = DispatcherMiddleware(Response(status=404), {prefix: create_app(PYODIDE=PYODIDE)})

    @Request.application
    def proxy(request):
        reply = Response.from_app(mounted, request.environ)
        if request.path.rpartition("/")[2] in cut:
            reply.data = reply.data[: len(reply.data) // 2]
        return reply

    server = make_server("127.0.0.1", 0, proxy, threaded=True)
    Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}).start()
    try:
        yield SimpleNamespace(port=server.port)
    finally:
        server.shutdown()
        server.server_close()


def devtools(tab):
    return tab.page.context.new_cdp_session(tab.page)


def stop_worker(tab):
    """As a browser does after half a minute without work."""
    session = devtools(tab)
    session.send("ServiceWorker.enable")
    session.send("ServiceWorker.stopAllWorkers")


def choose_han(tab, han):
    return tab.tap(f"[name=han][value='{han}']").text("#answer")


def test_under_a_prefix_a_download_survives_cuts_and_a_full_disk_and_can_be_removed(open_tab):
    cut = {"pyodide.asm.wasm"}
    with serving_under("/club", cut) as server:
        tab = open_tab("/club/mahjong/device", server=server, service_workers="allow")
        wait_for_tables(tab)
        assert (state(tab), downloads(tab)) == ("absent", [])

        devtools(tab).send("Storage.overrideQuotaForOrigin", {"origin": tab.site, "quotaSize": 3_000_000})
        assert keep(tab) == "full"
        assert list(stored(tab)) == ["tables"]
        devtools(tab).send("Storage.overrideQuotaForOrigin", {"origin": tab.site})

        tab.network.drops = lambda path: path.endswith("python_stdlib.zip")
        assert keep(tab) == "interrupted"
        tab.network.drops = False
        assert keep(tab) == "interrupted"
        assert tab.has("#state p", "途中で止まりました")
        assert "3,900" in choose_han(tab.go("/club/mahjong/"), 3)

        cut.clear()
        tab.network.requests.clear()
        assert keep(tab.go("/club/mahjong/device")) == "ready"
        assert [name for name in downloads(tab) if not name.startswith(("fuhan", "ja-"))] == ["pyodide.asm.wasm"]

        tab.wait_until(lambda: tab.evaluate(SCOPES) == ["/club/", "/club/mahjong/"])
        tab.network.drops = True
        stop_worker(tab)
        tab.go("/club/mahjong/?rule=jpml&fu=40&han=2")
        assert "5,200" in choose_han(tab, 3)
        assert tab.tap("#to-hand").url.startswith(f"{tab.site}/club/mahjong/hand?rule=jpml")
        assert tab.go("/club/?fu=40&han=3").has("#answer", "5,200")

        tab.network.drops = False
        tab.go("/club/mahjong/device").tap("#remove").wait_for("#keep[data-state=removed]")
        tab.until("navigator.serviceWorker.controller.scriptURL.endsWith('/worker.js')")
        assert (state(tab.reload()), list(stored(tab))) == ("absent", ["tables"])
        assert tab.evaluate(SCOPES) == ["/club/mahjong/"]
        wait_for_tables(tab)
    assert tab.go("/club/mahjong/table?rule=mleague").has(".four-tables")


@pytest.fixture
def next_release(tmp_path):
    """The folder of a release that words its footer differently."""
    shutil.copytree(ROOT / "app", tmp_path / "app")
    shutil.copy(ROOT / "config.py", tmp_path)
    text = tmp_path / "app" / "text" / "ja" / "site.toml"
    text.write_text(text.read_text(encoding="utf-8").replace("非公式のサイト", "次の版"), encoding="utf-8")
    return str(tmp_path)


def test_a_copy_outlives_a_crash_and_an_upgrade_and_owns_up_to_eviction(open_tab, next_release):
    with serving(FUHAN_PYODIDE=PYODIDE) as first, serving(FUHAN_PYODIDE=PYODIDE, PYTHONPATH=next_release) as second:
        tab = open_tab("device", server=first, service_workers="allow")
        assert keep(tab) == "ready"
        asks_the_server_only_while_it_starts(tab)
        crashes_and_starts_again(tab)
        upgrades(tab, second)
        is_evicted(tab)


def asks_the_server_only_while_it_starts(tab):
    tab.go("?rule=mleague")
    assert "3,900" in choose_han(tab, 3)
    assert not [path for path in tab.network.requests if "han=3" in path]

    stop_worker(tab)
    with tab.network.held():  # a signal that neither answers nor fails
        assert "2,000" in choose_han(tab, 2)
    assert [path for path in tab.network.requests if "han=2" in path]


def crashes_and_starts_again(tab):
    stop_worker(tab)
    state(tab.go("device"))
    worker = devices_worker(tab.page)
    # An exception from JavaScript unwinds the interpreter for good. Dealing a question asks for random bytes.
    worker.evaluate("() => { crypto.getRandomValues = () => { delete crypto.getRandomValues; throw new Error(); }; }")
    assert tab.evaluate("async () => (await fetch('practice?kind=hand&part=result')).status") == 200
    assert "/mahjong/practice?kind=hand&part=result" in tab.network.requests
    tab.wait_for("#state p", "通信に切り替えました")

    tab.network.status = 502
    assert "3,900" in choose_han(tab.go("?rule=mleague"), 3)
    tab.network.status = None


def upgrades(tab, server):
    old = tab.evaluate(RELEASE)
    update = "async () => { await (await navigator.serviceWorker.ready).update(); }"
    tab.network.requests.clear()
    tab.network.drops = lambda path: "/runtime/fuhan" in path
    tab.network.upstream_port = server.port
    tab.evaluate(update)
    tab.wait_for("#device-note", "新しい版")
    assert (tab.reload().evaluate(RELEASE), tab.has("#footer", "次の版")) == (old, False)

    tab.network.drops = False
    tab.evaluate("() => { navigator.serviceWorker.oncontrollerchange = () => { window.isReplaced = true; }; }")
    patiently(lambda: tab.evaluate(update) or tab.evaluate("window.isReplaced"))
    assert {name.partition("-")[0] for name in downloads(tab)} == {"fuhan", "ja"}

    # The page that was left open is loaded afresh at its next tap, which is not lost.
    tab.network.drops = True
    assert "2,000" in choose_han(tab, 2)
    new = tab.wait_for("#footer", "次の版").evaluate(RELEASE)
    assert tab.evaluate(FILES_RELEASES) == [new] != [old]
    assert sorted(name.split()[0] for name in stored(tab)) == ["release", "runtime", "tables"]
    tab.network.drops = False


def is_evicted(tab):
    tab.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    stop_worker(tab)
    assert "3,900" in choose_han(tab, 3)
    tab.wait_for("#device-note", "消えた").tap("#device-note a")
    assert state(tab) == "missing"
    assert keep(tab) == "ready"
    tab.network.drops = True
    stop_worker(tab)
    assert tab.go("?fu=40&han=3").has("#answer", "5,200")
