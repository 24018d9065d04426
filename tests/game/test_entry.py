"""An entry becomes a record, without HTTP."""

from dataclasses import replace

import pytest

from app.game.board import Game, Position
from app.game.calls import Points, offers
from app.game.claim import Basis, Claim
from app.game.counting import Tiles
from app.game.course import Length
from app.game.draft import draft_of
from app.game.entry import TSUMO, Entry, Kind, entry_of, using
from app.game.knock_on import knock_on
from app.game.record import NOBODY
from app.game.results import Finish, settle
from app.notation.game_log import format_call, format_record, parse_record
from app.notation.hand import parse_hand, parse_tiles, with_win
from app.scoring.calculator import Conditions, Shape
from app.scoring.fu import Wait
from app.scoring.hand.model import Event, Situation
from app.scoring.payment import Win
from app.scoring.presets import PRESETS
from app.scoring.rules import Wareme, YakitoriTo
from app.scoring.value import Size

TENHOU = PRESETS["tenhou"]
RON = Entry(payer=2, claims=(Claim(player=1, call=Points((3900,))),))
PINFU = with_win(parse_hand("234m067p22s678s34p2p"))


def game_of(*log):
    position = Position((None,) * 4)
    return Game(length=Length.SOUTH, names=("",) * 4, position=position, records=tuple(map(parse_record, log)))


def drafted(entry, *log, rules=TENHOU):
    game = game_of(*log)
    return draft_of(entry, game, game.course(rules), rules)


def outcome(entry, *log, rules=TENHOU):
    """The record, or what is asked."""
    draft = drafted(entry, *log, rules=rules)
    return format_record(draft.step.record) if draft.step else draft.refusal.reason


def opened(*log, number=1, rules=TENHOU):
    game = game_of(*log)
    return entry_of(game.records[number - 1], number, game.course(rules).before(number), rules)


def counted(source, rules=TENHOU):
    return using(RON, 0, source, drafted(RON).before, rules)


def changed(entry, **claim):
    return entry.with_claim(0, entry.claims[0]._replace(**claim))


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        (RON, "ron.d3.w2-3900"),
        (Entry(), "choose_winner"),
        (replace(RON, payer=1), "choose_payer"),
        (replace(RON, payer=TSUMO), "choose_value"),
        (replace(RON, claims=(*RON.claims, Claim(player=3))), "choose_next_value"),
        (replace(RON, claims=(*RON.claims, Claim(player=2), Claim(player=3))), "ron.d3.w2-3900"),
        (changed(RON, liable=3), "ron.d3.w2-3900"),
        (replace(RON, wareme=1), "ron.d3.w2-3900"),
        (replace(RON, kind=Kind.DRAW, riichi=(0, 1), tenpai=(3,), noten=(1, 3)), "draw.t14.r12"),
        (Entry(kind=Kind.PENALTY, offender=0), "choose_penalty"),
        (Entry(kind=Kind.FIX, wanted=Position((25000, None, None, None), honba=0)), "choose_correction"),
    ],
)
def test_an_entry_is_a_record_or_a_question(entry, expected):
    assert outcome(entry) == expected


@pytest.mark.parametrize(
    "record",
    ["ron.d1.w2-2y-p3x2-c10.w3-3h30f.r3.b4", "draw.t1.n2.r3.b1", "chombo.d2.b2", "fix.p1_-26000.p2_26000.tobi_3"],
)
def test_a_record_that_is_opened_is_the_same_record(record):
    rules = replace(TENHOU, wareme=Wareme.ALL, tobi=10)
    assert outcome(opened(record, rules=rules), record, rules=rules) == record


def test_a_value_from_tiles_follows_the_win_with_its_chips():
    rules = replace(TENHOU, chip=1000)
    situation = Situation(riichi=2, events=frozenset({Event.IPPATSU}), ura=parse_tiles("1s"))
    entry = counted(Tiles(PINFU, situation), rules)
    assert outcome(entry, rules=rules) == "ron.d3.w2-8h-c4.r2"
    slip = drafted(replace(entry, riichi=()), rules=rules).entry
    assert outcome(slip, rules=rules) == "ron.d3.w2-3h30f-c1"
    assert outcome(replace(slip, riichi=(1,), payer=TSUMO), rules=rules) == "tsumo.w2-9h-c4.r2"
    assert outcome(replace(changed(entry, chips=7), riichi=()), rules=rules) == "ron.d3.w2-3h30f-c7"


def test_tiles_without_a_score_in_the_game_leave_no_older_value_standing():
    assert outcome(counted(Tiles(PINFU, Situation()), replace(TENHOU, min_han=4))) == "choose_value"


def test_han_added_to_counted_sets_stay_when_the_win_changes():
    entry = changed(counted(Conditions(fu=Shape(wait=Wait.KANCHAN), han=1)), size=Size(han=3))
    assert outcome(entry) == "ron.d3.w2-3h40f"
    assert outcome(replace(entry, payer=TSUMO)) == "tsumo.w2-4h30f"


@pytest.mark.parametrize(
    "change", [{"payer": TSUMO}, {"riichi": (1,)}, {"claims": (Claim(3, True, size=Size(han=2)),)}]
)
def test_recorded_han_and_fu_are_not_taken_for_another_win_unasked(change):
    log = "ron.d3.w2-2h30f"
    entry = replace(opened(log), **change)
    assert (outcome(entry, log), drafted(entry, log).bases[0]) == ("choose_value_again", Basis.RECORDED)
    assert "-2h30f" in outcome(changed(entry, is_confirmed=True), log)
    assert "-3h30f" in outcome(changed(entry, size=Size(han=3)), log)


def test_another_discarder_or_a_called_limit_needs_no_second_look():
    assert outcome(replace(opened("ron.d3.w2-2h30f"), payer=0), "ron.d3.w2-2h30f") == "ron.d1.w2-2h30f"
    assert outcome(replace(opened("ron.d3.w2-mangan"), payer=TSUMO), "ron.d3.w2-mangan") == "tsumo.w2-mangan"


def test_a_win_needs_its_wareme_and_a_draw_does_not():
    rules = replace(TENHOU, wareme=Wareme.HAND)
    assert outcome(RON, rules=rules) == outcome(Entry(kind=Kind.DRAW, nagashi=(1,)), rules=rules) == "choose_wareme"
    assert outcome(Entry(kind=Kind.DRAW), rules=rules) == "draw"
    assert drafted(replace(RON, wareme=2), "draw.t1", rules=rules).step.changes == (0, 8100, -8100, 0)


def test_a_correction_that_busts_a_player_asks_who_takes_the_tobi():
    rules, entry = replace(TENHOU, tobi=10), Entry(kind=Kind.FIX, wanted=Position((-1000, 51000, None, None)))
    assert outcome(entry) == "fix.p1_-26000.p2_26000"
    assert outcome(entry, rules=rules) == outcome(replace(entry, buster=0), rules=rules) == "choose_buster"
    for buster, busted_by in ((2, 2), (NOBODY, None)):
        assert drafted(replace(entry, buster=buster), rules=rules).step.after.busted_by[0] == busted_by


def test_a_minimum_of_han_takes_the_calls_of_one_han_away_from_its_honba_on():
    rules = replace(TENHOU, min_han=2, min_han_from=1)
    cheapest = [[format_call(each.call) for each in offers(Win(honba=honba), rules)[:2]] for honba in (0, 1)]
    assert cheapest == [["1000", "1300"], ["1600", "2000"]]
    one_han = changed(RON, by_han=True, size=Size(han=1))
    assert outcome(one_han, rules=rules) == "ron.d3.w2-1h30f"
    assert outcome(one_han, "abort", rules=rules) == "below_min_han"
    assert game_of("abort", "ron.d1.w2-1000").course(rules).refusal.reason == "below_min_han"


@pytest.mark.parametrize(
    ("payee", "winless", "paid"),
    [
        ("first", (2, 3), [20000, 0, -10000, -10000]),
        ("winners", (2, 3), [10000, 10000, -10000, -10000]),
        ("winners", (0,), [-10000, 3400, 3300, 3300]),
        ("each", (0,), [-30000, 10000, 10000, 10000]),
        ("winners", (0, 1, 2, 3), [0, 0, 0, 0]),
    ],
)
def test_yakitori_goes_to_whom_the_table_says(payee, winless, paid):
    rules = replace(TENHOU, yakitori=10, yakitori_to=YakitoriTo(payee))
    assert [each.yakitori for each in settle(Finish((40000, 30000, 20000, 10000), winless=winless), rules)] == paid


def test_moving_the_deal_names_the_hands_that_it_changes():
    course = game_of("ron.d3.w2-3900", "ron.d3.w4-1000", "tsumo.w3-mangan", "ron.d1.w3-1500").course(TENHOU)
    effects = knock_on(course, 1, None, TENHOU)
    assert [(was.changes[2], now.changes[2]) for was, now in effects.repaid] == [(12000, 8000), (1800, 1500)]
    assert (
        format_record(knock_on(course, 3, parse_record("tsumo.w4-mangan"), TENHOU).stopped.record) == "ron.d1.w3-1500"
    )
    assert not any(knock_on(course, 1, parse_record("ron.d1.w2-5200"), TENHOU))


def test_a_correction_is_named_only_where_the_hand_before_it_pays_otherwise():
    course = game_of("ron.d3.w2-3900", "fix.p2_1300.p3_-1300").course(TENHOU)
    assert knock_on(course, 1, parse_record("ron.d3.w2-5200"), TENHOU).corrections == course.steps[1:]
    assert not knock_on(course, 1, parse_record("ron.d3.w2-3h30f"), TENHOU).corrections


def test_edits_and_deletions_are_undone_in_turn():
    game = game_of("draw", "abort", "draw.t1")
    edited = game.replacing(3, parse_record("draw.t2"))
    assert edited.removing(1).restoring() == edited
    assert edited.restoring() == game
