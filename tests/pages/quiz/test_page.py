"""The course's questions, as the server gives them."""

import pytest

from app.drill.course.hands import TAUGHT
from app.drill.course.lessons import LESSONS, TEST, Quiz, rules_to_teach
from app.drill.course.scores import ROWS
from app.drill.yaku import yaku_of
from app.scoring.hand.splits import groupings
from app.scoring.presets import DEFAULT, PRESETS
from app.scoring.tiles import count_kinds
from tests.helpers import Page, submit

PATH = "/mahjong/guide/quiz"


def cards(lesson, deals, rules=DEFAULT):
    for deal in deals:
        for place in range(len(Quiz(lesson, deal).dealers)):
            yield Quiz(lesson, deal, (True,) * place).card(rules)


def answer(client, page, quiz, is_right):
    """Answer without JavaScript, and go on."""
    card = quiz.card(DEFAULT)
    pick = next(place for place, choice in enumerate(card.choices) if (choice == card.right) == is_right)
    marked = submit(client, page, pick=pick)
    assert ("data-right" in marked.find(**{"class": "drill marked"})[0]) == is_right
    return Page(client.get(marked.href("next"))), quiz._replace(marks=(*quiz.marks, is_right))


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_asks_five_different_questions_each_with_one_right_choice(lesson):
    for deal, rule in enumerate(("mleague", "tenhou", "classic", "wrc"), start=1):
        five = list(cards(lesson, [deal], PRESETS[rule]))
        assert len(set(five)) == len(five) == 5
        for card in five:
            assert card.choices.count(card.right) == 1
            assert len(set(card.choices)) == len(card.choices) >= (2 if card.ask == "shape" else 3)
            assert not card.dealt or TAUGHT.issuperset(yaku_of(card.dealt.result.readings[0]))


def test_the_shapes_are_what_they_are_said_to_be():
    for card in cards("shape", range(1, 20)):
        held = card.hand.concealed
        if card.ask == "shape":
            assert bool(groupings(count_kinds(held))) == (card.right == "complete")
        else:
            assert [tile for tile in card.choices if groupings(count_kinds((*held, tile)))] == [card.right]


def test_the_rule_of_thumb_gives_the_score_of_every_hand_that_it_is_asked_about():
    for card in cards("scores", range(1, 6)):
        score = card.dealt.result.score
        assert (score.value.fu, score.payment.points) == (ROWS[card.row], card.right)


def test_a_missed_question_comes_back_until_it_is_right(client):
    page, quiz = Page(client.get(f"{PATH}?lesson=limits&deal=7&lang=en")), Quiz("limits", 7)
    missed = quiz.card(DEFAULT)
    for is_right in (False, True, True, True, True):
        page, quiz = answer(client, page, quiz, is_right)
    for is_right in (False, True):
        assert (quiz.card(DEFAULT), "one that you missed" in page.text, page.find(id="end")) == (missed, True, [])
        page, quiz = answer(client, page, quiz, is_right)
    assert page.find(id="end")[0]["data-known"] == "limits"
    assert "4 of 5 right first time" in page.text
    assert [each["data-onward"] for each in page.find(tag="a") if "data-onward" in each and "hidden" not in each] == [
        "dealer"
    ]


def test_the_test_skips_the_lessons_that_were_known(client):
    page, quiz = Page(client.get(f"{PATH}?lesson=test&deal=3")), Quiz(TEST, 3)
    for lesson in LESSONS:
        page, quiz = answer(client, page, quiz, lesson not in ("han", "fu"))
    assert set(LESSONS) - set(page.find(id="end")[0]["data-known"].split()) == {"han", "fu"}
    assert "hidden" not in page.find(**{"data-onward": "han"})[0]


@pytest.mark.parametrize(("left", "marks"), [("marks=1", "1"), ("marks=1&pick=9", "10")])
def test_reading_the_lesson_again_leads_back_to_the_same_questions(client, left, marks):
    question = Page(client.get(f"{PATH}?lesson=han&deal=3&{left}&lang=en"))
    lesson = submit(client, Page(client.get(question.href("reread"))), rule="tenhou")
    assert f"lesson=han&deal=3&marks={marks}&" in lesson.href("to-quiz")
    assert "Back to the questions" in lesson.text


def test_after_its_last_question_a_lesson_offers_new_ones(client):
    end = Page(client.get(f"{PATH}?lesson=han&deal=3&marks=11111"))
    assert "deal" not in Page(client.get(end.href("reread"))).href("to-quiz")


@pytest.mark.parametrize("lesson", ["patterns", "han", "fu"])
def test_an_answer_that_turns_on_the_winds_still_shows_them(client, lesson):
    for place, card in enumerate(cards(lesson, [1])):
        marked = Page(client.get(f"{PATH}?lesson={lesson}&deal=1&marks={'1' * place}&pick=9&lang=en"))
        assert not card.dealt or " round, " in marked.text


def test_not_knowing_is_a_miss(client):
    marked = Page(client.get(f"{PATH}?lesson=han&deal=3&pick=9"))
    assert "marks=0" in marked.href("next")


@pytest.mark.parametrize(
    "rules", ["rule=kansai3", "min_han=2", "local=majsoul", "kuitan=0", "pricing=thousands", "wareme=all"]
)
def test_an_unusual_table_is_asked_the_usual_questions(client, rules):
    usual, unusual = (Page(client.get(f"{PATH}?lesson=fu&deal=2&lang=en&{each}")) for each in ("", rules))
    assert unusual.find(tag="use") == usual.find(tag="use")
    assert ("an ordinary table of four" in unusual.text) == ("wareme" not in rules)


def test_every_rule_set_of_four_players_is_taught_as_it_stands():
    assert all(rules_to_teach(rules) is rules for rules in PRESETS.values() if rules.players == 4)


@pytest.mark.parametrize("query", ["lesson=banana", "deal=x", "lesson=fu&deal=1&marks=12", "deal=1&pick=10"])
def test_an_address_that_cannot_be_read_says_so_and_leads_on(client, query):
    reply = client.get(f"{PATH}?{query}")
    assert (reply.status_code, client.get(Page(reply).href("to-course")).status_code) == (400, 200)


def test_a_new_dealing_is_never_cached(client):
    assert client.get(f"{PATH}?lesson=fu").headers["Cache-Control"] == "no-store"
