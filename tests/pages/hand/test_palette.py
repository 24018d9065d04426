"""The palette's script must know which tiles are left before a reply comes, so it is held to the scorer."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path
from random import Random

from app.notation.hand import parse_hand, parse_tiles, with_win
from app.pages.hand.palette import table_of
from app.present.language import TEXT
from app.scoring.hand.legality import check
from app.scoring.hand.model import Situation
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.rules import RedFives

RACK = Path(__file__).parents[3] / "app/static/js/hand/rack.js"
PLAY = f"""
import * as racks from "{RACK.as_uri()}";
const [table, hands] = JSON.parse(process.argv[1]);
function played(taps) {{
  let rack = racks.EMPTY;
  return taps.map(([mode, tile]) => {{
    const before = racks.asValues(rack);
    const next =
      mode === "dora" ? racks.addIndicator(rack, table, mode, tile) : racks.add(rack, table, {{ mode, tile }});
    rack = next ?? rack;
    return [mode, tile, before, next && racks.asValues(next)];
  }});
}}
console.log(JSON.stringify(hands.flatMap(played)));
"""


def play(table, hands):
    command = ["node", "--input-type=module", "--eval", PLAY, json.dumps([table, hands])]
    return json.loads(subprocess.run(command, capture_output=True, check=True, text=True).stdout)


def is_legal(hand, dora, rules):
    try:
        check(with_win(parse_hand(hand)), Situation(dora=parse_tiles(dora)), rules)
    except Refusal:
        return False
    return len(parse_tiles(dora)) <= 5


def test_the_script_allows_just_the_tiles_that_the_scorer_does():
    random, refused = Random(0), 0
    rule_sets = [PRESETS["mleague"], PRESETS["tenhou3"], replace(PRESETS["mleague"], aka=RedFives.ANY)]
    for rules in rule_sets:
        tiles = ["3m", "5m", "0m", "4p", "5p", "0p", "9s", "4z", "5z"]
        modes = [*TEXT["en"].palette.mode, "dora", *["single"] * 12]
        hands = [[(random.choice(modes), random.choice(tiles)) for _ in range(30)] for _ in range(20)]
        for mode, tile, before, after in play(table_of(Situation(), rules), hands):
            if after:
                assert is_legal(after["hand"], after["dora"], rules), after
            elif mode == "single":
                refused += 1
                assert not is_legal(f"{tile}.{before['hand']}", before["dora"], rules), (before, tile)
    assert refused > 100
