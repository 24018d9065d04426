"""Requests and scoring, timed against their peers in one run."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations, product
from random import Random
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit

from flask import Flask
from werkzeug.test import create_environ

from app.factory import create_app
from app.scoring.hand.scorer import score_hand
from app.scoring.presets import PRESETS
from bench import baseline_app
from bench.cases import four_player
from bench.peer import parse, peer_call

REQUESTS = 1500  # for each row, each on a hand of its own
WARM_UP = 100
ROUNDS = 15  # the rows take turns, so that a busy moment on the machine falls on all of them

Job = Callable[[], object]


def request(app: Flask, url: str, compressed: bool = False) -> Job:
    """One call of the WSGI application."""
    parts = urlsplit(url)
    headers = {"Accept-Encoding": "gzip, br"} if compressed else {}
    environ = create_environ(parts.path, query_string=parts.query, headers=headers)

    def start_response(status: str, *_: Any) -> Any:
        assert status[:3] in ("200", "303"), f"{status} for {url}"

    return lambda: b"".join(app(dict(environ), start_response))


def seconds_each(rows: dict[str, list[Job]]) -> dict[str, float]:
    totals = dict.fromkeys(rows, 0.0)
    for jobs in rows.values():
        for job in jobs[:WARM_UP]:
            job()
    for turn in range(ROUNDS):
        for name, jobs in rows.items():
            batch = jobs[WARM_UP + turn :: ROUNDS]
            start = perf_counter()
            for job in batch:
                job()
            totals[name] += perf_counter() - start
    return {name: totals[name] / (len(jobs) - WARM_UP) for name, jobs in rows.items()}


def game_in_last_hand(rng: Random, hands: int) -> str:
    """Seven wins by the next dealer reach South 4; draws with the dealer tenpai make up the length."""
    log = []
    for dealer in range(7):
        winner = (dealer + 1) % 4 + 1
        log += [f"draw.t{dealer % 4 + 1}"] * ((hands - 7 + dealer) // 7)
        log.append(f"ron.d{winner % 4 + 1}.w{winner}-{rng.randint(1, 4)}h{rng.choice((30, 40, 50))}f.r{winner}")
    return "/mahjong/game?rule=tenhou&length=south&h=" + "&h=".join(log)


def _calculator_query(rng: Random, case: dict[str, Any]) -> str:
    expect = case["expect"]
    return (
        f"rule={rng.choice(list(PRESETS))}&fu={expect['fu'] or 30}&han={expect['han'] or 'y1'}&oya={rng.randrange(2)}"
        f"&agari={rng.choice(('ron', 'tsumo'))}&honba={rng.randrange(4)}&sticks={rng.randrange(3)}"
    )


def urls_by_row(rng: Random, cases: list[dict[str, Any]]) -> dict[str, Sequence[str]]:
    count = REQUESTS + WARM_UP
    cases = [case for case in cases if "kokushi" not in str(case["expect"])]  # the baseline fails on these
    fresh = iter(rng.sample(cases, len(cases)))

    def hands(pattern: str) -> list[str]:
        return [pattern.format(urlsplit(next(fresh)["url"]).query) for _ in range(count)]

    def with_rules(*paths: str) -> list[str]:
        every = [f"{path}rule={rule}&lang={lang}" for path, rule, lang in product(paths, PRESETS, ("ja", "en"))]
        return rng.choices(every, k=count)

    scores = [_calculator_query(rng, case) for case in cases[: 3 * count]]
    gates = [
        f"/mahjong/hand?hand=1112345678999{suit}&seat={seat}&round={wind}&honba={honba}"
        for suit, (seat, wind), honba in product("mps", permutations("ESWN", 2), range(12))
    ]
    guides = [f"/mahjong/guide/{name}?" for name in ("scoring", "fu", "yaku", "rules", "faq")]
    return {
        "Baseline": hands("/?{}"),
        "Hand page, whole": hands("/mahjong/hand?{}"),
        "Hand page, compressed": hands("/mahjong/hand?{}"),
        "Hand page, live update": hands("/mahjong/hand?{}&part=result"),
        "Hand JSON": hands("/mahjong/api/hand?{}"),
        "Calculator": [f"/mahjong/?{query}" for query in scores[0::3]],
        "Calculator, live update": [f"/mahjong/?{query}&part=result" for query in scores[1::3]],
        "Calculator JSON": [f"/mahjong/api/score?{query}" for query in scores[2::3]],
        "Tables": with_rules("/mahjong/table?", "/mahjong/table?all=1&"),
        "Guides": with_rules(*guides),
        # A house rule that was never seen before defeats the guides' cache.
        "Guides, first view": [f"{guides[n % 5]}uma={n // 100}-{100 + n % 100}" for n in range(250)],
        "Hand picture": hands("/mahjong/hand.svg?{}"),
        "Drill question": hands("/mahjong/practice?kind=hand&{}"),
        "Drill answer": hands("/mahjong/practice?kind=hand&{}&answer=1000/2000"),
        "Dealing a question": with_rules("/mahjong/practice?kind=hand&"),
        "Nine-gates waits": gates,
        "20-hand game, last hand": [game_in_last_hand(rng, 20) for _ in range(400)],
        "200-hand game, last hand": [game_in_last_hand(rng, 200) for _ in range(160)],
        "20-hand game, live update": [game_in_last_hand(rng, 20) + "&riichi=1&part=result" for _ in range(400)],
        "20-hand game, QR code": [game_in_last_hand(rng, 20).replace("/game", "/game.svg") for _ in range(160)],
        "20-hand game, JSON": [game_in_last_hand(rng, 20).replace("/game", "/api/game") for _ in range(400)],
    }


def report() -> None:
    app, cases = create_app(), four_player("real-wins")
    rows = {
        name: [request(baseline_app.app if name == "Baseline" else app, url, "compressed" in name) for url in urls]
        for name, urls in urls_by_row(Random(0), cases).items()
    }
    times = seconds_each(rows)
    print(f"{'Request':30}{'ms':>7}{'speed':>8}{'time':>8}   (against the baseline)")
    for name, seconds in times.items():
        ratio = times["Baseline"] / seconds
        print(f"{name:30}{seconds * 1000:7.2f}{ratio:7.1f}x{1 / ratio:7.1f}x")

    hands, tenhou = [parse(app, case["url"]) for case in cases], PRESETS["tenhou"]
    ours: list[Job] = [partial(score_hand, hand, situation, tenhou) for hand, situation in hands]
    times = seconds_each({"fuhan": ours, "mahjong": [peer_call(*each) for each in hands]})
    print(
        f"\nScoring {len(hands):,} real hands once each: {times['fuhan'] * 1e6:.1f} µs against "
        f"{times['mahjong'] * 1e6:.1f} µs for mahjong, {times['mahjong'] / times['fuhan']:.1f}x"
    )
