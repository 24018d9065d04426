"""Taps, typing, Back and reloads at random, on a bad signal. At the end the screen must be its address's.

RANDOM_USE_SEEDS sets how many seeds each page gets.
"""

import os
from pathlib import Path
from random import Random

import pytest

pytestmark = pytest.mark.slow

SCRIPT = Path(__file__).with_name("random_use.js")
STEPS = 24
ACT = """([signal, deed, ...rest]) => {
  if (document.readyState !== "complete") return false;
  window.signal = signal;
  setTimeout(restless[deed], 0, ...rest);
  return true;
}"""
PAGES = {
    "calculator": ("?rule=jpml&han=4&kiriage=0", ["2", "１２", "", "x"]),
    "counter": ("?fu=auto&set1=anko&set2=anko19", ["1", ""]),
    "hand": ("hand?hand=234m34567p22678s", ["234m567p2278s+9s+777z", "19m19p19s1234567z ツモ1m", "123m", "x", "2"]),
    "game": ("game?rule=tenhou&length=east&h=ron.d1.w2-3h30f", ["A", "3900", "25000"]),
    "sheet": ("sheet?rule=tenhou&p=A&p=B&p=C&p=D&p=E&g=1_42300.2_28100.3_-1200.5_30800", ["250", "-12", "F"]),
    "table": ("table?rule=tenhou3", [""]),
    "rules": ("rules?for=hand&hand=123m", ["27000", "10-20", "x"]),
    "guide": ("guide/rules", [""]),
}


def settle(page):
    page.wait_for_function("() => recovered()", polling=50)


def use_at_random(page, rng, words):
    first_entry = page.evaluate("navigation.currentEntry.index")
    for _ in range(STEPS):
        signal = [{"delay": rng.choice((0, 20, 60, 150)), "dropped": rng.random() < 0.15} for _ in range(3)]
        (deed,) = rng.choices(("tap", "type", "choose", "back", "reload"), (14, 3, 2, 3, 1))
        chances = [rng.random(), rng.random()]
        # Waited for, not evaluated: that is tried again if the page goes away under it, and has a time limit.
        page.wait_for_function(ACT, arg=[signal, deed, chances, words, first_entry])
        page.wait_for_timeout(rng.choice((0, 0, 30, 90)))  # the user's own pace


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_USE_SEEDS", 2))))
@pytest.mark.parametrize("name", PAGES)
def test_the_screen_is_always_its_addresss(open_page, name, seed):
    path, words = PAGES[name]
    page = open_page("table")
    page.context.add_init_script(path=SCRIPT)
    page.goto(page.url.partition("table")[0] + path)
    use_at_random(page, Random(f"{name} {seed}"), words)
    settle(page)
    fresh = page.context.new_page()
    fresh.goto(page.url)
    shown, expected = page.evaluate("onScreen()"), fresh.evaluate("onScreen()")
    for part in expected:
        assert shown[part] == expected[part], f"{part} of {page.url}"
    assert page.url == fresh.url
