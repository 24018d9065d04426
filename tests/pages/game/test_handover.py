"""From the scoreboard to the fu counter or the hand page, and back; and from a sheet to the scoreboard and back."""

from urllib.parse import parse_qs, parse_qsl, quote, urlencode, urlsplit

import pytest

from tests.helpers import Page, submit
from tests.pages.game.playing import GAME, keys, unstamped


def opened(client, address):
    return Page(client.get(address, follow_redirects=True))


def recorded(client, calculator):
    board = submit(client, opened(client, calculator.href("use-score")), do="record")
    return unstamped(board.here).removeprefix(GAME)


def test_the_fu_counter_keeps_the_han(client):
    counter = opened(client, f"{GAME}&w1-player=2&payer=1&w1-by=han&w1-han=3&do=count-w1")
    counter = submit(client, counter, wait="kanchan")
    assert recorded(client, counter) == "&h=ron.d1.w2-3h40f"
    again = submit(client, opened(client, counter.href("use-score")), do="count-w1")
    assert (keys(again)["wait"], keys(again)["han"]) == ("kanchan", "3")


def test_the_hand_page_is_filled_in_and_remembers_its_tiles(client):
    game = f"{GAME}&h=draw.r1&riichi=3&aka=0&w1-player=3&payer=1&do=tiles-w1"
    tiles = opened(client, game)
    expected = {"seat": "S", "from": "N", "riichi": "1", "honba": "1", "sticks": "2", "aka": "0"}
    assert expected.items() <= keys(tiles).items()
    tiles = opened(client, f"{tiles.here}&hand=234m567p22678s34p&win=2p")
    for way in ("use-score", "leave-score"):
        again = submit(client, opened(client, tiles.href(way)), do="tiles-w1")
        assert keys(again)["hand"] == keys(tiles)["hand"]
    assert recorded(client, tiles).endswith("&aka=0&length=south&h=draw.r1&h=ron.d1.w3-3h30f.r3")


def test_what_is_changed_on_the_hand_page_comes_back(client):
    tiles = opened(client, f"{GAME}&w1-player=3&payer=1&do=tiles-w1")
    changed = tiles.here.replace("agari=ron", "agari=tsumo&riichi=1&hand=234m567p22678s34p&win=2p")
    assert recorded(client, opened(client, changed)) == "&h=tsumo.w3-4h20f.r3"


def test_another_seat_on_the_hand_page_does_not_change_who_pays(client):
    tiles = opened(client, f"{GAME}&w1-player=3&payer=1&do=tiles-w1")
    changed = tiles.here.replace("seat=W", "seat=S&hand=234m567p22678s34p&win=2p")
    assert recorded(client, opened(client, changed)) == "&h=ron.d1.w3-2h30f"


def test_the_liable_player_goes_both_ways(client):
    tiles = opened(client, f"{GAME}&w1-player=2&payer=1&w1-call=1y&w1-pao=4&do=tiles-w1")
    assert keys(tiles)["pao"] == "N"
    tiles = opened(client, f"{tiles.here}&hand={quote('234m5p[555z][666z][777z]')}&win=5p")
    assert recorded(client, tiles) == "&h=ron.d1.w2-1y-p4"


def test_only_the_winner_who_takes_the_honba_is_shown_them(client):
    double_ron = "&h=abort.r1&payer=2&w1-player=1&w2-player=3&do=tiles-"
    later, first = (keys(opened(client, GAME + double_ron + slot)) for slot in ("w1", "w2"))
    assert [(each.get("honba"), each.get("sticks")) for each in (first, later)] == [("1", "1"), (None, None)]
    under_ema = keys(opened(client, f"/mahjong/game?rule=ema{double_ron}w1"))
    assert (under_ema["honba"], under_ema.get("sticks")) == ("1", None)


def test_a_game_that_was_waiting_under_release_1_1_gets_its_score(client):
    game = quote("rule=tenhou&length=south&entry=win&payer=1&w1-player=2&slot=w1-", safe="")
    counter = opened(client, f"/mahjong/?rule=tenhou&fu=40&han=2&game={game}")
    assert recorded(client, counter) == "&h=ron.d1.w2-2h40f"


PINFU = "hand=234m567p22s678s34p&win=2p"
NO_YAKU = "hand=123m567p22s678s13p&win=2p"


def entry_with(client, helper, described, win="payer=3"):
    """Player 2's entry, after the score from the `tiles` or the `count` was used."""
    page = opened(client, f"{GAME}&lang=en&w1-player=2&{win}&do={helper}-w1")
    asked = keys(page) | dict(parse_qsl(described))
    page = opened(client, f"{urlsplit(page.here).path}?{urlencode(asked)}")
    return opened(client, page.href("use-score"))


def record(client, entry, **changes):
    return keys(submit(client, entry, do="record", **changes)).get("h")


@pytest.mark.parametrize(
    ("helper", "described", "by_ron", "by_tsumo"),
    [
        ("tiles", PINFU, "2h30f", "3h20f"),
        ("tiles", f"{PINFU}&houtei=1", "3h30f", "3h20f"),
        ("count", "wait=kanchan&han=1", "1h40f", "2h30f"),
        ("count", "han=2", "2h30f", "3h20f"),
        ("count", "set1=pon19&set2=pon&wait=kanchan&set3=pon&han=1", "1h30f", "1h40f"),
    ],
)
def test_a_counted_value_follows_tsumo_and_ron(client, helper, described, by_ron, by_tsumo):
    entry = entry_with(client, helper, described)
    assert record(client, entry, payer="tsumo") == f"tsumo.w2-{by_tsumo}"
    changed = submit(client, entry, payer="tsumo")
    assert record(client, changed) == f"tsumo.w2-{by_tsumo}"
    assert record(client, changed, payer="3") == f"ron.d3.w2-{by_ron}"


def test_a_value_from_tiles_follows_riichi_and_keeps_what_came_with_it(client):
    assert record(client, entry_with(client, "tiles", PINFU), riichi="2") == "ron.d3.w2-3h30f.r2"
    entry = entry_with(client, "tiles", f"{PINFU}&riichi=2&ippatsu=1")
    without = submit(client, entry, riichi="1")
    assert record(client, without) == "ron.d3.w2-2h30f.r1"
    assert record(client, without, riichi="2") == "ron.d3.w2-5h.r2"


@pytest.mark.parametrize(("helper", "described"), [("tiles", NO_YAKU), ("count", "wait=kanchan&han=1")])
def test_a_value_that_the_win_no_longer_has_is_not_recorded(client, helper, described):
    by_ron = submit(client, entry_with(client, helper, described, "payer=tsumo"), payer="3")
    assert "count it again" in by_ron.text
    assert record(client, by_ron) is None
    assert record(client, by_ron, payer="tsumo") == "tsumo.w2-1h30f"


@pytest.mark.parametrize(("helper", "described"), [("tiles", PINFU), ("count", "han=2")])
def test_a_value_changed_by_hand_stays_with_a_warning(client, helper, described):
    entry = submit(client, entry_with(client, helper, described), **{"w1-fu": "50"})
    assert "has changed" not in entry.text
    by_tsumo = submit(client, entry, payer="tsumo")
    assert "The win has changed since it was counted" in by_tsumo.text
    assert record(client, by_tsumo) == "tsumo.w2-2h50f"


def test_sets_that_were_not_used_change_no_value(client):
    counter = opened(client, f"{GAME}&w1-player=2&payer=1&w1-by=han&w1-han=3&do=count-w1")
    assert record(client, opened(client, counter.href("leave-score")), payer="tsumo") == "tsumo.w2-3h30f"


def game_of_a_sheet(play, rules=""):
    sheet = play(f"/mahjong/sheet?rule=tenhou&p=A&p=B&p=C&p=D&p=E{rules}")
    (button,) = [each for each in sheet.find(tag="button") if each.get("value") == "play"]
    return play(sheet, f"do={button['value']}")


def sheet_after(play, game):
    return parse_qs(urlsplit(play(play(game, "do=end").href("to-own-sheet")).here).query)


def test_a_game_knows_its_players_on_the_sheet_through_renames_and_changes_of_seat(play):
    game = play(game_of_a_sheet(play), "w1-player=2", "payer=3&w1-call=mangan&do=record")
    game = play(game, "do=setup", "p2=Bea&p3=Cy", "do=swap-2", "do=save")
    sheet = sheet_after(play, game)
    assert len(sheet["p"]) == 5
    assert {"2_33000", "3_17000"} <= set(sheet["g"][0].split("."))


def test_a_game_that_is_resumed_from_the_device_still_knows_its_sheet(play):
    game = play(game_of_a_sheet(play), "entry=abort", "do=record")
    resumed = play("/mahjong/game?" + game.find(id="conditions")[0]["data-kept"], "do=end")
    assert keys(resumed)["of"] == keys(game)["of"]
    assert f"game-of={keys(game)['of']}" in resumed.find(id="sheet-offer")[0]["data-add"]


def test_chips_go_to_the_sheet_with_the_game(play):
    game = play(game_of_a_sheet(play, "&chip=1000"), "w1-player=2", "payer=3&w1-call=mangan&w1-chips=3&do=record")
    assert ".2_33000_c3.3_17000_c-3." in sheet_after(play, game)["g"][0]
