import re
from pathlib import Path
from string import Formatter

import pytest

from app.forms.site import LANGUAGES
from app.present.language import FALLBACK, Text, entries_of

JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
APP = Path(__file__).parents[2] / "app"
TRANSLATIONS = [language for language in LANGUAGES if language != FALLBACK]


def flattened(entries, prefix=""):
    for key, entry in entries.items():
        yield from flattened(entry, f"{prefix}{key}.") if isinstance(entry, dict) else [(prefix + key, entry)]


def facts_in(text):
    """The fields of a format, with the blank ones numbered."""
    fields = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
    return {name or str(position) for position, name in enumerate(fields)}


# English takes the same name in lower case, or leaves out the count of kinds, which only Japanese players say.
OTHER_FACTS = {
    "say.rule_value", "say.switched.0", "say.switched.1", "why_not.heading.missed", "why_not.heading.reduced",
    "slip.missed_dora", "advice.useful_count", "advice.best_cut",
}  # fmt: skip


def strings_of(language):
    return dict(flattened(entries_of(language)))


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_language_has_every_string_and_no_other(language):
    own, wanted = strings_of(language), strings_of(FALLBACK)
    missing = [key for key in wanted if not own.get(key)]
    assert not missing, f"missing: {' '.join(missing)}"
    assert [key for key in own if not wanted.get(key)] == [], "not in English"


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_placeholders(language):
    english = strings_of(FALLBACK)
    differing = {key for key, text in strings_of(language).items() if facts_in(text) != facts_in(english[key])}
    assert differing - OTHER_FACTS == set()


def test_no_string_is_untranslated():
    japanese, english = strings_of("ja"), strings_of("en")
    assert [key for key, text in english.items() if JAPANESE.search(text)] == []
    alike = ("rule.", "rule_short.", "game.ron_by", "problem.no_hand_there")
    assert [key for key in english if japanese[key] == english[key] and not key.startswith(alike)] == []


def test_a_missing_string_falls_back_to_english():
    text = Text({"site": {"copy": "Kopieren"}}, entries_of(FALLBACK))
    assert (text.site.copy, text.site.share, text.nav.hand) == ("Kopieren", "Share", "Hand")


def test_every_refusal_has_a_message():
    sources = "".join(path.read_text(encoding="utf-8") for path in APP.rglob("*.py"))
    reasons = set(re.findall(r'(?:invalid|impossible)\("(\w+)"|Refusal\(Code\.\w+, "(\w+)"', sources))
    assert len(reasons) > 50
    assert {first or second for first, second in reasons} <= set(entries_of("en")["problem"])
