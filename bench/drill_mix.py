"""How closely everyday drill hands resemble real play: python -m bench.drill_mix"""

import re
from collections import Counter
from random import Random

from app.drill.deal import Focus, deal
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import PRESETS
from bench.cases import four_player

HANDS = 20_000


def shares() -> dict[str, tuple[float, float]]:
    """For each feature, its share of real wins and of dealt hands."""
    cases = four_player("real-wins")
    real: Counter[str] = Counter()
    for case in cases:
        real.update([*case["expect"]["yaku"], f"{case['expect']['fu']} fu"])
        real["open"] += bool(re.search(r"\.(chi|pon|minkan|kakan)", case["url"]))
    dealt: Counter[str] = Counter()
    rng = Random(1)
    for _ in range(HANDS):
        hand, _, result = deal(rng, PRESETS["tenhou"], Focus.EVERYDAY)
        dealt.update([*(each.id for each in result.score.yaku), f"{result.score.value.fu} fu"])
        dealt["open"] += not hand.closed
    commonest = [name for name, _ in real.most_common() if name in YAKU][:10]
    return {name: (real[name] / len(cases), dealt[name] / HANDS) for name in (*commonest, "open", "30 fu", "40 fu")}


if __name__ == "__main__":
    print(f"{'':14}{'real':>8}{'dealt':>8}{'ratio':>8}")
    for name, (real, dealt) in shares().items():
        print(f"{name:14}{real:8.1%}{dealt:8.1%}{dealt / real:8.2f}")
