"""Which yaku? Can it win? And the run of ten."""

from dataclasses import replace
from random import Random

import pytest

from app.drill.deal import Focus, deal
from app.drill.questions import TOPICS, Ask
from app.drill.wins import Verdict, deal_chance
from app.drill.yaku import EVERYDAY, finding, mark_yaku, yaku_choices, yaku_of
from app.present.language import TEXT
from app.scoring.hand.scorer import score_hand
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.scoring.tiles import CODES
from tests.helpers import Page, score
from tests.pages.practice.test_page import PATH, post, verdict


@pytest.mark.parametrize(
    ("hand", "yaku", "cause", "tiles"),
    [
        ("345m345p345s789p1s1s", "sanshoku", "made", "3m4m5m 3p4p5p 3s4s5s"),
        ("345m345p456s789p1s1s", "sanshoku", "one_short", "3m4m5m 3p4p5p"),
        ("223344p345s789m9m9m", "iipeikou", "made", "2p3p4p 2p3p4p"),
        ("223344p667788s9m9m", "iipeikou", "gives_way", "2p3p4p 2p3p4p 6s7s8s 6s7s8s"),
        ("223344p667788s9m9m", "chiitoitsu", "other_reading", ""),
        ("223344p88m67s pon555z 8s", "iipeikou", "needs_closed", "5z5z5z"),
        ("234m567p345s88m78s9s", "tanyao", "not_simple", "7s8s9s"),
        ("234m567p345s88m68s7s", "pinfu", "not_two_sided", "6s7s8s"),
        ("234m567p345s77z67s8s", "pinfu", "value_pair", "7z7z"),
        ("234m567p345s77z67s8s", "chun", "only_a_pair", "7z7z"),
        ("234m444z345s88m67s8s", "seat_wind", "other_wind", "4z4z4z"),
        ("123s345s333z88m78s9s", "honitsu", "other_suit", "8m8m"),
        ("123s345s333z44z78s9s", "chinitsu", "has_honours", "3z3z3z 4z4z"),
        ("222m666p345s88s44z8s", "sanankou", "not_concealed", "8s8s8s"),
        ("234m567p345s88m67s8s", "menzen_tsumo", "no_menzen_tsumo", ""),
    ],
)
def test_a_yaku_is_made_or_ruled_out_by_these_groups(hand, yaku, cause, tiles):
    readings = score(hand, riichi=int("pon" not in hand)).readings
    found = finding(yaku, readings)
    groups = ["".join(CODES[tile] for tile in readings[0].groups[place].tiles) for place in found.places]
    assert (found.cause, sorted(groups)) == (cause, sorted(tiles.split()))


def test_every_yaku_of_a_hand_is_offered_and_every_other_has_a_reason():
    rng = Random(2)
    for seed in range(300):
        readings = deal(rng, rng.choice(list(PRESETS.values())), rng.choice(list(Focus))).result.readings
        own, offered = set(yaku_of(readings[0])), set(yaku_choices(readings, seed))
        assert own < offered
        assert mark_yaku(frozenset(own), readings).right
        assert not mark_yaku(frozenset(offered), readings).right
        for name in set(EVERYDAY) - own:
            assert finding(name, readings).cause in (*TEXT["en"].drill.lacks, "absent")


def wins(hand, situation, rules):
    try:
        return bool(score_hand(hand, situation, rules))
    except Refusal:
        return False


@pytest.mark.parametrize("rules", [PRESETS["mleague"], PRESETS["kansai3"], replace(PRESETS["wrc"], min_han=2)])
@pytest.mark.parametrize("wanted", Verdict)
def test_a_dealt_verdict_agrees_with_the_scorer(rules, wanted):
    rng = Random(wanted)
    for _ in range(25):
        chance = deal_chance(rng, rules, wanted)
        ron, tsumo = (wins(chance.hand, chance.situation._replace(tsumo=each), rules) for each in (False, True))
        in_riichi = chance.situation._replace(tsumo=True, riichi=int(chance.hand.closed))
        if any(wins(chance.hand._replace(win=tile), in_riichi, rules) for tile in chance.discards):
            assert wanted is Verdict.FURITEN
        assert (ron, tsumo) == {"tsumo_only": (False, True), "no_yaku": (False, False)}.get(wanted, (True, True))


@pytest.mark.parametrize("kind", Ask)
def test_questions_are_dealt_and_marked_under_local_yaku_a_minimum_and_wareme(client, kind):
    for _ in range(4):
        page = Page(client.get(f"{PATH}?kind={kind}&local=majsoul&min_han=2&wareme=all", follow_redirects=True))
        first = next(each for each in page.elements if each.get("name") in ("pick", "my_wait", "my_yaku"))
        assert verdict(post(client, page, (first["name"], first["value"]), ("do", "mark"))) is not None


def test_a_local_yaku_is_asked_about_like_any_other(client):
    question = f"{PATH}?kind=yaku&hand=222333444p67s99m&win=8s&local=majsoul&lang=en"
    offered = [box["value"] for box in Page(client.get(question)).find(name="my_yaku")]
    (local,) = set(offered) - set(YAKU)
    assert "Missed: " + TEXT["en"].yaku[local] in Page(client.get(f"{question}&my_yaku=riichi&do=mark")).text


def test_a_question_leaves_out_the_wareme(client):
    for question in ("kind=points&fu=30&han=2", "kind=hand&hand=234m567p34567s99m&win=8s&riichi=1&extra_han=1"):
        assert verdict(Page(client.get(f"{PATH}?{question}&wareme=all&wareme_on=winner&answer=2000"))) is True


@pytest.mark.parametrize(
    ("question", "right", "words"),
    [
        ("hand=234m567p34567s88m&win=8s&discards=1z9m", "wins", "It has: Pinfu"),
        ("hand=234m567p34567s88m&win=8s&discards=1z2s", "furiten", "bars ron on all of them"),
        ("hand=234m567p34567s88m&win=8s&discards=0s", "furiten", "bars ron on all of them"),
        ("hand=123m567p34568s88m&win=7s&dora=7m", "tsumo_only", "was not two-sided"),
        ("hand=123m567p34568s88m&win=7s&riichi=1", "wins", "It has: Riichi"),
        ("hand=123m567p67s88m.pon444z&win=8s", "no_yaku", "This triplet is of another wind"),
        ("hand=234m567p67s88m.chi345s&win=8s&kuitan=0", "no_yaku", "It needs a closed hand"),
        ("hand=123m567p34568s88m&win=7s&riichi=1&min_han=2", "tsumo_only", "too few han, but a tsumo has enough"),
    ],
)
def test_whether_a_hand_can_win(client, question, right, words):
    for pick in Verdict:
        page = Page(client.get(f"{PATH}?kind=win&{question}&pick={pick}&lang=en"))
        assert (verdict(page), words in page.text) == (pick == right, True)


@pytest.mark.parametrize(
    "query",
    [
        "kind=win&hand=234m567p34567s88m",
        "kind=win&hand=234m567p34567s88m&win=1z",
        "kind=win&hand=234m567p34567s88m&win=8s&discards=888m",
        "kind=win&hand=234m567p34567s88m&win=8s&discards=banana",
        "kind=yaku&hand=234m567p34567s88m&win=8s&do=mark",
        "kind=yaku&hand=234m567p34567s88m&win=8s&my_yaku=dora&do=mark",
        "run=5&done=banana",
    ],
)
def test_what_is_no_question_or_answer_is_refused(client, query):
    assert client.get(f"{PATH}?{query}").status_code == 400


def test_a_run_is_ten_questions_and_ends_with_what_was_missed(client):
    address, verdicts = f"{PATH}?kind=win&run=1&lang=en", []
    for number in range(1, 11):
        page = Page(client.get(address, follow_redirects=True))
        assert f"{number} of 10" in page.text
        assert not page.find(id="next")
        assert "run=" not in page.find(property="og:url")[0]["content"]
        marked = post(client, page, ("pick", "wins"))
        verdicts.append(verdict(marked))
        address = marked.href("next")
    end = Page(client.get(address))
    assert f"{sum(verdicts)} of 10 right" in end.text
    rows = [row for row in end.find(tag="li") if "data-misses" in row and "hidden" not in row]
    assert sum(int(row["data-misses"]) for row in rows) == verdicts.count(False)


def test_every_topic_has_a_name():
    assert {about for topics in TOPICS.values() for about in topics} == set(TEXT["en"].drill.topic)
