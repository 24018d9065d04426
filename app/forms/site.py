"""The keys that every page has."""

import tomllib
from pathlib import Path

from app.forms.fields import ChoiceField, QueryField, QueryForm, named
from app.notation.text import clean
from app.scoring.presets import DEFAULT, PRESETS
from app.scoring.rules import Rules

TEXT_FOLDER = Path(__file__).parents[1] / "text"
LANGUAGES: dict[str, dict[str, str]] = tomllib.loads((TEXT_FOLDER / "languages.toml").read_text(encoding="utf-8"))
DEFAULT_LANGUAGE = next(iter(LANGUAGES))
MAX_RULES_LENGTH = 600


class SiteForm(QueryForm):
    rule = ChoiceField[Rules](PRESETS, default=DEFAULT)
    lang = ChoiceField[str | None](named(LANGUAGES))
    part = QueryField[str](clean, default="")  # `result` asks for a live update; see Visit.has_frame
    do = QueryField[str](clean, default="")  # the button that was pressed


class ExampleForm(QueryForm):
    """On a page opened under borrowed rules: their rule set, and the visitor's own rules as a query."""

    example = QueryField[str](clean, default="")
    own = QueryField[str](default="", limit=MAX_RULES_LENGTH)


class SettingsForm(QueryForm):
    origin = QueryField[str](clean, default="", name="for")  # the page to go back to
