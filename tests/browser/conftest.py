import os

import pytest

from bench.server import CHROMIUM, chromium, serving


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on PATH, and CHROMIUM is not set")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server():
    with serving() as started:
        yield started


@pytest.fixture
def open_page(browser, server):
    """Opens a path under /mahjong/ on a phone. Script errors, CSP reports and foreign requests fail the test."""
    contexts, faults = [], []

    def open_(path, site=None, **options):
        site = site or server.url
        defaults = {"viewport": {"width": 390, "height": 844}, "locale": "ja", "has_touch": True}
        contexts.append(browser.new_context(**{**defaults, "service_workers": "block", **options}))
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(site) or faults.append(request.url))
        page.goto(f"{site}/mahjong/{path}")
        return page

    yield open_
    for context in contexts:
        assert context.cookies() == []
        context.close()
    assert faults == []
