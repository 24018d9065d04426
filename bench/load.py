"""Mixed load on loopback, beside idle connections, and then SIGTERM: python -m bench.load [SECONDS] (Linux)"""

import re
import socket
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import Random
from statistics import quantiles
from typing import NamedTuple

from bench.cases import four_player
from bench.inputs import urls_by_row
from tests.serving import Server, serving
from tests.workers import replies_after_sigterm, worker_ids

SECONDS, CONNECTIONS, IDLE = 60, 64, 50
MOST_MEGABYTES = 150
REFUSED_SHARE = 0.2
# Each is sent with text that no other request has, so that a cache keyed by it would show in the memory.
REFUSED = (
    "?fu={}", "?rule={}", "score.png?han={}", "table?kiriage={}", "rules?uma={}", "hand?hand={}", "hand?dora={}",
    "hand.png?hand={}", "api/hand?win={}", "api/shanten?hand={}", "game?h={}", "game?p1={}", "sheet?p=A&g={}",
    "practice?kind={}", "guide/fu?rule={}", "guide/yaku?uma={}", "guide/rules?b={}", "guide/{}",
)  # fmt: skip
REFUSED_LENGTHS = (40, 190, 3000, 33_000)


class Outcome(NamedTuple):
    was_valid: bool
    status: str
    seconds: float


def _refused_url(rng: Random) -> str:
    return "/mahjong/" + rng.choice(REFUSED).format("x" + rng.randbytes(rng.choice(REFUSED_LENGTHS) // 2).hex())


def _client(port: int, urls: list[str], seed: int, until: float) -> list[Outcome]:
    rng, seen = Random(seed), []
    with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        while time.monotonic() < until:
            is_valid = rng.random() >= REFUSED_SHARE
            url = rng.choice(urls) if is_valid else _refused_url(rng)
            start = time.monotonic()
            try:
                connection.request("GET", url, headers={"Accept-Encoding": "gzip, br"})
                reply = connection.getresponse()
                reply.read()
                status = str(reply.status)
            except (OSError, HTTPException) as error:
                status = type(error).__name__
                connection.close()
            seen.append(Outcome(is_valid, status, time.monotonic() - start))
    return seen


def _peak_megabytes(server: Server) -> float:
    (worker,) = worker_ids(server)
    (kilobytes,) = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{worker}/status").read_text())
    return int(kilobytes) * 1024 / 1e6


def main(seconds: int) -> None:
    rows = urls_by_row(Random(0), four_player("real-wins"))
    urls = [url for name, row in rows.items() if name != "Baseline" for url in row]
    with serving() as server, ExitStack() as stack, ThreadPoolExecutor(CONNECTIONS) as pool:
        for index in range(IDLE):  # half say nothing, and half stop in the middle of a request
            idle = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            idle.sendall(b"GET /mahjong/ HTTP/1.1\r\nHost: a" * (index % 2))
        until = time.monotonic() + seconds
        clients = [pool.submit(_client, server.port, urls, seed, until) for seed in range(CONNECTIONS)]
        memory = []
        for _ in range(6):
            time.sleep(seconds / 6)
            memory.append(_peak_megabytes(server))
        seen = [each for client in clients for each in client.result()]
        print(f"{len(seen):,} requests in {seconds} s on {CONNECTIONS} connections, beside {IDLE} idle ones")
        for name, was_valid in (("Valid", True), ("Refused", False)):
            print(f"{name} input:", dict(Counter(each.status for each in seen if each.was_valid == was_valid)))
        cuts = quantiles([each.seconds * 1000 for each in seen], n=100)
        print(f"Latency: median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms")
        verdict = "within" if memory[-1] < MOST_MEGABYTES else "OVER"
        print("The worker's peak memory, MB:", *(f"{each:.0f}" for each in memory), f"({verdict} {MOST_MEGABYTES})")
        finished = replies_after_sigterm(server)
        print(f"After SIGTERM: {finished.count(200)} of 20 requests finished, exit status {server.process.wait(10)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else SECONDS)
