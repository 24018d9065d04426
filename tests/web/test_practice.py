from collections import Counter
from random import Random

import pytest

from app.drill.deal import Focus
from app.drill.marking import Answer, choices, mark
from app.drill.questions import TRAPS, Ask, choose, topics
from app.forms.hand import hand_query
from app.forms.practice import read_answer
from app.present.wording import WORDING
from app.scoring.presets import PRESETS
from tests.helpers import Page


def test_ten_thousand_questions_are_legal_and_their_answers_accepted(client):
    rng = Random(0)
    for number in range(10_000):
        rules, ask, focus = rng.choice(list(PRESETS.values())), rng.choice(list(Ask)), rng.choice(list(Focus))
        hand, situation, result = choose(rng, rules, ask, focus)
        score, value = result.score, result.score.value
        reply = client.get("/mahjong/api/hand", query_string={"rule": rules.id, **dict(hand_query(hand, situation))})
        assert (reply.status_code, reply.json["points"]) == (200, score.payment.points)
        assert ask != Ask.FU or not value.limit
        say = WORDING["ja" if number % 2 else "en"]
        offered = choices(score, result.readings, rules)
        answers = [Answer((value.han, value.yakuman), value.fu, read_answer(say.call(each)).call) for each in offered]
        right = [
            each for each, answer in zip(offered, answers, strict=True) if not mark(answer, score, (), rules).wrong
        ]
        assert (right, len(offered)) == ([score.payment], 6)


def test_a_focus_or_a_missed_topic_steers_the_deal():
    rng, rules = Random(1), PRESETS["mleague"]

    def dealt(focus, topic=None):
        results = [choose(rng, rules, Ask.HAND, focus, topic).result for _ in range(100)]
        return Counter(name for result in results for name in topics(result.score, result))

    assert dealt(Focus.KANS)["kan"] == 100
    assert dealt(Focus.EVERYDAY, "ron_triplet")["ron_triplet"] == 100
    traps = dealt(Focus.TRAPS)
    assert min(traps[name] for name in TRAPS) >= 10


def verdict(client, question, answer):
    reply = client.get(f"/mahjong/practice?{question}&lang=en&{answer}")
    marked = Page(reply).find(id="marked")
    return marked[0]["class"].split()[1] if marked else reply.status_code


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        *(
            ("fu=40&han=3&agari=tsumo", each)
            for each in ("1300/2600", "2600-1300", "1,300・2,600", "1300 2600", "1300,2600")
        ),
        *(("fu=30&han=1&agari=tsumo", each) for each in ("300,500", "３００ー５００")),
        *(("fu=30&han=3&oya=1&agari=tsumo", each) for each in ("2000オール", "2000 ALL", "2,000", "2000∀")),
        *(("rule=jpml&fu=30&han=4", each) for each in ("７，７００", "7700点", "7.700", "7 700")),
        *(("han=5&agari=tsumo", each) for each in ("満貫", "ﾏﾝｶﾞﾝ", "Mangan 2000/4000")),
        *(("han=5&oya=1", each) for each in ("親満", "1万2000", "12k", "5翻 12000")),
        *(("fu=40&han=3&agari=tsumo", each) for each in ("13/26", "ツモ 1300の2600", "3 han 40 fu 1300/2600")),
        ("han=11", "三倍満"),
        ("han=y3&oya=1", "144,000"),
        ("han=y2", "double yakuman"),
    ],
)
def test_answers_as_people_type_them(client, question, typed):
    assert verdict(client, question, f"answer={typed}") == "right"


@pytest.mark.parametrize(
    ("question", "typed", "expected"),
    [
        ("rule=jpml&fu=30&han=4", "満貫", "wrong"),
        ("han=11", "倍満", "wrong"),
        ("han=5", "満貫 12000", "wrong"),
        ("han=2", "2000 all", "wrong"),
        ("han=y2", "役満", "wrong"),
        ("fu=30&han=2", "60符1翻 2000", "wrong"),
        ("han=3", "39", 400),
        ("han=3", "ザンク", 400),
        ("han=3&agari=tsumo", "4000", 400),
    ],
)
def test_wrong_and_unreadable_answers(client, question, typed, expected):
    assert verdict(client, question, f"answer={typed}") == expected


@pytest.mark.parametrize(
    ("question", "answer", "slip"),
    [
        ("kind=fu&hand=123456p24789s99m&win=3s&riichi=1", "answer=30", "10 fu for a ron with a closed hand"),
        ("kind=fu&hand=123456p24789s99m&win=3s&riichi=1", "answer=32", "forgetting to round up"),
        ("kind=fu&hand=234m345678p99s77z&win=9s&riichi=1&rule=tenhou&dora=1z", "pick=60", None),
        ("kind=fu&hand=234m444678p99s22p&win=9s&riichi=1", "pick=50", "counts as open"),
        ("kind=points&fu=30&han=2&oya=1", "answer=2000", "non-dealer’s rate"),
        ("kind=fu&hand=123456p23789s99m&win=4s&agari=tsumo&riichi=1&dora=1p", "answer=22", "2 fu for the tsumo"),
        ("kind=fu&hand=123456p23789s99m&win=4s&agari=tsumo&riichi=1&dora=1p", "answer=60", None),
        ("kind=hand&hand=123456p24789s99m&win=3s&riichi=1", "my_han=1&my_fu=30&pick=1300", "Or: leaving out the 2 fu"),
        ("kind=points&fu=30&han=3&oya=1&agari=tsumo", "answer=6000", "giving the total"),
        ("kind=points&fu=25&han=2", "answer=2000", "stays at 25"),
        ("kind=points&fu=30&han=3", "answer=2000", "one han too few"),
        ("kind=points&fu=30&han=4", "answer=7700", "kiriage"),
        ("kind=hand&hand=12334m45688p111s&win=2m&agari=tsumo", "my_han=1&my_fu=30&pick=300/500", "lower reading"),
        ("kind=hand&hand=123456p24789s99m&win=3s&riichi=1&dora=8m", "answer=1300", "missing some dora"),
    ],
)
def test_a_wrong_answer_gets_the_working_and_the_likely_slip(client, question, answer, slip):
    text = Page(client.get(f"/mahjong/practice?{question}&{answer}&lang=en")).text
    assert "Base points" in text
    assert slip in text.partition("The likely slip:")[2][:140] if slip else "The likely slip" not in text


@pytest.mark.parametrize("kind", ["points", "fu", "hand", "mixed"])
def test_a_new_question_is_a_url_that_holds_it(client, kind):
    reply = client.get(f"/mahjong/practice?kind={kind}&rule=tenhou3")
    assert (reply.status_code, reply.headers["Cache-Control"]) == (303, "no-store")
    first, second = client.get(reply.location), client.get(reply.location)
    assert (first.status_code, first.text) == (200, second.text)
    assert Page(first).find(id="share-url")[0]["value"] == f"http://localhost{reply.location}"


def test_neither_title_nor_preview_nor_shared_url_gives_the_answer(client):
    reply = client.get("/mahjong/practice?kind=hand&hand=123456p24789s99m&win=3s&riichi=1&answer=1300")
    head = reply.text.partition("</head>")[0]
    assert [giveaway for giveaway in ("1,300", "1300", "40符", "1翻") if giveaway in head] == []


def test_fu_are_not_asked_where_they_cannot_matter(client):
    question = "/mahjong/practice?hand=123456p24789s99m&win=3s&riichi=1"
    assert verdict(client, f"{question[18:]}&kind=hand&dora_count=4", "my_han=5&my_fu=110&answer=8000") == "right"
    assert client.get(f"{question}&kind=fu&dora_count=4").status_code == 400
