"""Keeping the site on a device, and looking at what the device holds."""

import os
import time

import pytest

PYODIDE = os.environ.get("FUHAN_PYODIDE")
_KEEPING_PATIENCE = 120

_STORED = """async () => {
  const stored = {};
  for (const name of await caches.keys()) {
    stored[name.split("/mahjong/ ")[1]] = (await (await caches.open(name)).keys()).map(({ url }) => url);
  }
  return stored;
}"""
_HAS_TABLES = """async (rule) => Boolean(navigator.serviceWorker.controller) && Boolean(await caches.match(
  new URL(`offline?rule=${rule}`, document.getElementById("to-table").href), { ignoreVary: true }))"""


def require_runtime():
    if not PYODIDE:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("FUHAN_PYODIDE does not name the pyodide package")


def patiently(look):
    """Preparing a copy takes longer than a tab's own patience on a busy machine."""
    deadline = time.monotonic() + _KEEPING_PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def state(tab):
    """The state in which the device page comes to rest."""
    at_rest = """() => {
      const { state } = document.getElementById("keep").dataset;
      return !["checking", "downloading", "preparing"].includes(state) && state;
    }"""
    return patiently(lambda: tab.evaluate(at_rest))


def keep(tab):
    state(tab)
    tab.tap("#keep")
    return state(tab)


def stored(tab):
    """The addresses in each cache, by the end of its name."""
    return tab.evaluate(_STORED)


def wait_for_tables(tab, rule="mleague"):
    tab.until(_HAS_TABLES, rule)


def downloads(tab):
    """The names of the large files that have been asked for."""
    return [path.rpartition("/")[2] for path in tab.network.requests if "/runtime/" in path]


def devices_worker(page):
    """Playwright's, the last to have started."""
    return [worker for worker in page.context.service_workers if worker.url.endswith("/device-worker.js")][-1]
