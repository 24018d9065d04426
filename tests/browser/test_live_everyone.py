"""The pages of live links are held to what every page is."""

import pytest

from tests.browser.checks import axe_findings, open_folds, sideways_scroll
from tests.browser.live import go_live

LONG = "Wolfeschlegelstein"
GAME = f"game?rule=tenhou&length=south&p1={LONG}&p2=佐藤&p3=C&p4=D&h=ron.d1.w2-12000&h=draw.t3.r3&riichi=1"
ROSTER = "&".join(f"p={number}{LONG}" for number in range(1, 65))
ROWS = "g=1_40000.2_30000.3_20000.4_10000.d20270109&g=1_40000.2_30000.3_20000.4_10000.d20270110.r1t1"
SHEET = f"sheet?rule=mleague&{ROSTER}&{ROWS}&adj=5_-20000_20270110_Late&day=20270110&seats=1.2.3.4_5.6.7.8"
PAGES = {
    GAME: ("?near=2",),
    f"{GAME}&end=1": ("?",),
    SHEET: ("?near=6", "/report?", "/report?at=d20270110.r1t1", "x?"),
}


def findings(tab):
    tab.resize(320, 568)
    return [*axe_findings(tab), *filter(None, [sideways_scroll(tab)])]


@pytest.mark.slow
@pytest.mark.parametrize("kept", PAGES, ids=["game", "result", "sheet"])
def test_axe_finds_nothing_and_nothing_scrolls_sideways(open_in, kept):
    tab = open_in("chromium", kept)
    link = go_live(tab)
    tab.evaluate("() => { for (const fold of document.querySelectorAll('#sharing details')) fold.open = true; }")
    # axe takes the seats behind the dialog to be on top of it.
    tab.evaluate("() => document.querySelector('#table > div > ul')?.remove()")
    found = findings(tab)
    for language, theme in (("ja", "light"), ("en", "dark")):
        tab.page.emulate_media(color_scheme=theme)
        for page in PAGES[kept]:
            open_folds(tab.go(f"{link}{page}&lang={language}"))
            found += [f"{page} in {language}: {each}" for each in findings(tab)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("players", [6, 16, 36, 64])
def test_a_large_screen_shows_everyone_at_once(open_in, players):
    roster = "&".join(f"p=Player{number}" for number in range(players))
    tab = open_in("chromium", f"sheet?rule=mleague&{roster}&{ROWS}")
    tab.go(go_live(tab)).resize(1920, 1080)
    assert tab.in_view("#standings")
    assert tab.on("#standings bdi", "(name) => parseFloat(getComputedStyle(name).fontSize)") >= 26
