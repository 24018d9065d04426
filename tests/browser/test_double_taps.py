"""A double tap acts once, on every control of every page."""

import pytest

from tests.browser.test_everyone import PAGES

GAME = "game?rule=tenhou&length=south&h=draw.t1&h=draw.t2&h=draw.t3"
# Counts the taps that get past the guard, over a change of page too. A label's second click has no tap of its own.
COUNTER = """
addEventListener("pointerdown", () => { window.isNewTap = true; }, true);
document.addEventListener("click", () => {
  if (window.isNewTap) sessionStorage.acted = Number(sessionStorage.acted ?? 0) + 1;
  window.isNewTap = false;
}, true);
"""
# Marks one of each kind of control, and says how many there are.
MARK = """() => {
  for (const fold of document.querySelectorAll("details")) fold.open = true;
  const kinds = new Map();
  for (const each of document.querySelectorAll("main :is(a[href], button, summary, .options label)")) {
    const control = each.control ?? each;
    const isOffered = each.checkVisibility({ visibilityProperty: true }) && !control.disabled;
    if (!isOffered || each.matches(".unseen, [download], [target], [href^=http], [data-print]")) continue;
    const words = control.name === "do" ? control.value : control.name || each.id || each.parentNode.className;
    kinds.set(`${each.tagName} ${words}`.replace(/\\d+/g, ""), each);
  }
  [...kinds.values()].forEach((each, number) => { each.dataset.tried = number; });
  return kinds.size;
}"""
REPEATS = "(each) => Boolean(each.closest('[data-repeats], [data-tile], [data-step]'))"


@pytest.mark.slow
@pytest.mark.parametrize("engine", ["chromium"])
@pytest.mark.parametrize("address", [addresses[at] for addresses in PAGES.values() for at in (0, 1, 4)])
def test_every_kind_of_control_acts_once(open_tab, address):
    tab = open_tab(address)
    tab.page.add_init_script(COUNTER)
    for number in range(tab.evaluate(MARK)):
        tab.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
        tab.go(address).evaluate(MARK)
        control = f'[data-tried="{number}"]'
        if tab.has(control) and not tab.on(control, REPEATS):
            words = tab.on(control, "(each) => each.outerHTML")
            assert tab.double_tap(control).evaluate("sessionStorage.acted") == "1", words


def test_undo_takes_back_one_hand(open_tab):
    tab = open_tab(GAME).double_tap('[name="do"][value="undo"]')
    assert tab.url.count("&h=") == 2


def test_record_does_not_open_an_older_hand(open_tab):
    tab = open_tab(GAME).tap("#win-1").tap('[name="payer"][value="2"]').tap('[name="w1-call"][value="3900"]')
    tab.double_tap("#record")
    assert tab.url.count("&h=") == 4 and "edit=" not in tab.url and tab.has("#win-1")


def test_a_table_is_saved_once_and_one_is_removed(open_tab):
    tab = open_tab("rules?rule=wrc").type("#table-name", "A").tap("#save-table")
    tab.type("#table-name", "B").double_tap("#save-table")
    assert tab.text("#tables") == "B × A ×"
    assert tab.double_tap("#tables button").text("#tables") == "A ×"


def test_the_fourteenth_tile_does_nothing_else(open_tab):
    tab = open_tab("hand?hand=234m567p22s678s34p&edit=1&agari=tsumo").double_tap('[data-tile="2p"]')
    assert "win=2p" in tab.url and "riichi" not in tab.url and tab.has(".figure")


def test_quick_taps_on_a_tile_or_a_stepper_all_count(open_tab):
    tab = open_tab("hand?rule=wrc").double_tap('[data-tile="2p"]')
    assert "hand=22p" in tab.url
    assert tab.go("?han=2").double_tap('[value="honba-up"]').value("#honba") == "2"
