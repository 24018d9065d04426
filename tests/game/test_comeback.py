from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.calls import HanFu, Yakuman
from app.game.comeback import comebacks
from app.game.course import Length
from app.game.play import play
from app.game.record import Outcome, Record, State, Winner
from app.notation.game_log import format_call
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.value import FU_STEPS


def way(rule, scores, player, place, discarder, turn=7):
    rules = PRESETS[rule]
    found = comebacks(State.opening(rules, scores, turn=turn), Length.SOUTH, rules)
    (ways,) = [each.ways for each in found if (each.player, each.place) == (player, place)]
    return next(each for each in ways if each.discarder == discarder)


def test_the_likeliest_hand_comes_before_a_cheaper_rare_one():
    found = way("mleague", (35500, 30000, 20000, 14500), player=1, place=1, discarder=2)
    assert (format_call(found.likely.call), format_call(found.rare.call)) == ("6400", "5800")


def test_first_place_needs_the_target_score_until_the_extra_wind_ends():
    scores = (26000, 25500, 24500, 24000)
    needed = [
        format_call(way(rule, scores, player=1, place=1, discarder=2, turn=turn).likely.call)
        for rule, turn in [("tenhou", 7), ("casual", 7), ("tenhou", 8), ("tenhou", 11)]
    ]
    assert needed == ["5200", "1000", "5200", "1000"]
    assert way("tenhou", scores, player=2, place=2, discarder=3).goes_on
    assert not way("casual", scores, player=2, place=2, discarder=3).goes_on


def winning_gains(state, player, place, discarder, rules):
    """What each win that the scoreboard accepts collects, where it makes the place sure."""
    calls = [HanFu(han, fu) for han in range(1, 5) for fu in FU_STEPS]
    calls += [HanFu(han) for han in range(5, 14)] + [Yakuman(multiple) for multiple in range(1, 7)]
    outcome = Outcome.TSUMO if discarder is None else Outcome.RON
    for call in calls:
        try:
            step = play(state, Record(outcome, (Winner(player, call),), discarder), rules)
        except Refusal:
            continue
        scores = step.after.scores
        own = scores[player]
        ahead = sum(
            other != player and (score > own or (score == own and (rules.split_ties or other < player)))
            for other, score in enumerate(scores)
        )
        needs_goal = place == 1 and (rules.extra_wind or player == state.dealer) and min(scores) >= 0
        if ahead < place and not (needs_goal and own < rules.goal):
            yield step.changes[player] - 1000 * state.sticks - step.payouts[0].payment.honba


@settings(max_examples=100)
@given(st.sampled_from(list(PRESETS.values())), st.data())
def test_each_comeback_gains_the_place_and_nothing_cheaper_does(rules, data):
    hundreds = st.integers(240, 260) | st.integers(-200, 900)
    scores = tuple(100 * data.draw(hundreds) for _ in range(rules.players))
    counters = {"honba": data.draw(st.integers(0, 3)), "sticks": data.draw(st.integers(0, 2))}
    state = State.opening(rules, scores, turn=2 * rules.players - 1, **counters)
    comeback = data.draw(st.sampled_from(comebacks(state, Length.SOUTH, rules)))
    assert len(comeback.ways) == rules.players
    for each in comeback.ways:
        enough = list(winning_gains(state, comeback.player, comeback.place, each.discarder, rules))
        cheapest = each.rare or each.likely
        assert (cheapest and cheapest.cell.payment.points) == min(enough, default=None)
        assert each.likely is None or each.likely.cell.payment.points in enough
