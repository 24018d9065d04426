"""A minute of mixed load on loopback, beside idle connections, and then SIGTERM: python -m bench.load (Linux)"""

import socket
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from random import Random
from statistics import quantiles

from bench.cases import four_player
from bench.server import Server, serving
from bench.speed import game_in_last_hand, urls_by_row

SECONDS, CONNECTIONS, IDLE = 60, 64, 50


def _client(port: int, urls: list[str], seed: int, until: float) -> list[tuple[str, float]]:
    rng, seen = Random(seed), []
    with closing(HTTPConnection("127.0.0.1", port, timeout=10)) as connection:
        while (start := time.monotonic()) < until:
            try:
                connection.request("GET", rng.choice(urls), headers={"Accept-Encoding": "gzip, br"})
                reply = connection.getresponse()
                reply.read()
                outcome = str(reply.status)
            except (OSError, HTTPException) as error:
                outcome = type(error).__name__
                connection.close()
            seen.append((outcome, time.monotonic() - start))
    return seen


def _worker_megabytes(server: Server) -> float:
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return sum(int(Path(f"/proc/{child}/statm").read_text().split()[1]) for child in children) * 4096 / 1e6


def replies_after_sigterm(server: Server, requests: int = 20) -> list[int]:
    """Send slow requests, stop the server while it works on them, and read what comes back."""
    with ExitStack() as stack:
        connections = [stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port))) for _ in range(requests)]
        for connection in connections:  # once answered, a connection has certainly been accepted
            connection.request("GET", "/healthz")
            connection.getresponse().read()
        for seed, connection in enumerate(connections):
            connection.request("GET", game_in_last_hand(Random(seed), 200))
        time.sleep(0.1)
        server.process.terminate()
        replies = [connection.getresponse() for connection in connections]
        return [reply.status for reply in replies if reply.read().rstrip().endswith(b"</html>")]


def main() -> None:
    rows = urls_by_row(Random(0), four_player("real-wins"))
    urls = [url for name, row in rows.items() if name != "Baseline" for url in row]
    with serving() as server, ExitStack() as stack, ThreadPoolExecutor(CONNECTIONS) as pool:
        for index in range(IDLE):  # half say nothing, and half stop in the middle of a request
            idle = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            idle.sendall(b"GET /mahjong/ HTTP/1.1\r\nHost: a" * (index % 2))
        until = time.monotonic() + SECONDS
        clients = [pool.submit(_client, server.port, urls, seed, until) for seed in range(CONNECTIONS)]
        memory = []
        for _ in range(SECONDS // 10):
            time.sleep(10)
            memory.append(f"{_worker_megabytes(server):.0f}")
        seen = [each for client in clients for each in client.result()]
        cuts = quantiles([seconds * 1000 for _, seconds in seen], n=100)
        print(f"{len(seen):,} requests in {SECONDS} s on {CONNECTIONS} connections, beside {IDLE} idle ones")
        print("Outcomes:", dict(Counter(outcome for outcome, _ in seen)))
        print(f"Latency: median {cuts[49]:.0f} ms, 99th percentile {cuts[98]:.0f} ms")
        print("Worker memory every 10 s, MB:", ", ".join(memory))
        finished = replies_after_sigterm(server)
        print(f"After SIGTERM: {finished.count(200)} of 20 requests finished, exit status {server.process.wait(10)}")


if __name__ == "__main__":
    main()
