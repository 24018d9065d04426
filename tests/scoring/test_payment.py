from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.scoring.calculator import Conditions, Shape, calculate
from app.scoring.fu import PairKind, SetKind, Wait
from app.scoring.payment import Addition, Basis, Extra, Liability, Win, deltas, holder_of, pay
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.rules import Pricing, SanmaTsumo, Wareme
from app.scoring.table import real_values, score_table
from app.scoring.value import FU_STEPS, value_of, why_no_hand, yakuman_value

presets = st.sampled_from(list(PRESETS.values()))
tables = st.builds(
    replace,
    presets,
    pricing=st.sampled_from(Pricing),
    sanma_tsumo=st.sampled_from(SanmaTsumo),
    honba_each=st.sampled_from((0, 100, 500, 2000)),
)
wins = st.builds(Win, st.booleans(), st.booleans(), st.integers(0, 99), st.integers(0, 99))
hans, fus = st.integers(1, 99), st.sampled_from(FU_STEPS)


@given(tables, hans, fus, wins)
def test_the_working_leads_to_each_payment(rules, han, fu, win):
    value = value_of(han, fu, rules)
    payment = pay(value, win, rules)
    for share in payment.shares:
        assert share.points % 100 == 0
        if share.basis is Basis.FORMULA:
            assert 0 <= share.rounded - value.base * share.multiplier < 100
            assert share.points == share.rounded + sum(addition.added for addition in share.additions)
    assert payment.total == sum(share.amount * share.people for share in payment.shares) + win.sticks * 1000
    assert payment.honba == win.honba * rules.honba_each * (rules.players - 1)


@pytest.mark.parametrize(
    ("sanma_tsumo", "other", "dealer", "each"),
    [
        ("loss", 2000, 4000, 4000),
        ("north", 3000, 5000, 6000),
        ("plus1000", 3000, 5000, 5000),
        ("whole", 2700, 5400, 6000),
        ("halves", 4000, 4000, 6000),
        ("kansai", 3000, 5000, 6000),
    ],
)
def test_a_three_player_mangan_tsumo(sanma_tsumo, other, dealer, each):
    rules = replace(PRESETS["tenhou3"], sanma_tsumo=SanmaTsumo(sanma_tsumo))
    mangan = value_of(5, 30, rules)
    assert pay(mangan, Win(tsumo=True), rules).amounts == {"non_dealer": other, "dealer": dealer}
    assert pay(mangan, Win(tsumo=True, dealer=True), rules).amounts == {"non_dealer": each}


def test_a_payment_names_the_rules_that_shaped_it():
    rules = replace(PRESETS["kansai3"], sanma_tsumo=SanmaTsumo.NORTH)
    payment = pay(value_of(2, 40, rules), Win(tsumo=True, honba=1), rules)
    assert payment.shaped_by == ("pricing", "sanma_tsumo", "honba_each")
    assert payment.shares[0].additions == (Addition(Extra.NORTH, 300, 800), Addition(Extra.THOUSANDS, 200, 1000))
    assert pay(value_of(5, 40, rules), Win(), rules).shaped_by == ()


def test_a_table_that_counts_no_fu_has_one_row_and_no_gaps():
    rules = PRESETS["kansai3"]
    table = score_table(Win(), rules)
    assert ([[cell.payment.points for cell in row] for row in table.rows], table.gaps) == (
        [[1000, 2000, 4000, 8000]],
        (),
    )
    assert table.limit_row(value_of(4, 120, rules)) is None
    assert why_no_hand(value_of(1, 20, rules), False, rules) is None
    calls = [tuple(cell.payment.amounts.values()) for cell in real_values(Win(tsumo=True), rules)]
    assert calls[:4] == [(1000, 1000), (1000, 3000), (3000, 5000), (4000, 8000)]


@given(tables, hans, fus, wins)
def test_more_han_or_fu_never_pay_less_and_nor_does_the_deal(rules, han, fu, win):
    def points(han, fu, win=win):
        return pay(value_of(han, fu, rules), win, rules).points

    assert points(han + 1, fu) >= points(han, fu) <= points(han, fu + 10)
    assert points(han, fu, win._replace(dealer=True)) >= points(han, fu, win._replace(dealer=False))
    if rules.pricing is not Pricing.THOUSANDS and rules.sanma_tsumo is not SanmaTsumo.KANSAI:
        assert points(han, fu, win._replace(dealer=True)) > points(han, fu, win._replace(dealer=False))


@given(tables, st.integers(1, 6), wins, st.data())
def test_liability_moves_payments_without_changing_their_sum(rules, multiple, win, data):
    winner = 0 if win.dealer else 1
    liable, discarder = data.draw(st.permutations([p for p in range(rules.players) if p != winner]))[:2]
    value = yakuman_value(multiple)
    payment = pay(value, win, rules, Liability(data.draw(st.integers(1, multiple)), liable == 0))
    changes = deltas(payment, rules.players, winner=winner, dealer=0, discarder=discarder, liable=liable)
    assert payment.total == pay(value, win, rules).total
    assert sum(changes) == win.sticks * 1000
    assert changes[liable] < 0


@given(tables, st.integers(1, 3), wins, st.booleans(), st.data())
def test_wareme_doubles_what_its_holder_pays_or_collects(rules, multiple, win, is_fed, data):
    rules, winner = replace(rules, wareme=Wareme.ALL), 0 if win.dealer else 1
    liable, discarder = data.draw(st.permutations([p for p in range(rules.players) if p != winner]))[:2]
    seats = {"winner": winner, "dealer": 0, "discarder": None if win.tsumo else discarder}
    seats["liable"] = liable if is_fed else None
    wareme = data.draw(st.integers(0, rules.players - 1))

    def changes(holder):
        liability = Liability(1, liable == 0) if is_fed else None
        payment = pay(yakuman_value(multiple), win._replace(wareme=holder), rules, liability)
        return deltas(payment, rules.players, wareme=wareme, **seats)

    single, doubled = changes(None), changes(holder_of(wareme, **seats))
    assert sum(doubled) == win.sticks * 1000
    for payer in set(range(rules.players)) - {winner}:
        assert doubled[payer] == single[payer] * (2 if wareme in (payer, winner) else 1)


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
