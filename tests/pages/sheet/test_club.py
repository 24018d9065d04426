"""A club's day and season, without JavaScript."""

import random
from collections import Counter
from itertools import combinations
from urllib.parse import quote, urlencode, urlsplit

import pytest

from app.web.http import MAX_QUERY_BYTES
from tests.helpers import Page, submit
from tests.pages.sheet.test_page import FIRST, FOUR, SECOND, keys, largest_sheet

DAY = "d20270110"
SEASON = f"{FOUR}&p=E&g={FIRST}.{DAY}.r1t1&g={SECOND}.r2t1&g=5_40000.2_30000.3_20000.4_10000.d20270117"


@pytest.fixture
def open_(client):
    return lambda path: Page(client.get(f"/mahjong/{path}&lang=en", follow_redirects=True))


@pytest.fixture
def json_of(api):
    return lambda page: api(page.here.removeprefix("/mahjong/"))


def club(count, rule="tenhou"):
    return f"sheet?rule={rule}" + "".join(f"&p=P{number}" for number in range(1, count + 1))


def draw(client, page, *, without=(), **changes):
    form = submit(client, page, do="draw")
    sent = [pair for pair in form.sent() if pair[0] not in changes and pair not in [("came", n) for n in without]]
    query = urlencode([*sent, *changes.items(), ("do", "save")])
    return Page(client.get(f"/mahjong/sheet?{query}", follow_redirects=True))


def seated(client, open_, count, rule="tenhou", **changes):
    return submit(client, draw(client, open_(club(count, rule)), date="2027-01-10", **changes), do="scores")


def report(client, page, slot, first="400"):
    return submit(
        client, submit(client, page, do=f"table-{DAY}.{slot}"), score1=first, score2="300", score3="200", do="save"
    )


def rounds(page):
    return [[table.split(".") for table in each.split("_")] for each in keys(page, "seats")]


def test_an_evening_of_friends_shows_nothing_of_a_club(open_):
    page = open_(f"{FOUR}&p=E&g={FIRST}")
    assert [name for name in ("now", "view", "day-tools", "given") if page.find(id=name)] == []
    assert "open" not in page.find(id="club")[0]
    assert "open" not in page.find(id="penalties")[0]


@pytest.mark.parametrize(("rule", "count", "tables"), [("tenhou", 16, 4), ("tenhou", 22, 5), ("tenhou3", 10, 3)])
def test_a_day_is_drawn_into_the_address(client, open_, rule, count, tables):
    page = draw(client, open_(club(count, rule)), date="2027-01-10", rounds="3")
    pairs = Counter(pair for each in rounds(page) for table in each for pair in combinations(sorted(table), 2))
    assert ([len(each) for each in rounds(page)], max(pairs.values())) == ([tables] * 3, 1)
    assert "Nobody meets twice." in page.text
    assert len(page.find(**{"class": "table-code"})) == tables * 3
    assert keys(submit(client, page, do="undo"), "seats") == []
    assert rounds(draw(client, page)) != rounds(page)


def test_repeats_are_counted_where_they_cannot_be_avoided(client, open_):
    assert "Repeat meetings: 4, the fewest possible." in draw(client, open_(club(8)), rounds="2").text


def test_a_draw_needs_a_table_full(client, open_):
    page = draw(client, open_(club(5)), without="12")
    assert ("Tick at least 4 players." in page.text, keys(page, "seats")) == (True, [])


def test_a_table_has_its_names_and_its_winds_settle_a_tie(client, open_):
    page = seated(client, open_, 8, rounds="2")
    table = submit(client, page, do=f"table-{DAY}.r1t2")
    assert ("Round 1, Table 2" in table.text, table.find(tag="select", name="who1")) == (True, [])
    done = report(client, page, "r1t2", first="300")
    east, south, west, north = rounds(page)[0][1]
    assert keys(done, "g") == [f"{east}_30000.{south}_30000.{west}_20000.{north}_20000.{DAY}.r1t2"]
    assert "Round 1, Table 2 is recorded." in done.text
    assert "Round 1 1 out" in done.text
    corrected = report(client, done, "r1t2")
    assert keys(corrected, "g") == [f"{east}_40000.{south}_30000.{west}_20000.{north}_10000.{DAY}.r1t2"]
    assert report(client, corrected, "r1t1").value("round") == "2"


def test_a_tables_scoreboard_comes_back_to_its_table(client, open_):
    page = seated(client, open_, 8)
    board = submit(client, submit(client, page, do=f"table-{DAY}.r2t1"), do="play")
    assert [keys(board, f"p{seat}") for seat in range(1, 5)] == [[f"P{who}"] for who in rounds(page)[1][0]]
    results = Page(client.get(f"{board.here}&h=draw&end=1"))
    (row,) = keys(Page(client.get(results.href("to-own-sheet"), follow_redirects=True)), "g")
    assert f".{DAY}.r2t1.g" in row


def test_a_leaver_and_a_late_arrival_redraw_only_what_is_unplayed(client, open_):
    page = report(client, seated(client, open_, 10, without=["10"]), "r1t1")
    changed = draw(client, page, without="1", first="3")
    assert rounds(changed)[:2] == rounds(page)[:2]
    assert [any("1" in table for table in each) for each in rounds(changed)[2:]] == [False, False]
    late = Page(client.get(f"{submit(client, page, do='draw').here}&came=10&do=save", follow_redirects=True))
    assert rounds(late)[0] == rounds(page)[0]
    assert sum("10" in table for each in rounds(late) for table in each) >= 2
    assert rounds(draw(client, page, first="1"))[0] == rounds(page)[0]


def test_a_newcomer_is_added_and_ticked_without_leaving_the_draw(client, open_):
    form = submit(client, open_(f"{club(5)}&show=draw&came=1&came=2"), newcomer="Zoe", do="save")
    form = submit(client, form, newcomer="ｐ4", do="newcomer")
    assert (keys(form, "p")[5:], keys(form, "seats")) == (["Zoe"], [])
    assert keys(submit(client, form, do="save"), "here") == ["1.2.4.6"]


def test_a_last_round_is_seated_by_standing(client, open_, json_of):
    page = seated(client, open_, 8, rounds="1")
    page = report(client, report(client, page, "r1t1"), "r1t2", first="450")
    best_first = [str(each["player"]) for each in json_of(page)["standings"]]
    last = rounds(draw(client, page, standing="1"))[1]
    assert [set(table) for table in last] == [set(best_first[:4]), set(best_first[4:])]


def test_a_day_that_is_no_longer_seated_goes_on_from_its_games(client, open_):
    page = draw(client, open_(SEASON), date="2027-01-10", rounds="3")
    assert (len(rounds(page)), rounds(page)[:2]) == (3, [[list("1234")]] * 2)
    refused = draw(client, open_(f"{FOUR}&g={FIRST}.{DAY}.r2t5"), date="2027-01-10")
    assert "not whole rounds of tables" in refused.text


def test_seats_are_swapped_until_their_table_has_a_result(client, open_):
    page = open_(
        f"{club(9)}&g={FIRST}.{DAY}.r1t1&day=20270110&here=1.2.3.4.5.6.7.8.9&seats=1.2.3.4_5.6.7.8&show=tables"
    )
    swapped = submit(client, submit(client, page, do="seat-1-6"), do="seat-1-9")
    assert keys(swapped, "seats") == ["1.2.3.4_5.9.7.8"]
    assert keys(submit(client, swapped, do="undo"), "seats") == keys(page, "seats")
    assert "Table 1 has its result." in submit(client, submit(client, page, do="seat-1-6"), do="seat-1-2").text


@pytest.mark.parametrize(
    ("view", "totals"),
    [
        ("", [27.3, 48.1, -61.2, -69.2, 50]),
        (DAY, [27.3, 38.1, -41.2, -29.2, 0]),
        (f"{DAY}.r2", [-20, 50, 10, -40, 0]),
        ("d20270117", [0, 10, -20, -40, 50]),
    ],
)
def test_standings_for_a_round_a_day_or_the_season(client, open_, json_of, view, totals):
    page = submit(client, open_(f"{SEASON}&adj=1_-5000_20270110"), view=view)
    assert json_of(page)["totals"] == totals
    assert f"{max(totals):+.1f}" in page.find(property="og:title")[0]["content"] + page.text
    assert "view=" not in page.find(id="share-url")[0]["value"]


def test_the_chart_steps_by_round(open_):
    page = open_(f"{club(8)}&g={FIRST}.{DAY}.r1t1&g={FIRST}.r2t1&g=5_40000.6_30000.7_20000.8_10000.r1t2")
    assert len(page.find(tag="polyline")[0]["points"].split()) == 3


def test_a_game_is_given_a_day_and_later_ones_follow_it(client, open_):
    typed = {"score1": "400", "score2": "300", "score3": "200", "do": "save"}
    page = submit(client, submit(client, open_(f"{FOUR}&g={FIRST}"), on="2027-01-10", **typed), **typed)
    row = "1_40000.2_30000.3_20000.4_10000"
    assert keys(page, "g") == [FIRST, f"{row}.{DAY}", row]
    assert keys(submit(client, submit(client, page, do="edit-2"), do="delete"), "g") == [FIRST, f"{row}.{DAY}"]
    assert "If this game was today" in open_(f"{FOUR}&g={FIRST}.d20200101&score1=400&score2=300&score3=200").text


def test_a_penalty_is_given_marked_and_taken_back(client, open_, json_of):
    form = submit(client, open_(f"{club(8)}&g={FIRST}.{DAY}"), do="adjust-2")
    assert "Enter the points" in submit(client, form, do="save").text
    assert "cannot be negative" in submit(client, form, points="-5", sign="bonus", do="save").text
    page = submit(client, form, points="２０", reason="<i>late_again", do="save")
    assert keys(page, "adj") == ["2_-20000_20270110_<i>late_again"]
    assert (json_of(page)["totals"][1], "* −31.9" in page.text, "<i>late_again" in page.text) == (-31.9, True, True)
    bonus = submit(client, submit(client, page, do="adjust"), whom="8", sign="bonus", points="1.5", do="save")
    assert json_of(bonus)["totals"][7] == 1.5
    assert keys(submit(client, submit(client, bonus, do="adjust"), do="remove-1"), "adj") == ["8_1500_20270110"]


@pytest.mark.parametrize(("least", "ranks"), [("1", {"E": 1, "A": 2, "B": 3}), ("2", {"A": 1, "B": 2, "E": None})])
def test_a_season_ranked_by_average(client, open_, json_of, least, ranks):
    form = submit(client, open_(SEASON), do="season")
    page = submit(client, form, heading="Spring & <b>", ranking="average", least=least, do="save")
    found = {"ABCDE"[each["player"] - 1]: each["rank"] for each in json_of(page)["standings"]}
    assert (ranks.items() <= found.items(), "Spring & <b>" in page.text, "+16.15" in page.text) == (True, True, True)


def test_a_players_page(client, open_):
    text = submit(client, open_(SEASON), do="player-2").text
    assert "1st 1 33% 2nd 1 33% 3rd 1 33% 4th 0 0% Average place 2.00 Average a game +16.0" in text
    assert "Best +50.0 Sun 10 Jan 2027, Round 2, Table 1 Worst −11.9" in text
    assert "C 3 3 0 +109.3 D 3 2 1 +117.3 A 2 1 1 +5.8 E 1 0 1 −40.0" in text


def test_two_players_are_merged_and_that_can_be_undone(client, open_, json_of):
    page = open_(f"{SEASON}&chips=1_0_0_-3_2&adj=5_-5000")
    roster = submit(client, page, do="players")
    assert "cannot be one player" in submit(client, roster, join="5", into="2", do="join").text
    merged = submit(client, roster, join="5", into="1", do="join")
    found = json_of(merged)
    assert (found["players"], found["totals"][0], found["chips"][0]) == (list("ABCD"), 77.3, 3)
    undone = submit(client, merged, do="undo")
    assert [keys(undone, key) for key in ("p", "g", "chips", "adj", "gone")] == [
        keys(page, key) for key in ("p", "g", "chips", "adj", "gone")
    ]


def test_results_after_uma_are_entered_shown_and_corrected(client, open_, json_of):
    page = submit(client, open_(FOUR), results="1", score1="52.3", score2="▲11.9", score3="51.2", minus3="1", do="save")
    assert keys(page, "g") == ["1_52300.2_-11900.3_-51200.4_10800.u"]
    found = json_of(submit(client, page, rule="wrc"))
    assert (found["results"], found["places"]) == ([[52.3, -11.9, -51.2, 10.8]], [[1, 3, 4, 2]])
    assert "+52.3 #1 −11.9 #3" in page.text
    correcting = submit(client, page, do="edit-1")
    assert keys(submit(client, correcting, do="save"), "g") == keys(page, "g")
    assert "These sum to −20.0, not zero." in submit(client, correcting, score4="-9.2").text


def test_a_correction_keeps_what_cannot_be_typed(client, open_, json_of):
    page = open_(f"{FOUR}&g=1_42300_c2.2_28100.3_-1200_c-2.4_30800.{DAY}.r1t1.gaaaaaaaa7")
    saved = submit(client, submit(client, page, do="edit-1"), score1="432", do="save")
    assert keys(saved, "g") == [f"1_43200_c2.2_28100.3_-1200_c-2.4_29900.{DAY}.r1t1.gaaaaaaaa8"]
    assert json_of(saved)["chips"] == [2, 0, -2, 0]


def test_copies_that_differ_are_shown_and_one_counts(client, open_, json_of):
    page = open_(f"{FOUR}&g={FIRST}.{DAY}.r1t1&g={SECOND}.r1t1.q")
    assert "The copies of Round 1, Table 1 differ." in page.text
    assert (json_of(page)["totals"][0], len(json_of(page)["notes"])) == (52.3, 1)
    assert [json_of(submit(client, page, do=f"keep-{n}"))["totals"][0] for n in (1, 2, "all")] == [52.3, -20, 32.3]


def test_long_names_that_differ_at_the_end_are_told_apart(open_):
    page = open_(f"sheet?p=Alexander_Smith_1&p=Alexander_Smith_2&p=Christopher&p=D&g={FIRST}")
    assert "Alex…mith_1 Alex…mith_2 Christopher D" in page.text


def test_a_full_season_of_reported_games_fits_its_address_at_every_step(client):
    dice = random.Random(1)
    names = "".join(f"&p={quote('名' * 15 + chr(0x4E00 + number))}" for number in range(64))
    rows = []
    for at in range(299):
        a, b, c, d = dice.sample(range(1, 65), 4)
        day = f".d202701{at // 32 + 1:02}" if at % 32 == 0 else ""
        source = "".join(dice.choices("abcdefgh", k=8))
        rows.append(f"&g={a}_42300.{b}_28100.{c}_-1200.{d}_30800{day}.r{at // 16 % 2 + 1}t{at % 16 + 1}.g{source}12")
    page = Page(client.get(f"/mahjong/sheet?rule=tenhou{names}{''.join(rows)}"))
    page = draw(client, page, date="2027-02-01", rounds="8")
    assert (len(keys(page, "seats")), len(page.find(id="undo"))) == (8, 1)
    for action in ("scores", "table-d20270201.r1t1", "draw", "adjust", "player-1", "chips", "players", "edit-1"):
        assert len(urlencode(submit(client, page, do=action).sent())) < MAX_QUERY_BYTES


def test_a_sheet_that_would_outgrow_its_address_is_refused_the_change(client):
    page = Page(client.get(f"/mahjong/sheet?{largest_sheet()}&lang=en"))
    for _ in range(20):
        page = submit(client, submit(client, page, do="adjust-1"), points="5", reason="遅" * 40, do="save")
        assert len(urlsplit(page.here).query) < MAX_QUERY_BYTES
        if "as long as its address can be" in page.text:
            break
    assert 0 < len(keys(page, "adj")) < 20
    assert "as long as its address can be" in page.text


def test_a_club_with_no_games_is_offered_the_draw_above_its_roster(open_):
    page = open_(club(16))
    ids = [each.get("id") for each in page.elements if each.get("id") in ("draw-tool", "table")]
    assert (ids, "Enter the first game" in page.text) == (["draw-tool", "table"], False)


def test_the_chips_in_json_are_those_of_games_and_the_sheets_own(api):
    sheet = api(f"{FOUR}&chip=1000&g=1_40000_c2.2_30000_c-2.3_20000.4_10000&chips=1_0_-1_0")
    assert (sheet["chips"], sheet["totals"]) == ([3, -2, -1, 0], [53.0, 8.0, -21.0, -40.0])


@pytest.mark.parametrize(("more", "is_said"), [("", False), ("&adj=1_-20000", True), ("&chips=1_-1", True)])
def test_a_chart_says_when_it_leaves_something_out(client, open_, more, is_said):
    page = open_(SEASON + more)
    pages = (page, submit(client, page, do="player-1"))
    assert ["counts games alone" in each.text for each in pages] == [is_said, is_said]


def test_a_line_never_breaks_between_a_disputed_score_and_its_name(client):
    page = client.get(f"/mahjong/{FOUR}&g={FIRST}.r1t1&g=1_40000.2_30000.3_20000.4_10000.r1t1.q")
    assert "\N{NO-BREAK SPACE}40,000" in page.text
