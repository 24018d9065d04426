"""The real-game data, from the folder that FUHAN_CASES names."""

import gzip
import json
import os
from pathlib import Path
from typing import Any


def real_cases(name: str) -> list[dict[str, Any]]:
    folder = os.environ.get("FUHAN_CASES")
    if not folder:
        raise SystemExit("Set FUHAN_CASES to the folder that holds real-wins.jsonl.gz and real-games.jsonl.gz.")
    lines = gzip.decompress((Path(folder) / f"{name}.jsonl.gz").read_bytes()).splitlines()
    return [json.loads(line) for line in lines]


def four_player(name: str) -> list[dict[str, Any]]:
    """Cases under Tenhou's plain four-player rules, which the peers can score too."""
    return [
        case
        for case in real_cases(name)
        if "rule=tenhou&" in case["url"] and not any(f"&{key}=" in case["url"] for key in ("aka", "kuitan", "pao"))
    ]
