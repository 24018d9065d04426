"""The score sheet, kept on a phone."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.browser.device import PYODIDE, keep, require_runtime
from tests.serving import serving

FIVE = "sheet?rule=tenhou&p=A&p=B&p=C&p=D&p=E"
FIRST = "1_42300.2_28100.3_-1200.4_30800"

in_chromium = pytest.mark.parametrize("engine", ["chromium"])


def record(tab, *scores):
    for line, score in enumerate(scores, 1):
        tab.type(f"#score{line}", str(abs(score)))
        if score < 0:
            tab.tap(f"[name=minus{line}]")
    return tab.tap("#save")


def games(address):
    """Without the ids of those that came from a scoreboard."""
    return [row.partition(".g")[0] for row in parse_qs(urlsplit(address).query).get("g", [])]


def texts(tab, selector):
    return tab.evaluate("(all) => [...document.querySelectorAll(all)].map((each) => each.textContent)", selector)


def test_an_evening_of_five_players(open_tab):
    tab = open_tab("sheet?rule=tenhou&chip=1000").tap("#name1")
    for number, name in enumerate("ABCDE", 1):
        assert tab.evaluate("document.activeElement.id") == f"name{number}"
        tab.type(f"#name{number}", name).press("Enter")
    tab.tap("#save")

    record(tab, 423, 281, -12)
    record(tab.select("[name=who1]", "5"), 100, 400, 300)
    taps = tab.taps
    record(tab, 350, 150, 260)
    assert (tab.taps - taps, tab.scrolls) == (1, 0)
    tab.tap("#table td", "40,000").type("#score1", "110")
    assert tab.on("#score4", "(box) => box.placeholder") == "190"
    tab.tap("#save")

    tab.select("[name=who2]", "1").tap("#play")
    assert tab.text("#seat-2 bdi") == "A"
    tab.tap("#win-2").tap("[name=payer][value='1']").tap("[value=mangan]").tap("#record")
    tab.tap("#open-more").tap("#more [value=end]").tap("#to-own-sheet")
    scrolls = tab.scrolls
    record(tab, 510, 90, 220)
    assert tab.scrolls == scrolls
    assert tab.box("[value=edit-5]").bottom <= tab.box("tfoot").y + 1

    tab.tap("#chips-tool")
    for player, count in enumerate("3102", 1):
        tab.type(f"#count{player}", count)
    tab.tap("[name=owes2]").tap("#save")

    assert games(tab.url) == [
        FIRST,
        "5_11000.2_40000.3_30000.4_19000",
        "2_35000.3_15000.4_26000.5_24000",
        "2_17000.1_33000.4_25000.5_25000",
        "1_51000.2_9000.4_22000.5_18000",
    ]
    totals = ["+159.3 1位", "+8.1 2位", "−76.2 4位", "+4.8 3位", "−96.0 5位"]
    assert (texts(tab, "tfoot tr:last-child td"), tab.in_view("tfoot"), tab.has("#kept-notice")) == (
        totals,
        True,
        False,
    )
    assert texts(tab.tap("#another"), "#kept-items .kind") == ["成績表", "終局"]
    assert texts(tab.tap("#resume"), "tfoot tr:last-child td") == totals


def test_names_typed_ahead_of_a_slow_server_each_get_a_box(open_tab):
    tab = open_tab("sheet?rule=tenhou").tap("#name1")
    with tab.network.held():
        for number, name in enumerate("ABCDEFG", 1):
            tab.type(f"#name{number}", name, wait=False).press("Enter", wait=False)
    assert tab.settle().evaluate("document.activeElement.id") == "name8"
    assert texts(tab.tap("#save"), "select[name=who1] option") == list("ABCDEFG")


def test_back_closes_a_panel_and_keeps_what_was_recorded(open_tab):
    tab = open_tab(f"{FIVE}&g={FIRST}").tap("[value=edit-1]").type("#score1", "432").tap("#save")
    recorded = games(record(tab, 400, 300, 200).url)
    tab.type("#score1", "77").tap("#chips-tool").back()
    assert (games(tab.url), tab.value("#score1"), tab.has("#kept-notice")) == (recorded, "77", False)


@in_chromium
def test_answering_a_question_brings_record_back_on_screen(open_tab):
    tab = open_tab(FIVE + f"&g={FIRST}" * 4).type("#score1", "400").type("#score2", "250").type("#score3", "250")
    assert not tab.in_view("#save")
    assert tab.tap("[name=order]").in_view("#save")


@in_chromium
def test_a_clubs_games_scroll_within_the_page_at_twice_the_text_size(open_tab):
    tab = open_tab(f"{FIVE}&p=F&p=G&g={FIRST}").tap("#game-list summary")
    tab.evaluate("document.documentElement.style.fontSize = '200%'")
    assert tab.evaluate("document.documentElement.scrollWidth") == 390


@in_chromium
def test_a_new_evening_of_the_same_people_is_not_added_to_their_last(open_tab):
    tab = record(open_tab(FIVE), 400, 300, 200).tap("#another")
    for number, name in enumerate("ABCDE", 1):
        tab.type(f"#name{number}", name)
    tab.tap("#save").tap("#play").tap("#draw").tap("#record").tap("#open-more").tap("#more [value=end]")
    assert games(tab.tap("#to-own-sheet").url) == ["1_25000.2_25000.3_25000.4_25000"]


@in_chromium
def test_a_game_comes_back_to_the_sheet_as_it_is_now_or_joins_one(open_tab):
    sheet = open_tab(f"{FIVE}&g={FIRST}")
    board = sheet.new_tab(sheet.url).tap("#play").tap("#draw").tap("#record")
    record(sheet, 400, 300, 200)
    board.tap("#open-more").tap("#more [value=end]")
    assert len(games(board.tap("#to-own-sheet").url)) == 3

    board.go("game?rule=tenhou&p1=A&p2=B&p3=C&p4=F&h=draw&end=1").tap("#kept-sheets a")
    assert (texts(board, "#table thead bdi"), len(games(board.url))) == (list("ABCDEF"), 4)


def end_game(tab):
    return tab.tap("#open-more").tap("#more [value=end]")


def test_a_game_that_is_played_on_after_back_corrects_its_row(open_tab):
    tab = open_tab(FIVE).tap("#play").tap("#win-2").tap("[name=payer][value='1']").tap("[value=mangan]").tap("#record")
    board = tab.url
    assert games(end_game(tab).tap("#to-own-sheet").url)[0].startswith("1_17000.2_33000.")
    tab.back().wait_for("#to-own-sheet").go(board)
    tab.tap("#win-3").tap("[name=payer][value='4']").tap("[value=mangan]").tap("#record")
    (row,) = games(end_game(tab).tap("#to-own-sheet").url)
    assert (row, tab.has("#undo")) == ("1_17000.2_33000.3_33000.4_17000", True)
    assert texts(tab.tap("#another"), "#kept-items .kind").count("成績表") == 1


def test_players_who_are_renamed_on_either_side_stay_one_player(open_tab):
    tab = open_tab(FIVE).tap("#play").tap("#draw").tap("#record")
    renamed_board = tab.url.replace("p2=B", "p2=Bee")
    tab.go(FIVE).tap("#players-tool").type("#name1", "Ann").tap("#save")
    end_game(tab.go(renamed_board)).tap("#to-own-sheet")
    assert texts(tab, "#table thead bdi") == ["Ann", *"BCDE"]
    assert texts(tab.tap("[value=rename-2]"), "#table thead bdi") == ["Ann", "Bee", *"CDE"]


def test_a_game_that_is_resumed_from_the_list_leads_back_to_its_sheet(open_tab):
    tab = open_tab(f"{FIVE}&g={FIRST}").tap("#play").tap("#draw").tap("#record")
    record(tab.go("sheet?rule=tenhou").tap("#resume"), 400, 300, 200)
    end_game(tab.go("game?rule=tenhou").tap("#resume")).tap("#to-own-sheet")
    assert len(games(tab.url)) == 3


def test_a_link_that_was_cut_short_offers_what_is_left_and_spoils_nothing(open_tab):
    tab = record(open_tab(f"{FIVE}&g={FIRST}"), 400, 300, 200)
    copied = tab.evaluate("document.getElementById('share-url').value")
    assert tab.go(copied[: copied.index("&rev=") - 3]).has("#answer", "途中で切れ")
    assert games(tab.tap("#salvage").url) == [FIRST]
    assert (len(games(tab.go(copied).url)), tab.has("#kept-notice")) == (2, False)


@in_chromium
def test_a_new_day_is_the_phones_today(open_tab):
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):  # never on the same day, so one is not on the server's
        tab = open_tab(f"{FIVE}&p=F&p=G", timezone_id=zone).tap("#draw-tool")
        tab.until("document.getElementById('date').value === new Date().toLocaleDateString('sv')")
        assert f"day={tab.value('#date').replace('-', '')}" in tab.tap("#save").url


@pytest.mark.slow
@in_chromium
def test_a_day_is_run_without_the_server(open_tab):
    require_runtime()
    with serving(FUHAN_PYODIDE=PYODIDE) as server:
        tab = open_tab("device", server=server, service_workers="allow")
        assert keep(tab) == "ready"
    tab.go(f"{FIVE}&p=F&p=G&p=H").tap("#draw-tool").tap("#save").tap("#leave")
    for table in (1, 2):
        record(tab.tap(f"#table-{table}"), 400, 300, 200)
    assert len(games(tab.tap("#undo").url)) == 1
    assert tab.tap("#table .who").has("#answer", "+50")


def test_a_players_name_is_a_whole_target(open_tab):
    sheet = "sheet?rule=tenhou&g=1_40000.2_30000.3_20000.4_10000&p=A&p=B&p=C&p=D"
    tab = open_tab(sheet)
    assert (tab.box('[value="player-1"]').height >= 44, tab.in_view("#save")) == (True, True)
    assert tab.go(f"{sheet}&p=E&p=F&p=G").box('[value="player-1"]').height >= 44
