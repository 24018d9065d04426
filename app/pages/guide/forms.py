"""The queries of a lesson, and of the page that compares rule sets."""

from app.drill.course.lessons import MOST_MARKS
from app.forms.fields import ChoiceField, QueryField, QueryForm
from app.scoring.presets import PRESETS
from app.scoring.rules import Rules


class LessonForm(QueryForm):
    """Where its questions were left. The keys are only handed back to the quiz, which reads them."""

    deal = QueryField[str](default="")
    marks = QueryField[str](default="", limit=MOST_MARKS)


class CompareForm(QueryForm):
    """These are not `rule`, so that looking at other rule sets leaves the visitor's own alone."""

    a = ChoiceField[Rules | None](PRESETS)  # None: the visitor's
    b = ChoiceField[Rules | None](PRESETS)  # None: all of them
