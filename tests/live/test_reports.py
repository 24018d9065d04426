"""Tables report to a live sheet while its keeper edits it."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.forms.query import encode, read_query
from app.forms.sheet import SheetForm
from app.game.results import Finish
from app.notation.sheet_row import parse_slot
from app.sheet.arrival import Arrival, origin_of
from app.sheet.row import Row, Source
from app.web.sheet_handover import arrival_query
from tests.live.site import API, SHEET, Keeper

WON, LOST = (40000, 30000, 20000, 10000), (10000, 20000, 30000, 40000)
WON_PT, LOST_PT = [60, 10, -20, -50], [-50, -20, 10, 60]
TYPED = "g=5_55000.6_25000.7_15000.8_5000"
TYPED_PT = [75, 5, -25, -55]
SEATED = SHEET.replace("&rev", "&day=20270110&seats=1.2.3.4_5.6.7.8&rev")


def game(id, scores=WON, *, revision=1, players=(0, 1, 2, 3), at="", names=None):
    form = SheetForm(read_query(SHEET))
    row = Row(players=(0, 1, 2, 3), finish=Finish(scores=scores), source=Source(id * 8, revision))
    origin = None if names else origin_of(form.sheet, "sheetaaa", players, parse_slot(at))
    names = names or tuple(form.sheet.names[player] for player in players)
    return encode(arrival_query(Arrival(names=names, row=row, origin=origin)))


def send(keeper, text, key=None):
    return keeper.site.ask("POST", f"{API}/{keeper.id}/reports", key or keeper.report_key, {"game": text})


def report(keeper, *game_of, **more):
    return send(keeper, game(*game_of, **more)).json["standing"]


def results(keeper):
    return keeper.scored["results"]


def typed_into(query):
    return query.replace("&rev=", f"&{TYPED}&rev=")


def decide(keeper, decision, age=0):
    number = keeper.ask("GET", "/reports").json["reports"][age]["number"]
    assert keeper.ask("POST", f"/reports/{number}/{decision}").status == 200


@pytest.fixture
def keeper(site):
    return site.keeper("sheet")


def test_tables_that_report_twice_at_one_moment_count_once_each(keeper):
    scores = {id: (40000 + 100 * at, 30000 - 100 * at, 20000, 10000) for at, id in enumerate("abcd")}
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda id: report(keeper, id, scores[id]), "abcdabcd")) == {"entered"}
    assert sorted(each[0] for each in results(keeper)) == [60, 60.1, 60.2, 60.3]
    assert keeper.published["version"] == 5


def test_a_correction_replaces_its_game_and_a_late_copy_does_not(keeper):
    report(keeper, "a", revision=4)
    assert report(keeper, "a", LOST, revision=5) == "entered"
    report(keeper, "a", revision=4)
    assert results(keeper) == [LOST_PT]


def test_a_keeper_who_has_not_seen_a_report_does_not_lose_it(keeper):
    stale = keeper.link["query"]
    report(keeper, "a")
    assert keeper.put(typed_into(stale)).status == 200
    assert results(keeper) == [TYPED_PT, WON_PT]
    # A second tab that is stale too, and a rename
    assert keeper.put(typed_into(stale).replace("Aki", "Akira")).status == 200
    assert results(keeper) == [TYPED_PT, WON_PT]
    assert len(keeper.scored["players"]) == 8


def test_a_game_that_the_keeper_has_deleted_does_not_come_back(keeper):
    report(keeper, "a")
    keeper.put(re.sub("&g=[^&]*", "", keeper.published["query"]))
    assert report(keeper, "a") == "set_aside"
    assert report(keeper, "a", LOST) == "held"
    assert results(keeper) == []


@pytest.mark.parametrize("keeper_is_first", [True, False])
@pytest.mark.parametrize(("decision", "first_place"), [("accept", -50), ("dismiss", 61)])
def test_where_both_correct_a_game_both_are_kept_until_the_keeper_chooses(
    keeper, keeper_is_first, decision, first_place
):
    report(keeper, "a")
    corrected = keeper.published["query"].replace("1_40000.2_30000", "1_41000.2_29000")
    steps = [lambda: keeper.put(corrected), lambda: report(keeper, "a", LOST)]
    for step in steps if keeper_is_first else reversed(steps):
        step()
    assert results(keeper) == [[61, 9, -20, -50]]
    assert keeper.ask("GET").json["held"] == 1
    assert keeper.ask("GET", "/reports").json["reports"][0]["standing"] == "held"
    decide(keeper, decision)
    assert (keeper.link["held"], [each[0] for each in results(keeper)]) == (0, [first_place])


def test_the_keeper_can_undo_each_report_and_put_it_back(keeper):
    stale = keeper.link["query"]
    report(keeper, "a")
    report(keeper, "a", LOST)
    decide(keeper, "undo")
    assert results(keeper) == [WON_PT]
    decide(keeper, "undo", age=1)
    assert results(keeper) == []
    keeper.put(typed_into(stale))
    assert results(keeper) == [TYPED_PT]
    decide(keeper, "accept")
    assert results(keeper) == [TYPED_PT, LOST_PT]


def test_two_phones_at_one_table_agree_or_are_both_shown(site):
    keeper, at = site.keeper("sheet", SEATED), "d20270110.r1t1"
    assert [report(keeper, id, at=at) for id in "ab"] == ["entered", "repeated"]
    assert report(keeper, "c", LOST, at=at) == "disputed"
    assert keeper.scored["totals"][:4] == WON_PT
    assert "not counted" in site.get(f"/mahjong/live/{keeper.id}?lang=en").text


def test_a_game_that_the_keeper_typed_is_neither_doubled_nor_taken_over(site):
    keeper, theirs = site.keeper("sheet", typed_into(SHEET)), (4, 5, 6, 7)
    assert report(keeper, "a", (55000, 25000, 15000, 5000), players=theirs) == "repeated"
    assert report(keeper, "a", LOST, players=theirs) == "held"
    assert results(keeper) == [TYPED_PT]


def test_a_reporting_link_can_only_add_games_and_correct_its_own(site, keeper):
    report(keeper, "a")
    old_key = keeper.report_key
    as_keeper = Keeper(site, "sheet", key=old_key)
    for method, path in (("GET", ""), ("GET", "/versions"), ("GET", "/qr/pen"), ("POST", "/reporting")):
        assert as_keeper.ask(method, path).status == 404
    assert as_keeper.put(SHEET).json["id"] != keeper.id
    as_keeper.ask("DELETE")
    newcomer = send(keeper, game("b", LOST, names=("Aki", "Ben", "Cho", "Zed")))
    assert (newcomer.status, "Zed" in newcomer.json["error"]["message"]) == (400, True)
    assert send(keeper, game("b", (1000, 1000, 1000, 1000))).status == 400
    assert send(keeper, game("b", LOST) + "&p=Zed&title=Mine&rule=wrc&adj=1_1000").status == 200
    assert keeper.scored["totals"] == [10, -10, -10, 10, 0, 0, 0, 0]
    assert send(site.keeper("sheet"), game("a"), old_key).trouble == (403, "wrong_key")

    keeper.ask("POST", "/reporting")
    assert send(keeper, game("c"), old_key).trouble == (403, "wrong_key")
    assert send(keeper, game("a", LOST, revision=2)).trouble == (403, "not_yours")
    assert report(keeper, "a") == "entered"
    assert results(keeper) == [WON_PT, LOST_PT]


@pytest.mark.parametrize("text", ["", "game=1_2", "game=1_40000.2_30000.3_20000.4_10000&game-p=Aki", None])
def test_a_report_that_is_no_game_is_refused(keeper, text):
    assert send(keeper, text).status == 400


def test_a_game_takes_no_reports_and_nor_does_a_deleted_sheet(site, keeper):
    assert send(site.keeper("game"), game("a"), keeper.report_key).status == 403
    keeper.ask("DELETE")
    assert send(keeper, game("a")).trouble == (410, "deleted")
