from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.game.board import Game, Position
from app.game.calls import HanFu, Yakuman, offers
from app.game.course import Length, ending, replay
from app.game.play import play
from app.game.record import Outcome, Record, Round, State, Winner
from app.game.results import results
from app.notation.game_log import format_call, format_record, parse_record
from app.scoring.hand.model import Wind
from app.scoring.payment import Win
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.rulebook import HOUSE_RULES, with_house_rules
from app.scoring.rules import Chombo, Uma, Wareme, YakitoriTo


def course(rule, log, scores=(), **house_rules):
    rules = replace(PRESETS[rule], **house_rules)
    return replay(State.opening(rules, scores), tuple(map(parse_record, log.split())), rules)


def after(rule, log, scores=(), **house_rules):
    played = course(rule, log, scores, **house_rules)
    assert played.refusal is None
    return played.state


def settle(rule, scores, sticks=0, chombos=None):
    state = State.opening(PRESETS[rule], scores, sticks=sticks)._replace(chombos=chombos or (0,) * len(scores))
    return [result.total / 1000 for result in results(state, PRESETS[rule])]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("mleague", [58.0, 7.0, -19.0, -66.0]),
        ("kyokai", [57.0, 7.0, -19.0, -86.0]),
        ("saikouisen", [42.0, 12.0, -14.0, -81.0]),
        ("classic", [24.0, 6.0, -8.0, -39.0]),
        ("jpml", [20.0, 6.0, -8.0, -39.0]),
        ("jpml-wrc", [27.0, 7.0, -9.0, -56.0]),
        ("wrc", [27.0, 7.0, -9.0, -56.0]),
        ("ema", [28.0, 7.0, -9.0, -46.0]),
        ("tenhou", [48.0, 7.0, -19.0, -56.0]),
        ("majsoul", [28.0, 7.0, -9.0, -46.0]),
        ("tenhou3", [43.0, -3.0, -60.0]),
        ("majsoul3", [28.0, 2.0, -50.0]),
    ],
)
def test_each_rule_set_settles_with_a_leftover_stick_and_a_chombo(rule, expected):
    rules = PRESETS[rule]
    changes = (12000, 2000, -4000, -11000) if rules.players == 4 else (12000, 2000, -15000)
    scores = tuple(rules.start + change for change in changes)
    assert settle(rule, scores, 1, (0,) * (rules.players - 1) + (1,)) == expected


@pytest.mark.parametrize(
    ("rule", "scores", "sticks", "expected"),
    [
        ("jpml", (45000, 29000, 26000, 20000), 0, [27.0, -2.0, -7.0, -18.0]),
        ("jpml", (40000, 31000, 30000, 19000), 0, [18.0, 4.0, 1.0, -23.0]),
        ("jpml", (30000, 30000, 30000, 30000), 0, [0, 0, 0, 0]),
        ("jpml", (29500, 29400, 29100, 29000), 3, [-0.5, -0.6, -0.9, -1.0]),
        ("mleague", (30000, 30000, 20000, 20000), 0, [30.0, 30.0, -30.0, -30.0]),
        ("mleague", (9000, 30000, 30000, 30000), 1, [-51.0, 17.1, 17.0, 16.9]),
        ("ema", (40000, 40000, 20000, 19000), 1, [20.5, 20.5, -15.0, -26.0]),
        ("tenhou", (20000, 30000, 30000, 19000), 1, [-20.0, 41.0, 10.0, -31.0]),
    ],
)
def test_floating_uma_and_ties(rule, scores, sticks, expected):
    assert settle(rule, scores, sticks) == expected


@pytest.mark.parametrize(
    ("rule", "log", "scores", "turn", "honba", "sticks"),
    [
        ("mleague", "draw.t12.r1", (25500, 26500, 23500, 23500), 0, 1, 1),
        ("classic", "draw.t1", (30000, 30000, 30000, 30000), 1, 1, 0),
        ("tenhou3", "draw.t2", (34000, 37000, 34000), 1, 1, 0),
        ("tenhou", "abort.r2 draw.t3.n2", (21000, 32000, 23000, 23000), 1, 2, 1),
        ("majsoul3", "draw.t1.n2", (31000, 41000, 33000), 0, 1, 0),
        ("ema", "abort.r1 chombo.d2.r34", (29000, 30000, 30000, 30000), 0, 1, 1),
        ("tenhou", "abort.r2 ron.d3.w1-1h30f.w4-1h30f.r1", (25500, 24000, 22200, 28300), 0, 2, 0),
        ("ema", "abort.r2 ron.d3.w1-1h30f.w4-1h30f.r1", (31800, 29000, 26900, 32300), 0, 2, 0),
        ("wrc", "abort tsumo.w1-2y-p2", (126300, -34100, 13900, 13900), 0, 2, 0),
        ("jpml", "abort tsumo.w2-2y-p1", (-18300, 94300, 22000, 22000), 1, 0, 0),
        ("majsoul", "ron.d3.w2-3y-p4x2", (25000, 121000, -39000, -7000), 1, 0, 0),
        ("mleague", "ron.d3.w2-1y-p3", (25000, 57000, -7000, 25000), 1, 0, 0),
        ("mleague", "abort abort ron.d3.w2-3900.r2", (25000, 29500, 20500, 25000), 1, 0, 0),
        ("mleague", "tsumo.w2-1300_2600", (22400, 30200, 23700, 23700), 1, 0, 0),
        ("mleague", "tsumo.w1-2000all ron.d2.w1-haneman", (49300, 4700, 23000, 23000), 0, 2, 0),
        ("kansai3", "abort tsumo.w2-1000_3000", (31000, 41000, 33000), 1, 0, 0),
        ("casual", "abort.r3 chombo.d1.r2", (13000, 29000, 28000, 29000), 0, 1, 1),
        ("kansai3", "chombo.d2", (40000, 27000, 38000), 0, 0, 0),
        ("mleague", "fix.p1_-1000.sticks_1.honba_2.round_s3", (24000, 25000, 25000, 25000), 6, 2, 1),
        ("mleague", "penalty.p2_-20000", (25000, 25000, 25000, 25000), 0, 0, 0),
        ("tenhou3", "tsumo.w2-1y-p3", (35000, 59000, 11000), 1, 0, 0),
    ],
)
def test_settling_a_hand(rule, log, scores, turn, honba, sticks):
    state = after(rule, log)
    assert (state.scores, state.turn, state.honba, state.sticks) == (scores, turn, honba, sticks)


@pytest.mark.parametrize(
    ("rule", "win", "expected"),
    [
        ("mleague", Win(), "1000 1300 1600 2000 2600 3200 3900 5200 6400"),
        ("casual", Win(dealer=True), "1500 2000 2400 2900 3900 4800 5800 7700 9600 11600"),
        ("kansai3", Win(), "1000 2000 4000"),
        ("kansai3", Win(tsumo=True), "1000_1000 1000_3000"),
        ("kansai3", Win(dealer=True, tsumo=True), "1000all 2000all 3000all"),
    ],
)
def test_the_usual_calls(rule, win, expected):
    usual = [format_call(offer.call) for offer in offers(win, PRESETS[rule]) if offer.is_usual]
    assert usual == [*expected.split(), "mangan", "haneman", "baiman", "sanbaiman", "1y"]


@pytest.mark.parametrize(
    ("rule", "record", "reason"),
    [
        ("mleague", "ron.d1.w2-7700", "no_such_call"),
        ("mleague", "ron.d2.w1-1000", "no_such_dealer_call"),
        ("mleague", "ron.d2.w1-2000all", "no_such_dealer_call"),
        ("mleague", "fix.p1_1000", "fix_over"),
        ("mleague", "fix.p1_1000.sticks_-1", "fix_takes_sticks"),
        ("tenhou3", "fix.round_e4", "no_fourth_player"),
        ("mleague", "ron.d1.w2-mangan-p3", "liable_for_too_much"),
    ],
)
def test_a_game_stops_before_an_impossible_record(rule, record, reason):
    played = course(rule, f"abort {record} draw")
    assert (len(played.steps), played.refusal.reason) == (1, reason)


def test_the_rules_of_play_can_be_changed():
    assert after("mleague", "draw.t1", tenpai_keeps_deal=False).turn == 1
    assert after("mleague", "draw.n1", nagashi=True).scores == (37000, 21000, 21000, 21000)
    assert after("ema", "chombo.d2", chombo=Chombo.MANGAN).scores == (34000, 22000, 32000, 32000)


def test_who_put_a_player_below_zero_and_who_has_won():
    scores = (500, 33000, 33500, 33000)
    assert after("casual", "ron.d1.w4-1000.w3-1000", scores).busted_by == (2, None, None, None)
    assert after("casual", "draw.t2 ron.d1.w3-1000", scores).busted_by[0] is None
    assert after("casual", "ron.d1.w3-1000 ron.d2.w1-2000 ron.d1.w4-mangan", scores).busted_by[0] == 3
    assert after("casual", "draw.n2 ron.d1.w4-1000.w3-1000").won == (False, False, True, True)


def test_a_penalty_comes_off_the_result_and_changes_no_place():
    rules = PRESETS["wrc"]
    final = results(after("wrc", "ron.d1.w2-1000 penalty.p2_-30000"), rules)
    assert (final[1].place, final[1].total) == (1, 1000 + 15000 - 30000)


@pytest.mark.parametrize(
    ("rule", "log", "expected"),
    [
        ("tenhou", "draw " * 4, None),
        ("casual", "draw " * 4, "last_hand"),
        ("mleague", "draw " * 4 + "penalty.p1_-1000", "last_hand"),
        ("mleague", "draw " * 4 + "fix.round_e3", None),
        ("mleague", "draw " * 5, None),
        ("mleague", "draw " * 8, "last_hand"),
        ("tenhou", "draw " * 4 + "fix.p1_5000.p2_-5000", "last_hand"),
        ("tenhou", "fix.p1_26000.p2_-26000", "bust"),
    ],
)
def test_when_an_east_only_game_ends(rule, log, expected):
    assert ending(course(rule, log), Length.EAST, PRESETS[rule]) == expected


def test_a_lone_missing_score_is_the_rest():
    opening = Position((30000, None, 20000, 12000), Round(Wind.S, 4), 1, 2).opening(PRESETS["mleague"])
    assert (opening.scores, opening.dealer, opening.wind) == ((30000, 36000, 20000, 12000), 3, Wind.S)


def game_of(log, riichi=()):
    records = tuple(map(parse_record, log.split()))
    position = Position((None,) * 4)
    return Game(length=Length.SOUTH, names=tuple("ABCD"), position=position, records=records, riichi=riichi)


def test_players_take_their_hands_to_their_new_seats():
    moved = game_of("ron.d1.w2-1y-p3.r24 draw.t14 fix.p1_100.p2_-100", riichi=(0,)).reseating((1, 2, 3, 0))
    assert (moved.names, moved.riichi) == (tuple("BCDA"), (3,))
    assert list(map(format_record, moved.records)) == ["ron.d4.w1-1y-p2.r13", "draw.t34", "fix.p1_-100.p4_100"]


def test_whatever_is_removed_can_be_restored():
    game = game_of("draw ron.d1.w3-1000.r3 abort.r2", riichi=(3,))
    shorter = game.removing(1).undoing().undoing()
    assert (shorter.records, shorter.riichi) == ((), (2,))
    assert shorter.restoring().restoring().restoring() == game


@st.composite
def any_rules(draw):
    preset = draw(st.sampled_from(list(PRESETS.values())))
    umas = [Uma(shizumi=10), Uma((25, 5, -10, -20) if preset.players == 4 else (30, -10, -20))]
    values = {key: st.sampled_from(umas if key == "uma" else rule.values) for key, rule in HOUSE_RULES.items()}
    rules = with_house_rules(preset, draw(st.fixed_dictionaries({}, optional=values)))
    return replace(rules, return_=max(rules.start, rules.return_))


def random_record(random, state, rules):
    players = range(rules.players)
    first, second, third = random.sample(players, 3)

    def some():
        return tuple(player for player in players if random.random() < 0.3)

    def winner(player, tsumo):
        called = random.choice(offers(Win(dealer=player == state.dealer, tsumo=tsumo), rules)).call
        call = random.choice([called, called, HanFu(random.randint(2, 4), random.choice((30, 40, 70))), HanFu(13)])
        liable = third if isinstance(call, Yakuman) and random.random() < 0.5 else None
        return Winner(player, call, liable, chips=random.choice((0, 1, 10)))

    points = 100 * random.randint(1, 99)
    record = random.choice([
        Record(Outcome.RON, (winner(first, False),), second, some()),
        Record(Outcome.RON, (winner(first, False), winner(second, False)), third, some()),
        Record(Outcome.TSUMO, (winner(first, True),), riichi=some()),
        Record(Outcome.DRAW, riichi=some(), tenpai=some(), nagashi=random.choice([(), some()])),
        Record(Outcome.ABORT, riichi=some()),
        Record(Outcome.CHOMBO, loser=first, riichi=some()),
        Record(Outcome.FIX, points=((first, points), (second, -points - 1000)), sticks=1, honba=random.randint(0, 3)),
        Record(Outcome.PENALTY, points=((first, -points),)),
    ])  # fmt: skip
    return record._replace(wareme=random.choice([None, *players])) if record.outcome.is_hand else record


@given(any_rules(), st.sampled_from(Wareme), st.sampled_from(YakitoriTo), st.randoms(use_true_random=True))
def test_points_and_chips_are_conserved_under_any_mix_of_rules(rules, wareme, payee, random):
    rules = replace(rules, wareme=wareme, yakitori_to=payee)
    state = State.opening(rules)
    for _ in range(15):
        record = random_record(random, state, rules)
        assert parse_record(format_record(record)) == record
        try:
            state = play(state, record, rules).after
        except Refusal as refusal:
            assert refusal.reason in ("head_bump", "no_pao", "no_nagashi", "below_min_han")
        assert sum(state.chips) == 0
        assert sum(state.scores) + 1000 * state.sticks == rules.start * rules.players
        assert all(score % 100 == 0 for score in state.scores)
    final = results(state, rules)
    unclaimed = 1000 * state.sticks - sum(result.sticks for result in final)
    assert sum(result.total - result.penalty for result in final) == -unclaimed
