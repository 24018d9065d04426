"""The query of the page that compares rule sets."""

from app.forms.fields import ChoiceField, QueryForm
from app.scoring.presets import PRESETS
from app.scoring.rules import Rules


class CompareForm(QueryForm):
    """These are not `rule`, so that looking at other rule sets leaves the visitor's own alone."""

    a = ChoiceField[Rules | None](PRESETS)  # None: the visitor's
    b = ChoiceField[Rules | None](PRESETS)  # None: all of them
