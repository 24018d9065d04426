"""How well and how fast photos are read: `python -m bench.photo [LABELS.jsonl]`. docs/photo.md has the figures."""

import json
from argparse import ArgumentParser
from collections import Counter
from contextlib import closing
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from app.photo.looking import Look
from app.photo.pictures import open_picture
from app.photo.reading import is_sure, read_hand
from app.photo.seen import BACK, WHOLE, Frame
from app.scoring.presets import PRESETS
from app.scoring.tiles import CODES, KIND
from app.server import create_site
from tests.photo.drawing import saved, table, with_books
from tests.serving import Server, serving

Label = tuple[str, float, float, float, float]  # the tile, its centre and its size


def read_tiles(file: Path) -> list[tuple[str, Frame, bool]]:
    """Each face that the page would show. The labels call a red five a five."""
    with file.open("rb") as opened:
        reading = read_hand(Look(open_picture(opened), WHOLE), PRESETS["tenhou"])
    if reading is None:
        return []
    faces = [(place, tile) for place, tile in enumerate(reading.tiles) if tile != BACK]
    return [(CODES[KIND[tile]], reading.seen[place].box, is_sure(reading, place)) for place, tile in faces]


def compare(read: list[tuple[str, Frame, bool]], labels: list[Label]) -> Counter[str]:
    """A tile answers to the nearest label whose box holds its centre, and each label is answered once."""
    counts, waiting = Counter(tiles=len(labels)), list(labels)
    for code, (left, top, right, bottom), sure in read:
        x, y = (left + right) / 2, (top + bottom) / 2
        around = [label for label in waiting if abs(label[1] - x) < label[3] / 2 and abs(label[2] - y) < label[4] / 2]
        outcome = "false"
        if around:
            label = min(around, key=lambda label: abs(complex(label[1] - x, label[2] - y)))
            waiting.remove(label)
            outcome = "right" if label[0] == code else "wrong"
        counts[outcome] += 1
        counts[f"{outcome} and doubtful"] += not sure
    counts["missing"] = len(waiting)
    return counts


def accuracy(records: list[dict[str, Any]], folder: Path) -> None:
    total: Counter[str] = Counter()
    perfect = 0
    for record in records:
        counts = compare(read_tiles(folder / record["file"]), record["tiles"])
        total += counts
        faults = {fault: counts[fault] for fault in ("wrong", "missing", "false") if counts[fault]}
        perfect += not faults
        if faults:
            print(record["file"], faults)
    print(f"Tiles right: {total['right']} of {total['tiles']} ({total['right'] / total['tiles']:.1%})")
    print(f"Photos without a fault: {perfect} of {len(records)} ({perfect / len(records):.1%})")
    print(f"Missing: {total['missing']}")
    for outcome in ("wrong", "false", "right"):
        print(f"{outcome.capitalize()}: {total[outcome]}, of which marked doubtful: {total[f'{outcome} and doubtful']}")


def speed() -> None:
    """Processor time of whole requests, and the peak memory of a server that has read the largest pictures."""
    hand = with_books(table("19m37z28p", "23405m67s 8s 7'77z _22p_"))
    client = create_site().test_client()
    for name, picture in (("a hand", hand), ("no whole hand", table("19m37z28p", "4z9s1p3m", "23405m67s"))):
        content, times = saved(picture, quality=85), []
        for _ in range(11):
            started = process_time()
            client.post("/mahjong/photo/read", data={"photo": (BytesIO(content), "photo")})
            times.append(process_time() - started)
        print(f"1,600 px, {name}: {median(times[1:]) * 1000:.0f} ms (the first: {times[0] * 1000:.0f} ms)")
    largest = {"JPEG": (8160, 6144), "WEBP": (4160, 3120), "PNG": (8064, 6048)}
    with serving() as server:
        print(f"Worker before any photo: {_peak_megabytes(server)} MB")
        for kind, size in (("JPEG", hand.size), *largest.items()):
            _upload(server, saved(hand.resize(size), kind))
            print(f"Worker's peak after a {kind} of {size[0]:,} px: {_peak_megabytes(server)} MB")


def _upload(server: Server, content: bytes) -> None:
    boundary, body = encode_multipart({"photo": FileStorage(BytesIO(content), "photo")})
    with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        connection.request("POST", "/mahjong/api/photo", body, headers)
        assert "hand" in json.load(connection.getresponse())


def _peak_megabytes(server: Server) -> int:
    """Of the largest process that the server has started. Linux only."""
    lists = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    statuses = [Path(f"/proc/{child}/status").read_text() for each in lists for child in each.read_text().split()]
    return max(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) * 1024 // 1_000_000


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("labels", nargs="?", type=Path, help="measure the accuracy on these photos, and not the speed")
    if labels := parser.parse_args().labels:
        accuracy([json.loads(line) for line in labels.read_text(encoding="utf-8").splitlines()], labels.parent)
    else:
        speed()
