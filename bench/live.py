"""One worker and many live games, on loopback: python -m bench.live [SECONDS] (Linux)

Watchers and keepers ask as their scripts do, each on a connection of its own. Every game gets a hand far more often
than a real one does. Another process times the hand page, first on the idle server and then beside them.
Nothing is timed until everyone has arrived.
"""

import asyncio
import json
import os
import re
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import quantiles

from app.live import API, PAGE
from tests.serving import Server, serving
from tests.workers import worker_ids

SECONDS, GAMES, WATCHERS_OF_EACH = 60, 125, 4
WATCHER_WAITS, KEEPER_WAITS = 1.5, 2.0  # between polls, as in js/live/
SECONDS_A_HAND, HANDS_A_GAME = 20, 12
IDLE_SECONDS, ARRIVAL_SECONDS, SECONDS_BETWEEN_HAND_PAGES = 8, 10, 0.04
MOST_SECONDS_TO_BE_SEEN, MOST_SLOWING = 2, 2

GAME = "rule=mleague&length=south&p1=Tanaka&p2=Sato&p3=Suzuki&p4=Takahashi"
HANDS = ("ron.d1.w2-3h30f", "tsumo.r3.w3-2h40f", "draw.t14", "ron.r4.d2.w4-1h30f")
HAND_PAGE = "/mahjong/hand?rule=mleague&hand=234m567p22s678s34p&win=2p&riichi=1&honba={}"


@dataclass
class Run:
    port: int
    start: float  # of the timed part
    until: float
    statuses: Counter[int] = field(default_factory=Counter)
    sent: dict[tuple[str, int], float] = field(default_factory=dict)  # when each link's versions left their keeper
    delays: list[float] = field(default_factory=list)


class Phone:
    """Just enough HTTP, so that the load's own cost stays small."""

    def __init__(self, run: Run, streams: tuple[asyncio.StreamReader, asyncio.StreamWriter], key: str = "") -> None:
        self.run, (self.reader, self.writer) = run, streams
        self.headers = f"Authorization: Bearer {key}\r\n" if key else "Accept-Encoding: gzip, br\r\n"
        self.etag = ""

    async def ask(self, method: str, path: str, body: str = "") -> bytes:
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{self.headers}If-None-Match: {self.etag}\r\n"
        self.writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        reply = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        self.run.statuses[int(reply.split()[1])] += 1
        headers = dict(re.findall(r"^([\w-]+): (.*)\r$", reply, re.MULTILINE))
        self.etag = headers.get("etag", self.etag)
        return await self.reader.readexactly(int(headers.get("content-length", 0)))

    @property
    def version(self) -> int:
        return int(self.etag.removeprefix('W/"').partition("-")[0])


async def _watch(run: Run, id: str, seat: int, rng: Random) -> None:
    await asyncio.sleep(rng.uniform(0, WATCHER_WAITS))
    phone, seen = Phone(run, await asyncio.open_connection("127.0.0.1", run.port)), 0
    while time.monotonic() < run.until:
        await phone.ask("GET", f"{PAGE.path}{id}?near={seat}")
        if seen:
            run.delays += [time.monotonic() - run.sent[id, each] for each in range(seen + 1, phone.version + 1)]
        seen = phone.version
        await asyncio.sleep(WATCHER_WAITS)
    phone.writer.close()


async def _keep(run: Run, rng: Random, watchers: asyncio.TaskGroup) -> None:
    await asyncio.sleep(rng.uniform(0, ARRIVAL_SECONDS - 2 * WATCHER_WAITS))
    phone = Phone(run, await asyncio.open_connection("127.0.0.1", run.port), key=rng.randbytes(16).hex())
    played = rng.randrange(HANDS_A_GAME)

    async def publish(after: int) -> str:
        hands = "".join(f"&h={HANDS[hand % len(HANDS)]}" for hand in range((played + after) % HANDS_A_GAME))
        body = json.dumps({"kind": "game", "query": GAME + hands, "after": after})
        return str(json.loads(await phone.ask("PUT", API, body))["id"])

    id, version = await publish(after=0), 1
    for seat in range(1, WATCHERS_OF_EACH + 1):
        watchers.create_task(_watch(run, id, seat, rng))
    while time.monotonic() < run.until:
        await asyncio.sleep(KEEPER_WAITS)
        if time.monotonic() > run.start and rng.random() < KEEPER_WAITS / SECONDS_A_HAND:
            run.sent[id, version + 1] = time.monotonic()
            await publish(after=version)
            version += 1
        await phone.ask("GET", API)
    phone.writer.close()


def _hand_page_seconds(port: int, seconds: float, *, after: float = 0) -> list[float]:
    time.sleep(after)
    until, taken = time.monotonic() + seconds, list[float]()
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        while (start := time.monotonic()) < until:
            connection.request("GET", HAND_PAGE.format(len(taken) % 20), headers={"Accept-Encoding": "gzip, br"})
            reply = connection.getresponse()
            assert reply.read() and reply.status == 200
            taken.append(time.monotonic() - start)
            time.sleep(SECONDS_BETWEEN_HAND_PAGES)
    return taken


def _usage(server: Server) -> tuple[float, float]:
    """The worker's resident megabytes, and its seconds of processor time so far."""
    (worker,) = worker_ids(server)
    fields = Path(f"/proc/{worker}/stat").read_text().rpartition(")")[2].split()
    ticks, pages = int(fields[11]) + int(fields[12]), int(fields[21])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6, ticks / os.sysconf("SC_CLK_TCK")


async def _play(server: Server, seconds: int) -> tuple[Run, list[tuple[float, float]]]:
    start = time.monotonic() + ARRIVAL_SECONDS
    run = Run(server.port, start=start, until=start + seconds)
    async with asyncio.timeout(ARRIVAL_SECONDS + seconds + 20), asyncio.TaskGroup() as phones:
        for seed in range(GAMES):
            phones.create_task(_keep(run, Random(seed), phones))
        await asyncio.sleep(ARRIVAL_SECONDS)
        usage = [_usage(server)]
        for _ in range(6):
            await asyncio.sleep(seconds / 6)
            usage.append(_usage(server))
    return run, usage


def _median_and_95th(values: list[float]) -> tuple[float, float]:
    cuts = quantiles(values, n=100)
    return cuts[49], cuts[94]


def main(seconds: int) -> None:
    with serving() as server, ProcessPoolExecutor(1) as timer:
        idle = _median_and_95th(timer.submit(_hand_page_seconds, server.port, min(seconds, IDLE_SECONDS)).result())
        timing = timer.submit(_hand_page_seconds, server.port, seconds, after=ARRIVAL_SECONDS)
        run, usage = asyncio.run(_play(server, seconds))
        busy = _median_and_95th(timing.result())
    median, slowest = _median_and_95th(run.delays)
    memory, processor = zip(*usage, strict=True)
    print(f"{GAMES * WATCHERS_OF_EACH} watchers of {GAMES} games for {seconds} s; replies: {dict(run.statuses)}")
    verdict = "within" if slowest <= MOST_SECONDS_TO_BE_SEEN else "OVER"
    print(f"A change is seen after: median {median:.2f} s, 95th percentile {slowest:.2f} s ({verdict} 2)")
    print("The worker's memory, MB:", *(f"{each:.0f}" for each in memory))
    print(f"The worker's share of a core: {(processor[-1] - processor[0]) / seconds:.0%}")
    for name, before, beside in zip(("median", "95th percentile"), idle, busy, strict=True):
        verdict = "within" if beside <= MOST_SLOWING * before else "OVER"
        times = f"{before * 1000:.1f} ms idle, {beside * 1000:.1f} ms beside them"
        print(f"A hand page's {name}: {times}, {beside / before:.2f}× ({verdict} {MOST_SLOWING})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else SECONDS)
