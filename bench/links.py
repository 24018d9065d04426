"""A first visit from a link, on slow 4G: the time to the painted answer, and to the first tap that works.

python -m bench.links
"""

from random import Random
from statistics import median
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from bench.cases import four_player
from bench.inputs import pages_by_name
from bench.phone import phone
from tests.browser.launch import launch_chromium
from tests.serving import serving

ROUNDS = 5  # the pages take turns
LATENCY_MS, BYTES_A_SECOND = 150, 200_000
MOST_RATIO, MOST_READY_MS = 1.8, 800
_FLOOR = "/healthz"
_SECOND_PAGE = "/mahjong/table?rule=wrc"
# Module scripts have run by DOMContentLoaded, which is also when earlier taps are carried out.
_TIMES = """() => new Promise((resolve) => new PerformanceObserver((list) => {
  const [paint] = list.getEntriesByName("first-contentful-paint");
  if (paint) resolve([paint.startTime, performance.getEntriesByType("navigation")[0].domContentLoadedEventEnd]);
}).observe({ type: "paint", buffered: true }))"""


class Load(NamedTuple):
    painted: float
    ready: float


def _load(page: Page, url: str) -> Load:
    page.goto(url, wait_until="networkidle")
    return Load(*page.evaluate(_TIMES))


def _visit(browser: Browser, site: str, path: str) -> tuple[Load, Load]:
    """With nothing cached, and then a second page."""
    page = phone(browser, latency_ms=LATENCY_MS, bytes_a_second=BYTES_A_SECOND)
    loads = _load(page, site + path), _load(page, site + _SECOND_PAGE)
    page.context.close()
    return loads


def report() -> None:
    wins = [urlsplit(case["url"]).query for case in four_player("real-wins")]
    paths = {_FLOOR: _FLOOR} | {name: some[0] for name, some in pages_by_name(Random(0), wins).items()}
    with serving() as server, launch_chromium() as browser:
        # The first round warms the server, and is not counted.
        _, *rounds = [
            {name: _visit(browser, server.url, path) for name, path in paths.items()} for _ in range(ROUNDS + 1)
        ]
    floor = median(visits[_FLOOR][0].painted for visits in rounds)
    print(f"{'From a link, ms':20}{'painted':>9}{'ratio':>7}{'first tap':>11}{'second page':>13}")
    for name in paths:
        first, second = zip(*(visits[name] for visits in rounds), strict=True)
        painted, ready = median(each.painted for each in first), median(each.ready for each in first)
        verdict = "" if painted <= MOST_RATIO * floor and ready <= MOST_READY_MS else "  OVER"
        second_painted = median(each.painted for each in second)
        print(f"{name:20}{painted:9.0f}{painted / floor:7.2f}{ready:11.0f}{second_painted:13.0f}{verdict}")


if __name__ == "__main__":
    report()
