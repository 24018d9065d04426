"""Normalising a run of combining marks takes time by its square, so no field may normalise a long text."""

import unicodedata

import pytest

from app.notation.text import LONGEST_NORMALISED

MARKS = "a " + "\u0301" * 2000 + "\u0316" * 2000 + " b 1"
FIELDS = {
    "": ("han", "fu", "rule", "lang", "honba", "uma", "uma-typed", "do", MARKS),
    "hand": ("hand", "win", "dora"),
    "game": ("p1", "h", "call", "id"),
    "sheet": ("p", "g", "title", "adj", "chips", "score1", "name1", "add", "who"),
    "practice": ("answer",),
}


@pytest.mark.parametrize(
    ("page", "key"), [(page, key) for page, keys in FIELDS.items() for key in keys], ids=lambda word: word[:9]
)
def test_text_is_bounded_before_it_is_normalised(client, monkeypatch, page, key):
    lengths, normalize = [0], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    reply = client.get(f"/mahjong/{page}", query_string={key: "1" if key == MARKS else MARKS})
    assert (reply.status_code in (200, 303, 400), max(lengths) <= LONGEST_NORMALISED) == (True, True)
