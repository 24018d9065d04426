from dataclasses import replace
from itertools import product
from random import Random

import pytest

from app.scoring.calculator import Shape
from app.scoring.fu import PairKind, SetKind, Wait
from app.scoring.hand.least_han import least_han
from app.scoring.hand.local_yaku import LOCAL
from app.scoring.hand.scorer import readings_of
from app.scoring.presets import PRESETS
from app.scoring.tiles import COPIES, count_kinds
from app.scoring.value import Size
from tests.scoring.rare_hands import rare_hand


@pytest.mark.parametrize(
    ("sets", "pair", "wait", "tsumo", "size", "yaku"),
    [
        ("run run run run", "plain", "kanchan", False, Size(han=1), ""),
        ("run run run run", "plain", "ryanmen", True, Size(han=2), "menzen_tsumo pinfu"),
        ("chi run run run", "plain", "ryanmen", True, Size(han=1), ""),
        ("anko anko anko anko", "plain", "shanpon", False, Size(han=4), "toitoi sanankou"),
        ("anko anko anko anko", "plain", "shanpon", True, Size(yakuman=1), "suuankou"),
        ("anko anko anko anko", "plain", "tanki", False, Size(yakuman=2), "suuankou_tanki"),
        ("minkan minkan19 ankan run", "plain", "tanki", False, Size(han=2), "sankantsu"),
        ("pon19 pon19 pon19 anko19", "plain", "tanki", False, Size(han=2), "toitoi"),
        ("pon19 pon19 pon19 anko19", "value", "tanki", False, Size(han=4), "toitoi honroutou"),
        ("pon19 pon19 pon19 run", "value", "penchan", False, Size(han=1), "chanta"),
    ],
)
def test_what_the_sets_prove(sets, pair, wait, tsumo, size, yaku):
    shape = Shape(sets=tuple(map(SetKind, sets.split())), pair=PairKind(pair), wait=Wait(wait))
    least = least_han(shape, tsumo, PRESETS["majsoul"])
    assert (least.size, [each.id for each in least.yaku]) == (size, yaku.split())


def test_seven_pairs():
    assert least_han(Shape(seven_pairs=True), True, PRESETS["wrc"]).yaku == (("menzen_tsumo", 1), ("chiitoitsu", 2))


def test_no_real_hand_is_worth_less():
    rng, rules, checked = Random(2), PRESETS["wrc"], 0
    for _ in range(4000):
        hand, situation = rare_hand(rng)
        if max(count_kinds(hand.tiles)) > COPIES:
            continue
        for reading in readings_of(hand, situation._replace(riichi=0, dora=()), rules):
            if reading.fu_count and len(reading.groups) == 5:
                *sets, pair = [item.reason.removeprefix("ron_") for item in reading.fu_count.groups]
                shape = Shape(sets=tuple(map(SetKind, sets)), pair=PairKind(pair), wait=reading.wait)
                least = least_han(shape, situation.tsumo, rules)
                assert sum(dict(least.yaku).values()) <= sum(dict(reading.yaku).values()), (hand, situation)
                checked += 1
    assert checked > 1000


def test_the_stand_in_tiles_form_no_local_yaku():
    plain = PRESETS["majsoul"]
    private = replace(plain, local=frozenset(LOCAL), min_han=2)
    for sets in product((SetKind.RUN, SetKind.PON, SetKind.PON19), repeat=4):
        shape = Shape(sets=sets, pair=PairKind.VALUE, wait=Wait.TANKI)
        assert least_han(shape, True, private) == least_han(shape, True, plain)
