import json
from pathlib import Path

import pytest

from app.game.play import replay, why_over
from app.notation.game_log import parse_record
from app.scoring.presets import PRESETS
from bench.drill_mix import shares

FILES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
CASES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in FILES
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
]


def check(client, case):
    reply, expect = client.get(case["url"]), case["expect"]
    if "error" in expect:
        assert (reply.status_code, reply.json["error"]["code"]) == (400, expect["error"]), case["url"]
    else:
        assert {key: reply.json.get(key) for key in expect} == expect, case["url"]


@pytest.mark.parametrize("case", CASES)
def test_case(client, case):
    check(client, case)


@pytest.mark.parametrize(("name", "count"), [("real-wins", 30_758), ("real-games", 3_371)])
def test_real_play_agrees_with_the_server(client, real, name, count):
    cases = real(name)
    assert len(cases) == count
    for case in cases:
        check(client, case)


def test_the_end_is_suggested_where_real_games_ended(real):
    played_on = 0
    for case in real("real-games"):
        pairs = [pair.split("=") for pair in case["url"].partition("?")[2].split("&")]
        rules, winds = PRESETS[dict(pairs)["rule"]], 1 if dict(pairs)["length"] == "east" else 2
        steps = replay([parse_record(text) for key, text in pairs if key == "h"], rules)
        *earlier, last = [why_over(step, winds, rules) for step in steps]
        assert last, case["url"]
        played_on += any(earlier)
    # 13 went on after the leading last dealer was tenpai at a draw, and 2 after a whole extra wind.
    assert played_on == 15


def test_everyday_drills_resemble_real_play(real):
    found = shares()
    assert len(found) == 13
    assert {name: pair for name, pair in found.items() if not 1 / 1.5 <= pair[1] / pair[0] <= 1.5} == {}
