"""A phone that keeps the site: tap to answer, recording a hand, and the first answer from a stopped worker."""

import os
from random import Random
from statistics import median
from time import perf_counter
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from bench.browser import closed_hands
from bench.cases import four_player
from bench.phone import SLOWDOWN, calculator_laps, hand_laps, percentiles, phone, record_laps
from tests.browser.launch import launch_chromium
from tests.browser.network import Network
from tests.serving import serving

_SPIN = """() => Math.min(...Array.from({ length: 5 }, () => {
  const start = performance.now();
  for (let turn = 0, sum = 0; turn < 2e7; turn++) sum = (sum + turn) % 7;
  return performance.now() - start;
}))"""
_IN_WORKER = """() => performance.getEntriesByType("resource")
  .filter(({ name }) => name.includes("part=result"))
  .map(({ fetchStart, responseStart }) => responseStart - fetchStart)"""
_PAINTED = """() => new Promise((resolve) => new PerformanceObserver((list) => resolve(list.getEntries()[0].startTime))
  .observe({ type: "paint", buffered: true }))"""


def _keep(page: Page, site: str) -> None:
    page.goto(f"{site}/mahjong/device")
    start = perf_counter()
    page.tap("#keep[data-state=absent]")
    page.wait_for_selector("#keep[data-state=ready]", timeout=300_000)
    megabytes = page.evaluate("navigator.storage.estimate()")["usage"] / 1e6
    print(f"Keeping it, on loopback: {perf_counter() - start:.1f} s, and {megabytes:.0f} MB on the device")


def _first_answers(page: Page, site: str) -> list[float]:
    """From opening a hand that was never seen until it is painted."""
    session = page.context.new_cdp_session(page)
    session.send("ServiceWorker.enable")
    times = []
    for honba in range(10):
        page.goto("about:blank")
        session.send("ServiceWorker.stopAllWorkers")
        page.goto(f"{site}/mahjong/hand?hand=234m567p22s678s34p&win=2p&riichi=1&honba={honba}")
        times.append(float(page.evaluate(_PAINTED)))
    return times


def _spins(page: Page) -> tuple[float, float]:
    """The time of one loop in the page and in the worker."""
    workers = [worker for worker in page.context.service_workers if worker.url.endswith("/device-worker.js")]
    return page.evaluate(_SPIN), workers[-1].evaluate(_SPIN)


def _row(name: str, page: Page, laps: list[float]) -> None:
    print(f"  {name}: {percentiles(laps)}; median {median(page.evaluate(_IN_WORKER)):.0f} ms in the worker")


def _measure(browser: Browser, network: Network, hands: list[list[str]]) -> None:
    site, slow = network.url, phone(browser)
    _keep(slow, site)
    slowed_spins = _spins(slow)
    for signal, delay, drops in (("300 ms of latency", 0.3, False), ("no signal", 0, True)):
        vars(network).update(delay=delay, drops=drops)
        print(f"Kept on the device, CPU slowed {SLOWDOWN}x, {signal}")
        _row("Tap to answer, calculator", slow, calculator_laps(slow, site))
        _row("Tap to answer, hand page", slow, hand_laps(slow, site, hands))
        _row("Record a hand", slow, record_laps(slow, site))

    page = slow.context.new_page()
    slow.close()
    print("First answer from a stopped worker, at full speed")
    print("  kept, no signal:", percentiles(_first_answers(page, site)))
    network.drops = False
    print("  kept, server on loopback:", percentiles(_first_answers(page, site)))
    visitor = browser.new_page(viewport=page.viewport_size, locale="ja")
    visitor.goto(f"{site}/mahjong/hand", wait_until="networkidle")
    print("  not kept, server on loopback:", percentiles(_first_answers(visitor, site)))
    in_page, in_worker = (slowed / full for slowed, full in zip(slowed_spins, _spins(page), strict=True))
    print(f"The throttle slows a loop {in_page:.1f}x in the page and {in_worker:.1f}x in the worker")


def report() -> None:
    if not os.environ.get("FUHAN_PYODIDE"):
        print("On the device: not measured, since FUHAN_PYODIDE is not set")
        return
    hands = closed_hands(Random(0), [urlsplit(case["url"]).query for case in four_player("real-wins")], count=4)
    with serving() as server, launch_chromium() as browser:
        network = Network(server.port)  # type: ignore[no-untyped-call]
        _measure(browser, network, hands)
        network.close()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    report()
