"""The review of a paste, used as a browser without JavaScript uses it."""

from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from werkzeug.datastructures import MultiDict

from tests.case_files import read_cases
from tests.helpers import Page

FOUR = "/mahjong/sheet?rule=tenhou&lang=en&p=Ann&p=Bob&p=Cyd&p=Dee"
GAME = "Dee,Bob,Ann,Cyd\n41200,17600,36800,4400"
TOTALS = {"Ann": 16.8, "Bob": -22.4, "Cyd": -45.6, "Dee": 51.2}
CASES = read_cases(Path(__file__).parents[2] / "cases/pastes/layouts.jsonl")


def review(client, text, sheet=FOUR):
    return Page(client.post(sheet, data={"add": text, "review": 1}))


def press(client, page, **button):
    (pressed,) = page.find(tag="button", **button)
    start = page.elements.index(page.find(id="review")[0])
    hidden = [(each["name"], each["value"]) for each in page.elements[start:] if each.get("type") == "hidden"]
    return client.post(page.elements[start]["action"], data=MultiDict([*hidden, (pressed["name"], pressed["value"])]))


def tap(client, page, *ids):
    for each in ids:
        page = Page(press(client, page, id=each))
    return page


def sheet_of(client, reply):
    assert reply.status_code == 303
    return client.get(f"/mahjong/api/sheet?{urlsplit(reply.location).query}").json


def totals(client, reply):
    sheet = sheet_of(client, reply)
    return dict(zip(sheet["players"], sheet["totals"], strict=True))


def accepted(client, page):
    return totals(client, press(client, page, id="accept"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_paste_is_read_rightly_or_asked_about_and_its_suggestion_is_right(client, case):
    address = f"/mahjong/sheet?{case['query']}&{urlencode({'add': case['text']})}"
    unasked, suggested = client.get(address), client.get(f"{address}&accept=1")
    assert unasked.status_code == 200 or totals(client, unasked) == case["totals"]
    assert (totals(client, suggested), len(sheet_of(client, suggested)["results"])) == (case["totals"], case["games"])


def test_a_program_is_not_asked_about_plain_rows_but_a_person_sees_them(client):
    assert totals(client, client.post(FOUR, data={"add": GAME})) == TOTALS
    page = review(client, f"Friday\n{GAME}")
    assert "Skipped Friday Names Dee Bob Ann Cyd Scores 41200" in page.text
    assert "Dee 1 +51.2 Ann 1 +16.8 Bob 1 −22.4 Cyd 1 −45.6" in page.text
    assert accepted(client, page) == TOTALS


def test_one_tap_passes_over_a_row_and_another_brings_it_back(client):
    page = review(client, f"{GAME}\n43400,19400,0,37200")
    assert accepted(client, tap(client, page, "r2")) == TOTALS
    assert accepted(client, tap(client, page, "r2", "r2"))["Dee"] == 104.6


def test_the_names_can_be_taken_from_another_row(client):
    page = review(client, f"Ann,Bob,Cyd,Dee\n{GAME}")
    assert accepted(client, page) == TOTALS
    assert accepted(client, tap(client, page, "r1", "r0"))["Ann"] == 51.2


def test_a_column_can_be_marked_as_sticks(client):
    page = review(client, "Dee,Bob,Ann,Cyd,Pot\n40200,17600,36800,4400,1000")
    while "Column 5: Sticks." not in page.find(id="c4")[0]["aria-label"]:
        assert not page.find(id="accept")
        page = tap(client, page, "c4")
    assert accepted(client, page) == TOTALS


def test_a_game_that_does_not_add_up_stops_all_until_it_is_passed_over(client):
    text = f"{GAME}\n\n43400,19400,0,37300"
    reply = client.post(FOUR, data={"add": text, "accept": 1})
    page = Page(reply)
    assert (reply.status_code, "Line 4: The scores are 100 over" in page.text, page.find(id="accept")) == (
        400,
        True,
        [],
    )
    assert accepted(client, tap(client, page, "r2")) == TOTALS


def test_a_new_name_is_shown_beside_the_player_that_it_resembles(client):
    page = review(client, GAME.replace("Ann", "Anne"))
    assert ("Anne New player Same as Ann" in page.text, accepted(client, page)["Anne"]) == (True, 16.8)
    assert accepted(client, Page(press(client, page, value="anne Ann"))) == TOTALS

    page = review(client, GAME.replace("Ann", "🥈Ann"))
    assert accepted(client, page) == TOTALS
    assert accepted(client, Page(press(client, page, value="🥈ann ")))["🥈Ann"] == 16.8


def test_a_nickname_can_be_any_player_but_one_at_the_same_table(client):
    page = Page(press(client, review(client, GAME.replace("Ann", "Zig")), value="zig Bob"))
    assert "One player is there twice" in page.text
    assert accepted(client, Page(press(client, page, value="zig Ann"))) == TOTALS


def test_results_after_uma_stand_as_they_are_under_any_rules(client):
    page = review(client, "Dee,Bob,Ann,Cyd\n+51.2,▲42.4,+16.8,▲45.6", FOUR.replace("tenhou", "mleague"))
    assert ("After uma +51.2" in page.text, "do not sum to zero in game 1" in page.text) == (True, True)
    assert accepted(client, page) == TOTALS | {"Bob": -42.4}


def test_a_list_of_names_starts_a_sheet(client):
    page = review(client, "Ann\nBob\nCy Young\nDee\nEve", "/mahjong/sheet?lang=en")
    assert "New players: 5" in page.text
    assert list(accepted(client, page)) == ["Ann", "Bob", "Cy Young", "Dee", "Eve"]


def test_a_season_keeps_its_days_and_an_evening_has_none(client):
    evening = "Date,Dee,Bob,Ann,Cyd\n2027/1/8,41200,17600,36800,4400"
    assert ".d2027" not in client.post(FOUR, data={"add": evening}).location
    season = client.post(FOUR, data={"add": f"{evening}\n2027年1月15日,43400,19400,0,37200"}).location
    assert (".d20270108" in season, ".d20270115" in season) == (True, True)


def test_games_that_are_here_already_and_ties_are_pointed_out(client):
    page = review(client, f"{GAME}\n400,250,250,100", f"{FOUR}&g=4_41200.2_17600.1_36800.3_4400")
    assert ("Games: 2 Here already: 1" in page.text, "listed first, in game 2." in page.text) == (True, True)
    assert "listed first, in game 2." in Page(client.get(press(client, page, id="accept").location)).text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,Game 1,Game 2\nA,400,250\nB,300,250\nC,200,250\nD,100,251", "Column 3: The scores are 100 over"),
        ("節,Dee,Bob,Ann,Cyd\n3,41200,17600,36800,4300", "Line 2: The scores are 100 short"),
        ("Dee,Bob,Ann,Cyd\n41250,17550,36800,4400", "“41250” is not a whole number of hundred"),
        ("Dee,Bob,Ann,Cyd\n41200,176OO,36800,4400\n434,194,0,372", "Line 2: “176OO” is not a score"),
        ("Dee,Bob,Ann,Cyd\n41200,176OO,36800,4400", "Line 2: “176OO” is not a score"),
        ("Dee,Bob,Ann\n500,300,200", "for 4 players, but the number of scores is 3"),
        ("Game,Dee,Bob,Ann\n1,41200,17600,36800\n2,43400,19400,0", "the number of scores is 3"),
        ("Name,Score\nDee,412\nBob,#REF!\nAnn,368\nCyd,44", "“#REF!” is not a score"),
        (GAME.replace("Ann", "A" * 21), "has more than 20 characters"),
        ("1,2,3,4,5\n412,176,368,44,\n,434,194,0,372", "Whose scores are these?"),
        (" ", "No games were found"),
        ("Good evening", "No games were found"),
        ("x" * 60_001, "at most 60,000 characters"),
        ("名" * 200_000, "at most 60,000 characters"),
        ("a\n" * 1801, "at most 1,800 lines"),
        ("a," * 400, "at most 310 columns"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_names_its_cause(client, text, message):
    reply = client.post(FOUR, data={"add": text})
    assert (reply.status_code, message in Page(reply).text) == (400, True)


def test_a_line_break_counts_as_one_character(client):
    text = (GAME + "\n" * 59_900).replace("\n", "\r\n")
    assert totals(client, client.post(FOUR, data={"add": text})) == TOTALS


def test_what_is_pasted_stays_text(client):
    name = "<i>\"&'x"
    reply = client.post(FOUR, data={"add": f"</textarea><i>\n{name}\tBob\tAnn\tCyd\n412\t176\t368\t44"})
    assert ("<i>" in reply.text, accepted(client, Page(reply))[name]) == (False, 51.2)


PIECES = [
    *("Ann", "Bob", "Cyd", "Dee", "親Ann", "Name", "Score", "Game", "Place", "供託", "Total", "東", "1位", "🥇", "pt"),
    *("412", "176", "368", "44", "0", "1", "2", "+51.2", "(-51.2)", "25,000", "9999999", "2027/2/30", "2027/1/8"),
    *("-", "|", '"', "'", "\0", "\u0301", "٣", "²", "\r", "/sheet?", "rule=", "p=", "&"),
    "Game,Name,Score,Place,Result,Date,Round,Table,Busted by\n",
]
pastes = st.lists(
    st.tuples(st.sampled_from(PIECES), st.sampled_from([",", ",", "\t", " ", " ", "\n", ""])), max_size=40
)
marks = st.builds(
    "{}{}.{}".format,
    st.sampled_from("rc"),
    st.integers(0, 5),
    st.sampled_from(["name", "score", "result", "place", "seat", "sticks", "date", "game", "skip"]),
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(start=st.sampled_from(["", GAME + "\n"]), pieces=pastes, marks=st.lists(marks, max_size=4), accept=st.booleans())
def test_any_paste_with_any_marks_is_answered(client, start, pieces, marks, accept):
    text = start + "".join(piece + gap for piece, gap in pieces)
    reply = client.post(FOUR, data={"add": text, "mark": marks, "accept": int(accept)})
    assert reply.status_code in (200, 400) or "error" not in sheet_of(client, reply)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Eve\nFay\nAnn", "Players added: 2."),
        (GAME.replace("Dee", "Eve"), "Players added: 1. Games added: 1."),
        (GAME, "Games added: 1. Undo"),
    ],
)
def test_the_note_counts_new_players(client, text, said):
    assert said in Page(client.post(FOUR, data={"add": text, "accept": 1}, follow_redirects=True)).text
