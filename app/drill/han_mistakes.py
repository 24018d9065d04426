"""The common mistakes in counting a hand's han. One that changes how the hand is seen changes its fu as well."""

from collections.abc import Iterator
from typing import NamedTuple

from app.drill.deal import Dealt
from app.scoring.families import SIMPLES, WINDS
from app.scoring.fu import Wait, round_fu
from app.scoring.hand.facts import Facts
from app.scoring.hand.scorer import Reading
from app.scoring.hand.yaku import EVERY_YAKU, find_yaku
from app.scoring.tiles import KIND, dora_of, kinds_of

_PINFU_TSUMO_FU, _PINFU_RON_FU = 20, 30
_TAKEN_FOR = {"chinitsu": "honitsu", "junchan": "chanta", "ryanpeikou": "iipeikou"}


class HanMistake(NamedTuple):
    cause: str
    han: int  # what it adds
    yaku: str = ""  # the yaku or the kind of dora that it is about
    fu: int | None = None  # where it changes them


def han_mistakes(dealt: Dealt) -> Iterator[HanMistake]:
    """The likeliest first."""
    best = dealt.result.readings[0]
    yield from _of_calls(best)
    yield from _of_pinfu(best)
    yield from _of_ron_triplet(best)
    yield from _of_honours(best.facts)
    yield from _missed(best)
    yield from _of_indicators(dealt)
    yield from _undervalued(best)
    yield from _of_tanyao(best.facts)


def _gained(changed: Facts, facts: Facts) -> dict[str, int]:
    before = dict(find_yaku(facts))
    return {name: han - before.get(name, 0) for name, han in find_yaku(changed) if han > before.get(name, 0)}


def _of_calls(best: Reading) -> Iterator[HanMistake]:
    held = dict(best.yaku)
    for name, han in _gained(best.facts._replace(closed=True), best.facts).items():
        if name == "menzen_tsumo":
            yield HanMistake("open_tsumo", han)
        elif name != "pinfu":
            yield HanMistake("open_han" if name in held else "needs_closed", han, name)


def _of_pinfu(best: Reading) -> Iterator[HanMistake]:
    facts = best.facts
    tsumo = facts.situation.tsumo
    if "pinfu" in dict(best.yaku):
        # Without it a tsumo has its 2 fu. A ron keeps its 30, unless it is priced as any other closed ron is.
        for fu in (30,) if tsumo else (30, 40):
            yield HanMistake("missed_pinfu", -1, fu=fu)
        return
    faults = (facts.wait is not Wait.RYANMEN) + bool(facts.situation.values_of(facts.pair)) + (not facts.closed)
    if len(facts.runs) == 4 and faults == 1:
        yield HanMistake("not_pinfu", 1, fu=_PINFU_TSUMO_FU if tsumo else _PINFU_RON_FU)


def _of_ron_triplet(best: Reading) -> Iterator[HanMistake]:
    facts, count = best.facts, best.fu_count
    if count and facts.ron_triplet is not None and facts.concealed_triplets == 2:
        doubled = round_fu(count.raw + count.groups[facts.ron_triplet].fu)
        yield HanMistake("ron_triplet", EVERY_YAKU["sanankou"].closed, fu=doubled)


def _of_honours(facts: Facts) -> Iterator[HanMistake]:
    if any(not facts.situation.values_of(wind) for wind in facts.triplets & WINDS):
        yield HanMistake("guest_triplet", 1)
    if any(facts.situation.values_of(wind) == 2 for wind in facts.triplets):
        yield HanMistake("double_triplet", -1)
    if facts.situation.values_of(facts.pair):
        yield HanMistake("pair_yaku", 1)


def _missed(best: Reading) -> Iterator[HanMistake]:
    """Dora and the yaku that lie in the tiles are missed sooner than a riichi, which is listed first."""
    for name, han in reversed(best.yaku):
        if name not in EVERY_YAKU:
            yield from (HanMistake("missed", -missed, name) for missed in range(1, han + 1))
        elif name != "pinfu":
            yield HanMistake("missed", -han, name)


def _of_indicators(dealt: Dealt) -> Iterator[HanMistake]:
    situation, players = dealt.result.situation, dealt.result.rules.players
    indicators = [KIND[tile] for tile in (*situation.dora, *situation.ura)]
    held = [KIND[tile] for tile in dealt.hand.tiles]
    real = sum(held.count(dora_of(indicator, players)) for indicator in indicators)
    if alike := sum(indicators.count(kind) for kind in held):
        yield HanMistake("indicator", alike - real)
    if before := sum(indicators.count(dora_of(kind, players)) for kind in held):
        yield HanMistake("dora_before", before - real)


def _undervalued(best: Reading) -> Iterator[HanMistake]:
    for name, han in best.yaku:
        if name in _TAKEN_FOR:
            lesser = EVERY_YAKU[_TAKEN_FOR[name]].han(best.facts.closed, best.facts.rules)
            yield HanMistake("lesser_yaku", lesser - han, name)
        if name in EVERY_YAKU and han > 1:
            yield HanMistake("yaku_han", -1, name)


def _of_tanyao(facts: Facts) -> Iterator[HanMistake]:
    spoilt = [group for group in facts.groups if not SIMPLES.issuperset(kinds_of(group.tiles))]
    if len(spoilt) == 1 and not SIMPLES.isdisjoint(kinds_of(spoilt[0].tiles)):
        yield HanMistake("not_tanyao", 1)
