"""The course as a beginner takes it, and a run against the clock."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from app.drill.course.lessons import LESSONS, Quiz
from app.forms.site import LANGUAGES
from app.scoring.presets import DEFAULT
from tests.browser.tab import PHONE

chromium_only = pytest.mark.parametrize("engine", ["chromium"])


def answer(tab, *, is_right=True):
    keys = dict(parse_qsl(urlsplit(tab.url).query))
    quiz = Quiz(keys["lesson"], int(keys["deal"]), tuple(mark == "1" for mark in keys.get("marks", "")))
    card = quiz.card(DEFAULT)
    pick = next(place for place, choice in enumerate(card.choices) if (choice == card.right) == is_right)
    return tab.tap(f'[name=pick][value="{pick}"]')


def stored(tab, key):
    return json.loads(tab.evaluate("(key) => localStorage[key] ?? '{}'", key))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lesson_is_at_most_two_phone_screens(open_tab, language):
    tab = open_tab("guide/")
    ends = {name: tab.go(f"guide/course/{name}?lang={language}").box("#to-quiz").bottom for name in LESSONS}
    assert {name: end for name, end in ends.items() if end > 2 * PHONE[1]} == {}


def test_learn_opens_on_the_next_step(open_tab):
    tab = open_tab("guide/?lang=en")
    assert tab.text("#next-step") == "New to scoring? Start here A winning shape"
    tab.tap("#next-step").tap("#to-quiz")
    answer(tab, is_right=False).reload().wait_for(".mark", "Should be").tap("#next")
    for _ in range(4):
        answer(tab).tap("#next")
    assert ("one that you missed" in tab.text("#answer"), stored(tab, "fuhan.course")) == (True, {})
    answer(tab).tap("#next")
    assert tab.text("#steps") == "Next: You need a yaku"
    assert stored(tab, "fuhan.course") == {"version": 1, "done": {"shape": True}}

    tab.tap("#to-course").wait_for("#next-step", "You need a yaku")
    tab.tap("#start-over").wait_for("#next-step", "Start here")
    tab.tap("#toast button").wait_for("#next-step", "You need a yaku")


@chromium_only
def test_the_test_ticks_off_lessons_and_the_next_step_passes_over_them(open_tab):
    tab = open_tab("guide/quiz?lesson=test&deal=1&marks=1011011111&lang=en")
    assert tab.text("#steps") == "Next: You need a yaku"
    assert tab.go("guide/quiz?lesson=yaku&deal=1&marks=11111&lang=en").text("#steps") == "Next: The common scores"
    assert "last lesson" in tab.go("guide/quiz?lesson=scores&deal=1&marks=11111&lang=en").text("#steps")
    assert "kind=hand" in tab.go("guide/?lang=en").tap("#next-step").url


@chromium_only
def test_the_course_leads_to_the_file_that_carries_its_progress(open_tab, tmp_path):
    old = open_tab("guide/quiz?lesson=shape&deal=1&marks=11111&lang=en").tap("#to-course").tap("#to-file")
    assert old.in_view("#kept-save")
    with old.page.expect_download() as download:
        old.tap("#kept-save")
    download.value.save_as(tmp_path / "saved.json")

    new = open_tab("guide/?lang=en").wait_for("#next-step", "Start here").tap("#to-file")
    new.page.set_input_files("#kept-file", tmp_path / "saved.json")
    new.wait_for("#toast", "Added: 1").wait_for("#kept-save").back().wait_for("#next-step", "You need a yaku")


def test_a_run_keeps_its_time_and_the_best(open_tab):
    tab = open_tab("practice?kind=win&lang=en")
    tab.evaluate("""() => { localStorage["fuhan.practice"] = '{"version":1,"best":{"win.everyday":["10/5"]}}'; }""")
    tab.tap("#start-run")
    for place in range(10):
        if place == 4:
            tab.reload()
        tab.tap('[name=pick][value="furiten"]').tap("#next")
    right = stored(tab, "fuhan.practice")["right"]
    assert tab.text("#answer .figure") == f"{right} of 10 right"
    assert tab.text("#run-best") == "Your best: 10 of 10 in 0:00"
    assert " s each" in tab.text("#topics li:not([hidden])")
    assert tab.tap("#again").text("#run span") == "1 of 10"
