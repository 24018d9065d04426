"""What has been entered but has not reached the server survives a reload."""

from tests.browser.kept import keys
from tests.browser.scoreboard import NAMED

SHEET = "sheet?rule=tenhou&p=A&p=B&p=C&p=D&g=1_42300.2_28100.3_-1200.4_30800"


def test_a_riichi_tapped_without_a_signal(open_tab):
    tab = open_tab(f"{NAMED}&h=draw")
    tab.network.drops = True
    tab.tap("#riichi-2")
    tab.network.drops = False
    assert tab.reload().has("#riichi-2:checked")

    tab.network.drops = lambda path: "part=" in path
    tab.tap("#riichi-3").go("table?")
    tab.network.drops = False
    assert keys(tab.tap("#to-game").tap("#resume").url)["riichi"] == ["2", "3"]
    assert keys(tab.tap("#riichi-3").reload().url)["riichi"] == ["2"]


def test_half_typed_scores(open_tab):
    tab = open_tab(SHEET)
    tab.network.drops = True
    tab.type("#score1", "41").type("#score2", "2")
    tab.network.drops = False
    assert (tab.reload().value("#score1"), tab.value("#score2")) == ("41", "2")

    tab.go(f"{NAMED}&setup=new").tap("#from-position summary").type("#s1", "33400")
    assert tab.reload().value("#s1").replace(",", "") == "33400"


def test_an_unsent_paste_until_it_is_given_up(open_tab):
    tab = open_tab(SHEET).tap("#paste-tool").type("#add", "A 40000 B")
    assert tab.reload().value("#add") == "A 40000 B"
    assert tab.tap("#leave-paste").tap("#paste-tool").value("#add") == ""
