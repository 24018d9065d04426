"""Which game an address is of, and whether all of it arrived."""

import pytest

from tests.helpers import Page
from tests.pages.game.playing import GAME, keys, unstamped

PLAYED = f"{GAME}&p1=%E6%9D%B1&h=tsumo.w3-3h30f.r3&h=ron.d1.w2-12000.r12&h=draw.t14&end=1&uma=10-30&lang=en"


def copied(page):
    return page.find(id="share-url")[0]["value"].removeprefix("http://localhost")


def revision(page):
    return int(keys(page)["rev"].partition("-")[0])


@pytest.mark.parametrize(
    ("start", "steps"),
    [
        ("/mahjong/game", ["p1=A&do=save"]),
        ("/mahjong/game", ["s1=30000&round=S4&do=save"]),
        (GAME, ["riichi=2"]),
        (GAME, ["entry=abort", "do=record"]),
        (f"{GAME}&entry=abort", ["do=record"]),
    ],
)
def test_games_that_start_alike_are_two_games(play, start, steps):
    assert "id" not in keys(play(start))
    assert keys(play(start, *steps))["id"] != keys(play(start, *steps))["id"]


def test_a_game_has_no_id_while_it_is_being_set_up(play):
    assert "id" not in keys(play("/mahjong/game", "p1=A", "do=rotate", "do=honba-up"))


@pytest.mark.parametrize("played", ["&h=draw", "&riichi=2"])
def test_an_address_without_a_stamp_is_always_the_same_game(play, played):
    assert play(GAME + played).here == play(GAME + played).here
    assert keys(play(f"{GAME}{played}&do=end"))["id"] == keys(play(GAME + played))["id"]


def test_every_change_raises_the_revision_and_nothing_else_does(play):
    page = first = play("/mahjong/game", "do=save")
    for steps in (["riichi=1"], ["entry=draw", "do=record"], ["do=undo"], ["do=setup", "p1=A&do=save"], ["do=end"]):
        before, page = page, play(page, *steps)
        assert (keys(page)["id"], revision(page)) == (keys(first)["id"], revision(before) + 1)
    assert revision(play(first, "facing=1", "w1-player=2", "payer=1")) == revision(first)


def test_a_slip_in_the_settings_is_not_kept_and_does_not_lose_the_game(play):
    game = play(f"{GAME}&h=draw")
    slip = play(game, "do=setup", "s1=lots")
    assert "data-kept" not in slip.find(id="conditions")[0]
    assert play(slip, "s1=&do=save").here == game.here


def test_json_adds_no_stamp_and_keeps_one(play, api):
    assert "id=" not in api("game?h=draw")["url"]
    address = copied(play(f"{GAME}&h=draw"))
    assert api(address.removeprefix("/mahjong/"))["url"].endswith(address)


def test_a_program_can_add_records_to_a_copied_url(play, api):
    address = copied(play(f"{GAME}&h=draw")) + "&h=tsumo.w2-mangan"
    assert api(address.removeprefix("/mahjong/"))["scores"] == [20900, 37300, 20900, 20900]
    assert revision(play(address)) == 2


def test_no_cut_of_a_copied_url_shows_scores(client, play):
    whole = copied(play(PLAYED.replace("w2-12000", "w2-mangan")))
    assert play(whole).find(id="settled")
    after_id = whole.index("id=") + len("id=12345678")
    for length in range(whole.index("?"), len(whole)):
        reply = client.get(whole[:length], headers={"Accept-Language": "en"})
        page = Page(reply)
        assert not page.find(id="table") + page.find(id="settled"), whole[:length]
        if length >= after_id:
            assert (reply.status_code, "This link was cut short" in page.text) == (400, True), whole[:length]
            assert client.get(page.href("what-is-left")).status_code == 200
            assert client.get(whole[:length].replace("/game", "/api/game")).json["error"]["field"] == "rev"


def test_what_is_left_has_the_whole_hands_and_is_another_record(play):
    game = play(f"{GAME}&h=draw.t1&h=draw.t13&h=abort")
    left = play(play(copied(game).partition("3&h=abort")[0]).href("what-is-left"))
    assert unstamped(left.here) == f"{GAME}&h=draw.t1"
    assert keys(left)["id"] != keys(game)["id"]
