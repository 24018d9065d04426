"""House rules in a query, and the page on which they are set."""

from urllib.parse import parse_qsl

import pytest

from app.forms.rules import QUERY_KEYS, spell
from app.present.wording import WORDING
from app.scoring.presets import PRESETS
from app.scoring.rulebook import HOUSE_RULES, RULEBOOK
from tests.helpers import Page, submit

TWO_ON_25 = "game?rule=tenhou&h=ron.d4.w1-5h&h=ron.d3.w2-1h30f&end=1"


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_each_rule_can_be_set_and_travels_with_a_game(client, api, key):
    rule, preset, name = HOUSE_RULES[key], PRESETS["tenhou3"], QUERY_KEYS[key]
    showing_all = "start=25000&yakitori=5&chip=500" + ("" if key == "min_han" else "&min_han=2")
    page = Page(client.get(f"/mahjong/rules?rule=tenhou3&{showing_all}&for=game&h=draw"))
    offered = [each["value"] for each in page.find(tag="input", name=name) if "checked" not in each]
    value = next(each for each in offered if each not in ("", spell(rule.value(preset))))
    back = submit(client, page, **{name: value}).href("done")
    assert back.startswith("/mahjong/game?rule=tenhou3&h=draw&")
    assert (name, value) in parse_qsl(api(back.removeprefix("/mahjong/"))["url"])


def test_from_a_sheet_the_rules_of_the_result_come_first(client):
    before_the_folds = client.get("/mahjong/rules?rule=casual&for=sheet").text.partition("<details")[0]
    assert [key for key in ("uma", "tobi", "chip", "kuitan") if f'name="{key}"' not in before_the_folds] == ["kuitan"]


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_rule_has_words_under_every_rule_set(language):
    words = WORDING[language].rules
    for rule in RULEBOOK:
        phrases = {spell(rule.value(rules)): words.phrase(rule, rules) for rules in PRESETS.values()}
        assert len(set(phrases.values())) == len(phrases), rule.key


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("%2B30/%2B10/−10/−30", "10-30"),
        ("30, 10, ▲10, ▲30", "10-30"),
        ("１０ー３０", "10-30"),
        ("ワンスリー", "10-30"),
        ("25 5 -10 -20", "25_5_-10_-20"),
        ("Shizumi10", "shizumi10"),
    ],
)
def test_uma_as_people_type_it(api, typed, canonical):
    assert api(f"{TWO_ON_25}&uma={typed}")["url"].endswith(f"&uma={canonical}")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("uma=30/10/-10/-20", "add up to +10"),
        ("uma=-30/-10/10/30", "from first place down"),
        ("uma=20", "Choose uma for 4"),
        ("uma=30/x/-30", "from first place down"),
    ],
)
def test_a_bad_uma_is_told_why(api, query, message):
    assert message in api(f"{TWO_ON_25}&{query}&lang=en")["error"]["message"]


def test_a_rule_that_equals_the_rule_set_is_kept_but_not_shared(client):
    page = Page(client.get("/mahjong/?rule=jpml&han=4&kiriage=0"))
    assert "kiriage" not in page.find(id="share-url")[0]["value"]
    assert "7,700 点" in submit(client, Page(client.get(page.here)), rule="mleague").text
    settings = Page(client.get(page.href("settings")))
    assert "kiriage=0" in submit(client, settings, rule="mleague").href("done")


def test_untouched_rules_follow_a_change_of_rule_set(client):
    settings = Page(client.get("/mahjong/rules?rule=jpml"))
    assert submit(client, settings, rule="tenhou3").href("done") == "/mahjong/?rule=tenhou3"


def test_a_typed_value_replaces_the_button(client):
    settings = submit(client, Page(client.get("/mahjong/rules?start=30000")), **{"start-typed": "３３，０００点"})
    assert (settings.value("start"), settings.value("start-typed")) == ("33000", "")
    assert "&start=33000" in submit(client, settings, do="done").here


def test_a_return_held_below_the_start_stays_an_error_when_shared(api):
    assert api("game?start=35000&return=30000")["error"]["field"] == "return"
    assert "return" not in api("game?start=35000&return=35000")["url"]


def test_renhou_is_a_way_to_win_on_the_hand_page_and_a_rule_elsewhere(api):
    hand = "hand?rule=mleague&hand=123p678p345s99m68s7s&renhou=1"
    assert api(hand)["error"]["code"] == "no_yaku"
    assert api(f"{hand}&use_renhou=1")["points"] == 8000
    assert api("game?rule=mleague&renhou=1")["url"].endswith("&use_renhou=1")


@pytest.mark.parametrize("address", ["rules", "game", "sheet", ""])
def test_an_uma_does_not_follow_a_switch_to_another_number_of_players(client, address):
    four = Page(client.get(f"/mahjong/{address}?rule=tenhou&uma=5-10&tobi=10"))
    assert "uma=5-10" in submit(client, four, rule="majsoul").here
    three = submit(client, four, rule="tenhou3")
    assert "uma=" not in three.here and "tobi=10" in three.here
