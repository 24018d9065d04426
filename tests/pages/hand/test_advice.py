"""The hand page for a hand that has not won, used through its links as without JavaScript."""

import pytest

from tests.helpers import Page, submit

THREE_SIDED = "234m34567p22678s"


@pytest.fixture
def hand_page(client):
    def open_(query):
        reply = client.get(query if query.startswith("/") else f"/mahjong/hand?{query}&lang=en")
        assert reply.status_code == 200
        return Page(reply)

    return open_


def ids(page, prefix):
    return [link["id"].removeprefix(prefix) for link in page.find(tag="a") if link.get("id", "").startswith(prefix)]


def test_a_hand_is_played_to_its_win_by_discarding_and_drawing(hand_page):
    page = hand_page("hand=234m3467p22678s1z&rule=wrc")
    assert "1-shanten" in page.text
    page = hand_page(page.href("draw-5p"))
    assert "One discard from ready" in page.text and ids(page, "cut-")[0] == "1z" and len(ids(page, "cut-")) == 13
    page = hand_page(page.href("cut-1z"))
    assert "Waits: 2, 5, 8 circles" in page.text and ids(page, "ron-") == ["2p", "5p", "8p"]
    assert "2,000" in hand_page(page.href("ron-8p")).text


def test_marking_one_wait_bars_every_ron_and_no_tsumo(hand_page):
    marked = hand_page(hand_page(f"hand={THREE_SIDED}&rule=wrc").href("mark-8p"))
    assert (ids(marked, "ron-"), ids(marked, "tsumo-")) == ([], ["2p", "5p", "8p"])
    assert "Furiten: no ron" in marked.text
    assert ids(hand_page(marked.href("mark-8p")), "ron-") == ["2p", "5p", "8p"]
    assert "Furiten: no ron" in hand_page(f"hand={THREE_SIDED}&win=2p&furiten=8p").text
    assert "Furiten" not in hand_page(f"hand={THREE_SIDED}&win=2p&furiten=8p&agari=tsumo").text
    assert "Furiten" not in hand_page(f"hand={THREE_SIDED}&win=2p&furiten=9p").text


def test_a_discard_that_becomes_a_wait_is_furiten(hand_page):
    page = hand_page(hand_page("hand=234m88m678s24s.chi456p&win=3s&agari=tsumo&kuitan=0").href("cut-2m"))
    assert "furiten=2m" in page.here
    page = hand_page(hand_page("hand=234m345p678s2234m&win=9p&furiten=2m").href("cut-9p"))
    assert "Furiten: no ron" in page.text


def test_a_ron_without_a_yaku_has_no_discards_but_a_tsumo_has(hand_page):
    query = "hand=123m99m789s24s.chi456p&win=3s"
    assert ids(hand_page(query), "cut-") == []
    assert "Waits: 3 bamboo" in hand_page(hand_page(query).href("to-waits")).text
    assert "furiten=1m" in hand_page(f"{query}&agari=tsumo").href("cut-1m")


@pytest.mark.parametrize(
    ("query", "title", "gloss"),
    [
        ("hand=23m567p22789s9p.chi234m", "Ready after a cut (no yaku)", "Cut 9 circles. It lacks the yaku to win"),
        ("hand=23m567p22789s.chi234m", "Waits: 1, 4 characters (no yaku)", "7 left. It lacks the yaku to win"),
        ("hand=23m567p22678s9p.chi234m", "Ready after a cut (in part)", "No ron on 1 characters: no yaku"),
        (f"hand={THREE_SIDED}7z&furiten=8p", "Ready after a cut (furiten)", "Furiten: no ron, only tsumo"),
        (f"hand={THREE_SIDED}&furiten=8p", "Waits: 2, 5, 8 circles (furiten)", "Furiten: no ron, only tsumo"),
        ("hand=111m444p99s22s.chi123s", "Waits: 2, 9 bamboo (tsumo only)", "Only a tsumo has the yaku"),
        (f"hand={THREE_SIDED}7z", "One discard from ready 2", "(11 left)"),
    ],
)
def test_the_headline_says_where_a_wait_cannot_win(hand_page, query, title, gloss):
    page = hand_page(query)
    assert page.find(property="og:title")[0]["content"].startswith(title)
    assert page.find(name="description")[0]["content"].endswith(gloss)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        (f"hand={THREE_SIDED}&chankan=1", "5 circles: In a robbed kan"),
        ("hand=123m99p77z.pon555z.pon666z&pao=E", "red dragon: Liability comes from feeding"),
        ("hand=123m456p789s1117z&dora=777z", "Every copy is in view"),
        ("hand=123m456p789s7z.pon777z", "counts as tenpai on Tenhou, but not under WRC or EMA"),
        ("hand=123m456p789s7777z", "so it is not tenpai"),
        (f"hand={THREE_SIDED}", "If red 3,900"),
        ("hand=123m456p789s99m24s", "No yaku 1,300 with riichi"),
        ("hand=123m99m789s24s.chi456p", "It lacks the yaku to win"),
        ("hand=19m123p456p789s11z&rule=tenhou3&kita=2", "Useful tiles left: 8"),
        ("hand=234m88p23678s.chi456p&win=1s", "breaks tanyao; would have won"),
        ("hand=111m444p999s22s33z&win=2s", "Why no suuankou"),
    ],
)
def test_it_says(hand_page, query, said):
    assert said in hand_page(query).text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("hand=234m88p23678s.chi456p&win=1s", "Winning on the 4 bamboo would have made a yaku"),
        ("hand=234m56788p23s.pon333z&win=1s", "West is neither your seat nor the round wind"),
        ("hand=112233m88p24s.chi456p&win=3s", "Iipeikou needs a closed hand"),
        ("hand=234m567p2267s.chi456m&win=8s&kuitan=0", "These rules have no open tanyao"),
        ("hand=223344m88p24s.chi456p&win=3s&kuitan=0", "These rules have no open tanyao"),
        ("hand=123m456p789s99m24s&win=3s", "A win needs one; dora do not count"),
    ],
)
def test_the_main_reason_for_no_yaku_is_beside_the_answer(hand_page, query, said):
    assert hand_page(query).find(name="description")[0]["content"].endswith(said)


def test_open_tanyao_is_offered_where_the_rules_alone_deny_it(hand_page):
    page = hand_page("hand=234m88p24678s.chi456p&win=3s&kuitan=0")
    assert "these rules have no open tanyao" in page.text
    assert "1,000" in hand_page(page.href("remedy-kuitan")).text


def test_other_rules_say_where_a_win_cannot_happen(client, hand_page):
    assert "EMA" in (text := Page(client.get("/mahjong/?han=y2&lang=en")).text) and "Cannot happen" in text
    assert "Cannot happen" in hand_page("hand=34555578m234p22s&win=6m&rule=wrc").text
    assert not hand_page(f"hand={THREE_SIDED}&win=2p").find(id="other-rules")


def test_the_json_counts_the_winning_tile_and_ranks_the_discards(client):
    thirteen = client.get("/mahjong/api/shanten?hand=234m34567p2267s&win=8s").json
    assert (thirteen["shanten"], thirteen["useful"]) == (0, {"2p": 4, "5p": 3, "8p": 4})
    discards = client.get(f"/mahjong/api/shanten?hand={THREE_SIDED}&win=7z").json["discards"]
    order = [(each["shanten"], -sum(each["useful"].values())) for each in discards.values()]
    assert next(iter(discards)) == "7z" and order == sorted(order)


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("hand=123m", "incomplete"),
        ("hand=11111m23456789p", "impossible"),
        (f"hand={THREE_SIDED}&rule=tenhou3", "impossible"),
    ],
)
def test_the_json_refuses_what_is_no_hand(client, query, code):
    reply = client.get(f"/mahjong/api/shanten?{query}")
    assert (reply.status_code, reply.json["error"]["code"]) == (400, code)


def test_upgrades_are_in_a_fold_that_stays_out_of_the_copied_url(client, hand_page):
    closed = hand_page("hand=123m789m123p46s11z")
    opened = hand_page(closed.href("upgrades"))
    assert (ids(closed, "upgrade-"), ids(opened, "upgrade-")) == ([], ["3s", "7s"])
    assert "upgrades" not in opened.find(id="share-url")[0]["value"]
    assert ids(submit(client, opened, riichi=1), "upgrade-") == ["3s", "7s"]
    assert hand_page(opened.href("upgrades")).here == closed.here
    assert ids(hand_page(opened.href("upgrade-3s")), "cut-")[0] == "6s"
    assert not hand_page("hand=147m258p369s1234z&upgrades=1").find(id="upgrades")


def test_the_json_has_upgrades_when_asked(api):
    assert "upgrades" not in api("shanten?hand=123m789m123p46s11z")
    three = api("shanten?hand=123m789m123p46s11z&upgrades=1")["upgrades"]["3s"]
    assert three == {"left": 4, "discard": "6s", "shanten": 0, "useful": {"2s": 4, "5s": 4}}
