"""Browsers for the tests. In any of them, a script error or a CSP report fails the test."""

import os
from contextlib import ExitStack

import pytest

from tests.browser.chromium import ChromiumTab, new_phone
from tests.browser.launch import CHROMIUM, launch_chromium
from tests.browser.network import Network
from tests.browser.webkit import HAS_WEBKIT, WebKitTab, launch_webkit
from tests.serving import serving

# `make test` keeps the browser tests of the pages that everyone uses, and stays under five minutes.
_LONG = ("club_day", "course", "device", "game_copies", "kept", "live_game", "live_sheet", "offline", "sheet")


def pytest_itemcollected(item):
    if item.path.stem.removeprefix("test_") in _LONG:
        item.add_marker(pytest.mark.slow)


def _missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        _missing("Chromium is not on PATH, and CHROMIUM is not set")
    with launch_chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def webkit():
    if not HAS_WEBKIT:
        _missing("WebKit needs Debian's webkit2gtk-driver and xvfb")
    with launch_webkit() as driver:
        yield driver


@pytest.fixture(scope="session")
def server():
    with serving() as started:
        yield started


@pytest.fixture(params=["chromium", pytest.param("webkit", marks=pytest.mark.slow)])
def engine(request):
    """To run in one alone: `@pytest.mark.parametrize("engine", ["chromium"])`."""
    return request.param


@pytest.fixture
def open_in(request, server):
    """Opens a path under /mahjong/ in the named engine, on a new phone with a network of its own.

    `server` names another server than the shared one. Further keywords are Playwright's, for Chromium alone.
    """
    networks = []

    def open_(engine, path, *, server=server, language="ja", **options):
        network = Network(server.port, language=language, watches_scripts=engine == "webkit")
        networks.append(network)
        cleanup.callback(network.close)
        if engine == "webkit":
            tab = WebKitTab(request.getfixturevalue("webkit"), network.url, network)
            cleanup.callback(tab.close)
        else:
            context = new_phone(request.getfixturevalue("browser"), network.url, network.faults, **options)
            cleanup.callback(context.close)
            tab = ChromiumTab(context, network.url, network)
        return tab.go(path)

    with ExitStack() as cleanup:
        yield open_
    assert [fault for network in networks for fault in network.faults] == []


@pytest.fixture
def open_tab(open_in, engine):
    """The same, running the test once in each engine."""
    return lambda path, **options: open_in(engine, path, **options)


@pytest.fixture
def open_page(browser, server):
    """Playwright's own page in Chromium, straight to the server, for what only it can do."""
    contexts, faults = [], []

    def open_(path, site=None, **options):
        site = site or server.url
        contexts.append(new_phone(browser, site, faults, **options))
        page = contexts[-1].new_page()
        page.goto(f"{site}/mahjong/{path}")
        return page

    yield open_
    for context in contexts:
        assert context.cookies() == []
        context.close()
    assert faults == []
