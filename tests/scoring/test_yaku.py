from dataclasses import replace
from random import Random

import pytest

from app.scoring.hand.scorer import rank, readings_of
from app.scoring.hand.yaku import YAKU, worth_testing
from app.scoring.payment import Win
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.rules import SanmaTsumo
from app.scoring.tiles import COPIES, count_kinds
from app.scoring.value import value_of
from tests.helpers import score
from tests.scoring.rare_hands import rare_hand

PLAIN = "123m 456p 789s 99m 24s 3s"
TSUMO = {"tsumo": True}

# For each yaku: a hand that has it, and one that nearly does. A dict is the situation.
PAIRS = {
    "riichi": ((PLAIN, {"riichi": 1}), (PLAIN, {"riichi": 2})),
    "double_riichi": ((PLAIN, {"riichi": 2}), (PLAIN, {"riichi": 1})),
    "ippatsu": ((PLAIN, {"riichi": 1, "events": "ippatsu"}), (PLAIN, {"riichi": 1})),
    "menzen_tsumo": (("123m 789s 99m 24s ankan4444p 3s", TSUMO), ("123m 789s 99m 24s pon555z 3s", TSUMO)),
    "haitei": ((PLAIN, {**TSUMO, "events": "haitei"}), (PLAIN, {"events": "houtei"})),
    "houtei": ((PLAIN, {"events": "houtei"}), (PLAIN, {**TSUMO, "events": "haitei"})),
    "rinshan": (
        ("123m 789s 99m 24s ankan4444p 3s", {**TSUMO, "events": "rinshan"}),
        ("123m 789s 99m 24s ankan4444p 3s", TSUMO),
    ),
    "chankan": ((PLAIN, {"events": "chankan"}), (PLAIN, {"events": "houtei"})),
    "pinfu": ("123m 456p 789s 33z 23s 4s", "123m 456p 789s 22z 23s 4s"),
    "tanyao": ("234m 456p 678s 88m 23s 4s", "234m 456p 678s 88m 23s 1s"),
    "iipeikou": ("112233m 789s 99p 24s 3s", "123m 789s 99p 555z chi123m"),
    "seat_wind": ("123m 456p 99m 24s pon222z 3s", "123m 456p 99m 24s pon111z 3s"),
    "round_wind": ("123m 456p 99m 24s pon111z 3s", "123m 456p 99m 24s pon222z 3s"),
    "haku": ("123m 456p 99m 555z 24s 3s", "123m 456p 666z 55z 24s 3s"),
    "hatsu": ("123m 456p 99m 666z 24s 3s", "123m 456p 777z 66z 24s 3s"),
    "chun": ("123m 456p 99m 777z 24s 3s", "123m 456p 555z 77z 24s 3s"),
    "chiitoitsu": ("112244m 3355p 6677s", "112233m 334455p 77s"),
    "sanshoku": ("123m 123p 123s 789s 99m", "123m 123p 234s 789s 99m"),
    "ittsu": ("123456789m 234s 99p", "123456m 789p 234s 99p"),
    "chanta": ("123m 789p 999s 123s 33z", "123m 789p 999s 234s 33z"),
    "toitoi": ("111m 44p 99s pon222s pon777p 4p", "111m 44p 78s pon222s pon555z 9s"),
    "sanankou": ("111m 444p 999s 22s 34m 5m", "111m 444p 99s 22s 345m 9s"),
    "sanshoku_doukou": ("222m 222p 567s 99m pon222s", "222m 222p 567s 99m pon222z"),
    "sankantsu": ("234m 99m ankan1111p minkan2222s kakan7777p", "234m 99m ankan1111p minkan2222s pon777z"),
    "shousangen": ("123m 456p 555z 666z 77z", "1133m 99p 44s 556677z"),
    "honroutou": ("111m 99p 33z pon999s pon444z 3z", "123m 99p 33z pon999s pon444z 3z"),
    "ryanpeikou": ("112233m 445566p 99s", "112233m 456567p 99s"),
    "junchan": ("123m 789p 999s 123s 11p", "123m 789p 999s 123s 33z"),
    "honitsu": ("123m 345m 789m 333z 44z", "123m 345m 789m 333z 44p"),
    "renhou": ((PLAIN, {"events": "renhou", "rules": PRESETS["wrc"]}), (PLAIN, {"events": "renhou"})),
    "chinitsu": ("123m 345m 666m 789m 99m", "123m 345m 666m 789m 44z"),
    "kokushi": ("119m 19p 19s 123456z 7z", "19m 19p 19s 1234567z 1m"),
    "kokushi_13": ("19m 19p 19s 1234567z 1m", "119m 19p 19s 123456z 7z"),
    "suuankou": (("111m 444p 999s 22s 33z 2s", TSUMO), "111m 444p 999s 22s 33z 2s"),
    "suuankou_tanki": ("111m 444p 999s 222s 3z 3z", ("111m 444p 999s 22s 33z 2s", TSUMO)),
    "daisangen": ("123m 99p 555z 666z 777z", "123m 999p 555z 666z 77z"),
    "shousuushii": ("123m 111z 222z 333z 44z", "123m 111z 222z 333z 55z"),
    "daisuushii": ("99m 111z 222z 333z pon444z", "999m 111z 222z 33z pon444z"),
    "tsuuiisou": ("111z 222z 555z 33z pon666z", "111z 222z 555z 99m pon666z"),
    "ryuuiisou": ("234s 234s 666s 888s 66z", "234s 345s 666s 888s 66z"),
    "chinroutou": ("111m 999m 111p 99s pon999p", "111m 999m 111p 33z pon999p"),
    "chuuren": ("1112245678999m 3m", "1122345678999m 3m"),
    "junsei_chuuren": ("1112345678999m 2m", "1111234567899m 9m"),
    "suukantsu": (
        "99m ankan1111p minkan2222s kakan7777p minkan3333z",
        "99m ankan1111p minkan2222s kakan7777p pon333z",
    ),
    "tenhou": ((PLAIN, {**TSUMO, "seat": "E", "events": "tenhou"}), (PLAIN, {**TSUMO, "seat": "E"})),
    "chiihou": ((PLAIN, {**TSUMO, "events": "chiihou"}), (PLAIN, TSUMO)),
}


def yaku_of(case):
    text, situation = case if isinstance(case, tuple) else (case, {})
    try:
        return dict(score(text, **situation).score.yaku)
    except Refusal as refusal:
        assert refusal.reason == "no_yaku"  # a near miss is still a complete, legal hand
        return {}


@pytest.mark.parametrize("name", YAKU)
def test_it_is_found(name):
    assert name in yaku_of(PAIRS[name][0])


@pytest.mark.parametrize("name", YAKU)
def test_a_near_miss_is_not(name):
    assert name not in yaku_of(PAIRS[name][1])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("123m 123p 678s 99m chi123s", {"sanshoku": 1}),
        ("123m 789p 999s 33z chi123s", {"chanta": 1}),
        ("123m 789p 999s 11p chi123s", {"junchan": 2}),
        ("123m 345m 333z 44z chi789m", {"honitsu": 2}),
        ("123m 345m 666m 99m chi789m", {"chinitsu": 5}),
        ("111122223333m 99p", {"ryanpeikou": 3, "junchan": 3}),
        ("1199m 1199p 113344z", {"chiitoitsu": 2, "honroutou": 2}),
    ],
)
def test_exact_han(text, expected):
    assert yaku_of(text) == expected


def test_renhou_takes_no_dora_and_gives_way_to_a_better_hand():
    wrc = PRESETS["wrc"]
    assert dict(score(PLAIN, wrc, "renhou", dora="888m").score.yaku) == {"renhou": 5}
    assert dict(score("123m 345m 666m 789m 99m", wrc, "renhou").score.yaku) == {"chinitsu": 6}


def test_a_true_yakuman_comes_before_a_counted_one():
    best, other, *_ = score("22233344455m 66m 5m", tsumo=True, riichi=1, dora="1m").readings
    assert (best.value.yakuman, other.value.yakuman, other.value.base) == (1, 0, best.value.base)


def test_kita_are_dora_for_a_west_indicator_and_the_one_leads_to_the_nine():
    result = score("123p 456p 789s 99m 24s 3s", PRESETS["tenhou3"], riichi=1, kita=2, dora="3z1m")
    assert dict(result.score.yaku) == {"riichi": 1, "dora": 4, "kita": 2}


def test_readings_go_by_what_they_pay_and_not_by_base_points():
    chart = replace(PRESETS["tenhou3"], sanma_tsumo=SanmaTsumo.KANSAI)
    reading = score("123p 456p 789s 99m 24s 3s", chart, tsumo=True).readings[0]
    more_fu, more_han = (reading._replace(value=value_of(han, fu, chart)) for han, fu in ((3, 50), (4, 20)))
    assert more_fu.value.base > more_han.value.base
    assert rank(more_fu, Win(tsumo=True), chart) < rank(more_han, Win(tsumo=True), chart)


def test_every_test_is_true_without_the_signs_that_skip_it():
    """The whole table, tried in any order, passes only rows that the quick filter kept."""
    rng = Random(9)
    for _ in range(4000):
        hand, situation = rare_hand(rng)
        if max(count_kinds(hand.tiles)) > COPIES:
            continue
        for reading in readings_of(hand, situation, PRESETS["tenhou"]):
            facts = reading.facts
            assert {yaku for yaku in YAKU.values() if yaku.test(facts)} <= set(worth_testing(facts)), hand
            if reading.fu_count:
                assert YAKU["pinfu"].test(facts) == reading.fu_count.pinfu
