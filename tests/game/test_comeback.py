"""Every statement about the last hand is true when that hand is recorded, and false one step beyond it."""

from dataclasses import replace
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from app.game.calls import HanFu, Yakuman, counted
from app.game.comeback import comebacks, draws, margins
from app.game.course import Length, ending_after, replay
from app.game.finishes import Lift, finishes
from app.game.play import play, with_riichi
from app.game.record import Outcome, Record, State, Winner
from app.game.statistics import statistics
from app.game.table import Table
from app.notation.game_log import format_call, parse_record
from app.notation.hand import parse_hand
from app.scoring.hand.model import Situation
from app.scoring.hand.scorer import score_hand
from app.scoring.payment import Win, pay
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.rules import Wareme
from app.scoring.tiles import CODES
from app.scoring.value import FU_STEPS

CALLS = [
    *(HanFu(han, fu) for han in range(1, 5) for fu in FU_STEPS),
    *(HanFu(han) for han in range(5, 14)),
    *(Yakuman(multiple) for multiple in range(1, 7)),
]


def last(rule, scores, turn=7, **more):
    rules = PRESETS[rule]
    return Table(state=State.opening(rules, scores, turn=turn), length=Length.SOUTH, rules=rules, **more)


def way(table, player, place, discarder):
    (ways,) = [each.ways for each in comebacks(table, player) if each.place == place]
    return next(each for each in ways if each.discarder == discarder)


def test_the_likeliest_hand_comes_before_a_cheaper_rare_one():
    found = way(last("mleague", (35500, 30000, 20000, 14500)), player=1, place=1, discarder=2)
    assert (format_call(found.likely.call), format_call(found.rare.call)) == ("6400", "5800")


def test_first_place_needs_the_target_score_until_the_extra_wind_ends():
    scores = (26000, 25500, 24500, 24000)
    needed = [
        format_call(way(last(rule, scores, turn), player=1, place=1, discarder=2).likely.call)
        for rule, turn in [("tenhou", 7), ("casual", 7), ("tenhou", 8), ("tenhou", 11)]
    ]
    assert needed == ["5200", "1000", "5200", "1000"]
    assert way(last("tenhou", scores), player=2, place=2, discarder=3).goes_on
    assert not way(last("casual", scores), player=2, place=2, discarder=3).goes_on


@st.composite
def last_hands(draw):
    """The table before this hand's riichi, and the table as the board has it."""
    rules = replace(draw(st.sampled_from(list(PRESETS.values()))), wareme=draw(st.sampled_from(Wareme)))
    players = st.integers(0, rules.players - 1)
    hundreds = st.integers(240, 260) | st.integers(-200, 900)
    scores = tuple(100 * draw(hundreds) for _ in range(rules.players))
    counters = {"honba": draw(st.integers(0, 3)), "sticks": draw(st.integers(0, 2))}
    before = State.opening(rules, scores, turn=2 * rules.players - 1, **counters)
    riichi = tuple(sorted(draw(st.sets(players, max_size=2))))
    wareme = None if rules.wareme is Wareme.NONE else draw(players)
    table = Table(state=with_riichi(before, riichi), length=Length.SOUTH, rules=rules, riichi=riichi, wareme=wareme)
    return before, table, draw(players)


def place_of(player, scores, rules):
    own = scores[player]
    return 1 + sum(
        other != player and (score > own or (score == own and (rules.split_ties or other < player)))
        for other, score in enumerate(scores)
    )


def recorded(before, table, winner, discarder, call):
    outcome = Outcome.TSUMO if discarder is None else Outcome.RON
    record = Record(outcome, (Winner(winner, call),), discarder, riichi=table.riichi, wareme=table.wareme)
    return play(before, record, table.rules)


def every_win(before, table, winner, discarder):
    """What each win that the scoreboard accepts is called, and the scores that it leaves."""
    win = Win(dealer=winner == before.dealer, tsumo=discarder is None)
    for call in CALLS:
        try:
            step = recorded(before, table, winner, discarder, call)
        except Refusal:
            continue
        yield pay(step.payouts[0].value, win, table.rules).points, step.after.scores


@settings(max_examples=100)
@given(last_hands(), st.data())
def test_each_comeback_gains_the_place_and_nothing_cheaper_does(hand, data):
    before, table, player = hand
    rules = table.rules
    place, ways = data.draw(st.sampled_from(comebacks(table, player)))

    def is_won(scores):
        has_ended_by_bust = rules.bust and min(scores) < 0
        needs_goal = place == 1 and (rules.extra_wind or player == before.dealer) and not has_ended_by_bust
        return place_of(player, scores, rules) <= place and not (needs_goal and scores[player] < rules.goal)

    assert len(ways) == rules.players
    for each in ways:
        enough = [points for points, scores in every_win(before, table, player, each.discarder) if is_won(scores)]
        cheapest = each.rare or each.likely
        assert (cheapest and cheapest.cell.payment.points) == min(enough, default=None)
        assert each.likely is None or each.likely.cell.payment.points in enough


@settings(max_examples=100)
@given(last_hands())
def test_a_deal_in_up_to_the_margin_keeps_the_place_and_any_dearer_loses_it(hand):
    before, table, player = hand
    place = place_of(player, table.state.scores, table.rules)
    found = margins(table, player)
    assert len(found) == (0 if place == table.rules.players else table.rules.players - 1)
    for margin in found:
        most = margin.most.cell.payment.points if margin.most else 0
        for points, scores in every_win(before, table, margin.winner, player):
            assert (place_of(player, scores, table.rules) <= place) == (margin.any_win or points <= most)


@given(last_hands())
def test_the_draws_listed_are_those_that_change_a_place(hand):
    before, table, _ = hand
    players = range(table.rules.players)

    def ranks(scores):
        if table.rules.split_ties:
            return tuple(1 + sum(other > score for other in scores) for score in scores)
        return tuple(place_of(player, scores, table.rules) for player in players)

    changed = {}
    for tenpai in (each for count in range(5) for each in combinations(players, count)):
        after = play(before, Record(Outcome.DRAW, riichi=table.riichi, tenpai=tenpai), table.rules).after
        if set(table.riichi) <= set(tenpai) and ranks(after.scores) != ranks(table.state.scores):
            changed[tenpai] = ranks(after.scores)
    assert {draw.tenpai: draw.places for draw in draws(table)} == changed


READY = ["234p567p22s678s34s", "111p999p11z789s24s", "1122334p556677s", "234p55p67s.pon777z.ankan2222s"]


@settings(max_examples=100)
@given(last_hands(), st.sampled_from(READY), st.integers(0, 2))
def test_each_wait_finishes_where_it_says_and_needs_every_ura(hand, tiles, dora):
    before, table, player = hand
    rules, held = table.rules, parse_hand(tiles)

    def outcome_with(line, discarder, ura):
        situation = Situation(
            tsumo=discarder is None,
            seat=before.seat(player),
            round=before.wind,
            riichi=int(line.is_riichi),
            dora_count=dora + ura,
        )
        value = score_hand(held._replace(win=line.tile), situation, rules).score.value
        riichi = tuple({*table.riichi, *([player] if line.is_riichi else [])})
        step = recorded(before, table._replace(riichi=riichi), player, discarder, counted(value.size, value.fu))
        is_short = bool(rules.extra_wind) and player != before.dealer and max(step.after.scores) < rules.goal
        goes_on = is_short and not ending_after(step, table.length, rules)
        return place_of(player, step.after.scores, rules), goes_on

    lines = finishes(table, player, held, Situation(dora_count=dora))
    assert lines
    for line in lines:
        for finish in (each for each in line.finishes if each.result):
            assert (finish.place, finish.goes_on) == outcome_with(line, finish.discarder, 0)
            for lift in finish.lifts:
                with_one_fewer = outcome_with(line, finish.discarder, lift.ura - 1)
                assert outcome_with(line, finish.discarder, lift.ura) == (lift.place, lift.goes_on) < with_one_fewer


def test_a_hand_with_no_yaku_needs_riichi_and_then_an_ura():
    table = last("mleague", (30000, 27500, 22000, 20500))
    held = parse_hand("123m456p789s99m24s")
    quiet, declared = finishes(table, 1, held, Situation())
    assert (CODES[quiet.tile], [each.place for each in quiet.finishes]) == ("3s", [2, 0, 0, 0])
    by_ura = (2, (Lift(ura=1, place=1),))  # even the tsumo, whose 500 / 1,000 only draws level
    assert [(each.place, each.lifts) for each in declared.finishes] == [by_ura, (1, ()), by_ura, by_ura]
    assert [each.place for each in finishes(table, 1, held, Situation(), (quiet.tile,))[1].finishes] == [2, 0, 0, 0]


def test_ura_for_a_first_place_short_of_the_target_are_told_from_those_that_end_the_game():
    table = last("tenhou", (28000, 25000, 24000, 23000))
    _, declared = finishes(table, 1, parse_hand("111m456p789s99m24s"), Situation())
    assert declared.finishes[1].lifts == (Lift(ura=1, place=1, goes_on=True), Lift(ura=2, place=1))


def test_a_finished_games_counts():
    rules = PRESETS["tenhou"]
    log = ["ron.d1.w2-3900.w3-1000.r2", "chombo.d2.r2", "draw.n2", "tsumo.w2-mangan.r13"]
    course = replay(State.opening(rules), tuple(map(parse_record, log)), rules)
    assert len(course.steps) == 4
    assert [statistics(course, player) for player in range(4)] == [
        (0, 1, 1, None),
        (2, 0, 1, 5950),
        (1, 0, 1, 1000),
        (0, 0, 0, None),
    ]
