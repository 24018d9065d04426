"""Opening the device's list with many games in it."""

import json
from random import Random
from statistics import median

from playwright.sync_api import Browser

from app.notation.stamp import id_from
from bench.phone import SLOWDOWN, phone
from tests.browser.launch import launch_chromium
from tests.serving import serving

_COUNTS = (100, 1000)
_OPENINGS = 9
_NOTE_DRAWN = """new MutationObserver(() => {
  if (document.querySelector("#kept-items li")) window.drawn ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""


def _file_of(count: int) -> bytes:
    """Games of twelve hands, each of which has been through 25 states."""
    rng = Random(0)
    kept = []
    for number in range(count):
        hands = "&".join(f"h=ron.d{rng.randint(1, 2)}.w{rng.randint(3, 4)}-3900.r3" for _ in range(12))
        stamp, revision = id_from(str(number).encode()), f"25-{'a' * 28}"
        kept.append(
            {
                "kind": "game",
                "query": f"rule=tenhou&id={stamp}&p1=A&p2=B&p3=C&p4=D&{hands}&end=1&rev={revision}",
                "lang": "ja",
                "title": "田中・佐藤・鈴木・高橋",
                "summary": "鈴木 +52.3",
                "lines": ["東1局 鈴木 ← 田中 3,900"] * 12,
                "past": ["aaaaaa"] * 24,
                "finished": True,
                "time": 1_800_000_000_000 + number,
            }
        )
    return json.dumps({"format": "fuhan.kept", "version": 2, "kept": kept}).encode()


def _opening_time(browser: Browser, site: str, count: int) -> float:
    """From asking for the start page until its list has rows."""
    page = phone(browser)
    page.add_init_script(_NOTE_DRAWN)
    page.goto(f"{site}/mahjong/game")
    page.set_input_files(
        "#kept-file", {"name": "fuhan.json", "mimeType": "application/json", "buffer": _file_of(count)}
    )
    page.wait_for_selector("#kept-more")
    times = []
    for _ in range(_OPENINGS):
        page.goto(f"{site}/mahjong/game")
        page.wait_for_selector("#kept-more")
        times.append(float(page.evaluate("window.drawn")))
    page.context.close()
    return median(times)


def report() -> None:
    with serving() as server, launch_chromium() as browser:
        few, many = (_opening_time(browser, server.url, count) for count in _COUNTS)
    print(f"The device's list, CPU slowed {SLOWDOWN}x, median of {_OPENINGS}")
    print(f"  {_COUNTS[0]} games: {few:.0f} ms; {_COUNTS[1]:,}: {many:.0f} ms; ratio {many / few:.1f}, at most 3")


if __name__ == "__main__":
    report()
