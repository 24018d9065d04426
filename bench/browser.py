"""What a phone sees: bytes on the wire, the time from a tap to its answer, and layout shift."""

from random import Random
from statistics import quantiles
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from app.factory import create_app
from app.scoring.tiles import CODES
from bench.cases import four_player
from bench.peer import parse
from bench.server import chromium, serving
from bench.speed import game_in_last_hand

# From the tap until the frame with its answer has been painted
_STOPWATCH = """
addEventListener("click", (event) => {
  window.lap = new Promise((resolve) => document.addEventListener("answered", () =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - event.timeStamp))), { once: true }));
}, true);
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => (window.shift += entry.value)))
  .observe({ type: "layout-shift", buffered: true });
"""


def _phone(browser: Browser, slow_network: bool = False) -> Page:
    page = browser.new_context(viewport={"width": 390, "height": 844}, locale="ja", has_touch=True).new_page()
    page.add_init_script(_STOPWATCH)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    if slow_network:  # so that the page is painted before its scripts arrive
        conditions = {"offline": False, "latency": 200, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", conditions)
    return page


def _lap(page: Page, selector: str) -> float:
    box = page.locator(selector).bounding_box()
    assert box
    page.wait_for_timeout(150)  # a quick player's pace
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    return float(page.evaluate("lap"))


def _taps(browser: Browser, site: str, queries: list[str]) -> None:
    rng, app = Random(0), create_app()
    page = _phone(browser)
    page.goto(f"{site}/mahjong/")
    laps = {"calculator": [_lap(page, f'[name=han][value="{2 + tap % 4}"]') for tap in range(60)], "hand page": []}
    page.goto(f"{site}/mahjong/hand?rule=tenhou&agari=tsumo")
    for query in rng.sample([query for query in queries if "." not in query], 10):
        laps["hand page"] += [_lap(page, f'[data-tile="{CODES[tile]}"]') for tile in parse(app, f"?{query}")[0].tiles]
        _lap(page, "#clear")
    for name, times in laps.items():
        cuts = quantiles(times, n=20)
        print(f"Tap to answer, {name}, CPU slowed 4x: median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms")


def _sizes(browser: Browser, site: str, queries: list[str], paths: dict[str, str]) -> None:
    client = create_app().test_client()

    def size(url: str, encoding: str) -> float:
        return len(client.get(url, headers={"Accept-Encoding": encoding}).data) / 1000

    for name in ("calculator", "hand page"):
        page = _phone(browser)
        page.goto(site + paths[name], wait_until="networkidle")
        fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
        urls = {url.partition("#")[0] for url in (page.url, *fetched)}
        gzip, brotli = (sum(size(url, encoding) for url in urls) for encoding in ("gzip", "br"))
        print(f"First load, {name}: {gzip:.1f} kB with gzip, {brotli:.1f} kB with Brotli, in {len(urls)} files")
    updates = {"hand page": [f"/mahjong/hand?{query}" for query in queries[:2000]]}
    updates |= {name: [paths[name]] for name in ("calculator", "tables", "game")}
    for name, urls_of_page in updates.items():
        largest = max(size(f"{url}&part=result", "gzip") for url in urls_of_page)
        print(f"Live update, {name}: at most {largest:.1f} kB with gzip")


def report() -> None:
    queries = [urlsplit(case["url"]).query for case in four_player("real-wins")]
    paths = {
        "calculator": "/mahjong/?fu=auto&set1=anko19&han=3&agari=tsumo&honba=1",
        "hand page": f"/mahjong/hand?{queries[0]}",
        "tables": "/mahjong/table?rule=majsoul",
        "game": game_in_last_hand(Random(0), 20),
        "new game": "/mahjong/game",
        "drill": "/mahjong/practice?kind=hand",
        "guide": "/mahjong/guide/fu",
    }
    with serving() as server, chromium() as browser:
        _sizes(browser, server.url, queries, paths)
        shifts = {}
        for name, path in paths.items():
            page = _phone(browser, slow_network=True)
            page.goto(server.url + path, wait_until="networkidle")
            shifts[name] = page.evaluate("shift")
            page.context.close()
        print("Layout shift while loading:", ", ".join(f"{name} {shift:.3g}" for name, shift in shifts.items()))
        for context in browser.contexts:
            context.close()
        _taps(browser, server.url, queries)
