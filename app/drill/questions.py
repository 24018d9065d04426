"""Which hand to ask about, and what it is there to teach."""

from enum import StrEnum
from random import Random

from app.drill.deal import Dealt, Focus, deal
from app.scoring.calculator import Score
from app.scoring.hand.scorer import HandScore
from app.scoring.rules import Rules

_MOST_DEALS = 300  # a topic can be out of reach, such as a limit hand in a question about fu
TRAPS = ("ron_triplet", "readings", "pinfu_tsumo", "open_minimum", "just_over")
TOPICS = (*TRAPS, "kan", "seven_pairs", "rare_value", "limit", "dealer", "tsumo", "ron")


class Ask(StrEnum):
    POINTS = "points"  # from fu and han
    FU = "fu"
    HAND = "hand"  # han, fu and points


def topics(score: Score, result: HandScore | None = None) -> list[str]:
    """What a question tests, the most particular first."""
    count, win = score.fu_count, score.payment.win
    reasons = {item.reason.removesuffix("19") for item in count.items} if count else set()
    present = {
        "ron_triplet": "ron_anko" in reasons,
        "readings": result and len({reading.rank[0] for reading in result.readings}) > 1,
        "pinfu_tsumo": "pinfu_tsumo" in reasons,
        "open_minimum": "open_minimum" in reasons,
        "just_over": count and count.raw > 30 and count.raw % 10 == 2,  # two fu decide the next ten
        "kan": reasons & {"minkan", "ankan"},
        "seven_pairs": "chiitoitsu" in reasons,
        "rare_value": score.value.decided_by or (score.value.formula and score.value.fu not in (30, 40)),
        "limit": score.value.limit,
        "dealer": win.dealer,
        "tsumo": win.tsumo,
        "ron": not win.tsumo,
    }
    return [topic for topic in TOPICS if present[topic]]


def choose(rng: Random, rules: Rules, ask: Ask, focus: Focus, topic: str | None = None) -> Dealt:
    if ask == Ask.POINTS and focus != Focus.EVERYDAY:  # the tiles are not shown, so only the figures can be hard
        topic = topic or "rare_value"
    elif focus == Focus.KANS:
        topic = topic or "kan"
    elif focus == Focus.TRAPS:
        topic = topic or rng.choice(TRAPS)
    deals = 0
    while True:
        dealt = deal(rng, rules, focus)
        deals += 1
        if ask == Ask.FU and dealt.result.score.value.limit:
            continue  # the fu would not matter
        if not topic or deals > _MOST_DEALS or topic in topics(dealt.result.score, dealt.result):
            return dealt
