"""Where a quiz stands, and the answer to its question."""

from app.drill.course.lessons import LESSONS, MOST_MARKS, TEST, Quiz
from app.forms.fields import ChoiceField, InRange, NumberField, QueryField, QueryForm, choose, named
from app.forms.query import Query

MAX_DEAL = 999_999
UNKNOWN = 9  # the `pick` of "I don't know", which is past any card's choices


def _read_marks(text: str) -> tuple[bool, ...]:
    return tuple(choose({"0": False, "1": True}, mark) for mark in text)


class QuizForm(QueryForm):
    lesson = ChoiceField[str](named((*LESSONS, TEST)), default=TEST)
    deal = NumberField(validators=[InRange(0, MAX_DEAL)])
    marks = QueryField[tuple[bool, ...]](_read_marks, default=(), limit=MOST_MARKS)
    pick = NumberField(default=None, validators=[InRange(0, UNKNOWN)])  # a choice, from 0

    @property
    def quiz(self) -> Quiz:
        return Quiz(name=self.lesson.data, deal=self.deal.data, marks=self.marks.data)


def progress_query(quiz: Quiz) -> Query:
    marks = "".join([f"{right:d}" for right in quiz.marks])
    return (("deal", quiz.deal), ("marks", marks)) if marks else (("deal", quiz.deal),)
