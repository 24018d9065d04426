"""Every field of Rules changes some result."""

from dataclasses import fields, replace

import pytest

from app.game.course import Length, ending, replay
from app.game.record import State
from app.game.results import results
from app.notation.game_log import parse_record
from app.scoring.chips import chips_earned
from app.scoring.hand.model import Wind
from app.scoring.payment import Holder, Win, pay
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.rules import Chombo, Pricing, RedChips, RedFives, Rounding, Rules, SanmaTsumo, Uma, Wareme, YakitoriTo
from app.scoring.value import value_of
from app.sheet.model import Sheet
from app.sheet.tally import tally
from tests.helpers import score

PLAIN = "123p 456p 789s 99m 24s 3s"
RED = "123p 406p 789s 99m 24s 3s"
ORPHANS = "119m 19p 19s 123456z 7z"
STACKED = "22z 33z pon555z pon666z pon777z 3z"


def hand(text, **situation):
    return lambda rules: score(text, rules, **situation).score.payment.total


def liable_pays(text, **situation):
    return lambda rules: score(text, rules, seat="E", honba=1, liable=Wind.S, **situation).deltas[Wind.S]


def game(log, look):
    def observe(rules):
        course = replay(State.opening(rules), tuple(map(parse_record, log.split())), rules)
        return course.refusal.reason if course.refusal else look(course, rules)

    return observe


def first_score(course, rules):
    return course.state.scores[0]


def first_result(course, rules):
    return results(course.state, rules)[0].total


def over(course, rules):
    return ending(course, Length.EAST, rules)


def three_chips(rules):
    return tally(Sheet(names=tuple("ABCD"), chips=(3, -3)), rules).totals[0].points


def chips(text, **situation):
    return lambda rules: sum(chips_earned(score(text, replace(rules, chip=1000), **situation)).values())


def under_two_han(observe):
    return lambda rules: observe(replace(rules, min_han=2))


def wareme_wins(rules):
    return pay(value_of(3, 30, rules), Win(honba=1, wareme=Holder.WINNER), rules).total


def with_yakitori(observe):
    return lambda rules: observe(replace(rules, yakitori=10))


TWO_WIN = "ron.d2.w1-5h ron.d1.w3-1h30f"
EAST_DRAWN = "draw draw draw draw"
TIED_WITH_A_STICK = "abort.r4"

# The field, the preset, another value for it, what is observed, and the results before and after
CHANGES = [
    ("players", "tenhou", 3, hand(PLAIN, tsumo=True), 1100, 800),
    ("kiriage", "tenhou", True, hand(PLAIN, tsumo=True, dora_count=3), 7900, 8000),
    ("kazoe", "tenhou", False, hand(PLAIN, riichi=1, dora_count=12), 32000, 24000),
    ("double_wind", "tenhou", 2, hand("999m 345p 123s 67s 11z 8s", seat="E", riichi=1), 2400, 2000),
    ("pricing", "tenhou", Pricing.FIXED_30, hand(PLAIN, riichi=1), 1300, 1000),
    ("pricing", "tenhou", Pricing.THOUSANDS, hand(PLAIN, riichi=1, dora_count=2), 5200, 4000),
    ("sanma_tsumo", "tenhou3", SanmaTsumo.NORTH, hand(PLAIN, tsumo=True, dora_count=4), 6000, 8000),
    ("honba_each", "tenhou", 500, hand(PLAIN, riichi=1, honba=1), 1600, 2800),
    ("wareme", "tenhou", Wareme.ALL, wareme_wins, 4200, 8400),
    ("wareme", "tenhou", Wareme.HAND, wareme_wins, 4200, 8100),
    ("min_han", "tenhou", 2, hand(PLAIN, riichi=1, dora_count=1), 2600, "below_min_han"),
    ("min_han_from", "tenhou", 5, under_two_han(hand(PLAIN, riichi=1, honba=4)), "below_min_han", 2500),
    ("aka_chips", "tenhou", RedChips.CLOSED, chips("234m 678s 88m 23s chi406p 4s"), 1, 0),
    ("aka_chips", "tenhou", RedChips.NONE, chips(RED, riichi=1, events="ippatsu", ura="8m"), 4, 3),
    ("yakuman_chips", "tenhou", 6, chips(STACKED, tsumo=True), 10, 6),
    ("stack_yakuman", "tenhou", False, hand(STACKED), 64000, 32000),
    ("double_yakuman", "tenhou", True, hand("1112345678999m 2m"), 32000, 64000),
    ("yakuman_cap", "majsoul", 4, hand("111222333444z 5z 5z"), 160000, 128000),
    ("tenhou_any_wait", "majsoul", False, hand(ORPHANS, events="tenhou", seat="E", tsumo=True), 144000, 96000),
    ("aka", "tenhou", RedFives.NONE, hand("123p 406p 789s 99m 24s 3s", riichi=1), 2600, 1300),
    ("aka", "tenhou", RedFives.ANY, hand("340p 406p 789s 99m 24s 3s", riichi=1), "second_red_five", 5200),
    ("use_ippatsu", "tenhou", False, hand(PLAIN, riichi=1, events="ippatsu"), 2600, 1300),
    ("use_ura", "tenhou", False, hand(PLAIN, riichi=1, ura="1p"), 2600, 1300),
    ("kan_dora", "tenhou", False, hand(PLAIN, riichi=1, dora="1z1p"), 2600, 1300),
    ("kuitan", "tenhou", False, hand("234m 678s 88m 23s chi456p 4s"), 1000, "no_yaku"),
    ("renhou", "wrc", False, hand(PLAIN, events="renhou"), 8000, "no_yaku"),
    ("pao", "wrc", frozenset(), liable_pays(STACKED, tsumo=True), -64100, -32100),
    ("pao_whole_hand", "tenhou", False, liable_pays(STACKED, tsumo=True), -96300, -64300),
    ("pao_ron_honba", "mleague", False, liable_pays(STACKED, discarder=Wind.W), -24300, -24000),
    ("pao_shares_honba", "wrc", False, liable_pays(STACKED, tsumo=True), -64100, -64300),
    ("multi_ron", "tenhou", False, game("ron.d1.w2-5h.w3-5h", first_score), 9000, "head_bump"),
    ("triple_ron", "tenhou", True, game("ron.d1.w2-5h.w3-5h.w4-5h", first_score), "triple_ron", 1000),
    ("each_winner_collects", "ema", False, game("abort ron.d1.w2-5h.w3-5h", first_score), 13400, 13700),
    ("noten", "mleague", 0, game("draw.t1", first_score), 28000, 25000),
    ("tenpai_keeps_deal", "mleague", False, game("draw.t1", lambda course, _: course.state.dealer), 0, 1),
    ("nagashi", "tenhou", False, game("draw.n1", first_score), 37000, "no_nagashi"),
    ("chombo_penalty", "wrc", 16, game("chombo.d1", first_result), -30000, -16000),
    ("chombo", "wrc", Chombo.MANGAN, game("chombo.d1", first_score), 30000, 18000),
    ("goal", "tenhou", 25000, game(EAST_DRAWN, over), None, "last_hand"),
    ("rounding", "tenhou", Rounding.GOSHA, game("ron.d1.w2-1h40f", first_result), -26300, -26000),
    ("tobi", "tenhou", 10, game("ron.d2.w1-1y", first_result), 83000, 93000),
    ("yakitori", "tenhou", 10, game("ron.d2.w1-5h", first_result), 47000, 77000),
    ("yakitori_to", "tenhou", YakitoriTo.WINNERS, with_yakitori(game(TWO_WIN, first_result)), 65700, 55700),
    ("local", "tenhou", frozenset({"kanburi"}), hand(PLAIN, events="kanburi"), "no_yaku", 1300),
    ("own_yaku", "tenhou", True, hand(PLAIN, extra_han=2), "no_yaku", 2600),
    ("own_dora", "tenhou", True, hand(PLAIN, riichi=1, extra_dora=2), 1300, 5200),
    ("chip", "tenhou", 500, three_chips, 0, 1500),
    ("bust", "tenhou", False, game("ron.d2.w1-1y", over), "bust", None),
    ("extra_wind", "tenhou", False, game(EAST_DRAWN, over), None, "last_hand"),
    ("start", "mleague", 30000, game("draw", first_score), 25000, 30000),
    ("return_", "tenhou", 25000, game("draw", first_result), 35000, 20000),
    ("uma", "tenhou", Uma((30, 10, -10, -30)), game("draw", first_result), 35000, 45000),
    ("uma", "jpml", Uma((8, 4, -4, -8)), game("draw.t1", first_result), 15000, 11000),
    ("split_ties", "wrc", False, game("draw", first_result), 0, 15000),
    ("sticks_to_first", "wrc", True, game("draw.t1.r1", first_result), 17000, 18000),
    ("shared_sticks_round_down", "ema", False, game(TIED_WITH_A_STICK, first_result), 5300, 5400),
]  # fmt: skip


def outcome(observe, rules):
    try:
        return observe(rules)
    except Refusal as refusal:
        return refusal.reason


@pytest.mark.parametrize(
    ("field", "preset", "value", "observe", "before", "after"), CHANGES, ids=[c[0] for c in CHANGES]
)
def test_it_changes_a_result(field, preset, value, observe, before, after):
    rules = PRESETS[preset]
    assert (outcome(observe, rules), outcome(observe, replace(rules, **{field: value}))) == (before, after)


def test_no_field_is_left_out():
    assert {change[0] for change in CHANGES} == {field.name for field in fields(Rules)} - {"id"}
