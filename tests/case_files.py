"""Files of cases: those in the project, and the larger ones in the folder that FUHAN_CASES names."""

import gzip
import json
import os
from pathlib import Path
from typing import Any

Case = dict[str, Any]


def read_cases(path: Path) -> list[Case]:
    data = path.read_bytes()
    return [json.loads(line) for line in (gzip.decompress(data) if path.suffix == ".gz" else data).splitlines()]


def real_cases(name: str) -> list[Case]:
    folder = os.environ.get("FUHAN_CASES")
    if not folder:
        raise SystemExit(f"Set FUHAN_CASES to the folder that holds {name}.jsonl.gz.")
    return read_cases(Path(folder) / f"{name}.jsonl.gz")
