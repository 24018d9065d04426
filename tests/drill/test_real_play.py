"""Everyday drill hands against real wins. `pytest -s` prints the table."""

import re
from collections import Counter
from random import Random

from app.drill.deal import Focus, deal
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import PRESETS

HANDS = 10_000
MOST_APART = 1.5


def test_everyday_hands_resemble_real_play(real):
    wins = [case for case in real("real-wins") if re.search("rule=tenhou&(?!.*(aka|kuitan)=)", case["url"])]
    played = Counter()
    for case in wins:
        played.update([*case["expect"]["yaku"], f"{case['expect']['fu']} fu"])
        played["open"] += bool(re.search(r"\.(chi|pon|minkan|kakan)", case["url"]))

    dealt = Counter()
    rng = Random(1)
    for _ in range(HANDS):
        hand, _, result = deal(rng, PRESETS["tenhou"], Focus.EVERYDAY)
        dealt.update([*(each.id for each in result.score.yaku), f"{result.score.value.fu} fu"])
        dealt["open"] += not hand.closed

    commonest_yaku = [name for name, _ in played.most_common() if name in YAKU][:10]
    assert len(commonest_yaku) == 10
    for name in (*commonest_yaku, "open", "30 fu", "40 fu"):
        real_share, dealt_share = played[name] / len(wins), dealt[name] / HANDS
        print(f"{name:14} real {real_share:6.1%}  dealt {dealt_share:6.1%}")
        assert 1 / MOST_APART <= dealt_share / real_share <= MOST_APART, name
