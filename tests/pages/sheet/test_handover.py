"""A game's trip from the sheet to the scoreboard and back, and the sheet's own identity, without JavaScript."""

from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from app.notation.sheet_token import pack
from tests.helpers import Page, submit
from tests.pages.sheet.test_page import FIRST, FOUR, keys

RON = "ron.d3.w2-mangan"


@pytest.fixture
def go(client):
    return lambda address: Page(client.get(address, follow_redirects=True))


@pytest.fixture
def sheet(go):
    return go(f"/mahjong/{FOUR}&p=E&lang=en")


@pytest.fixture
def finish(go):
    """Plays a game from a sheet, with other keys than it left with, and gives its results screen."""

    def finish_(board, *hands, **changed):
        pairs = dict(parse_qsl(urlsplit(board.here).query)) | changed
        return go(f"/mahjong/game?{urlencode([*pairs.items(), *(('h', hand) for hand in hands), ('end', 1)])}")

    return finish_


def onto(go, sheet, results):
    """As the device does, which has the sheet as it is now."""
    return go(f"{sheet.here}&{results.find(id='sheet-offer')[0]['data-add']}")


def scores(page):
    names = keys(page, "p")
    seats = [[word.split("_") for word in row.split(".") if word[0].isdigit()] for row in keys(page, "g")]
    return [{names[int(seat[0]) - 1]: int(seat[1]) for seat in row} for row in seats]


def test_a_game_that_is_brought_back_again_corrects_its_row(client, go, sheet, finish):
    board = submit(client, sheet, do="play")
    once = go(finish(board, RON).href("to-own-sheet"))
    assert (keys(once, "id"), "Game 1 is recorded." in once.text) == (keys(sheet, "id"), True)
    twice = onto(go, once, finish(board, "tsumo.w1-mangan"))
    assert scores(twice) == [{"A": 37000, "B": 21000, "C": 21000, "D": 21000}]
    assert "Game 1 is corrected." in twice.text
    assert keys(submit(client, twice, do="undo"), "g") == keys(once, "g")


def test_two_games_that_end_alike_are_two_rows(client, go, sheet, finish):
    for _ in range(2):
        sheet = onto(go, sheet, finish(submit(client, sheet, do="play"), RON))
    assert len(keys(sheet, "g")) == 2


def test_a_row_that_was_typed_in_meanwhile_is_not_doubled(client, go, sheet, finish):
    results = finish(submit(client, sheet, do="play"), RON, "penalty.p2_-20000")
    typed = submit(client, sheet, score1="250", score2="330", score3="170", order="1234", do="save")
    (row,) = keys(onto(go, typed, results), "g")
    assert row.startswith("1_25000.2_33000_x20000.3_17000.4_25000.g")


@pytest.mark.parametrize(
    ("on_the_board", "on_the_sheet", "winner", "loser"),
    [
        ({"p2": "Bee"}, {}, "B", "C"),
        ({}, {"name2": "Bee"}, "Bee", "C"),
        ({"p2": "Bea"}, {"name2": "Bee"}, "Bee", "C"),
        ({"p2": "C", "p3": "B"}, {}, "C", "B"),
        ({"p2": "C", "p3": "Bee"}, {"name3": "Cy"}, "Cy", "B"),
        ({}, {"name2": "C", "name3": "B"}, "C", "B"),
        ({"p2": "E"}, {}, "E", "C"),
    ],
)
def test_a_change_of_name_makes_no_new_player(client, go, sheet, finish, on_the_board, on_the_sheet, winner, loser):
    results = finish(submit(client, sheet, do="play"), RON, **on_the_board)
    back = onto(go, submit(client, submit(client, sheet, do="players"), **on_the_sheet, do="save"), results)
    assert (len(keys(back, "p")), scores(back)[0][winner], scores(back)[0][loser]) == (5, 33000, 17000)
    assert ("is counted as" in back.text) == any(name.startswith("Be") for name in on_the_board.values())


@pytest.mark.parametrize(("answer", "names"), [("rename-2", "AZCDE"), ("apart-2", "ABCDEZ")])
def test_a_name_that_the_sheet_does_not_know_is_asked_about(client, go, sheet, finish, answer, names):
    back = go(finish(submit(client, sheet, do="play"), RON, p2="Z").href("to-own-sheet"))
    assert "“Z” on the scoreboard is counted as B." in back.text
    answered = submit(client, back, do=answer)
    assert (keys(answered, "p"), scores(answered)[0]["Z"]) == (list(names), 33000)
    assert "is counted as" not in answered.text


def test_a_game_finds_its_players_after_another_is_taken_off(client, go, sheet, finish):
    results = finish(submit(client, sheet, who1="5", do="play"), RON)
    changed = submit(client, submit(client, sheet, do="players"), name2="Bee", do="drop-1")
    assert scores(onto(go, changed, results)) == [{"E": 25000, "Bee": 33000, "C": 17000, "D": 25000}]


def test_a_game_that_left_an_earlier_release_still_leads_back(go):
    token = pack(f"rule=tenhou&p=A&p=B&p=C&p=D&g={FIRST}")
    results = go(f"/mahjong/game?rule=tenhou&p1=D&p2=B&p3=C&p4=A&h={RON}&end=1&sheet={token}")
    assert scores(go(results.href("to-own-sheet")))[1] == {"D": 25000, "B": 33000, "C": 17000, "A": 25000}


def test_a_game_that_cannot_join_says_why(client, go, sheet, finish):
    results = finish(submit(client, sheet, do="play"), RON)
    refused = onto(go, go(f"/mahjong/{FOUR}&start=30000&lang=en"), results)
    assert ("20,000 short" in refused.text, keys(refused, "g")) == (True, [])


def test_a_new_sheet_has_an_id_of_its_own_and_each_change_raises_its_revision(client, go):
    one, other = (submit(client, go("/mahjong/sheet?rule=tenhou"), do="save") for _ in range(2))
    assert keys(one, "id") != keys(other, "id")
    played = submit(client, one, score1="400", score2="300", score3="200", do="save")
    steps = (one, submit(client, one, do="chips"), played, submit(client, played, do="undo"))
    assert [(keys(page, "id"), keys(page, "rev")[0][0]) for page in steps] == [(keys(one, "id"), n) for n in "1123"]
    assert keys(go(f"/mahjong/{FOUR}"), "id") == keys(go(f"/mahjong/{FOUR}&lang=en"), "id")


def test_no_cut_of_a_copied_link_gives_other_totals_without_a_word(client, go, api):
    whole = f"{FOUR}&p=%E7%94%B0&g={FIRST}.d20270110&g=5_20000.2_40000.3_30000.4_10000&chips=1_-1&adj=1_-500&chip=500"
    query = urlsplit(go(f"/mahjong/{whole}").find(id="share-url")[0]["value"]).query
    whole_games = keys(go(f"/mahjong/{whole}"), "g")
    offered = set()
    for end in range(query.index("&p="), len(query)):
        reply = client.get(f"/mahjong/sheet?{query[:end]}", headers={"Accept-Language": "en"})
        page = Page(reply)
        assert (reply.status_code, "This link was cut short" in page.text, page.find(id="kept")) == (400, True, []), end
        assert "error" in api(f"sheet?{query[:end]}")
        if page.find(id="salvage"):
            games = keys(go(page.href("salvage")), "g")
            assert games == whole_games[: len(games)]
            offered.add(len(games))
    assert offered == {0, 1, 2}
