"""Every page and interface, timed against the baseline in one run: python -m bench.speed"""

from random import Random
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from flask import Flask
from werkzeug.test import create_environ

from app.server import create_site
from bench import baseline_app
from bench.cases import four_player
from bench.inputs import urls_by_row
from bench.timing import Job, seconds_each

WARM_UP = 0.1  # of each row, for templates to compile
MOST_CARD_SECONDS = 0.040


class Target(NamedTuple):
    most: float  # times the time of
    row: str = "Baseline"


TARGETS = {
    "Hand page": Target(1 / 2),
    "Hand page, live update": Target(1 / 2.5),
    "Hand JSON": Target(1 / 5),
    "13 tiles": Target(2),
    "14 tiles": Target(2),
    "14 tiles of one suit": Target(2),
    "Nine-gates waits": Target(2),
    "10-game sheet": Target(1),
    "300-game league": Target(10, "30-game league"),
}


def request(app: Flask, url: str, compressed: bool = False) -> Job:
    """One call of the WSGI application."""
    parts = urlsplit(url)
    headers = {"Accept-Encoding": "gzip, br"} if compressed else {}
    environ = create_environ(parts.path, query_string=parts.query, headers=headers)

    def start_response(status: str, *_: Any) -> Any:
        assert status[:3] in ("200", "303"), f"{status} for {url}"

    return lambda: b"".join(app(dict(environ), start_response))


def report() -> None:
    app = create_site()
    rows = {
        name: [request(baseline_app.app if name == "Baseline" else app, url, "compressed" in name) for url in urls]
        for name, urls in urls_by_row(Random(0), four_player("real-wins")).items()
    }
    times = seconds_each(rows, WARM_UP)
    print(f"{'Request':32}{'ms':>7}{'speed':>8}{'time':>8}   (against the baseline)")
    for name, seconds in times.items():
        ratio = times["Baseline"] / seconds
        print(f"{name:32}{seconds * 1000:7.2f}{ratio:7.2f}x{1 / ratio:7.1f}x   {_against_target(name, times)}".rstrip())


def _against_target(name: str, times: dict[str, float]) -> str:
    if name.endswith("card"):
        most = MOST_CARD_SECONDS
    elif name in TARGETS:
        most = TARGETS[name].most * times[TARGETS[name].row]
    else:
        return ""
    return f"{'within' if times[name] <= most else 'OVER'} its {most * 1000:.2f} ms"


if __name__ == "__main__":
    report()
