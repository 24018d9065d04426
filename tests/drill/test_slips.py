"""Scoring questions under any rules: one choice is right, and each of the others is explained truly."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from app.drill.answer import Answer, Part, call_of, figures_of
from app.drill.choices import payment_choices
from app.drill.deal import Dealt, Focus
from app.drill.marking import mark
from app.drill.questions import FOCUSES, TRAPS, Ask, ScoreQuestion, choose
from app.notation.answer import read_answer
from app.notation.hand import parse_hand, with_win
from app.present.marking import parts
from app.present.wording import WORDING
from app.scoring.payment import pay
from app.scoring.presets import PRESETS
from app.scoring.rulebook import HOUSE_RULES, Scope, with_house_rules
from app.scoring.table import TABLE_FU
from app.scoring.value import LIMIT_HAN, Size
from tests.drill.test_typed_answers import problem
from tests.helpers import score

MLEAGUE = PRESETS["mleague"]
HAN_CHOICES = (*(Size(han=han) for han in (1, 2, 3, 4, *LIMIT_HAN.values())), Size(yakuman=1))
# Slips that say only that an answer is wrong, and not what it would be right for
SAYS_NOTHING = {"no_such_payment", "no_such_fu"}
UNDER_OTHER_RULES = {"kiriage", "no_kiriage", "kazoe", "no_kazoe", "fixed_fu", "thousands", "sanma_tsumo"}
UNDER_OTHER_RULES |= {"tsumo_loss", "other_sanma"}


def any_rules(rng):
    """A preset, as it is or with any mix of the house rules that can change a hand."""
    preset = rng.choice(list(PRESETS.values()))
    rules = [rule for rule in HOUSE_RULES.values() if rule.scope <= Scope.HAND]
    return with_house_rules(preset, {rule.key: rng.choice(rule.values) for rule in rules if rng.random() < 0.2})


def problems(ask, count):
    rng = Random(ask)
    for _ in range(count):
        rules = any_rules(rng)
        yield choose(rng, rules, ask, rng.choice(FOCUSES[ask])).problem(rules)


@pytest.mark.parametrize("ask", [Ask.POINTS, Ask.HAND])
def test_wrong_payments_are_named_for_what_they_would_be_right_for(ask):
    named = offered = 0
    for seed, asked in enumerate(problems(ask, 600)):
        payments = payment_choices(asked, seed)
        marks = {payment: mark(Answer(call=call_of(payment)), asked) for payment in payments}
        assert len({call_of(payment) for payment in payments}) == 6
        assert [payment for payment in payments if marks[payment].right] == [asked.score.payment]
        for payment in set(payments) - {asked.score.payment}:
            slip = marks[payment].slips[Part.POINTS][0]
            offered += 1
            named += slip.value is not None
            if slip.value and slip.cause not in UNDER_OTHER_RULES:
                # As sets, since "2,000 all" is also a non-dealer's 2,000/2,000 at some three-player tables
                assert set(figures_of(pay(slip.value, slip.win, asked.rules))) == set(figures_of(payment))
    print(f"{ask}: {named} of {offered}")
    assert named >= 0.95 * offered


@pytest.mark.parametrize(("ask", "part"), [(Ask.FU, Part.FU), (Ask.HAND, Part.HAN)])
def test_wrong_fu_and_han_are_named(ask, part):
    answers = [Answer(fu=fu) for fu in TABLE_FU] if part is Part.FU else [Answer(size=size) for size in HAN_CHOICES]
    causes = Counter()
    for asked in problems(ask, 400):
        marks = [mark(answer, asked) for answer in answers]
        assert any(each.right for each in marks) or asked.score.value.fu > 110 or asked.score.value.yakuman > 1
        causes.update(each.slips[part][0].cause for each in marks if not each.right)
    print(ask, causes)
    assert sum(causes[cause] for cause in SAYS_NOTHING) <= 0.05 * causes.total()


def test_a_slip_never_blames_a_part_that_was_right():
    checked = 0
    for asked in problems(Ask.HAND, 150):
        value = asked.score.value
        for size, fu, payment in product((value.size, None), (value.fu, None), payment_choices(asked)):
            marked = mark(Answer(size=size, fu=fu, call=call_of(payment)), asked)
            right_parts = {part for part, given in ((Part.HAN, size), (Part.FU, marked.answer.fu)) if given}
            assert set(marked.slips) <= {Part.POINTS}
            for slip in marked.slips.get(Part.POINTS, ()):
                assert right_parts.isdisjoint(slip.blames)
                checked += bool(right_parts)
    assert checked > 1500


def test_the_right_payment_stands_anywhere_among_the_choices():
    asked = problem(3, 30, rule="mleague")
    places = Counter(payment_choices(asked, seed).index(asked.score.payment) for seed in range(300))
    assert sorted(places) == list(range(6))
    assert min(places.values()) >= 30


@pytest.mark.parametrize(("rule", "other_way"), [("mleague", 7700), ("tenhou", 8000)])
def test_a_borderline_value_is_offered_both_ways(rule, other_way):
    for seed in range(30):
        assert other_way in [payment.points for payment in payment_choices(problem(4, rule=rule), seed)]


def test_every_slip_can_be_put_into_words():
    rng, seen = Random(0), set()
    typed = [read_answer(each).call for each in ("1000", "3/5", "2000all", "3840", "親満", "11600", "役満")]
    for number in range(1500):
        rules, say = any_rules(rng), WORDING["ja" if number % 2 else "en"]
        question = choose(rng, rules, Ask.HAND, rng.choice(list(Focus)))
        asked = question.problem(rules)
        call = rng.choice([*typed, *map(call_of, payment_choices(asked))])
        size, fu = rng.choice((None, None, *HAN_CHOICES)), rng.choice((None, 20, 25, 30, 32, 40, 50, 60))
        marked = mark(Answer(size=size, fu=fu, call=call), asked)
        assert all(each.right != bool(each.slips) for each in parts(marked, question, rules, say))
        seen.update(slip.cause for slips in marked.slips.values() for slip in slips)
    assert len(seen) >= 40


def causes(asked, typed="", han=None, fu=None):
    answer = Answer(size=han and Size(han=han), fu=fu, call=read_answer(typed).call if typed else None)
    return {str(part): [slip.cause for slip in slips] for part, slips in mark(answer, asked).slips.items()}


@pytest.mark.parametrize(
    ("asked", "typed", "cause", "right_for"),
    [
        (problem(1, tsumo=True), "400/700", "other_row", (40, 1)),
        (problem(2, 25), "2000", "other_row", (30, 2)),
        (problem(3), "2000", "other_column", (30, 2)),
        (problem(3), "2600", "other_cell", (40, 2)),
        (problem(2), "5200", "other_cell", (40, 3)),
        (problem(2, 70), "5200", "other_row", (80, 2)),
        (problem(3), "11600", "other_table", (30, 4)),
        (problem(2, rule="kansai3"), "1000", "other_cell", (30, 1)),
        (problem(6), "8000", "other_limit", (30, 5)),
        (problem(2, dealer=True), "2000", "dealer", (30, 2)),
        (problem(5), "親満", "non_dealer", (30, 5)),
        (problem(2), "500/1000", "ron", (30, 2)),
        (problem(4, rule="mleague"), "7700", "kiriage", (30, 4)),
        (problem(4), "満貫", "no_kiriage", (30, 4)),
        (problem(13, rule="mleague"), "32000", "no_kazoe", (30, 13)),
        (problem(3, rule="kansai3"), "3900", "thousands", (30, 3)),
        (problem(5, tsumo=True, rule="kansai3"), "2000/4000", "sanma_tsumo", (30, 5)),
        (problem(3, dealer=True, tsumo=True), "6000", "total", None),
        (problem(3), "3840", "unrounded", None),
        (problem(2, tsumo=True), "親500 子1000", "swapped", None),
        (problem(3), "3800", "no_such_payment", None),
        (problem(5), "跳満 8000", "limit_name", (30, 5)),
        (problem(4), "満貫 7700", "limit_name", (30, 4)),
        (problem(5), "親のロン 8000", "win_name", (30, 5)),
        (problem(5), "満貫 16000", "other_limit", (30, 8)),
        (problem(5), "満貫 9000", "no_such_payment", None),
    ],
)
def test_slips_in_a_payment(asked, typed, cause, right_for):
    slip = mark(read_answer(typed), asked).slips[Part.POINTS][0]
    assert (slip.cause, slip.value and (slip.value.fu, slip.value.han)) == (cause, right_for)


@pytest.mark.parametrize(
    ("asked", "typed", "sentence"),
    [
        (problem(5), "4翻 8000", "Those are not the question’s han. It asks about 5 han."),
        (problem(yakuman=1), "4翻 32000", "Those are not the question’s han."),
        (problem(3), "40符 3900", "Those are not the question’s fu. It asks about 3 han 30 fu."),
        (problem(5), "跳満 8000", "but that is not its name."),
        (problem(5), "親のロン 8000", "The figures are right for a non-dealer ron"),
    ],
)
def test_a_question_without_a_hand_speaks_only_of_what_it_gives(asked, typed, sentence):
    question = ScoreQuestion(ask=Ask.POINTS, score=asked.score)
    marked = mark(read_answer(typed), question.problem(asked.rules))
    (slip,) = [slip for each in parts(marked, question, asked.rules, WORDING["en"]) for slip in each.slips]
    assert sentence in slip


def hand_problem(text, rules=MLEAGUE, **situation):
    result = score(text, rules, **situation)
    dealt = Dealt(hand=with_win(parse_hand(text)), situation=result.situation, result=result)
    return ScoreQuestion(ask=Ask.HAND, score=result.score, dealt=dealt).problem(rules)


KANCHAN = "123456p24789s99m3s"  # 40 fu: 20, 10 for the ron, 2 for the wait
TEN_SHORT = ["closed_ron", "wait_fu", "rounded_down"]


@pytest.mark.parametrize(
    ("hand", "situation", "fu", "expected"),
    [
        (KANCHAN, {}, 30, TEN_SHORT),
        (KANCHAN, {}, 32, ["fu_unrounded"]),
        (KANCHAN, {}, 25, ["only_25"]),
        (KANCHAN, {}, 70, ["other_sum"]),
        ("234m444678p99s22p9s", {}, 50, ["ron_triplet"]),
        ("123456p23789s99m4s", {"tsumo": True}, 22, ["pinfu_tsumo", "free_wait", "terminal_pair"]),
        ("123456p23789s44z4s", {}, 40, ["free_wait", "guest_wind", "missed_pinfu"]),
        ("1133m2288p4499s1z1z", {}, 30, ["seven_pairs"]),
    ],
)
def test_slips_in_the_fu(hand, situation, fu, expected):
    assert causes(hand_problem(hand, riichi=1, **situation), fu=fu) == {"fu": expected}


def test_each_part_gets_its_own_slip():
    asked = hand_problem(KANCHAN, riichi=1, dora="8m")  # 3 han 40 fu, 5,200
    assert causes(asked, "3900") == {"points": TEN_SHORT}
    assert causes(asked, "3900", han=3, fu=40) == {"points": ["other_row"]}
    assert causes(asked, "3900", han=3, fu=30) == {"fu": TEN_SHORT, "points": ["follows"]}
    assert causes(asked, "5200", han=3, fu=30) == {"fu": TEN_SHORT}
    assert causes(asked, "1300", han=1, fu=40) == {"han": ["missed"], "points": ["follows"]}
    assert causes(asked, "2000", han=1, fu=40) == {"han": ["missed"], "points": ["non_dealer"]}
    assert causes(asked, "8000", han=4, fu=30)["han"] == ["not_pinfu"]


def test_fu_are_marked_only_where_they_set_the_payment():
    assert causes(hand_problem(KANCHAN, riichi=1, dora_count=4), "8000", han=5, fu=110) == {}
    assert causes(hand_problem(KANCHAN, riichi=1, dora_count=3), "8000", han=4, fu=50) == {}
    assert "fu" in causes(hand_problem(KANCHAN, riichi=1, dora_count=3), "3900", han=3, fu=30)
    assert set(causes(hand_problem(KANCHAN, riichi=1), "8000", han=5, fu=30)) == {"han", "points"}
    fixed = replace(MLEAGUE, pricing=PRESETS["kansai3"].pricing)
    assert causes(hand_problem(KANCHAN, fixed, riichi=1), "1000", han=1, fu=70) == {}


def test_a_focus_or_a_missed_topic_steers_the_deal():
    rng = Random(1)

    def dealt(ask, focus, topic=None):
        return Counter(name for _ in range(100) for name in choose(rng, MLEAGUE, ask, focus, topic).topics)

    assert dealt(Ask.HAND, Focus.KANS)["kan"] == 100
    assert dealt(Ask.HAND, Focus.EVERYDAY, "ron_triplet")["ron_triplet"] == 100
    assert dealt(Ask.WAITS, Focus.EVERYDAY, "many_waits")["many_waits"] == 100
    assert dealt(Ask.FU, Focus.EVERYDAY)["limit"] == 0
    traps = dealt(Ask.HAND, Focus.TRAPS)
    assert min(traps[name] for name in TRAPS) >= 10
