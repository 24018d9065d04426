"""Local yaku, and what a table has of its own. tests/cases/local-yaku.jsonl has the near misses of the patterns."""

from dataclasses import replace

import pytest

from app.notation.hand import parse_hand, with_win
from app.pages.guide.hands import LOCAL_HANDS
from app.scoring.hand.advice import waits
from app.scoring.hand.local_yaku import LOCAL, MAHJONG_SOUL
from app.scoring.hand.model import Situation
from app.scoring.hand.scorer import score_hand
from app.scoring.hand.why_not import Why, why_no_yaku, why_not_more
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.tiles import CODES
from tests.helpers import score

ALL = replace(PRESETS["majsoul"], local=frozenset(LOCAL), own_yaku=True, own_dora=True)
PLAIN = "123p 678p 345s 99m 68s 7s"
ON_1P, ON_9P = "23p 678p 345s 99m 678s 1p", "123p 78p 345s 99m 678s 9p"


def outcome(text, rules=ALL, **situation):
    try:
        return dict(score(text, rules, **situation).score.yaku)
    except Refusal as refusal:
        return refusal.reason


def test_there_are_twenty_and_mahjong_soul_has_fourteen():
    assert (len(LOCAL), len(MAHJONG_SOUL)) == (20, 14)


@pytest.mark.parametrize("name", LOCAL)
def test_each_counts_only_where_it_is_switched_on(name):
    text, situation = LOCAL_HANDS[name]
    preset = PRESETS["majsoul3" if LOCAL[name].players == 3 else "majsoul"]

    def has_it(local):
        try:
            return name in dict(
                score_hand(with_win(parse_hand(text)), situation, replace(preset, local=local)).score.yaku
            )
        except Refusal:
            return False

    assert (has_it(frozenset({name})), has_it(ALL.local - {name})) == (True, False)


@pytest.mark.parametrize(
    ("text", "situation", "expected"),
    [
        (PLAIN, {"events": "kanburi tsubame_gaeshi"}, {"tsubame_gaeshi": 1, "kanburi": 1}),
        (PLAIN, {"events": "kanburi", "tsumo": True}, "needs_ron"),
        (PLAIN, {"events": "kanburi chankan"}, "chankan_with_kanburi"),
        (PLAIN, {"events": "kanburi ippatsu", "riichi": 1}, "kanburi_with_ippatsu"),
        (PLAIN, {"events": "tsubame_gaeshi houtei"}, "houtei_with_tsubame_gaeshi"),
        (PLAIN, {"events": "tsubame_gaeshi renhou"}, {"renhou_yakuman": 13}),
        (ON_1P, {"events": "houtei"}, {"houtei": 1, "pinfu": 1}),
        (ON_9P, {"events": "haitei", "tsumo": True}, {"menzen_tsumo": 1, "haitei": 1, "pinfu": 1}),
        (PLAIN, {"events": "houtei", "riichi": 1}, {"riichi": 1, "houtei": 1}),
        (PLAIN, {"events": "haitei", "riichi": 2, "tsumo": True}, {"ishi_no_ue": 13}),
        (PLAIN, {"events": "open_riichi"}, "open_riichi_without_riichi"),
        (PLAIN, {"events": "open_riichi ippatsu", "riichi": 2}, {"ippatsu": 1, "open_riichi": 3}),
        (PLAIN, {"events": "open_riichi", "riichi": 1, "discarder_in_riichi": True}, {"open_riichi": 2}),
        (PLAIN, {"events": "open_riichi", "riichi": 1, "discarder_in_riichi": False}, {"open_riichi": 13}),
        ("1199m 22p 33s 1155z 7z 7z", {}, {"chiitoitsu": 2, "uumensai": 2}),
        ("222333444555p 9m 9m", {}, {"suuankou_tanki": 26, "suurenkou": 13}),
        ("2233445566778p 8p", {}, {"daisharin_sanma": 13}),
        ("1199p 11223355z 7z 7z", {}, {"honroutou": 2, "shousharin": 6}),
        ("111m 1133z pon999m pon777z 3z", {}, {"chun": 1, "toitoi": 2, "honroutou": 2, "honitsu": 2}),
        ("444m 5567m 888m minkan9999m 5m", {}, {"hyakumangoku": 13}),
        ("444m 5567m 888m pon999m 5m", {}, {"chinitsu": 5}),
        (PLAIN, {"extra_han": 3, "extra_dora": 2}, {"extra_han": 3, "extra_dora": 2}),
        (PLAIN, {"extra_dora": 2}, "no_yaku"),
        (PLAIN, {"extra_dora": 1, "events": "rinshan", "tsumo": True},
         {"menzen_tsumo": 1, "rinshan": 1, "extra_dora": 1}),
        ("119m 19p 19s 123456z 7z", {"extra_yakuman": 2, "extra_han": 1}, {"kokushi": 13, "extra_yakuman": 26}),
    ],
)  # fmt: skip
def test_what_combines_and_what_replaces(text, situation, expected):
    assert outcome(text, **situation) == expected


def test_where_yakuman_do_not_stack_nor_do_a_tables_own():
    assert outcome(PLAIN, replace(PRESETS["ema"], own_yaku=True), extra_yakuman=3) == {"extra_yakuman": 13}


def test_the_minimum_takes_local_yaku_but_no_dora_and_chooses_the_reading():
    two_han = replace(ALL, min_han=2)
    assert outcome(PLAIN, two_han, riichi=1, extra_dora=3, dora_count=2) == "below_min_han"
    assert outcome(PLAIN, two_han, riichi=1, events="kanburi") == {"riichi": 1, "kanburi": 1}
    best, other = score("12334p 567s 789m 66s 2p", two_han, riichi=1).readings
    assert (best.value.han, other.value) == (2, None)


def test_they_count_in_waits_and_in_why_not():
    ready = with_win(parse_hand("44p 99m 789s pon333p pon555p"))
    assert {CODES[wait.tile]: wait.pays[0] for wait in waits(ready, Situation(), ALL)} == {"9m": 0, "4p": 2000}
    reason, *_ = why_no_yaku(with_win(parse_hand("44p 99m 789s pon333p pon555p 9m")), Situation(), ALL)
    assert (reason.why, reason.yaku) == (Why.OTHER_WAIT, "sanrenkou")
    reason, *_ = why_not_more(score("2345566778p chi234p 8p", replace(ALL, local=MAHJONG_SOUL)))
    assert (reason.why, reason.yaku) == (Why.NEEDS_CLOSED, "daisharin")
