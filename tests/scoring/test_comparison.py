from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from app.notation.hand import parse_hand, with_win
from app.scoring import comparison
from app.scoring.calculator import Conditions, calculate
from app.scoring.comparison import compare_hand, compare_score
from app.scoring.hand.model import Event, Situation, Wind
from app.scoring.hand.scorer import score_hand
from app.scoring.payment import Holder, Win
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.rulebook import HOUSE_RULES, Scope
from app.scoring.tiles import RED_OF
from app.scoring.value import FU_STEPS, why_no_hand
from tests.scoring.rare_hands import rare_hand

MLEAGUE = PRESETS["mleague"]
CHANGEABLE = [rule for rule in HOUSE_RULES.values() if rule.scope <= Scope.HAND]


def compared(text, rules=MLEAGUE, **situation):
    hand, situation = with_win(parse_hand(text)), Situation(**situation)
    return compare_hand(hand, situation, rules, score_hand(hand, situation, rules))


def outcome_under(found, rule_id):
    (outcome,) = [each for each in found.different if rule_id in each.rule_ids]
    return outcome


def test_kiriage_is_named_as_the_cause():
    found = compare_score(Conditions(fu=30, han=4), MLEAGUE)
    (outcome,) = found.different
    assert (outcome.score.payment.total, outcome.causes) == (7700, (("kiriage", False),))
    assert outcome.rule_ids == ("classic", "jpml", "tenhou", "majsoul", "casual")
    assert found.other_game == ("tenhou3", "majsoul3", "kansai3")


def test_a_value_that_cannot_exist_is_not_the_same():
    found = compare_score(Conditions(yakuman=2), MLEAGUE)
    outcome = outcome_under(found, "ema")
    assert (outcome.score, outcome.refusal.facts["no_hand"]) == (None, "too_many_yakuman")
    assert outcome.causes == (("stack_yakuman", False),)
    assert not found.all_agree


def test_four_plain_fives_are_said_to_be_impossible_with_red_fives():
    outcome = outcome_under(compared("345555678m 234p 22s", PRESETS["wrc"]), "mleague")
    assert (outcome.refusal.reason, outcome.causes) == ("fourth_plain_five", (("aka", "1"),))


def test_a_house_rule_is_compared_with_its_own_rule_set():
    found = compare_score(Conditions(han=1, win=Win(honba=1)), replace(MLEAGUE, honba_each=500))
    assert outcome_under(found, "mleague").causes == (("honba_each", 100),)


def test_a_hand_that_no_rule_touches_is_not_scored_again(monkeypatch):
    calls = []
    monkeypatch.setattr(comparison, "score_hand", lambda *args: calls.append(args) or score_hand(*args))
    assert compared("234m 567p 22678s 34p 2p").all_agree
    assert calls == []
    assert not compared("234m 067p 22678s 34p 2p").all_agree
    assert 0 < len(calls) <= 2


def any_table(rng):
    changes = {rule.field: rng.choice(rule.values) for rule in rng.sample(CHANGEABLE, rng.choice((0, 0, 1, 3)))}
    return replace(rng.choice(list(PRESETS.values())), **changes)


def assert_true(found, rules, paid_under, seen):
    """Checks every claim by scoring under each rule set afresh."""
    named = [*found.same, *found.other_game, *(each for outcome in found.different for each in outcome.rule_ids)]
    assert sorted(named) == sorted(name for name, preset in PRESETS.items() if preset != rules)
    for name in found.same:
        assert isinstance(paid_under(rules), dict) and paid_under(PRESETS[name]) == paid_under(rules)
    for outcome in found.different:
        claimed = outcome.score.payment.amounts if outcome.score else outcome.refusal.facts.get("no_hand")
        claimed = claimed or outcome.refusal.reason
        assert [paid_under(PRESETS[name]) for name in outcome.rule_ids] == [claimed] * len(outcome.rule_ids)
        assert paid_under(replace(rules, **dict(outcome.causes))) == claimed
        seen.update(cause.field for cause in outcome.causes)


def eventful(rng, hand, situation):
    def redden(tiles):
        return tuple(RED_OF.get(tile, tile) if rng.random() < 0.2 else tile for tile in tiles)

    def indicators():
        return redden(rng.sample(range(34), rng.randrange(3)))

    events = rng.choice(((), (), (Event.IPPATSU,), (Event.RENHOU,), (Event.TENHOU,)))
    return hand._replace(concealed=redden(hand.concealed)), situation._replace(
        events=frozenset(events),
        dora=indicators(),
        ura=indicators(),
        honba=rng.randrange(2),
        liable=rng.choice((None, Wind.E, Wind.W)),
        wareme=rng.choice((None, None, *Holder)),
        extra_han=rng.choice((0, 0, 1)),
        extra_dora=rng.choice((0, 0, 1)),
    )


def test_every_claim_about_a_hand_is_true():
    rng, seen = Random(5), Counter()
    cases = [(any_table(rng), *eventful(rng, *rare_hand(rng))) for _ in range(7000)]
    cases += [
        (MLEAGUE, with_win(parse_hand("999m 456p 789s 11z 23s 4s")), Situation(seat=Wind.E, riichi=1)),
        (replace(MLEAGUE, kuitan=False), with_win(parse_hand("234m 234p 88s 67s chi234s 8s")), Situation()),
        (replace(MLEAGUE, local=frozenset({"sanrenkou"})), with_win(parse_hand("333444m678s55p pon222m")), Situation()),
    ]
    for rules, hand, situation in cases:

        def paid_under(other, hand=hand, situation=situation):
            try:
                return score_hand(hand, situation, other).score.payment.amounts
            except Refusal as refusal:
                return refusal.reason

        if isinstance(paid_under(rules), dict):
            found = compare_hand(hand, situation, rules, score_hand(hand, situation, rules))
            assert_true(found, rules, paid_under, seen)
    # Chips are not points. A minimum of han is a cause only beside a rule that takes han away, which is too rare here.
    never_a_cause = ["min_han", "min_han_from", "chip", "aka_chips", "yakuman_chips"]
    assert [rule.key for rule in CHANGEABLE if not seen[rule.field]] == never_a_cause


@pytest.mark.parametrize("tsumo", [False, True])
def test_every_claim_about_han_and_fu_is_true(tsumo):
    rng = Random(1)
    sizes = [{"han": han} for han in (1, 2, 3, 4, 5, 13)] + [{"yakuman": count} for count in (1, 2, 5)]
    for size, fu, _ in product(sizes, FU_STEPS, range(2)):
        rules = any_table(rng)
        conditions = Conditions(fu=fu, win=Win(tsumo=tsumo, honba=rng.randrange(2)), **size)

        def paid_under(other, conditions=conditions):
            score = calculate(conditions, other)
            return why_no_hand(score.value, tsumo, other) or score.payment.amounts

        assert_true(compare_score(conditions, rules), rules, paid_under, Counter())
