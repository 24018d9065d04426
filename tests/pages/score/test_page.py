import pytest

from tests.helpers import Page, submit

BOOKMARK = "/mahjong/?rule=jpml&fu=30&han=4&oya=0&agari=ron"


def test_the_bookmark_shows_the_answer_and_why(client):
    reply = client.get(BOOKMARK)
    page = Page(reply)
    assert "<title>30符4翻 子のロン 7,700点 | 符翻</title>" in reply.text
    assert page.find(property="og:title")[0]["content"] == "30符4翻 子のロン 7,700点"
    assert page.find(id="share-url")[0]["value"] == f"http://localhost{BOOKMARK}"
    for words in (
        "30符 × 2 4+2",
        "1,920 × 4 = 7,680",
        "切り上げ満貫なし",
        "あと1翻 5翻 満貫 8,000点",
        "あと2翻 6翻 跳満 12,000点",
    ):
        assert words in page.text
    assert [cell["href"] for cell in page.find(**{"aria-current": "true"})] == [BOOKMARK]


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("han=3&honba=1", "3,900は 4,200 点"),
        ("han=3&fu=40&agari=tsumo", "1,300・2,600"),
        ("han=5&oya=1&agari=tsumo", "4,000オール"),
        ("han=5&oya=1&agari=tsumo&lang=en", "4,000 all"),
        ("fu=auto&set1=ankan19&han=1", "合計62符を切り上げて 70符"),
        ("fu=auto&set1=pon&set2=pon&set3=pon&set4=anko&wait=tanki&han=1", "対々和が付くので"),
    ],
)
def test_it_is_said_as_at_the_table(client, query, said):
    assert said in Page(client.get(f"/mahjong/?{query}")).text


def test_a_value_that_no_hand_has_gives_its_figure_only_as_an_aside(client):
    reply = client.get("/mahjong/?fu=20&han=2&lang=en")
    page = Page(reply)
    assert reply.status_code == 200
    assert "Only a pinfu tsumo has 20 fu" in page.text
    assert "For reference only, the formula would give 1,300" in page.text
    assert page.find(**{"class": "figure"}) == []


@pytest.mark.parametrize(
    "typed",
    ["fu=４０符&han=３翻&honba=２本場", "fu=40+fu&han=%2B3&honba=2.0", "fu=040&fu=40&fu=&han=%E2%80%8B3&honba=%C2%A02"],
)
def test_numbers_as_people_type_them(api, typed):
    assert api(f"score?{typed}") == api("score?fu=40&han=3&honba=2")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("honba", "1_0"), ("honba", "٣"), ("honba", "-1"), ("honba", "100"), ("honba", "1.5"), ("sticks", "9" * 150),
        ("han", "0"), ("han", "y7"), ("fu", "35"), ("oya", "yes"), ("agari", "<b>"), ("kiriage", "off"),
        ("kuitan", "2"), ("tobi", "51"), ("honba_each", "150"), ("start", "25"), ("uma", "30-10"),
    ],
)  # fmt: skip
def test_a_bad_value_is_kept_beside_its_message(client, api, key, value):
    query = {"rule": "wrc", "fu": "50", "han": "2", key: value}
    reply = client.get("/mahjong/", query_string=query)
    page = Page(reply)
    error = client.get("/mahjong/api/score", query_string=query).json["error"]
    assert (reply.status_code, error["code"], error["field"]) == (400, "invalid", key)
    # A house rule is put right on the settings page, to which the message leads.
    (link,) = [each["href"] for each in page.find(tag="a") if each["href"].endswith(f"#{key}-error")]
    beside = reply if link.startswith("#") else client.get(link.partition("#")[0])
    assert f'id="{key}-error">{error["message"]}<' in beside.text
    assert {name: page.value(name) for name in query} == query


def test_keys_that_do_not_apply_are_ignored(api):
    assert api("score?fu=40&set1=nonsense&ron_set=9") == api("score?fu=40")
    assert api("score?fu=auto&shape=chiitoitsu&han=2&set1=nonsense")["fu"] == 25
    assert api("score?fu=auto&ron_set=9")["url"].endswith("fu=auto&han=1&oya=0&agari=ron")


def test_a_stepper_works_without_javascript(client):
    reply = client.get("/mahjong/?fu=30&han=4&honba=0&kiriage=&set1=run&do=honba-up&lang=en")
    assert (reply.status_code, reply.location) == (
        303,
        "/mahjong/?rule=mleague&fu=30&han=4&oya=0&agari=ron&honba=1&lang=en",
    )
    assert "honba" not in client.get("/mahjong/?do=honba-down").location
    assert client.get("/mahjong/?do=kita-up").status_code == 400


def test_house_rules_follow_links_but_are_shared_only_where_they_matter(client):
    page = Page(client.get("/mahjong/?rule=wrc&kiriage=0&kuitan=0&kazoe=1&lang=en"))
    assert page.find(id="to-hand")[0]["href"] == "/mahjong/hand?rule=wrc&kiriage=0&kazoe=1&kuitan=0&lang=en"
    assert page.find(id="share-url")[0]["value"].endswith("agari=ron&kiriage=0&lang=en")
    assert page.value("kuitan") == "0"


def test_the_tables_blank_what_no_hand_has(client):
    blank, filled = (Page(client.get(f"/mahjong/table?rule=mleague{more}")) for more in ("", "&all=1"))
    assert "20 — — — — 25 — 1,600 3,200 6,400" in blank.text
    assert "20 (700) (1,300) (2,600) (5,200) 25 (800) 1,600" in filled.text
    assert "110 3,600 7,100" in Page(client.get("/mahjong/table?rule=tenhou")).text


@pytest.mark.parametrize(("fu", "han"), [("170", "4"), ("30", "7"), ("110", "10"), ("20", "99"), ("30", "y6")])
def test_every_released_value_has_a_button_of_its_own(client, fu, han):
    page = Page(client.get(f"/mahjong/?rule=majsoul&fu={fu}&han={han}"))
    assert (page.value("fu"), page.value("han")) == (fu, han)


FOUR_CONCEALED = {"set1": "anko", "set2": "anko", "set3": "anko", "set4": "anko", "wait": "tanki"}


def test_the_counters_han_follow_its_sets_up_and_down(client):
    page = submit(client, Page(client.get("/mahjong/?fu=auto&han=1")), **FOUR_CONCEALED)
    assert "役満 32,000 点" in page.text
    assert "&han=y1&" in page.find(id="share-url")[0]["value"]
    assert "50符2翻" in submit(client, Page(client.get(page.here)), set4="run").text


def test_the_counter_never_lowers_the_han_that_were_chosen(client):
    pinfu_tsumo = Page(client.get("/mahjong/?fu=auto&han=2&agari=tsumo"))
    assert "30符2翻" in submit(client, pinfu_tsumo, wait="kanchan").text
    raised = submit(client, Page(client.get("/mahjong/?fu=auto&han=3")), **FOUR_CONCEALED)
    assert "50符3翻" in submit(client, raised, set4="run").text


def test_the_counter_starts_from_what_its_sets_make(api, client):
    query = "fu=auto&set1=anko&set2=anko&set3=anko&set4=anko&wait=tanki"
    assert api(f"score?{query}")["points"] == 32000
    too_few = Page(client.get(f"/mahjong/?{query}&han=1"))
    assert "翻数が足りません" in too_few.text and "手はありません" not in too_few.text
    assert too_few.find(**{"class": "figure"}) == []


def test_other_rules_are_left_out_where_all_agree(client):
    assert "ほかのルールでは" not in client.get("/mahjong/?han=2").text
    assert "ほかのルールでは" in client.get("/mahjong/?han=4").text


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("han=1&honba=1&honba_each=500", "この卓のルール：1本場 1,500点"),
        ("han=2&fu=50&pricing=fixed30", "この卓のルール：符計算 30符固定"),
        ("rule=tenhou3&han=5&agari=tsumo&sanma_tsumo=north", "北家の分の半分 1,000"),
        ("rule=kansai3&han=3&agari=tsumo", "関西式の点数表で 3,000"),
    ],
)
def test_the_working_names_the_rule_that_changed_a_figure(client, query, named):
    assert named in Page(client.get(f"/mahjong/?{query}")).text


def test_a_live_action_gets_the_new_state_in_one_reply(client):
    reply = client.get("/mahjong/?han=3&do=honba-up&part=result")
    assert (reply.status_code, Page(reply).value("honba")) == (200, "1")
    assert "<html" not in reply.text
