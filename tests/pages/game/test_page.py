import re
from html import unescape
from random import Random
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from tests.helpers import Page, submit
from tests.pages.game.playing import GAME, unstamped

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
        ("tenhou", "ron.d1.w2-3950", "invalid"),
        ("tenhou", "fix", "invalid"),
        ("tenhou", "penalty.p1_1000", "invalid"),
        ("tenhou", "ron.d1.w2-4000", "impossible"),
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
def test_a_bad_hand_is_named_with_a_way_on(client, api, rule, hand, code):
    query = f"game?rule={rule}&h=draw.t1&h={hand}&h=draw&lang=en"
    error, reply = api(query)["error"], client.get(f"/mahjong/{query}")
    assert (error["code"], error["field"], reply.status_code) == (code, "h", 400)
    assert error["message"].startswith("Hand 2: ")
    assert error["message"] in unescape(reply.text)
    if code == "impossible":
        assert submit(client, Page(reply), do="edit-2").find(id="record")
    else:
        assert Page(reply).find(href=f"/mahjong/game?rule={rule}&length=south&h=draw.t1&lang=en")


def test_a_log_is_read_as_people_type_it(api):
    assert api("game?h=+ＲＯＮ.R21.W2-6H30F.D1&h=&start=25,000点&uma=10ー20") == api(
        "game?h=ron.d1.w2-6h.r12&uma=10-20"
    )


def test_house_rules_that_do_not_fit_are_refused(api):
    assert api("game?uma=20")["error"]["field"] == "uma"
    assert api("game?start=30000&return=25000")["error"]["field"] == "return"
    assert api("game?rule=majsoul&start=30000&end=1")["results"] == [15, 5, -5, -15]


def test_names_stay_text_and_short(play, api):
    assert "<b>{0}& ツモ" in play(f"{GAME}&p1=<b>{{0}}%26&h=tsumo.w1-5h").text
    assert "error" not in api(f"game?p1={'あ' * 20}")
    assert api(f"game?p1={'あ' * 21}")["error"]["field"] == "p1"


def test_a_name_cannot_turn_the_figures_round(client):
    html = client.get(f"{GAME}&p1=A\u202e&p2=שרה&h=ron.d2.w1-5800&end=1").text
    assert "\u202e" not in html
    isolated = html.count("\u2068שרה\u2069") + html.count("<bdi>שרה</bdi>")
    assert html.count("שרה") - html.count('value="שרה"') == isolated > 5


def test_a_shared_name_is_refused_at_the_start_and_told_apart_in_an_old_link(play):
    assert play("/mahjong/game", "p1=Ａb&p3=aB&do=save").find(id="p3-error")
    assert play("/mahjong/game", "p1=Bさん&do=save").find(id="p1-error")
    assert "①A ← ②A" in play(f"{GAME}&p1=A&p2=A&h=ron.d2.w1-5800").text


@pytest.mark.parametrize(
    ("start", "steps", "after"),
    [
        ("&riichi=2", ["w1-player=2", "payer=3&w1-call=3900&do=record"], "&h=ron.d3.w2-3900.r2"),
        ("", ["w1-player=1", "payer=tsumo", "w1-call=2000all&do=record"], "&h=tsumo.w1-2000all"),
        ("", ["w1-player=2", "do=han-w1", "payer=1&w1-han=3&w1-fu=40&do=record"], "&h=ron.d1.w2-3h40f"),
        ("", ["w1-player=2", "payer=1&w1-call=1y", "w1-pao=3&do=record"], "&h=ron.d1.w2-1y-p3"),
        (
            "",
            ["w1-player=2", "payer=1&w1-call=1000&w2-player=4", "w2-call=mangan&do=record"],
            "&h=ron.d1.w2-1000.w4-mangan",
        ),
        ("&riichi=3", ["entry=draw", "tenpai=1&do=record"], "&h=draw.t13.r3"),
        ("&riichi=3", ["entry=draw", "noten=3&do=record"], "&h=draw.r3"),
        ("", ["entry=draw", "nagashi_by=2&do=record"], "&h=draw.n2"),
        ("&riichi=3", ["entry=chombo", "offender=2&do=record"], "&h=chombo.d2.r3"),
        ("&riichi=3", ["entry=penalty", "offender=2&penalty=２０ｐｔ&do=record"], "&h=penalty.p2_-20000&riichi=3"),
        (
            "&riichi=3",
            ["entry=fix", "do=fix-honba-up", "fix-s3=23,000点&fix-s1=26000&fix-round=E2&do=record"],
            "&h=fix.p1_1000.p3_-1000.honba_1.round_e2&riichi=3",
        ),
        ("&h=ron.d1.w2-3900.r23&riichi=4", ["do=edit-1", "entry=draw", "do=record"], "&h=draw.t23.r23&riichi=4"),
        ("&h=ron.d1.w2-3900", ["do=edit-1", "entry=draw", "entry=win", "do=record"], "&h=ron.d1.w2-3900"),
        ("&h=ron.d1.w2-2y-p3x2", ["do=edit-1", "w1-call=1y&do=record"], "&h=ron.d1.w2-1y-p3"),
        ("&h=ron.d1.w2-2y-p3x2", ["do=edit-1", "w1-call=mangan&do=record"], "&h=ron.d1.w2-mangan"),
        ("&h=draw&h=abort&end=1", ["do=edit-1", "do=delete", "do=restore"], "&h=draw&h=abort&end=1"),
        ("&h=ron.d1.w2-3900.r2", ["do=undo"], "&riichi=2&removed=1--ron.d1.w2-3900.r2"),
        ("&h=draw&riichi=2", ["do=end", "do=resume"], "&h=draw&riichi=2"),
        ("&p1=A&p2=B&p3=C&p4=D&h=draw.t2", ["do=setup", "do=swap-1", "do=save"], "&p1=B&p2=A&p3=C&p4=D&h=draw.t1"),
        ("&p4=D&h=draw", ["do=setup", "rule=tenhou3", "rule=tenhou", "do=save"], "&p4=D&h=draw"),
        ("&setup=1", ["s1=30000&round=S4", "do=honba-up", "do=save"], "&s1=30000&round=S4&honba=1"),
        ("&sheet=x&facing=1&near=2", ["entry=abort", "do=record"], "&h=abort&facing=1&near=2&sheet=x"),
    ],
)
def test_buttons_lead_to_the_canonical_url(play, start, steps, after):
    assert re.sub("&removed=e[^&]*", "", unstamped(play(GAME + start, *steps).here)) == GAME + after


@pytest.mark.parametrize(
    "record",
    ["draw.r12", "draw.t1.n2.r3", "tsumo.w1-7h.r1", "ron.d1.w2-2y-p3x2", "penalty.p1_-500", "fix.p1_-1000.sticks_1"],
)
def test_a_record_that_is_opened_and_saved_is_unchanged(play, record):
    assert unstamped(play(f"{GAME}&h={record}", "do=edit-1", "do=record").here) == f"{GAME}&h={record}"


def test_a_riichi_that_was_noten_is_said_to_be(play):
    assert "ノーテンリーチ Bさん" in play(f"{GAME}&h=draw.t1.r12").text


def test_an_unfinished_entry_is_kept_and_not_recorded(play):
    page = play(GAME, "w1-player=2", "payer=1&w1-call=3900", "payer=tsumo&do=record")
    assert "h=" not in page.here.replace("length=", "")
    assert "点数を選んでください" in page.text


def test_a_hand_that_a_rule_change_made_impossible_can_be_edited(play):
    stuck = play(f"{GAME}&h=ron.d1.w2-7700&h=draw", "do=setup", "rule=mleague&do=save")
    assert "1件目の記録：このルールでは" in stuck.text
    assert "&h=ron.d1.w2-mangan&h=draw&" in play(stuck, "do=edit-1", "w1-call=mangan&do=record").here
    bumped = play("/mahjong/game?rule=mleague&h=ron.d3.w1-1500.w4-1000", "do=edit-1", "do=record")
    assert "&h=ron.d3.w4-1000&" in bumped.here


def test_a_game_carries_every_house_rule(play, api):
    rules = "&aka=0&kuitan=0&honba_each=500&tobi=10"
    page = play(GAME + rules + "&facing=1&sheet=x", "entry=abort", "do=record")
    (image,) = page.find(id="qr")
    for address in (page.find(id="share-url")[0]["value"], image["src"], api(page.here.split("/")[-1])["url"]):
        assert sorted(parse_qsl(urlsplit(unstamped(address)).query)) == sorted(
            parse_qsl(urlsplit(GAME + rules + "&h=abort").query)
        )


def test_the_last_hand_shows_what_each_player_needs_and_still_does_when_the_table_plays_on(play):
    game = "/mahjong/game?rule=mleague&length=east" + "&h=draw" * 2
    assert not play(game).find(id="last-hand")
    assert all(play(game + "&h=draw" * more).find(id="last-hand") for more in (1, 3))
    assert not play(game + "&h=draw" * 2).find(id="last-hand")
    assert play(game + "&h=draw" * 2 + "&riichi=1").find(id="last-hand")
    finished = play(game + "&h=draw" * 2).text
    assert "終局" in finished
    assert "南1局" not in finished
    assert "南1局" not in play(game + "&h=draw", "entry=draw").text
    assert "南1局" not in play(game + "&h=draw&h=draw&h=penalty.p1_-1000").text
    assert "南1局" in play(game + "&h=draw" * 2 + "&riichi=1").text


def test_a_last_hand_is_worked_out_from_three_scores(play):
    text = play("/mahjong/game?rule=mleague&lang=en&p1=A&p2=B&round=S4&s1=35000&s2=30000&s3=20000&sticks=1").text
    assert "For 1st 1,000 / 2,000 3 han 30 fu 2,600 2 han 40 fu 5,200" in text
    assert "South 4 Sticks: 1" in text


def test_the_chart_is_a_tap_away_during_a_game_and_is_no_part_of_its_url(play):
    assert not play(f"{GAME}&h=draw.t1").find(tag="polyline")
    charted = play(f"{GAME}&h=draw.t1", "chart=1", "riichi=2")
    assert charted.find(tag="polyline")
    assert unstamped(charted.find(id="share-url")[0]["value"]).endswith(f"{GAME}&h=draw.t1&riichi=2")
    assert play(charted, "do=end").find(tag="polyline")


def test_a_game_has_a_limit(play, client):
    assert client.get(f"{GAME}{'&h=draw' * 201}").status_code == 400
    full = play(f"{GAME}{'&h=draw' * 200}&entry=draw", "do=record")
    assert "200件まで" in full.text
    assert full.here.count("h=draw") == 200


def test_the_qr_code_is_offered_while_the_url_fits(client):
    (image,) = Page(client.get(GAME + "&h=draw")).find(id="qr")
    assert client.get(image["src"]).mimetype == "image/svg+xml"
    too_long = GAME + "&h=tsumo.w1-3h30f.r1" * 200
    assert Page(client.get(too_long)).find(id="qr") == []
    assert client.get(too_long.replace("game?", "game.svg?")).status_code == 404


@pytest.mark.parametrize("rule", ["majsoul", "kansai3", "mleague", "tenhou&wareme=all&chip=1000&tobi=10&min_han=2"])
def test_whatever_is_tapped_the_form_holds_the_whole_state(client, rule):
    random = Random(rule)
    page = Page(client.get(f"/mahjong/game?rule={rule}&length=east"))
    for _ in range(150):
        controls = [
            each
            for each in page.elements
            if (each["tag"] == "button" or each.get("type") in ("radio", "checkbox"))
            and "name" in each
            and "disabled" not in each
            and not each["value"].startswith(("count-", "tiles-", "waits-"))
        ]
        name = random.choice(sorted({each["name"] for each in controls}))
        value = random.choice([each["value"] for each in controls if each["name"] == name])
        if page.find(id="record") and random.random() < 0.25:
            name, value = "do", "record"
        page = submit(client, page, **{name: value})
        ids = [each["id"] for each in page.elements if "id" in each]
        assert len(ids) == len(set(ids))
        resent = Page(client.get(f"/mahjong/game?{urlencode(page.sent())}"))
        assert page.find(id="problems") or unstamped(resent.here) == unstamped(page.here)
        assert not page.find(id="problems") or page.find(id="h-error")
