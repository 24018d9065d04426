"""The score sheet without JavaScript, its JSON and its CSV."""

import random
from urllib.parse import parse_qs, quote, urlencode, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.forms.query import read_query
from app.game.course import replay
from app.game.record import State
from app.game.results import finish_of
from app.notation.game_log import parse_record
from app.notation.sheet_token import unpack
from app.notation.stamp import Stamp
from app.pages.sheet import PAGE
from app.web.http import MAX_QUERY_BYTES
from app.web.sheet_handover import SheetLink, sheet_offer
from app.web.visit import read_visit
from tests.helpers import Page, submit

FOUR = "sheet?rule=tenhou&p=A&p=B&p=C&p=D"
FIRST = "1_42300.2_28100.3_-1200.4_30800"
SECOND = "1_20000.2_40000.3_30000.4_10000"


@pytest.fixture
def open_(client):
    return lambda path: Page(client.get(f"/mahjong/{path}&lang=en", follow_redirects=True))


def keys(page, key):
    return parse_qs(urlsplit(page.here).query).get(key, [])


def paste(client, path, text):
    return client.post(f"/mahjong/{path}&lang=en", data={"add": text}, follow_redirects=True)


def test_an_evening(client, open_, api):
    page = submit(client, open_("sheet?rule=tenhou&chip=1000"), name1="A", name2="B", name3="C", name5="D", do="save")
    page = submit(client, page, score1="423", score2="２８１", score3="12", minus3="1", do="save")
    assert keys(page, "g") == [FIRST]

    page = submit(client, submit(client, page, score1="200", do="players"), name2="Z", name5="E", do="save")
    assert (keys(page, "p"), page.value("score1")) == (list("AZCDE"), "200")
    page = submit(client, page, who3="5", score2="400", score3="300", do="save")
    assert keys(page, "g") == [FIRST, "1_20000.2_40000.5_30000.4_10000"]

    corrected = submit(client, submit(client, page, do="edit-1"), score1="432", do="save")
    assert keys(corrected, "g")[0] == "1_43200.2_28100.3_-1200.4_29900"
    deleted = submit(client, submit(client, page, do="edit-1"), do="delete")
    assert len(keys(deleted, "g")) == 1
    for changed in (corrected, deleted):
        assert keys(submit(client, changed, do="undo"), "g") == keys(page, "g")

    chips = submit(client, page, do="chips")
    assert "The chips are 2 over" in submit(client, chips, count1="3", count2="-1", do="save").text
    page = submit(client, chips, count1="3", count2="1", owes2="1", count3="0", count4="0", do="save")
    assert keys(page, "chips") == ["3_-1_0_0_-2"]
    assert api(page.here.removeprefix("/mahjong/"))["totals"] == [35.3, 37.1, -51.2, -29.2, 8]
    assert keys(submit(client, page, do="undo"), "chips") == []


@pytest.mark.parametrize(
    ("rules", "typed", "asked", "answer", "row"),
    [
        ("tenhou", "400 250 250", "which order", {"order": "1324"}, "1_40000.3_25000.2_25000.4_10000"),
        ("mleague", "400 250 250", None, {}, "1_40000.2_25000.3_25000.4_10000"),
        ("tenhou", "500 300 210", None, {}, "1_50000.2_30000.3_21000.4_-1000"),
        ("tenhou&tobi=10", "500 300 210", "Who busted D", {"busted4": "2"}, "1_50000.2_30000.3_21000.4_-1000_b2"),
        ("tenhou", "400 300 200 80", "2,000 short", {"left": "2"}, "1_42000.2_30000.3_20000.4_8000"),
        ("kyokai", "400 300 200 80", None, {}, "1_40000.2_30000.3_20000.4_8000"),
        ("kyokai", "400 300 200 103", "300 over", {"score4": "100"}, "1_40000.2_30000.3_20000.4_10000"),
        ("kyokai", "400 3OO 200", "“3OO” is not", {"score2": "300"}, "1_40000.2_30000.3_20000.4_10000"),
    ],
)
def test_it_asks_only_what_the_result_depends_on(client, open_, rules, typed, asked, answer, row):
    scores = {f"score{line}": text for line, text in enumerate(typed.split(), 1)}
    page = submit(client, open_(f"sheet?rule={rules}&p=A&p=B&p=C&p=D"), **scores, do="save")
    if asked:
        assert (asked in page.text, keys(page, "g")) == (True, [])
        page = submit(client, page, **answer, do="save")
    assert keys(page, "g") == [row]


@pytest.mark.parametrize(
    "row",
    [
        "4_50000.2_30000_y.1_21000_x2500.3_-1000_b0_y",
        "1_25000.2_25000.3_25000.4_23000.s2",
        "1_400000.2_-100_b1.3_-149900_b1.4_-150000_b2",
    ],
)
def test_a_row_that_is_opened_and_saved_is_unchanged(client, open_, row):
    page = submit(client, open_(f"sheet?tobi=10&yakitori=5&p=A&p=B&p=C&p=D&g={row}"), do="edit-1")
    saved = submit(client, page, do="save")
    assert (keys(saved, "undo"), keys(saved, "g")) == (["corrected"], [row])


def test_a_row_that_new_rules_make_impossible_is_named_and_can_be_corrected(client, open_, api):
    path = f"{FOUR}&g={FIRST}&g=1_20000.2_40000.3_30000.4_9000"
    assert api(f"{path}&lang=en")["error"] == {
        "code": "impossible", "field": "g", "message": "Game 2: The scores are 1,000 short of 100,000."
    }  # fmt: skip
    page = submit(client, submit(client, open_(path), do="edit-2"), left="1", do="save")
    assert keys(page, "g") == [FIRST, "1_20000.2_41000.3_30000.4_9000"]


def test_a_link_that_was_cut_short_keeps_its_whole_games(client, open_):
    page = open_(f"{FOUR}&g={FIRST}&g={SECOND[:20]}")
    assert keys(Page(client.get(page.href("salvage"))), "g") == [FIRST]


def test_a_tobi_that_nobody_was_asked_about_is_pointed_out(open_, api):
    assert "does not say who busted whom" in open_(f"{FOUR}&g={FIRST}&tobi=10").text
    assert api(f"{FOUR}&g={FIRST}&tobi=10")["notes"]


def test_names_stay_text(client):
    name = "<i>\"&'x"
    for more in ("", "&p=F&p=G&p=H", "&show=players", "&show=chips", "&tobi=10&score1=-1&score2=9&score3=9"):
        reply = client.get(f"/mahjong/sheet?p={quote(name)}&p=B&p=C&p=D&g={FIRST}{more}")
        assert (reply.status_code, "<i>" in reply.text, name in Page(reply).text) == (200, False, True)


def largest_sheet():
    """Names of the greatest length, and a tobi and yakitori in every game."""
    dice = random.Random(1)
    names = [quote("名" * 19 + chr(0x4E00 + number)) for number in range(64)]
    rows = []
    for _ in range(300):
        a, b, c, d = dice.sample(range(1, 65), 4)
        low, third = dice.randrange(101, 200), dice.randrange(100, 200)
        rows.append(f"{a}_{(low + 600 - third) * 100}.{b}_40000.{c}_{third * 100}_y.{d}_-{low}00_b{a}_y")
    chips = "_".join(["120", "-120"] * 32)
    return f"rule=casual&tobi=10&yakitori=10&chip=500&p={'&p='.join(names)}&g={'&g='.join(rows)}&chips={chips}"


def test_the_largest_sheet_fits_its_address_at_every_step(client, api):
    query = largest_sheet()
    page = Page(client.get(f"/mahjong/sheet?{query}"))
    assert len(page.find(name="do", value="edit-300")) == 1
    assert not page.find(**{"class": "qr"})
    for action in ("edit-300", "chips", "players"):
        opened = submit(client, page, do=action)
        assert len(urlencode(opened.sent())) < MAX_QUERY_BYTES
        assert len(keys(submit(client, opened, do="save"), "g")) == 300
    assert len(keys(Page(paste(client, f"sheet?{query}", f"https://example.org/mahjong/sheet?{query}")), "g")) == 300

    shorter = query.replace(f"&g={read_query(query)['g']}", "")
    board = client.get(f"/mahjong/sheet?{shorter}&do=play").location
    assert len(board) < MAX_QUERY_BYTES / 2
    assert read_query(unpack(read_query(board)["sheet"])).getlist("g") == read_query(shorter).getlist("g")

    assert "at most 300 games" in api(f"sheet?{query}&g={FIRST}&lang=en")["error"]["message"]
    assert "at most 64 players" in api(f"sheet?{query}&p=Z&lang=en")["error"]["message"]


HANDS = "ron.d1.w2-8h ron.d3.w1-1y tsumo.w3-2h30f.r1 tsumo.w1-6h ron.d2.w3-1h30f draw.t1 abort.r3 abort.r12 chombo.d2"
HOUSE_RULES = {
    "rule": ["mleague", "kyokai", "jpml", "ema", "tenhou", "casual", "tenhou3", "kansai3"],
    "uma": ["", "shizumi10"],
    "rounding": ["", "gosha", "shisha"],
    "tobi": ["", "10"],
    "yakitori": ["", "7"],
    "split_ties": ["", "0", "1"],
    "sticks_to_first": ["", "0", "1"],
}


@settings(max_examples=200)
@given(
    st.fixed_dictionaries({key: st.sampled_from(values) for key, values in HOUSE_RULES.items()}),
    st.lists(st.sampled_from([*HANDS.split(), "penalty.p1_-8000"]), min_size=1, max_size=6),
)
def test_a_game_has_the_same_result_on_the_sheet_as_on_the_scoreboard(app, api, house_rules, log):
    rules = urlencode(house_rules)
    with app.test_request_context(f"/mahjong/game?{rules}"):
        visit = read_visit(PAGE)
        course = replay(State.opening(visit.rules), tuple(map(parse_record, log)), visit.rules)
        names, finish = "ABCD"[: visit.rules.players], finish_of(course.state, visit.rules)
        offer = sheet_offer(visit, SheetLink(), names=names, finish=finish, stamp=Stamp("abcdefgh", 1))
    on_the_board = api(f"game?{rules}&h={'&h='.join(log)}&end=1")["results"]
    assert api(offer.start.removeprefix("/mahjong/"))["results"] == [on_the_board]
