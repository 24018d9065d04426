from xml.etree import ElementTree

import pytest

from tests.helpers import Page

PLAIN = "hand=123456p24789s99m&win=3s"
KAN = "hand=123p24789s99m.ankan4444p&win=3s"
DRAGONS = "hand=23p99s.pon555z.pon666z.pon777z&win=4p"


@pytest.mark.parametrize(
    ("query", "field"),
    [
        (f"{PLAIN}&ippatsu=1", "ippatsu"),
        (f"{PLAIN}&haitei=1", "haitei"),
        (f"{PLAIN}&houtei=1&agari=tsumo", "houtei"),
        (f"{PLAIN}&houtei=1&chankan=1", "houtei"),
        (f"{PLAIN}&chankan=1&dora=3s", "chankan"),
        (f"{PLAIN}&chiihou=1&agari=tsumo&seat=E", "chiihou"),
        (f"{PLAIN}&chiihou=1&agari=tsumo&riichi=1", "chiihou"),
        (f"{PLAIN}&renhou=1&rule=wrc&seat=E", "renhou"),
        (f"{PLAIN}&riichi=2&ippatsu=1&houtei=1", "ippatsu"),
        (f"{KAN}&riichi=2&ippatsu=1", "ippatsu"),
        (f"{KAN}&riichi=1&ura=4p", "ura"),
        (f"{PLAIN}&riichi=1&from=S", "from"),
        (f"{PLAIN}&rule=tenhou3&seat=N", "seat"),
        (f"{PLAIN}&rule=tenhou3&dora=5m", "dora"),
        (f"{PLAIN}&rule=tenhou3&kita=4&dora=4z", "dora"),
        ("rule=tenhou3&hand=123p24789s99m.chi456p&win=3s", "hand"),
        ("rule=tenhou3&hand=123m", "hand"),
        ("hand=00p", "hand"),
        ("hand=pon123p", "hand"),
        ("hand=ankan111p", "hand"),
        ("hand=chi567z", "hand"),
        (f"{DRAGONS}&pao=S", "pao"),
        ("hand=23p99s555z.pon666z.pon777z&win=4p&pao=E", "pao"),
    ],
)
def test_what_cannot_happen_is_refused_beside_its_field(client, api, query, field):
    error = api(f"hand?{query}")["error"]
    reply = client.get(f"/mahjong/hand?{query}")
    assert (error["code"], error["field"], reply.status_code) == ("impossible", field, 400)
    assert f'id="{field}-error">{error["message"]}<' in reply.text


@pytest.mark.parametrize(
    "query", ["hand=123456p234789s99m&win=1z", f"{PLAIN}&dora=1m&dora_count=1", f"{PLAIN}&dora=123456m", "win=12m"]
)
def test_what_cannot_be_read_is_invalid(api, query):
    assert api(f"hand?{query}")["error"]["code"] == "invalid"


@pytest.mark.parametrize(
    ("query", "code", "said"),
    [
        ("hand=+", "incomplete", "Enter your tiles"),
        ("hand=123m456p", "incomplete", "included: 8."),
        ("hand=123m456p&win=1z", "incomplete", "included: 7."),
        ("hand=147m258p369s1234z", "not_winning", "not ready"),
        ("hand=1111m234p567p789s", "not_winning", "not ready"),
        (PLAIN, "no_yaku", "With riichi Riichi 1,300 By tsumo Menzen tsumo 300 / 500"),
        ("hand=234m23678s88m.chi456p&win=4s&kuitan=0", "no_yaku", "With open tanyao allowed Tanyao 1,000"),
    ],
)
def test_a_hand_that_does_not_score_is_an_answer_on_the_page(client, api, query, code, said):
    reply = client.get(f"/mahjong/hand?{query}&lang=en")
    assert (reply.status_code, api(f"hand?{query}")["error"]["code"]) == (200, code)
    assert said in Page(reply).text


@pytest.mark.parametrize(
    "extra",
    [
        "rule=jpml&ippatsu=1",
        "rule=jpml&ura=1p",
        "rule=jpml&dora=1z1p",
        "renhou=1",
        "kita=2",
        "rule=kyokai&pao=E",
        "pao=E",
    ],
)
def test_what_the_rules_lack_gives_a_note(api, extra):
    reply = api(f"hand?{PLAIN}&riichi=1&{extra}")
    assert (reply["yaku"], len(reply["notes"])) == ({"riichi": 1}, 1)


def test_win_picks_one_of_fourteen_tiles(api):
    assert api("hand?hand=123456p234789s99m&win=3s&riichi=1") == api(f"hand?{PLAIN}&riichi=1")


def test_the_canonical_url_leaves_out_defaults_and_what_does_not_apply(api):
    reply = api(f"hand?honba=0&from=nobody&agari=TSUMO&ippatsu=0&{PLAIN}&dora=東&seat=w&uma=10-20&aka=1")
    assert reply["url"].endswith("/hand?rule=mleague&hand=99m123456p24789s&win=3s&agari=tsumo&seat=W&round=E&dora=1z")


def test_deltas_wait_for_the_discarder(api):
    assert "deltas" not in api(f"hand?{DRAGONS}&pao=E")
    assert api(f"hand?{DRAGONS}&pao=E")["payments"] == {"discarder": 16000, "liable": 16000}
    assert api(f"hand?{DRAGONS}&pao=E&from=E")["deltas"] == {"E": -32000, "S": 32000, "W": 0, "N": 0}


def test_thirteen_tiles_give_every_wait(client, api):
    low, high = api("hand?hand=234m456p23678s88m")["waits"]
    assert [(wait["tile"], wait["ron"]["points"], wait["tsumo"]["points"]) for wait in (low, high)] == [
        ("1s", 1000, 1500),
        ("4s", 2000, 2700),
    ]
    assert client.get(high["ron"]["url"].replace("/hand", "/api/hand")).json["yaku"] == {"pinfu": 1, "tanyao": 1}
    (only,) = api("hand?hand=123456p24789s99m")["waits"]
    assert (only["ron"]["error"]["code"], only["tsumo"]["han"]) == ("no_yaku", 1)
    assert len(api("hand?hand=1112345678999m")["waits"]) == 9


def test_the_last_five_is_the_red_one(api):
    assert [wait["tile"] for wait in api("hand?hand=34555p123s777z99m")["waits"]] == ["9m", "2p", "0p"]


def test_the_losing_reading_says_why(client, api):
    query = "hand?hand=12334m45688p111s&win=2m&agari=tsumo&lang=en"
    assert [(each["wait"], each["fu"]) for each in api(query)["readings"]] == [("kanchan", 40), ("ryanmen", 30)]
    text = Page(client.get(f"/mahjong/{query}")).text
    assert "= 32 → 40 fu ✓ This reading counts" in text
    assert "= 30 fu Loses: it pays less" in text


def test_the_title_carries_the_hand_and_its_score(client):
    page = Page(client.get(f"/mahjong/hand?{PLAIN}&riichi=1"))
    assert page.find(property="og:title")[0]["content"] == "40符1翻 子のロン 1,300点 99m123456p24789s 3s"


def test_the_picture_is_self_contained(client):
    reply = client.get("/mahjong/hand.svg?hand=230m99s.kakan1111z.ankan0555p.chi123s&lang=en")
    svg = ElementTree.fromstring(reply.data)
    drawn = [use.get("href") for use in svg.iter("{http://www.w3.org/2000/svg}use")]
    defined = {f"#{symbol.get('id')}" for symbol in svg.iter("{http://www.w3.org/2000/svg}symbol")}
    assert reply.mimetype == "image/svg+xml"
    assert (len(drawn), set(drawn)) == (14, defined)  # two tiles of the concealed kan lie face down
    assert "#0p" in drawn
    assert client.get("/mahjong/hand.svg?hand=ankan5555p").status_code == 200
    assert client.get("/mahjong/hand.svg?hand=oops").status_code == 400
