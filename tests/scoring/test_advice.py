"""No wait vanishes, and every reason for a missed yaku has a case and a near miss."""

from dataclasses import replace

import pytest

from app.notation.hand import format_tiles, parse_hand, parse_tiles, with_win
from app.scoring.hand.advice import cuts, prospect, waits
from app.scoring.hand.model import Event, Situation, Wind
from app.scoring.hand.scorer import score_hand
from app.scoring.hand.waiting import Gone, fifth_copy_only
from app.scoring.hand.why_not import Why, why_no_yaku, why_not_more
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.tiles import CODES

TENHOU = PRESETS["tenhou"]
NO_KUITAN = {"rules": replace(TENHOU, kuitan=False)}


def ready(text, rules=TENHOU, **situation):
    return prospect(parse_hand(text), Situation(**situation), rules)


def listed(found):
    """Each wait's copies left, and what each of its faces pays by ron."""
    return {
        CODES[waiting.kind]: (waiting.left, {CODES[value.tile]: value.pays[0] for value in waiting.values})
        for waiting in found.waits
    }


def test_the_red_five_is_shown_where_it_pays_more():
    hand = "234m 567p 22s 678s 34p"
    assert listed(ready(hand))["5p"] == (3, {"5p": 2000, "0p": 3900})
    assert listed(ready(hand, PRESETS["wrc"]))["5p"] == (3, {"5p": 2000})
    assert listed(ready(hand, dora=parse_tiles("0p")))["5p"] == (2, {"5p": 3900})
    assert listed(ready(hand, dora_count=6))["5p"] == (3, {"5p": 16000})
    assert listed(ready("234m 555p 22s 678s 34p"))["5p"] == (1, {"0p": 2600})


def test_a_red_five_just_discarded_does_not_come_back():
    found = cuts(with_win(parse_hand("234m 234p 22s 678s 34m 0m")), Situation(), TENHOU)
    (cut,) = [each for each in found.best_first if CODES[each.tile] == "0m"]
    assert listed(cut.prospect)["5m"] == (3, {"5m": 2000})
    assert cut.prospect.furiten([cut.tile]) == parse_tiles("5m")


def test_a_wait_that_nobody_is_liable_for_is_kept():
    found = ready("123m 99p 77z pon555z pon666z", liable=Wind.E)
    plain, dragon = (waiting.values[0].ron for waiting in found.waits)
    assert (plain.set_aside, plain.result.ignored) == ((), ("pao_unused",))
    assert [refusal.reason for refusal in dragon.set_aside] == ["nothing_was_fed"]
    assert dragon.result.score.payment.total == 32000


def test_a_wait_that_cannot_be_robbed_is_kept():
    text, situation = "234m34567p22678s", {"events": frozenset({Event.CHANKAN})}
    rons = {CODES[waiting.kind]: waiting.values[0].ron for waiting in ready(text, **situation).waits}
    assert [code for code, ron in rons.items() if "chankan" in dict(ron.result.score.yaku)] == ["2p", "8p"]
    assert [refusal.reason for refusal in rons["5p"].set_aside] == ["chankan_tile_held"]
    assert len(waits(parse_hand(text), Situation(**situation), TENHOU)) == 2  # as the JSON has always listed them


@pytest.mark.parametrize(
    ("text", "shown", "shanten", "gone", "only_fifth"),
    [
        ("123m 456p 789s 111z 7z", "777z", 0, [Gone.IN_VIEW], None),
        ("123m 456p 789s 7z pon777z", "", 0, [Gone.MELDED], Gone.MELDED),
        ("12m 456p 789s 11z ankan3333m", "", 0, [Gone.MELDED], Gone.MELDED),
        ("123m 456p 789s 7777z", "", 1, [Gone.CONCEALED], Gone.CONCEALED),
        ("1111234m 456p 789s", "", 0, [Gone.CONCEALED, None], None),
    ],
)
def test_a_wait_with_no_copy_left_says_where_they_are(text, shown, shanten, gone, only_fifth):
    found = ready(text, dora=parse_tiles(shown))
    assert found.outlook.shanten == shanten
    assert [waiting.gone for waiting in found.waits] == gone
    assert fifth_copy_only(found.waits) is only_fifth


def test_equal_discards_go_by_what_their_waits_pay():
    found = cuts(with_win(parse_hand("234m 234p 567s 678s 1z 8m")), Situation(), TENHOU)
    assert [CODES[cut.tile] for cut in found.best_first if cut.prospect.outlook.total == 3][:2] == ["1z", "8m"]


def test_a_wide_wait_that_cannot_win_comes_after_a_narrow_one_that_can():
    found = cuts(with_win(parse_hand("234m 77z 445s chi456p chi789p")), Situation(), TENHOU)
    assert [(CODES[cut.tile], cut.prospect.outlook.total) for cut in found.best_first[:2]] == [("5s", 4), ("4s", 8)]


def test_one_marked_wait_is_furiten_and_another_tile_is_not():
    found = ready("234m34567p22678s")
    assert found.furiten(parse_tiles("0p 9s")) == parse_tiles("5p")
    assert found.furiten(parse_tiles("3p 9s")) == ()


# For each reason: the yaku and tiles that it names, a hand that gets it, and one that nearly does
REASONS = [
    (Why.OTHER_WAIT, "tanyao 1s 4s", "234m 88p 678s 23s chi456p 1s", "234m 99p 678s 23s chi456p 1s"),
    (Why.RON_TRIPLET, "suuankou 222s", "111m 444p 999s 22s 33z 2s", "111m 444p 999s 222s 3z 3z"),
    (Why.RON_TRIPLET, "sanankou 999s", "111m 444p 99s 22s 345m 9s", "111m 456p 99s 22s 345m 9s"),
    (Why.RULED_OUT, "tanyao 456p", ("234m 88p 678s 24s chi456p 3s", NO_KUITAN), "234m 88p 678s 24s chi456p 3s"),
    (Why.NEEDS_CLOSED, "iipeikou 456p", "112233m 99p 24s chi456p 3s", "112233m 456p 99p 24s 3s"),
    (Why.NEEDS_CLOSED, "pinfu 456p", "123m 99p 678s 23s chi456p 4s", "123m 99p 678s 24s chi456p 3s"),
    (Why.LESS_WHEN_OPEN, "sanshoku 123s", "123m 123p 68s 99m chi123s 7s", "123m 123p 123s 68s 99m 7s"),
    (Why.GUEST_WIND, "seat_wind 333z", "123m 456p 99m 24s pon333z 3s", "123m 456p 99m 24s pon222z 3s"),
    (Why.ONLY_A_PAIR, "chun 77z", "123m 456p 77z 24s pon999p 3s", "123m 456p 44z 24s pon999p 3s"),
    (Why.NOT_SIMPLE, "tanyao 9s", "234m 88p 789s 24s chi456p 3s", "123m 88p 789s 24s chi456p 3s"),
    (
        Why.TRIPLET,
        "pinfu 999s",
        ("234m 456p 999s 55m 67s 8s", {"riichi": 1}),
        ("222m 456p 999s 55m 67s 8s", {"riichi": 1}),
    ),
    (Why.VALUE_PAIR, "pinfu 22z", "123m 456p 789s 22z 23s 4s", "123m 456p 789s 33z 23s 4s"),
    (Why.WAIT, "pinfu 24s", "123m 456p 789s 99m 24s 3s", "123m 456p 789s 99m 23s 4s"),
]


def reasons_for(case):
    text, options = case if isinstance(case, tuple) else (case, {})
    hand, rules = with_win(parse_hand(text)), options.get("rules", TENHOU)
    situation = Situation(riichi=options.get("riichi", 0))
    try:
        found = why_not_more(score_hand(hand, situation, rules))
    except Refusal as refusal:
        assert refusal.reason == "no_yaku"
        found = why_no_yaku(hand, situation, rules)
    assert len(found) <= 2
    return [
        (each.why, f"{each.yaku} {format_tiles(each.tiles)} {format_tiles(each.instead)}".strip()) for each in found
    ]


@pytest.mark.parametrize(("why", "names", "case", "near_miss"), REASONS)
def test_a_reason_is_given_for_its_case_and_not_for_a_near_miss(why, names, case, near_miss):
    assert (why, names) in reasons_for(case)
    yaku = names.split()[0]
    assert not [each for each in reasons_for(near_miss) if each[0] is why and each[1].startswith(yaku)]


def test_every_reason_has_a_case():
    assert {why for why, *_ in REASONS} == set(Why)


def test_a_wait_that_would_have_won_is_not_said_twice():
    assert [why for why, _ in reasons_for("234m 88p 678s 23s pon444p 1s")] == [Why.OTHER_WAIT]
