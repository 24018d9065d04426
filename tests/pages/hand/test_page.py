import pytest

from tests.helpers import Page, submit

PLAIN = "hand=123456p24789s99m&win=3s"
KAN = "hand=123p24789s99m.ankan4444p&win=3s"
DRAGONS = "hand=23p99s.pon555z.pon666z.pon777z&win=4p"


@pytest.mark.parametrize(
    ("query", "field"),
    [
        (f"{PLAIN}&ippatsu=1&riichi=0", "ippatsu"),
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
        ("hand=123m456p", "incomplete", "8 more to go"),
        ("hand=123m456p&win=1z", "incomplete", "7 more to go"),
        ("hand=147m258p369s1234z", "not_winning", "6-shanten"),
        ("hand=1111m234p567p789s", "not_winning", "1-shanten"),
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
    assert page.find(property="og:title")[0]["content"] == "40符1翻 子のロン 1,300点 99m123456p24789s +3s"


def hand_page(client, query=""):
    return Page(client.get(f"/mahjong/hand?{query}"))


def conditions(page):
    """The page's address after the tiles."""
    return page.here.partition("&agari=")[2]


def test_words_set_their_keys_and_dora_names_the_dora_itself(api):
    reply = api("hand?hand=234m34567p22678s tsumo 2p riichi ippatsu dora 2s ura 1m")
    assert reply["url"].endswith("&win=2p&agari=tsumo&seat=S&round=E&dora=1s&ura=9m&riichi=1&ippatsu=1")
    assert api("hand?rule=tenhou3&hand=999m34567p22678s ツモ2p ドラ9m")["yaku"]["dora"] == 3


@pytest.mark.parametrize(
    ("words", "key"),
    [("tsumo 2p", "agari=ron"), ("2p riichi", "riichi=0"), ("ron 2p", "win=5p"), ("2p dora 2s", "dora=2s")],
)
def test_words_that_contradict_a_key_are_refused_by_name(api, words, key):
    error = api(f"hand?hand=234m34567p22678s {words}&{key}")["error"]
    assert (error["code"], error["field"]) == ("invalid", "hand")
    assert key in error["message"]


def test_words_pasted_into_the_box_set_the_controls(client):
    page = submit(client, hand_page(client, "dora_count=2"), hand="二三四③④⑤⑥⑦22678 ツモ② ドラ三 リーチ")
    assert conditions(page) == "tsumo&seat=S&round=E&dora=2m&riichi=1"
    assert page.value("hand") == "234m34567p22678s +2p"
    page = submit(client, page, hand="234m34567p22678s ron 2p dora x3")
    assert conditions(page) == "ron&seat=S&round=E&dora_count=3&riichi=1"


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ("", {"ippatsu": 1}, "ron&seat=S&round=E&riichi=1&ippatsu=1"),
        ("", {"double_riichi": 1}, "ron&seat=S&round=E&riichi=2"),
        ("", {"hand": "234m34567p22678s ron 2p ura 2s"}, "ron&seat=S&round=E&ura=1s&riichi=1"),
        ("riichi=2", {"seat": "W"}, "ron&seat=W&round=E&riichi=2"),
        ("dora_count=2", {"dora": "1z"}, "ron&seat=S&round=E&dora=1z"),
        ("houtei=1&from=W", {"agari": "tsumo"}, "tsumo&seat=S&round=E"),
        ("from=W", {"seat": "W"}, "ron&seat=W&round=E"),
        ("rule=tenhou3&kita=2", {"rule": "tenhou"}, "ron&seat=S&round=E&kita=2"),
        ("dora_count=2&riichi=1", {"ura": "1z"}, "ron&seat=S&round=E&ura=1z&dora_count=2&riichi=1"),
        ("rule=tenhou3&kita=2", {"do": "kita-up"}, "ron&seat=S&round=E&kita=3"),
        ("furiten=3s&honba=1", {"do": "dora_count-up"}, "ron&seat=S&round=E&dora_count=1&honba=1&furiten=3s"),
    ],
)
def test_the_controls_help_instead_of_refusing(client, before, change, after):
    assert conditions(submit(client, hand_page(client, f"{PLAIN}&{before}"), **change)) == after


def test_a_typed_discard_is_no_tsumo_and_can_make_furiten(client):
    page = hand_page(client, "hand=234m34567p22678s ツモ2p 打5p")
    assert page.here.endswith("hand=234m23467p22678s&agari=ron&seat=S&round=E&furiten=5p")


def test_ura_indicators_add_to_a_count_of_dora(api):
    by_keys = api("hand?hand=234m34567p22678s&win=2p&riichi=1&dora_count=2&ura=1m")
    assert by_keys["yaku"] == {"riichi": 1, "pinfu": 1, "tanyao": 1, "dora": 2, "ura_dora": 1}
    assert api("hand?hand=234m34567p22678s ロン2p リーチ ドラ2枚 裏ドラ表示1m") == by_keys


@pytest.mark.parametrize("indicators", ["&dora=1m", "&ura=1m", " 裏ドラ表示1m"])
def test_a_count_of_ura_neither_replaces_indicators_nor_doubles_them(client, indicators):
    reply = client.get(f"/mahjong/hand?controls=1&riichi=1&hand=234m34567p22678s2p 裏1枚{indicators}")
    assert (reply.status_code, len(Page(reply).find(id="hand-error"))) == (400, 1)


def test_a_link_with_ippatsu_alone_gets_riichi_on_the_page_only(client, api):
    assert hand_page(client, f"{PLAIN}&ippatsu=1").value("riichi") == "1"
    assert api(f"hand?{PLAIN}&ippatsu=1")["error"]["code"] == "impossible"


@pytest.mark.parametrize("win", ["9z", "1z"])
def test_a_bad_win_does_not_outlive_the_next_paste(client, win):
    page = hand_page(client, f"hand=123456p234789s99m&win={win}")
    assert page.value("hand") == f"123456p234789s99m +{win}"
    assert "&hand=234m34567p22678s&win=2p&" in submit(client, page, hand="234m34567p22678s2p").here


def test_the_winning_tile_can_be_chosen_without_javascript(client):
    page = submit(client, hand_page(client, f"{PLAIN}&riichi=1"), win="4s")
    assert "&hand=99m123456p23789s&win=4s&" in page.here


def test_what_counts_for_nothing_is_said_beside_the_answer(client):
    html = client.get(f"/mahjong/hand?{PLAIN}&agari=tsumo&ura=1p&lang=en").text
    assert '<p class="gloss doubt">Ura dora need riichi' in html


def test_a_value_never_hides_without_its_control(client):
    page = hand_page(client, f"{PLAIN}&agari=tsumo&kita=2&pao=E&haitei=1")
    assert [page.value(key) for key in ("kita", "pao", "haitei")] == ["2", "E", "1"]
    assert "open" in page.find(id="more")[0]


def test_a_liable_player_from_the_scoreboard_is_dropped_where_nothing_was_fed(client):
    query = "hand=23p99s555z.pon666z.pon777z&win=4p&pao=E"
    assert client.get(f"/mahjong/hand?{query}").status_code == 400
    assert conditions(hand_page(client, f"{query}&game=rule%3Dmleague")) == "ron&seat=S&round=E&game=rule%3Dmleague"


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_example_on_the_empty_page_has_an_answer(client, language):
    page = hand_page(client, f"lang={language}")
    for name in ("plain", "melds", "other"):
        reply = client.get(page.href(f"sample-{name}").replace("/hand", "/api/hand")).json
        assert reply.get("points") or reply["waits"]


@pytest.mark.parametrize(
    "key",
    [
        *("agari", "seat", "round", "riichi", "double_riichi", "ippatsu", "haitei", "dora", "ura", "dora_count"),
        *("kita", "honba", "sticks", "from", "pao", "furiten"),
    ],
)
def test_a_mistyped_value_is_kept_beside_its_error(client, key):
    reply = client.get(f"/mahjong/hand?{PLAIN}&{key}=oops")
    page = Page(reply)
    assert (reply.status_code, page.value(key), len(page.find(id=f"{key}-error"))) == (400, "oops", 1)


WAITING = "game=rule%3Dmleague"


@pytest.mark.parametrize(
    ("address", "keys"),
    [
        (f"hand?{PLAIN}&riichi=1&seat=W&round=S&honba=2&sticks=1", ["seat", "round", "honba", "sticks"]),
        ("?fu=auto&han=4&oya=1&honba=2&sticks=1", ["oya", "honba", "sticks"]),
    ],
)
def test_what_a_waiting_game_has_settled_is_kept_but_has_no_control(client, address, keys):
    page = Page(client.get(f"/mahjong/{address}&kiriage=0&{WAITING}"))
    assert {each.get("type") for key in keys for each in page.find(name=key)} == {"hidden"}
    assert not (page.find(id="settings") or page.find(id="other-rules"))
    assert submit(client, page).here == page.here


def test_nor_can_typed_words_change_it(client):
    page = hand_page(client, f"seat=W&{WAITING}")
    assert submit(client, page, hand="西家 234m34567p22678s2p").find(id="use-score")
    assert submit(client, page, hand="1本場 234m34567p22678s2p").find(id="hand-error")
