from pathlib import Path

import pytest

from app.game.course import Length, ending_after, replay
from app.game.record import State
from app.notation.game_log import parse_record
from app.scoring.presets import PRESETS
from tests.case_files import read_cases

FOLDER = Path(__file__).parent / "cases"
# Each file and its number of cases, so that none can go missing unnoticed
OWN = {
    "game-faults.jsonl": 2,
    "house-rules.jsonl.gz": 800,
    "known-faults.jsonl": 61,
    "local-yaku.jsonl": 46,
    "misreads.jsonl": 12,
    "misreads-2.jsonl": 4,
    "printed-tables.jsonl": 456,
    "release-1.0.jsonl.gz": 1600,
    "release-1.1.jsonl.gz": 2000,
    "typed-hands.jsonl": 20,
    "typed-zh-ko.jsonl": 18,
    "unfinished-hands.jsonl.gz": 307,
    "wareme.jsonl.gz": 300,
    "worked-hands.jsonl": 16,
    "worked-scores.jsonl": 39,
}
LARGER = {"real-wins": 30_758, "real-games": 3_371, "real-sheets": 263, "house-rules": 1_026, "unfinished-hands": 4_000}


def disagreements(client, cases):
    """Keys that a case leaves out are free."""
    found = []
    for case in cases:
        reply, expect = client.get(case["url"]), case["expect"]
        if reply.status_code == 400:
            got = {"error": reply.json["error"]["code"]}
        else:
            got = {key: reply.json.get(key) for key in expect}
        if got != expect:
            found.append({"url": case["url"], "expected": expect, "got": got})
    return found


@pytest.mark.parametrize("name", sorted({path.name for path in FOLDER.glob("*.jsonl*")} | OWN.keys()))
def test_own_cases(client, name):
    cases = read_cases(FOLDER / name)
    assert len(cases) == OWN[name]
    assert disagreements(client, cases) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", LARGER)
def test_larger_sets(client, real, name):
    cases = real(name)
    assert len(cases) == LARGER[name]
    assert disagreements(client, cases) == []


def test_the_end_is_suggested_where_real_games_ended(real):
    played_on = 0
    for case in real("real-games"):
        pairs = [pair.split("=") for pair in case["url"].partition("?")[2].split("&")]
        rules, length = PRESETS[dict(pairs)["rule"]], Length(dict(pairs)["length"])
        records = tuple(parse_record(text) for key, text in pairs if key == "h")
        steps = replay(State.opening(rules), records, rules).steps
        *earlier, last = [ending_after(step, length, rules) for step in steps]
        assert last, case["url"]
        played_on += any(earlier)
    # 13 went on after the leading last dealer was tenpai at a draw, and 2 after a whole extra wind.
    assert played_on == 15
