import pytest

from tests.helpers import Page

BOOKMARK = "/mahjong/?rule=jpml&fu=30&han=4&oya=0&agari=ron"


def test_the_bookmark_shows_the_answer_and_why(client):
    reply = client.get(BOOKMARK)
    page = Page(reply)
    assert "<title>30符4翻 子のロン 7,700点 | 符翻</title>" in reply.text
    assert page.find(property="og:title")[0]["content"] == "30符4翻 子のロン 7,700点"
    assert page.find(id="share-url")[0]["value"] == f"http://localhost{BOOKMARK}"
    for words in ("1,920 × 4 = 7,680", "切り上げ満貫なし", "あと1翻 5翻 満貫 8,000点", "あと2翻 6翻 跳満 12,000点"):
        assert words in page.text
    assert [cell["href"] for cell in page.find(**{"aria-current": "true"})] == [BOOKMARK]


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("han=3&honba=1", "3,900は 4,200点"),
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
        ("kuitan", "2"), ("start", "25"), ("uma", "30-10"),
    ],
)  # fmt: skip
def test_a_bad_value_is_kept_beside_its_message(client, api, key, value):
    query = {"rule": "wrc", "fu": "50", "han": "2", key: value}
    reply = client.get("/mahjong/", query_string=query)
    page = Page(reply)
    error = client.get("/mahjong/api/score", query_string=query).json["error"]
    assert (reply.status_code, error["code"], error["field"]) == (400, "invalid", key)
    assert f'id="{key}-error">{error["message"]}<' in reply.text
    assert {name: page.value(name) for name in query if name != "rule"} | {"rule": "wrc"} == query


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
    assert page.find(id="to-hand")[0]["href"] == "/mahjong/hand?rule=wrc&kiriage=0&kuitan=0&lang=en"
    assert page.find(id="share-url")[0]["value"].endswith("agari=ron&kiriage=0&lang=en")
    assert page.value("kuitan") == "0"


def test_the_tables_blank_what_no_hand_has(client):
    blank, filled = (Page(client.get(f"/mahjong/table?rule=mleague{more}")) for more in ("", "&all=1"))
    assert "20 — — — — 25 — 1,600 3,200 6,400" in blank.text
    assert "20 (700) (1,300) (2,600) (5,200) 25 (800) 1,600" in filled.text
    assert "110 3,600 7,100" in Page(client.get("/mahjong/table?rule=tenhou")).text
