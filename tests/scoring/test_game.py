import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.game.comeback import comebacks
from app.game.play import play, replay, why_over
from app.game.record import Outcome, Record, State, Winner
from app.game.results import results
from app.notation.game_log import format_record, parse_record
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.value import FU_STEPS


def after(rule, log):
    return list(replay(map(parse_record, log.split()), PRESETS[rule]))[-1].after


def settle(rule, scores, sticks=0, chombos=None):
    state = State(scores, chombos or (0,) * len(scores), sticks=sticks)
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
        ("tenhou3", "tsumo.w2-1y-p3", (35000, 59000, 11000), 1, 0, 0),
    ],
)
def test_settling_a_hand(rule, log, scores, turn, honba, sticks):
    state = after(rule, log)
    assert (state.scores, state.turn, state.honba, state.sticks) == (scores, turn, honba, sticks)


def test_a_table_that_plays_on_is_offered_the_end_after_each_wind():
    rules = PRESETS["mleague"]
    steps = list(replay([parse_record("draw")] * 17, rules))
    assert [number for number, step in enumerate(steps, 1) if why_over(step, 2, rules)] == [8, 12, 16]
    assert (steps[-1].before.wind.name, steps[-1].before.number) == ("E", 1)


@st.composite
def games(draw):
    rules = draw(st.sampled_from(list(PRESETS.values())))
    players = st.integers(0, rules.players - 1)
    some = st.sets(players).map(lambda chosen: tuple(sorted(chosen)))

    def build(kind, **fields):  # st.builds would also invent the fields that have defaults
        return st.fixed_dictionaries(fields).map(lambda chosen: kind(**chosen))

    values = st.one_of(
        build(Winner, player=players, han=st.integers(3, 4), fu=st.sampled_from((30, 40, 70))),
        build(Winner, player=players, han=st.integers(5, 14)),
        build(Winner, player=players, yakuman=st.integers(1, 3), liable=st.none() | players),
    )
    several = st.lists(values, min_size=1, max_size=2).map(tuple)
    records = st.one_of(
        build(Record, outcome=st.just(Outcome.RON), winners=several, loser=players, riichi=some),
        build(Record, outcome=st.just(Outcome.TSUMO), winners=st.tuples(values), riichi=some),
        build(Record, outcome=st.just(Outcome.DRAW), riichi=some, tenpai=some, nagashi=st.just(()) | some),
        build(Record, outcome=st.just(Outcome.ABORT), riichi=some),
        build(Record, outcome=st.just(Outcome.CHOMBO), loser=players, riichi=some),
    )
    state, played = State.opening(rules), []
    for record in draw(st.lists(records, max_size=25)):
        try:
            played.append(play(state, record, rules))
        except Refusal:
            continue
        state = played[-1].after
    return rules, played, state


@given(games())
def test_scores_and_sticks_keep_their_sum(game):
    rules, steps, state = game
    for step in steps:
        assert sum(step.after.scores) + 1000 * step.after.sticks == rules.start * rules.players
        assert parse_record(format_record(step.record)) == step.record
    final = results(state, rules)
    unclaimed = 1000 * state.sticks - sum(result.sticks for result in final)
    assert sum(result.total - result.penalty for result in final) == -unclaimed


def every_win(state, player, discarder, rules):
    """Each win that the scoreboard accepts, with what it collects and the place that it is then sure of."""
    values = [Winner(player, han, fu) for han in range(1, 5) for fu in FU_STEPS]
    values += [Winner(player, han) for han in range(5, 14)] + [Winner(player, yakuman=n) for n in range(1, 7)]
    for winner in values:
        try:
            step = play(state, Record(Outcome.TSUMO if discarder is None else Outcome.RON, (winner,), discarder), rules)
        except Refusal:
            continue
        own = step.after.scores[player]
        ahead = [
            other != player and (score > own or (score == own and (rules.split_ties or other < player)))
            for other, score in enumerate(step.after.scores)
        ]
        yield step.changes[player], 1 + sum(ahead)


@given(st.sampled_from(list(PRESETS.values())), st.data())
def test_each_comeback_gains_the_place_and_nothing_cheaper_does(rules, data):
    hundreds = st.integers(240, 260) | st.integers(-200, 900)
    scores = tuple(100 * data.draw(hundreds) for _ in range(rules.players))
    state = State(scores, (0,) * rules.players, 7, data.draw(st.integers(0, 3)), data.draw(st.integers(0, 2)))
    comeback = data.draw(st.sampled_from(comebacks(state, rules)))
    assert len(comeback.ways) == rules.players
    for way in comeback.ways:
        enough = [
            gain for gain, place in every_win(state, comeback.player, way.discarder, rules) if place <= comeback.place
        ]
        assert (way.payout and way.payout.payment.total) == min(enough, default=None)
        assert way.usual is None or way.usual.payment.total in enough
