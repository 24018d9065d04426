from html import unescape
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from bench.speed import game_in_last_hand
from tests.helpers import Page

GAME = "/mahjong/game?rule=tenhou&length=south"
# Game URLs are stored by their users: this one must open, whole, in every later release.
STORED = "game?rule=tenhou&length=south&p1=%E6%9D%B1&h=tsumo.w3-3h30f.r3&h=ron.d1.w2-5h.r12&h=draw.t14&end=1&uma=10-30"


def test_a_stored_game_opens(api):
    reply = api(STORED)
    assert reply["url"] == f"http://localhost/mahjong/{STORED}"
    assert (reply["scores"], reply["results"]) == ([11500, 35500, 27500, 25500], [-48.5, 55.5, 7.5, -14.5])
    assert reply["hands"][2] == {"round": "E2", "honba": 1, "sticks": 0, "scores": [10000, 37000, 29000, 24000]}
    assert reply["next"] is None


@pytest.mark.parametrize(
    ("rule", "hand", "code"),
    [
        ("tenhou", "win.w1-5h", "invalid"),
        ("tenhou", "ron.w1-5h", "invalid"),
        ("tenhou", "tsumo", "invalid"),
        ("tenhou", "tsumo.w1-3h", "invalid"),
        ("tenhou", "tsumo.w1-3h35f", "invalid"),
        ("tenhou", "tsumo.w5-5h", "invalid"),
        ("tenhou", "draw.t11", "invalid"),
        ("tenhou", "draw.t1.t2", "invalid"),
        ("tenhou", "ron.d1.w1-5h", "impossible"),
        ("tenhou", "ron.d1.w2-5h.w2-5h", "impossible"),
        ("tenhou", "ron.d1.w2-2h20f", "impossible"),
        ("tenhou", "tsumo.w1-5h.w2-5h", "impossible"),
        ("tenhou", "tsumo.w1-5h-p2", "impossible"),
        ("tenhou", "tsumo.w1-1y-p1", "impossible"),
        ("tenhou3", "draw.t4", "impossible"),
        ("mleague", "ron.d1.w2-5h.w3-5h", "impossible"),
        ("mleague", "draw.n1", "impossible"),
        ("kyokai", "tsumo.w1-1y-p2", "impossible"),
    ],
)
def test_a_bad_hand_is_named_and_the_game_before_it_offered(client, api, rule, hand, code):
    query = f"game?rule={rule}&h=draw.t1&h={hand}&h=nonsense&lang=en"
    error, reply = api(query)["error"], client.get(f"/mahjong/{query}")
    assert (error["code"], error["field"], reply.status_code) == (code, "h", 400)
    assert error["message"].startswith("Hand 2: ")
    assert error["message"] in unescape(reply.text)
    assert Page(reply).find(href=f"/mahjong/game?rule={rule}&length=south&h=draw.t1&lang=en")


def test_a_log_is_read_as_people_type_it(api):
    assert api("game?h=+ＲＯＮ.R21.W2-6H30F.D1&h=&start=25,000点&uma=10ー20") == api(
        "game?h=ron.d1.w2-6h.r12&uma=10-20"
    )


def test_house_rules_that_do_not_fit_are_refused(api):
    assert api("game?uma=20")["error"]["field"] == "uma"
    assert api("game?start=30000&return=25000")["error"]["field"] == "return"
    assert api("game?rule=majsoul&start=30000&end=1")["results"] == [15, 5, -5, -15]


def test_names_stay_text_and_short(client, api):
    reply = client.get(f"{GAME}&p1=<b>{{0}}%26&h=tsumo.w1-5h")
    assert "<b>{0}&がツモ" in Page(reply).text
    assert "error" not in api(f"game?p1={'あ' * 20}")
    assert api(f"game?p1={'あ' * 21}")["error"]["field"] == "p1"


@pytest.mark.parametrize(
    ("form", "after"),
    [
        ("w1-player=2&loser=1&w1-han=3&riichi=2&tenpai=4&do=record", "h=abort&h=draw&h=ron.d1.w2-3h30f.r2"),
        (
            "outcome=tsumo&w1-player=2&loser=2&w1-han=y2&w1-pao=3&w2-player=4&do=record",
            "h=abort&h=draw&h=tsumo.w2-2y-p3",
        ),
        ("outcome=draw&riichi=1&tenpai=3&do=record", "h=abort&h=draw&h=draw.t3.r1"),
        ("edit=1&outcome=chombo&loser=4&do=record", "h=chombo.d4&h=draw"),
        ("edit=1&do=delete", "h=draw"),
        ("do=undo", "h=abort&outcome=draw"),
        ("do=edit-1", "h=abort&h=draw&edit=1&outcome=abort#entry"),
        ("do=end", "h=abort&h=draw&end=1"),
        ("end=1&edit=2&outcome=abort&do=record", "h=abort&h=abort&end=1"),
        ("end=1&do=resume", "h=abort&h=draw"),
    ],
)
def test_buttons_lead_to_the_canonical_url(client, form, after):
    reply = client.get(f"{GAME}&h=abort&h=draw&{form}")
    assert (reply.status_code, reply.location) == (303, f"{GAME}&{after}")


def test_an_unfinished_entry_is_kept_and_not_recorded(client):
    reply = client.get(f"{GAME}&w1-player=2&w1-han=3&do=record&lang=en")
    page = Page(reply)
    assert "Choose who dealt in" in page.text
    assert (page.value("w1-player"), page.value("w1-han"), page.find(name="h")) == ("2", "3", [])


def test_the_tile_page_is_filled_in_and_brings_its_value_back(client):
    there = client.get(f"{GAME}&h=draw.t2.r2&w1-player=1&loser=3&riichi=4&do=tiles-w1").location
    query = {key: values[0] for key, values in parse_qs(urlsplit(there).query).items()}
    assert query.items() >= {"seat": "N", "round": "E", "honba": "1", "sticks": "2", "from": "S"}.items()
    scored = Page(client.get(f"{there}&hand=23p99s.pon555z.pon666z.pon777z&win=4p&pao=E"))
    assert "game=" not in scored.find(id="share-url")[0]["value"]
    back = scored.find(id="corner")[0]["href"].removesuffix("#entry")
    assert client.get(f"{back}&do=record").location == f"{GAME}&h=draw.t2.r2&h=ron.d3.w1-1y-p2.r4"


def test_the_fu_counter_brings_its_value_back(client):
    there = client.get(f"{GAME}&outcome=tsumo&w1-player=1&do=count-w1").location
    back = Page(client.get(f"{there}&set1=ankan19")).find(id="corner")[0]["href"].removesuffix("#entry")
    assert client.get(f"{back}&do=record").location == f"{GAME}&h=tsumo.w1-2h60f"


def test_the_last_hand_shows_what_each_player_needs(client):
    text = Page(client.get("/mahjong/game?length=east&h=ron.d1.w2-5h&h=draw&h=draw&lang=en")).text
    assert "Player 1 → 1st Tsumo 4,000 / 8,000 Baiman From Player 2 8,000 Mangan From Player 3 16,000 Baiman" in text


def test_the_page_grows_with_the_game_and_no_faster(client):
    short, long = (client.get(game_in_last_hand(Random(0), hands)) for hands in (20, 200))
    assert (short.status_code, long.status_code) == (200, 200)
    assert len(long.data) < 10 * len(short.data)
    assert client.get(f"{GAME}{'&h=draw' * 201}").status_code == 400
    assert client.get(f"{GAME}{'&h=draw' * 200}&outcome=draw&do=record").status_code == 400


def test_the_qr_code_is_offered_while_the_url_fits(client):
    (image,) = Page(client.get(game_in_last_hand(Random(0), 20))).find(**{"class": "qr"})
    assert client.get(image["src"]).mimetype == "image/svg+xml"
    too_long = GAME + "&h=tsumo.w1-3h30f.r1" * 200
    assert Page(client.get(too_long)).find(**{"class": "qr"}) == []
    assert client.get(too_long.replace("game?", "game.svg?")).status_code == 404
