import ast
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import app.scoring
from app.scoring.calculator import Conditions, Shape, calculate
from app.scoring.comparison import Cause, compare
from app.scoring.fu import PairKind, SetKind, Wait
from app.scoring.payment import Liability, Win, deltas, pay
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.value import FU_STEPS, value_of, why_no_hand, yakuman_value

presets = st.sampled_from(list(PRESETS.values()))
wins = st.builds(Win, st.booleans(), st.booleans(), st.integers(0, 99), st.integers(0, 99))
hans, fus = st.integers(1, 99), st.sampled_from(FU_STEPS)


@given(presets, hans, fus, wins)
def test_each_payment_is_the_next_hundred_plus_honba(rules, han, fu, win):
    value = value_of(han, fu, rules)
    payment = pay(value, win, rules)
    for share in payment.shares:
        assert share.points % 100 == 0
        assert 0 <= share.points - value.base * share.multiplier < 100
    assert payment.total == payment.points + win.honba * 100 * (rules.players - 1) + win.sticks * 1000


@given(presets, hans, fus, wins)
def test_more_han_or_fu_never_pay_less_and_the_dealer_wins_more(rules, han, fu, win):
    def points(han, fu, win=win):
        return pay(value_of(han, fu, rules), win, rules).points

    assert points(han + 1, fu) >= points(han, fu) <= points(han, fu + 10)
    assert points(han, fu, win._replace(dealer=True)) > points(han, fu, win._replace(dealer=False))


@given(presets, st.integers(1, 6), wins, st.data())
def test_liability_moves_payments_without_changing_their_sum(rules, multiple, win, data):
    winner = 0 if win.dealer else 1
    liable, discarder = data.draw(st.permutations([p for p in range(rules.players) if p != winner]))[:2]
    value = yakuman_value(multiple)
    payment = pay(value, win, rules, Liability(data.draw(st.integers(1, multiple)), liable == 0))
    changes = deltas(payment, rules.players, winner=winner, dealer=0, discarder=discarder, liable=liable)
    assert payment.total == pay(value, win, rules).total
    assert sum(changes) == win.sticks * 1000
    assert changes[liable] < 0


@pytest.mark.parametrize(
    ("rule", "multiple", "possible"),
    [("ema", 1, True), ("ema", 2, False), ("tenhou", 4, True), ("tenhou", 5, False), ("majsoul", 6, True)],
)
def test_how_high_yakuman_stack(rule, multiple, possible):
    assert (why_no_hand(yakuman_value(multiple), False, PRESETS[rule]) is None) == possible


def counted(sets, wait, ron_set=None, pair=PairKind.PLAIN):
    shape = Shape(tuple(map(SetKind, sets.split())), pair, Wait(wait), ron_set)
    return calculate(Conditions(shape, 1, 0, Win()), PRESETS["tenhou"]).value.fu


def test_the_ron_triplet_is_asked_for_only_when_it_changes_the_fu():
    assert counted("anko anko19 run chi", "shanpon") == 30
    assert counted("anko anko19 run run", "shanpon", 0, PairKind.VALUE) == 50
    assert counted("anko anko19 run run", "shanpon", 1, PairKind.VALUE) == 40
    with pytest.raises(Refusal, match="ron_set_needed"):
        counted("anko anko19 run run", "shanpon", pair=PairKind.VALUE)
    with pytest.raises(Refusal, match="ron_set_not_triplet"):
        counted("anko anko19 run run", "shanpon", 2)


def test_the_highest_fu():
    assert counted("ankan19 ankan19 ankan19 ankan19", "tanki", pair=PairKind.DOUBLE) == 170


def test_other_rule_sets_are_grouped_with_the_rule_that_differs():
    conditions, rules = Conditions(30, 4, 0, Win()), PRESETS["jpml"]
    (outcome,) = compare(calculate(conditions, rules), rules, lambda other: calculate(conditions, other)).different
    assert outcome.rule_ids == ("mleague", "kyokai", "saikouisen", "jpml-wrc", "wrc", "ema")
    assert (outcome.causes, outcome.score.payment.total) == ((Cause("kiriage", True),), 8000)


def test_a_house_rule_is_compared_with_its_own_preset():
    conditions, rules = Conditions(30, 4, 0, Win()), replace(PRESETS["mleague"], kiriage=False)
    (outcome,) = compare(calculate(conditions, rules), rules, lambda other: calculate(conditions, other)).different
    assert "mleague" in outcome.rule_ids


@pytest.mark.parametrize("path", sorted(Path(app.scoring.__file__).parent.rglob("*.py")), ids=lambda path: path.name)
def test_scoring_imports_only_itself_and_the_standard_library(path):
    source = path.read_text(encoding="utf-8")
    nodes = list(ast.walk(ast.parse(source)))
    modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    assert [
        m for m in modules if not m.startswith("app.scoring") and m.split(".")[0] not in sys.stdlib_module_names
    ] == []
    assert source.isascii()
