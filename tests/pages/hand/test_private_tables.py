"""Wareme, local yaku, a table's own and the minimum of han, on the pages that show them."""

import pytest

from app.scoring.hand.local_yaku import LOCAL
from app.scoring.presets import PRESETS
from tests.helpers import Page, submit

PLAIN = "hand=123456p24789s99m&win=3s"
DRAGONS = "hand=23p99s.pon555z.pon666z.pon777z&win=4p"
NEW_KEYS = {"wareme_on", "extra_han", "extra_yakuman", "extra_dora", "tsubame_gaeshi", "kanburi", "open_riichi"}
EVERYTHING = f"local={'.'.join(LOCAL)}&own_yaku=1&own_dora=1&wareme=all&min_han=2&chip=500"


@pytest.fixture
def page(client):
    return lambda address: Page(client.get(f"/mahjong/{address}&lang=en"))


def controls(page):
    return {each.get("name") for each in page.find(tag="input") if each.get("type") != "hidden"}


def test_only_a_table_that_plays_them_sees_their_controls(page):
    for rule in PRESETS:
        assert not NEW_KEYS & (controls(page(f"hand?rule={rule}&{PLAIN}")) | controls(page(f"?rule={rule}")))
    assert controls(page(f"hand?{PLAIN}&{EVERYTHING}")) >= NEW_KEYS
    assert "wareme_on" in controls(page("?wareme=hand"))


@pytest.mark.parametrize("address", ["?fu=auto&han=3", f"hand?{PLAIN}&riichi=1&dora_count=2"])
def test_a_waiting_game_does_the_doubling_itself(page, address):
    waiting = page(f"{address}&wareme=all&wareme_on=winner&game=rule%3Dmleague")
    assert "wareme_on" not in controls(waiting) and "wareme_on" not in waiting.here
    assert "The scoreboard doubles this" in waiting.text


@pytest.mark.parametrize(
    ("query", "payments", "said"),
    [
        (
            "wareme=all&wareme_on=winner&honba=1",
            {"discarder": 8400},
            "3,900 + 300 for 1 honba, doubled by the wareme to 8,400",
        ),
        (
            "wareme=hand&wareme_on=payer&honba=1",
            {"discarder": 8100},
            "doubled by the wareme to 7,800 + 300 for 1 honba",
        ),
        ("wareme=all&wareme_on=dealer&agari=tsumo", {"non_dealer": 1000, "dealer": 4000}, "Dealer pays double"),
        (
            "wareme=all&wareme_on=payer&agari=tsumo",
            {"non_dealer": 1000, "wareme": 2000, "dealer": 2000},
            "1,000 / 2,000 wareme 2,000",
        ),
        (
            "wareme=all&wareme_on=payer&agari=tsumo&oya=1",
            {"non_dealer": 2000, "wareme": 4000},
            "2,000 all wareme 4,000",
        ),
        ("wareme=all&wareme_on=dealer&oya=1", {"discarder": 11600}, "Doubled: wareme"),
        ("wareme_on=winner", {"discarder": 3900}, "rounded up to 3,900 3,900"),
    ],
)
def test_wareme_on_the_calculator(page, api, query, payments, said):
    assert api(f"score?fu=30&han=3&{query}")["payments"] == payments
    assert said in page(f"?fu=30&han=3&{query}").text


def test_wareme_on_a_hand_gives_each_seat_once_they_are_known(api):
    tsumo = f"hand?{PLAIN}&agari=tsumo&wareme=all&sticks=1"
    assert api(f"{tsumo}&wareme_on=dealer")["deltas"] == {"E": -1000, "S": 2600, "W": -300, "N": -300}
    assert "deltas" not in api(f"{tsumo}&wareme_on=payer")
    fed = f"hand?{DRAGONS}&agari=tsumo&pao=E&wareme=all"
    assert api(f"{fed}&wareme_on=dealer")["total"] == api(f"{fed}&wareme_on=liable")["total"] == 64000


@pytest.mark.parametrize(
    ("query", "total"),
    [
        (f"{DRAGONS}&from=W&pao=W", 64000),
        (f"{DRAGONS}&from=N&pao=W", 48000),
        (f"{PLAIN}&agari=tsumo&pao=W", 1400),  # nothing to be liable for, but still one who pays
        (f"{PLAIN}&riichi=1&from=N&pao=W", 1300),
        (f"{PLAIN}&riichi=1", 1300),
    ],
)
def test_the_player_named_as_liable_keeps_the_wareme_in_whatever_part_they_have(api, query, total):
    reply = api(f"hand?{query}&wareme=all&wareme_on=liable&lang=en")
    assert reply["total"] == total
    assert any("Nothing doubles" in note for note in reply["notes"]) == (total == 1300)


@pytest.mark.parametrize(("seats", "total"), [("from=E", 64000), ("from=W", 32000), ("from=W&pao=E", 48000)])
def test_a_dealers_wareme_doubles_only_what_the_dealer_pays_of_a_ron(api, seats, total):
    assert api(f"hand?{DRAGONS}&{seats}&wareme=all&wareme_on=dealer")["total"] == total


def test_the_holder_keeps_a_button_when_a_tsumo_becomes_a_ron(client, page):
    for address in ("?han=3", f"hand?{PLAIN}&riichi=1"):
        ron = submit(client, page(f"{address}&wareme=all&agari=tsumo&wareme_on=dealer"), agari="ron")
        assert ron.value("wareme_on") == "payer"


@pytest.mark.parametrize("key", sorted(NEW_KEYS))
def test_what_the_table_does_not_play_gives_a_note(api, key):
    reply = api(f"hand?{PLAIN}&riichi=1&{key}={'winner' if key == 'wareme_on' else 1}")
    assert (reply["points"], len(reply["notes"])) == (1300, 1)


@pytest.mark.parametrize("key", [*sorted(NEW_KEYS), "from_riichi"])
def test_a_mistyped_value_is_kept_beside_its_error(page, key):
    wrong = page(f"hand?{PLAIN}&{key}=oops")
    assert (wrong.value(key), len(wrong.find(id=f"{key}-error"))) == ("oops", 1)


def test_a_ron_on_an_open_riichi_asks_about_the_discarder(client, page):
    asking = submit(client, page(f"hand?{PLAIN}&local=open_riichi"), open_riichi=1)
    assert "2,600 A yakuman if the discarder was not in riichi" in asking.text
    assert "32,000" in submit(client, asking, from_riichi=0).text
    assert "A yakuman if" not in submit(client, asking, from_riichi=1).text


def test_a_game_takes_a_ron_on_an_open_riichi_only_once_that_is_answered(client, page):
    asking = page(f"hand?{PLAIN}&local=open_riichi&riichi=1&open_riichi=1&game=rule%3Dmleague")
    assert asking.href("use-score").endswith("do=leave")
    assert submit(client, asking, from_riichi=1).href("use-score").endswith("do=use")


def test_the_waits_of_an_open_riichi_say_that_a_ron_may_be_a_yakuman(page):
    waits = "hand?hand=123456p24789s99m&local=open_riichi&riichi=1"
    assert "A yakuman if" in page(f"{waits}&open_riichi=1").text
    assert "A yakuman if" not in page(waits).text


def test_renhou_does_not_give_way_to_dora_on_too_few_han(api):
    won = "hand?hand=234m234p789s22m78m&win=9m&renhou=1&use_renhou=1&dora_count=6"
    assert api(won)["yaku"] == {"pinfu": 1, "dora": 6}
    assert api(f"{won}&min_han=2")["yaku"] == {"renhou": 5}


def test_below_the_minimum_is_said_on_each_page(page, api):
    rules = "min_han=2&min_han_from=5"
    assert "Under 2 han of yaku" in page(f"hand?{PLAIN}&riichi=1&dora_count=3&honba=5&{rules}").text
    assert "Too few han" in page(f"hand?hand=123456p24789s99m&riichi=1&honba=5&{rules}").text
    assert "needs 2 han from yaku" in page(f"?han=1&honba=5&{rules}").text
    assert api(f"score?han=1&honba=4&{rules}")["notes"] == []


def test_the_chips_of_a_hand_are_listed(page):
    text = page("hand?hand=123406p24789s99m&win=3s&agari=tsumo&riichi=1&ippatsu=1&ura=8m&chip=500").text
    assert "Chips: Ippatsu 1 from each Chips: Ura dora 2 from each" in text


def test_a_copied_url_and_the_json_keep_the_chips(api):
    reply = api("hand?hand=123406p24789s99m&win=3s&riichi=1&ippatsu=1&chip=500&aka_chips=0")
    assert reply["chips"] == {"ippatsu": 1}
    assert reply["url"].endswith("&chip=500&aka_chips=0")
    assert "chips" not in api(f"hand?{PLAIN}&riichi=1")


def test_an_odd_number_of_yakuman_chips_is_refused_as_that(api):
    error = api(f"hand?{PLAIN}&yakuman_chips=5&lang=en")["error"]
    assert (error["field"], error["message"]) == ("yakuman_chips", "Enter an even number from 0 to 40.")


def test_a_guest_wind_leads_to_the_wind_in_the_guide_and_not_to_toitoi(client):
    reasons = client.get("/mahjong/hand?hand=22m88s333z.pon444p.pon777s&win=8s&lang=en").text
    assert '#seat_wind">Why no yakuhai' in reasons


def test_local_yaku_are_ticked_one_by_one_or_all_of_mahjong_souls(client, page):
    settings = page("rules?local=open_riichi")
    settings = Page(client.get(settings.href("mahjong-soul")))
    assert "local=majsoul.open_riichi" in settings.href("done")
    assert "local=majsoul.open_riichi" in submit(client, settings).href("done")
    assert "local=open_riichi&" in Page(client.get(settings.href("mahjong-soul"))).href("done")


def test_a_bad_id_is_named_and_can_be_unticked(page, api):
    assert "“sanrenko”" in api(f"hand?{PLAIN}&local=daisharin.sanrenko&lang=en")["error"]["message"]
    ticked = [value for key, value in page("rules?local=daisharin.sanrenko").sent() if key == "local"]
    assert ticked == ["daisharin", "sanrenko"]


def test_local_yaku_as_people_type_them(api):
    url = api(f"hand?{PLAIN}&riichi=1&local=Sanrenkou, ＵＵＭＥＮＳＡＩ&local=kanburi")["url"]
    assert url.endswith("&local=kanburi.uumensai.sanrenkou")


@pytest.mark.parametrize("rule", ["mleague", "kansai3"])
def test_the_guide_marks_the_local_yaku_that_are_played(page, rule):
    entries = page(f"guide/yaku?rule={rule}&local=sanrenkou&min_han=2").find(tag="li")
    classes = {entry["id"]: entry["class"].split() for entry in entries if "id" in entry}
    assert [name for name in LOCAL if classes[name] == ["yaku"]] == ["sanrenkou"]
    assert classes["tanyao"] == ["yaku"]
