"""What a screen shows is what is used, and what it cannot know it asks."""

from urllib.parse import parse_qs, urlsplit

import pytest

from app.present.names import short_names
from tests.pages.game.playing import GAME, keys

ENGLISH = f"{GAME}&lang=en&p1=A&p2=B&p3=C&p4=D"


def log(page):
    return parse_qs(urlsplit(page.here).query).get("h", [])


@pytest.mark.parametrize("helper", ["tiles", "count"])
def test_what_the_game_decides_has_no_control_while_it_waits(play, helper):
    page = play(f"{ENGLISH}&wareme=all&h=draw.r1&w1-player=3&payer=1&do={helper}-w1")
    controls = {each.get("name") for each in page.elements if each.get("type") != "hidden"}
    assert "agari" in controls
    assert not controls & {"rule", "oya", "seat", "round", "honba", "sticks", "wareme_on"}
    assert not page.find(id="settings")


@pytest.mark.parametrize("screen", ["h=draw&end=1", "w1-player=3&payer=1&do=tiles-w1"])
def test_rules_that_cannot_be_chosen_are_still_shown_as_changed(play, screen):
    assert "+1 changed" in play(f"{ENGLISH}&kuitan=0&{screen}").text


def test_a_ron_by_tiles_that_is_edited_to_a_tsumo_is_asked_about(play):
    tiles = play(play(f"{ENGLISH}&w1-player=2&payer=3&do=tiles-w1").here + "&hand=234m567p22s678s34p&win=2p")
    asked = play(tiles.href("use-score"), "do=record", "do=edit-1", "payer=tsumo&do=record")
    assert (log(asked), "check the han and fu" in asked.text) == (["ron.d3.w2-2h30f"], True)
    assert log(play(asked, "w1-han=3&w1-fu=20&do=record")) == ["tsumo.w2-3h20f"]
    assert log(play(asked, "w1-same=1&do=record")) == ["tsumo.w2-2h30f"]


def test_an_edit_names_the_later_hands_that_it_changes_and_can_be_undone(play):
    before = ["ron.d3.w2-3900", "tsumo.w2-mangan"]
    editing = play(f"{ENGLISH}&h={'&h='.join(before)}", "do=edit-1")
    assert not editing.find(id="if-saved")
    assert "If you delete this East 2: B +12,000 → +8,000 / C −4,000 → −2,000" in editing.text
    moved = play(editing, "w1-player=1", "w1-call=2900")
    assert "If you save this East 2: A −4,000 → −4,100 / B +12,000 → +8,300" in moved.text
    assert "Also affects East 2" in moved.text
    saved = play(moved, "do=record")
    assert (log(saved)[0], "Changed: East 1." in saved.text) == ("ron.d3.w1-2900", True)
    assert log(play(saved, "do=restore")) == before


def test_an_edit_names_a_correction_that_would_count_twice_and_a_hand_that_would_be_impossible(play):
    editing = play(f"{ENGLISH}&h=ron.d3.w2-3900&h=fix.p2_1300.p3_-1300&h=ron.d1.w2-1500", "do=edit-1", "w1-call=5200")
    assert "If you save this Correction: “B +1,300 / C −1,300” stays." in editing.text
    assert "East 2: It becomes impossible" in editing.text.partition("If you delete this")[2]


def test_a_correction_that_busts_a_player_asks_who_takes_the_tobi(play, api):
    asked = play(f"{ENGLISH}&tobi=10", "entry=fix", "fix-s1=-10&fix-s2=510&do=record")
    assert (log(asked), "Who takes the tobi bonus from A" in asked.text) == ([], True)
    (record,) = log(play(asked, "buster=3&do=record"))
    paid, unpaid = (api(f"game?rule=tenhou&tobi=10&lang=en&end=1&h={each}") for each in (record, record[:-7]))
    assert [now - then for now, then in zip(paid["results"], unpaid["results"], strict=True)] == [-10, 0, 10, 0]
    assert (paid["notes"], len(unpaid["notes"])) == ([], 1)
    assert unpaid["notes"][0] in play(unpaid["url"]).text


@pytest.mark.parametrize("between", [[], ["do=rotate"], ["do=save", "entry=abort", "do=record", "do=setup"]])
def test_the_fourth_name_waits_while_the_rules_are_for_three(play, between):
    three = play(f"{ENGLISH}&setup=1", "rule=tenhou3", *between)
    assert keys(play(three, "rule=tenhou", "do=save"))["p4"] == "D"
    assert "p4=" not in play(three, "do=save").find(id="share-url")[0]["value"]


@pytest.mark.parametrize(
    "typed",
    [
        "s1=334&s2=300&s3=-12&s4=378",
        "s1=33400&s2=30000&s3=-1200&s4=37800",
        "s1=33.4&s2=30&s3=▲1.2&s4=37.8",
        "s1=３３,４００点&s2=300&s3=−12&s4=378",
    ],
)
def test_scores_are_read_as_on_the_sheet(play, typed):
    started = keys(play("/mahjong/game?rule=tenhou", typed, "do=honba-up", "p1=A", "do=save"))
    assert [started[key] for key in ("s1", "s2", "s3")] == ["33400", "30000", "-1200"]
    corrected = play(GAME, "entry=fix", typed.replace("s", "fix-s"), "do=record")
    assert log(corrected) == ["fix.p1_8400.p2_5000.p3_-26200.p4_12800"]


def test_the_scores_of_a_link_are_points_and_outlast_the_settings(play, api):
    assert api("game?rule=tenhou&s1=300&s2=-100&s3=50000")["scores"] == [300, -100, 50000, 49800]
    assert api("game?rule=tenhou&s1=334&s2=300&s3=200")["scores"] == [33400, 30000, 20000, 16600]
    assert keys(play(f"{GAME}&s1=300", "do=setup", "p1=A", "do=save"))["s1"] == "300"
    assert api("game?s1=33450")["error"]["field"] == "s1"


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (["Christopher A", "Christopher B", "Wolfeschlegel"], ("Chri…pher A", "Chri…pher B", "Wolfeschl…")),
        (["東京第一支部の佐藤", "東京第一支部の加藤", "佐藤"], ("東京…の佐藤", "東京…の加藤", "佐藤")),
        (["Team Tokyo 1 player", "Team Tokyo 2 player"], ("Team…1 play", "Team…2 play")),
    ],
)
def test_long_names_keep_what_tells_them_apart(play, names, short):
    assert short_names(names) == short
    entry = play(f"{GAME}&p1={names[0]}&p2={names[1]}&entry=chombo")
    assert f"{short[0]} {short[1]}" in entry.text
