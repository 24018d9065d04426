"""What a phone sees of the server: bytes on the wire, layout shift, and the time from a tap to its answer.

python -m bench.browser
"""

from random import Random
from urllib.parse import parse_qs, urlsplit

from flask.testing import FlaskClient
from playwright.sync_api import Browser

from app.notation.hand import parse_hand
from app.scoring.tiles import CODES
from app.server import create_site
from bench.cases import four_player
from bench.inputs import LIVE, pages_by_name
from bench.phone import SLOWDOWN, calculator_laps, hand_laps, lap, percentiles, phone, record_laps
from tests.browser.launch import launch_chromium
from tests.serving import serving

_LATENCY_MS = 300


def _kilobytes(client: FlaskClient, url: str, encoding: str) -> float:
    return len(client.get(url, headers={"Accept-Encoding": encoding}).data) / 1000


def _loads(browser: Browser, site: str, pages: dict[str, list[str]]) -> None:
    client = create_site().test_client()
    print(f"{'':20}{'first load, kB':>22}{'':7}{'largest live update':>22}")
    print(f"{'':20}{'gzip':>11}{'Brotli':>11}{'files':>7}{'gzip':>11}{'Brotli':>11}{'layout shift':>14}")
    for name, paths in pages.items():
        # Slow enough that the page is painted before its scripts arrive
        page = phone(browser, latency_ms=200, bytes_a_second=50_000)
        page.goto(site + paths[0], wait_until="networkidle")
        fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
        files = {url.partition("#")[0] for url in (site + paths[0], *fetched)}
        encodings = ("gzip", "br")
        first = "".join(f"{sum(_kilobytes(client, url, each) for url in files):11.1f}" for each in encodings)
        live = "".join(f"{max(_kilobytes(client, path + LIVE, each) for path in paths):11.1f}" for each in encodings)
        print(f"{name:20}{first}{len(files):7}{live}{page.evaluate('shift'):14.3f}")
        page.context.close()


def closed_hands(rng: Random, wins: list[str], count: int) -> list[list[str]]:
    """The tile codes of real wins with no meld, the winning tile last."""
    queries = [parse_qs(query) for query in rng.sample([query for query in wins if "." not in query], count)]
    return [[*(CODES[tile] for tile in parse_hand(query["hand"][0]).tiles), *query["win"]] for query in queries]


def _taps(browser: Browser, site: str, hands: list[list[str]]) -> None:
    page = phone(browser)
    print(f"Tap to answer on loopback, CPU slowed {SLOWDOWN}x")
    print("  calculator:", percentiles(calculator_laps(page, site)))
    print("  hand page:", percentiles(hand_laps(page, site, hands)))
    print("  recording a hand:", percentiles(record_laps(page, site)))
    page.goto(f"{site}/mahjong/practice?kind=hand")
    print("  drill:", percentiles([lap(page, target) for _ in range(10) for target in ("[name=pick]", "#next")]))
    page.context.close()

    page = phone(browser, latency_ms=_LATENCY_MS)
    print(f"With {_LATENCY_MS} ms of latency")
    print("  calculator:", percentiles(calculator_laps(page, site, count=20)))
    print("  recording a hand:", percentiles(record_laps(page, site, count=10)))
    page.context.close()


def report() -> None:
    rng = Random(0)
    wins = [urlsplit(case["url"]).query for case in four_player("real-wins")]
    with serving() as server, launch_chromium() as browser:
        _loads(browser, server.url, pages_by_name(rng, wins))
        print()
        _taps(browser, server.url, closed_hands(rng, wins, count=8))


if __name__ == "__main__":
    report()
