"""The drill page, as the server gives it."""

from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from app.drill.questions import Ask
from app.present.language import TEXT
from app.scoring.presets import PRESETS
from tests.helpers import Page

PATH = "/mahjong/practice"
POINTS = "kind=points&fu=30&han=1&agari=tsumo"
HAND = "kind=hand&hand=123456p24789s99m&win=3s&riichi=1&dora=8m"  # 3 han 40 fu, 5,200
WAITS = "kind=waits&hand=234m33p22334456s"  # 1s, 4s, 7s
CUT = "kind=cut&hand=1235m3345p133445s"


@pytest.fixture
def get(client):
    return lambda query: Page(client.get(f"{PATH}?{query}&lang=en"))


def verdict(page):
    marked = page.find(**{"class": "drill marked"})
    return ("data-right" in marked[0]) if marked else None


def post(client, page, *more):
    """Press a button without JavaScript."""
    (address,) = {button["formaction"] for button in page.find(tag="button", formmethod="post")}
    data = {}
    for key, value in (*page.sent(), *more):
        data.setdefault(key, []).append(value)
    return Page(client.post(address, data=data))


@pytest.mark.parametrize("rule", PRESETS)
def test_every_kind_is_dealt_and_marked_under_every_rule_set(client, rule):
    for number, kind in enumerate(Ask):
        dealt = client.get(f"{PATH}?kind={kind}&rule={rule}&lang={'en' if number % 2 else 'ja'}")
        assert (dealt.status_code, dealt.headers["Cache-Control"]) == (303, "no-store")
        page = Page(client.get(dealt.location))
        assert page.here == dealt.location
        assert page.find(name="robots", content="noindex")
        if kind is Ask.WAITS:
            ticks = [("my_wait", box["value"]) for box in page.find(name="my_wait")]
            assert verdict(post(client, page, *ticks, ("do", "mark"))) is False
        elif kind is Ask.YAKU:
            ticks = [("my_yaku", box["value"]) for box in page.find(name="my_yaku")]
            assert verdict(post(client, page, *ticks, ("do", "mark"))) is False
        else:
            picks = [button["value"] for button in page.find(name="pick")]
            verdicts = [verdict(post(client, page, ("pick", each))) for each in picks]
            assert None not in verdicts
            assert verdicts.count(True) in ((1, 2) if kind is Ask.CUT else (1,)), dealt.location


@pytest.mark.parametrize(
    ("query", "words"),
    [
        (f"{POINTS}&pick=400-700", "That is the 40 fu row of the table"),
        (f"{HAND}&pick=3900", "That is right for 3 han 30 fu. Did you leave out the 10 fu"),
        (f"{HAND}&my_han=3&my_fu=40&pick=3900", "✓ 3 han ✓ 40 fu ✗ 3,900 That is the 30 fu row"),
        (f"{HAND}&my_han=1&my_fu=40&pick=1300", "✗ 1 han Did you leave out Dora? ✓ 40 fu ✗ 1,300 That is right for"),
        (f"{HAND.replace('=hand', '=fu')}&pick=70", "right for a sum of 62 to 70. This hand’s is 32."),
        ("kind=points&han=5&answer=親満", "✗ Dealer’s Mangan That is right for the dealer."),
        (f"{POINTS}&answer=7/13", "✗ 700 / 1,300"),
        (f"{WAITS}&my_wait=1s&my_wait=4s&do=mark", "Missed: Ryanmen (either end), 4 left"),
        (f"{WAITS}&my_wait=3p&do=mark", "would win if the two tiles left were a pair"),
        (f"{CUT}&pick=3p", "1-shanten, 15 useful tiles Just as near to winning, but with 3 fewer"),
        (f"{CUT}&pick=2m", "it goes back a step, to 2-shanten"),
    ],
)
def test_a_wrong_answer_is_explained(get, query, words):
    page = get(query)
    assert verdict(page) is False
    assert words in page.text


def test_discards_say_how_they_are_marked(get):
    for page in (get(CUT), get(f"{CUT}&pick=5m")):
        assert TEXT["en"].drill.by_useful_tiles in page.text


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (POINTS, "pick=300-500"),
        (POINTS, "typed=3/5&do=mark"),
        (HAND, "my_han=3&my_fu=40&answer=5200"),
        (WAITS, "my_wait=1s&my_wait=4s&my_wait=7s&do=mark"),
        (CUT, "pick=5m"),
    ],
)
def test_nothing_that_is_passed_on_holds_the_answer(client, question, answer):
    asked, answered = (client.get(f"{PATH}?{query}") for query in (question, f"{question}&{answer}"))
    before, after = Page(asked), Page(answered)
    assert (verdict(before), verdict(after)) == (None, True)
    assert asked.text.partition("</head>")[0] == answered.text.partition("</head>")[0]
    assert after.here == before.here
    assert after.find(id="share-url") == before.find(id="share-url")
    for link in ("language-en", "settings"):
        assert after.href(link) == before.href(link)


def test_what_is_being_typed_or_ticked_is_not_yet_an_answer(get):
    assert verdict(get(f"{POINTS}&typed=300/500")) is None
    assert verdict(get(f"{WAITS}&my_wait=1s")) is None


@pytest.mark.parametrize("unreadable", ["banana", "500", "x" * 300, ""])
def test_a_tap_is_marked_after_an_unreadable_answer(client, unreadable):
    reply = client.get(f"{PATH}?{POINTS}&typed={unreadable}&do=mark")
    page = Page(reply)
    assert (reply.status_code, page.value("typed")) == (400, unreadable[:201])
    assert verdict(post(client, page, ("pick", "300-500"))) is True


def test_a_hidden_fu_choice_is_not_marked(get):
    assert "30 fu" not in get(f"{HAND}&my_han=5&my_fu=30&pick=8000").text.partition("You said")[2][:200]
    assert verdict(get(f"{HAND.replace('dora=8m', 'dora_count=4')}&my_han=5&my_fu=110&pick=8000")) is True


def test_rules_without_fu_do_not_ask_for_them(client, get):
    page = get(f"{HAND}&pricing=fixed30")
    assert page.find(name="my_han")
    assert not page.find(name="my_fu")
    assert not page.find(id="kind-fu")
    mixed = [client.get(f"{PATH}?kind=mixed&rule=kansai3").location for _ in range(120)]
    assert {parse_qs(urlsplit(each).query)["ask"][0] for each in mixed} == set(Ask) - {Ask.FU}


def test_a_dealt_question_that_new_rules_rule_out_gives_way_to_another(client):
    assert client.get(f"{PATH}?{WAITS}&deal=7&rule=tenhou").status_code == 200
    assert "kind=waits" in client.get(f"{PATH}?{WAITS}&deal=7&rule=tenhou3").location
    assert client.get(f"{PATH}?{WAITS}&rule=tenhou3").status_code == 400


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("kind=fu&hand=123456p24789s99m&win=3s&riichi=1&dora_count=4", "fu_do_not_matter"),
        ("kind=waits&hand=1235m3345p13345s", "no_waits_question"),
        ("kind=cut&hand=123456p24789s99m&win=3s", "no_cut_question"),
        (f"{CUT}&pick=9m", "not_held"),
        (f"{WAITS}&do=mark", "no_wait"),
        (f"{POINTS}&answer=1100", "two_figures"),
    ],
)
def test_a_bad_question_or_answer_says_why_and_leads_on(client, query, problem):
    reply = client.get(f"{PATH}?{query}&lang=en")
    assert reply.status_code == 400
    assert TEXT["en"].problem[problem] in unescape(reply.text)
    assert client.get(Page(reply).href("next")).status_code == 303


@pytest.mark.parametrize(
    ("released", "answer"),
    [
        ("rule=jpml&kind=points&focus=everyday&fu=30&han=4&oya=0&agari=ron", "7,700"),
        ("rule=majsoul&kind=mixed&focus=kans&ask=points&fu=30&han=y2&oya=1&agari=tsumo", "32,000オール"),
        ("rule=tenhou&kind=mixed&focus=traps&ask=fu&hand=99m123456p24789s&win=3s&agari=ron&seat=S&riichi=1", "40"),
        ("rule=tenhou3&kind=hand&focus=kans&hand=234p6799s.pon777z.ankan1111p&win=8s&agari=ron&kita=1", "3900"),
    ],
)
def test_released_addresses_ask_the_same_question(get, released, answer):
    assert (verdict(get(released)), verdict(get(f"{released}&answer={answer}"))) == (None, True)


def test_the_next_question_is_never_the_same_one(client, get):
    onward = get("kind=points&rule=kansai3&fu=30&han=1&oya=0&agari=ron").href("next")
    assert not any("fu=30&han=1&oya=0&agari=ron" in client.get(onward).location for _ in range(100))


def test_a_page_that_deals_is_never_cached(client):
    for query in ("", "kind=cut&part=result"):
        reply = client.get(f"{PATH}?{query}")
        assert (reply.status_code, reply.headers["Cache-Control"], reply.headers.get("ETag")) == (200, "no-store", None)


def test_a_posted_answer_is_no_longer_than_a_query(client):
    assert client.post(f"{PATH}?{POINTS}", data={"typed": "9" * 40_000}).status_code == 413


@pytest.mark.parametrize(
    ("query", "is_right"),
    [
        ("rule=kansai3&fu=30&han=4&answer=満貫", True),
        ("rule=kansai3&fu=30&han=4&oya=1&agari=tsumo&answer=親満", True),
        ("pricing=thousands&kiriage=0&fu=30&han=4&agari=tsumo&answer=mangan", True),
        ("rule=kansai3&fu=30&han=3&answer=満貫", False),
        ("rule=tenhou&fu=30&han=4&answer=満貫", False),
        ("rule=tenhou3&han=5&oya=1&agari=tsumo&answer=4000/4000", True),
        ("han=5&oya=1&agari=tsumo&answer=4000/4000/4000", True),
        ("han=5&agari=tsumo&answer=2000/2000/4000", True),
        ("han=5&agari=tsumo&answer=4000/4000", False),
        ("han=5&answer=8000/8000", False),
    ],
)
def test_any_true_way_of_saying_the_payment_is_right(get, query, is_right):
    assert verdict(get(f"kind=points&{query}")) is is_right


def test_a_slip_about_pinfu_changes_the_fu_with_the_han(get):
    pinfu = "kind=hand&hand=123m567p22345s67s&win=8s&agari=tsumo&riichi=1"
    assert "right for 2 han 30 fu. Did you miss pinfu?" in get(f"{pinfu}&answer=500/1000").text
    assert "miss pinfu" not in get(f"{pinfu}&answer=400/700").text
    both = get(f"{pinfu}&my_han=2&my_fu=30&answer=500/1000").text
    assert (both.count("miss pinfu"), both.count("The same slip")) == (1, 1)

    kanchan = "kind=hand&hand=123m567p22345s68s&win=7s&riichi=1"
    assert "right for 3 han 20 fu. Did you count pinfu?" in get(f"{kanchan}&agari=tsumo&answer=700/1300").text
    assert "Did you count pinfu?" in get(f"{kanchan}&answer=2000").text
    assert "Did you count pinfu?" not in get(f"{kanchan}&answer=2600").text


def test_the_headline_corrects_the_part_that_was_wrong(get):
    four_han = HAND.replace("dora=8m", "dora_count=3")
    assert "Right payment, but it’s 4 han 40 fu" in get(f"{four_han}&my_han=5&pick=8000").text
    assert "Right payment, but it’s 3 han 40 fu" in get(f"{HAND}&my_fu=30&pick=5200").text
    assert "Should be 8,000" in get(f"{four_han}&my_han=3&pick=5200").text


@pytest.mark.parametrize(
    ("rules", "answer", "words"),
    [
        ("rule=tenhou3", "3000/5000", "right without tsumo loss"),
        ("rule=tenhou3", "4000/4000", "right without tsumo loss"),
        ("rule=kansai3", "2000/4000", "right with tsumo loss"),
        ("rule=kansai3", "4000/4000", "share another way"),
    ],
)
def test_another_way_of_paying_a_three_player_tsumo_is_named(get, rules, answer, words):
    assert get(f"{rules}&kind=points&han=5&agari=tsumo&answer={answer}").text.count(words) == 1


def test_the_table_under_an_answer_is_folded(get):
    (fold,) = get(f"{POINTS}&pick=300-500").find(id="table-fold")
    assert "open" not in fold
