from dataclasses import replace

import pytest

from app.game.results import Finish
from app.notation.sheet_row import format_row, parse_row
from app.scoring.presets import PRESETS
from app.scoring.refusal import Refusal
from app.sheet.disputes import keeping_all, keeping_only
from app.sheet.merge import merge
from app.sheet.model import Adjustment, Gone, Sheet, check_sheet
from app.sheet.row import fault_in, reseated, seatings
from app.sheet.tally import tally

FIRST, SECOND = "1_42300.2_28100.3_-1200.4_30800", "2_40000.1_30000.4_20000.5_10000"


def sheet(names, *rows, chips=()):
    return Sheet(tuple(names), tuple(map(parse_row, rows)), chips)


def test_totals_places_and_chips():
    kept = sheet("ABCDEF", FIRST, SECOND, chips=(0, 3, -3))
    found = tally(kept, replace(PRESETS["tenhou"], chip=500))
    assert [total.points for total in found.totals] == [62300, 39600, -52700, -9200, -40000, 0]
    assert [(total.player, total.rank) for total in found.standings] == [
        (0, 1),
        (1, 2),
        (3, 3),
        (4, 4),
        (2, 5),
        (5, None),
    ]
    assert (found.totals[1].places, found.totals[1].average_place) == ((1, 0, 1, 0), 2)
    assert found.running_totals([0, 4]) == [(0, 0), (52300, 0), (62300, -40000)]


@pytest.mark.parametrize(
    ("rule", "last", "reason"),
    [
        ("kyokai", 25000, None),
        ("kyokai", 23000, None),
        ("kyokai", 23500, "scores_short"),
        ("kyokai", 15000, "scores_short"),
        ("kyokai", 26000, "scores_over"),
        ("mleague", 23000, "scores_short"),
        ("tenhou3", 25000, "wrong_seat_count"),
    ],
)
def test_only_whole_sticks_that_go_to_nobody_may_be_missing(rule, last, reason):
    fault = fault_in(Finish((25000, 25000, 25000, last)), PRESETS[rule])
    assert (fault and fault.reason) == reason


@pytest.mark.parametrize(
    ("rule", "row", "count"),
    [
        ("tenhou", FIRST, 1),
        ("tenhou", "1_40000.2_25000.3_25000.4_10000", 2),
        ("mleague", "1_40000.2_25000.3_25000.4_10000", 1),
        ("mleague", "1_30000.2_30000.3_30000.4_10000", 3),  # who goes without the odd hundred
    ],
)
def test_seats_matter_only_after_some_ties(rule, row, count):
    assert len(seatings(parse_row(row), PRESETS[rule])) == count


def test_marks_follow_their_players():
    text = "1_42300.2_28100_y.3_-1200_b5_y_x20000.5_29800.s1"
    assert format_row(parse_row(text)) == text
    assert format_row(reseated(parse_row(text), (3, 2, 0, 1))) == "5_29800.3_-1200_b5_y_x20000.1_42300.2_28100_y.s1"


@pytest.mark.parametrize(
    "text",
    [
        "1_100.2_100",
        "1_150.2_0.3_0",
        "0_0.1_0.2_0",
        "1_0.1_0.2_0",
        "1_0_b2.2_0.3_0",
        "1_-100_b4.2_0.3_0",
        "1_0.s1.2_0.3_0",
    ],
)
def test_a_row_that_is_not_one(text):
    with pytest.raises(Refusal):
        parse_row(text)


def test_players_are_taken_off():
    before = sheet("ABCDE", SECOND, chips=(1, 0, 0, -1))
    assert before.without_player(2) == sheet("ABDE", "2_40000.1_30000.3_20000.4_10000", chips=(1, 0, -1, 0))._replace(
        gone=(Gone(3),)
    )
    with pytest.raises(Refusal, match="player_has_games"):
        before.without_player(0)
    with pytest.raises(Refusal, match="name_taken"):
        check_sheet(before._replace(names=("A", "B", "ａ", "D", "E")))


def test_merging_matches_names_and_counts_a_game_once():
    ours = sheet(["田中 一", "B", "C", "D"], FIRST, chips=(2, -2))
    same_game = "1_30800.2_42300.3_28100.4_-1200"
    theirs = sheet(["ｄ", "田中一", "B", "C", "E"], same_game, same_game, "5_40000.1_30000.2_20000.3_10000")
    merged = merge(ours, theirs)
    assert merged.repeated == 1
    assert merged.sheet == sheet(
        ["田中 一", "B", "C", "D", "E"], FIRST, "4_30800.1_42300.2_28100.3_-1200", "5_40000.4_30000.1_20000.2_10000",
        chips=(2, -2),
    )  # fmt: skip
    assert merge(merged.sheet, theirs).sheet == merged.sheet


def test_chips_are_merged_once():
    ours, theirs = sheet("ABCD", FIRST, chips=(2, -2)), sheet("ABCDE", SECOND, chips=(1, 0, 0, 0, -1))
    merged = merge(ours, theirs)
    assert (merged.sheet.chips, merged.spare_chips) == ((3, -2, 0, 0, -1), ())
    again = merge(merged.sheet, theirs)
    assert (again.sheet, again.spare_chips) == (merged.sheet, theirs.chips)


def test_a_table_that_has_played_on_brings_its_chips_up_to_date():
    club = merge(sheet("WXYZ", FIRST, chips=(5, -5)), sheet("ABCD", FIRST, chips=(2, -2))).sheet
    later = sheet("ABCDE", FIRST, SECOND, chips=(0, -3, 0, 0, 3))
    merged = merge(club, later)
    assert (merged.sheet.chips, merged.spare_chips) == ((5, -5, 0, 0, 0, -3, 0, 0, 3), ())
    assert merge(merged.sheet, sheet("ABCD", FIRST, chips=(2, -2))).sheet == merged.sheet


@pytest.mark.parametrize(
    ("names", "row", "alike"),
    [
        ("ABCD", "1_43200.2_28100.3_-1200.4_29900", (1, 3)),
        ("ABCX", FIRST, (1, 3)),
        ("ABCD", "1_42300.2_20000.3_7700.4_30000", ()),
        ("ABCD", FIRST, ()),
    ],
)
def test_a_game_that_may_be_a_corrected_copy_is_pointed_out(names, row, alike):
    assert merge(sheet("ABCDE", FIRST, SECOND), sheet(names, row)).alike == alike


CORRECTED = "1_43200.2_28100.3_-1200.4_29900"
TABLE = "d20270110.r2t3"


@pytest.mark.parametrize(
    "text",
    [
        f"1_42300_c3.2_28100.3_-1200_b1_y_x500_c-3.4_29800.s1.{TABLE}.gabcdefg212.q",
        "1_52300.2_-11900.3_-51200.4_10800.u.r4",
        f"{FIRST}.t2",
    ],
)
def test_all_that_a_row_holds_is_written_back(text):
    assert format_row(parse_row(text)) == text


@pytest.mark.parametrize("word", ["d20270230", "gabc1", "r", "q.u", "d2027"])
def test_a_word_that_no_row_has(word):
    with pytest.raises(Refusal):
        parse_row(f"{FIRST}.{word}")


@pytest.mark.parametrize(
    ("ours", "theirs", "merged", "corrected"),
    [
        (f"{FIRST}.gaaaaaaaa5", f"{CORRECTED}.gaaaaaaaa6", [f"{CORRECTED}.gaaaaaaaa6"], (1,)),
        (f"{FIRST}.{TABLE}.gaaaaaaaa5", f"{CORRECTED}.gaaaaaaaa6", [f"{CORRECTED}.{TABLE}.gaaaaaaaa6"], (1,)),
        (f"{CORRECTED}.gaaaaaaaa6", f"{FIRST}.gaaaaaaaa5", [f"{CORRECTED}.gaaaaaaaa6"], ()),
        (f"{FIRST}.gaaaaaaaa5", f"{CORRECTED}.gaaaaaaaa5", [f"{FIRST}.gaaaaaaaa5", f"{CORRECTED}.gaaaaaaaa5.q"], ()),
        (f"{FIRST}.gaaaaaaaa5", f"{FIRST}.gbbbbbbbb5", [f"{FIRST}.gaaaaaaaa5", f"{FIRST}.gbbbbbbbb5"], ()),
        (f"{FIRST}.{TABLE}.gaaaaaaaa5", f"{FIRST}.{TABLE}.gbbbbbbbb1", [f"{FIRST}.{TABLE}.gaaaaaaaa5"], ()),
        (f"{FIRST}.{TABLE}", f"{CORRECTED}.{TABLE}", [f"{FIRST}.{TABLE}", f"{CORRECTED}.{TABLE}.q"], ()),
        (FIRST, f"{FIRST}.{TABLE}.gaaaaaaaa5", [f"{FIRST}.{TABLE}.gaaaaaaaa5"], ()),
        (f"{FIRST}.d20270110", f"{FIRST}.d20270117", [f"{FIRST}.d20270110", f"{FIRST}.d20270117"], ()),
    ],
)
def test_games_merge_by_their_ids_and_tables(ours, theirs, merged, corrected):
    once = merge(sheet("ABCD", ours), sheet("ABCD", theirs))
    assert (once.sheet, once.corrected) == (sheet("ABCD", *merged), corrected)
    assert merge(once.sheet, sheet("ABCD", theirs)).sheet == once.sheet
    assert merge(once.sheet, once.sheet).sheet == once.sheet


def test_a_game_on_both_sheets_shows_who_was_renamed():
    ours, theirs = sheet("ABCD", f"{FIRST}.gaaaaaaaa5"), sheet("ABCZE", f"{FIRST}.gaaaaaaaa5", SECOND)
    assert merge(ours, theirs).sheet == sheet("ABCDE", f"{FIRST}.gaaaaaaaa5", SECOND)


def test_the_copy_that_was_chosen_wins_every_later_merge():
    ours, theirs = sheet("ABCD", f"{FIRST}.gaaaaaaaa5"), sheet("ABCD", f"{CORRECTED}.gaaaaaaaa5")
    both = merge(ours, theirs).sheet
    assert tally(both, PRESETS["tenhou"]).totals == tally(ours, PRESETS["tenhou"]).totals
    chosen = keeping_only(both, 2)
    assert chosen == sheet("ABCD", f"{CORRECTED}.gaaaaaaaa6")
    for stale in (ours, theirs, both):
        assert merge(chosen, stale).sheet == chosen
    assert merge(ours, chosen).sheet == chosen
    assert keeping_all(both) == sheet("ABCD", f"{FIRST}.gaaaaaaaa5", CORRECTED)


def test_a_penalty_is_merged_once():
    theirs = sheet("DCBA")._replace(adjustments=(Adjustment(0, -20000, "late"),))
    merged = merge(sheet("ABCD", FIRST), theirs).sheet
    assert merge(merged, theirs).sheet.adjustments == (Adjustment(3, -20000, "late"),)


def test_a_players_number_outlasts_changes_to_the_roster():
    changed = sheet("ABCDEF").without_player(5).without_player(1, heir=2).without_player(1, heir=3)
    changed = changed._replace(names=(*changed.names, "G"))
    found = [changed.player_numbered(number) for number in range(1, 8)]
    assert ["-" if player is None else changed.names[player] for player in found] == list("AEEDE-G")
