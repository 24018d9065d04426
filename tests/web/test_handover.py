"""From the scoreboard to the fu counter or the hand page, and back."""

from urllib.parse import parse_qsl, quote, urlsplit

from tests.helpers import Page, submit

GAME = "/mahjong/game?rule=tenhou&length=south"


def opened(client, address):
    return Page(client.get(address, follow_redirects=True))


def keys(page):
    return dict(parse_qsl(urlsplit(page.here).query))


def recorded(client, calculator):
    board = submit(client, opened(client, calculator.href("use-score")), do="record")
    return board.here.removeprefix(GAME)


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
    assert recorded(client, tiles) == "&h=draw.r1&h=ron.d1.w3-3h30f.r3&aka=0"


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


def test_a_game_that_was_waiting_under_release_1_0_gets_its_score(client):
    game = quote("rule=tenhou&length=south&outcome=ron&loser=1&w1-player=2&slot=w1-", safe="")
    counter = opened(client, f"/mahjong/?rule=tenhou&fu=40&han=2&game={game}")
    assert recorded(client, counter) == "&h=ron.d1.w2-2h40f"
