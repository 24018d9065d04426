"""Query strings: reading them as they arrive, and writing canonical ones."""

import re
from collections.abc import Iterable
from urllib.parse import parse_qsl, quote, unquote

from werkzeug.datastructures import ImmutableMultiDict, MultiDict

from app.notation.text import clean

Args = MultiDict[str, str]
Query = tuple[tuple[str, str | int], ...]

_ESCAPED_AMPERSAND = re.compile(r"&(?:amp(?:;|%3b))+|\\u0026", re.IGNORECASE)
_ENCODED_EQUALS = re.compile("%(?:25)*3d", re.IGNORECASE)
_MOST_ENCODINGS = 3


def read_query(query: str) -> Args:
    """A query's keys and values, even after a trip through HTML or one more round of percent-encoding."""
    for _ in range(_MOST_ENCODINGS):
        if "=" not in query and _ENCODED_EQUALS.search(query):
            query = unquote(query)
    pairs = parse_qsl(_ESCAPED_AMPERSAND.sub("&", query), errors="replace")
    return ImmutableMultiDict([(clean(key).lstrip("?"), text) for key, text in pairs])


def encode(query: Iterable[tuple[str, str | int]]) -> str:
    return "&".join([f"{key}={_quoted(str(value))}" for key, value in query])


def _quoted(text: str) -> str:
    return text if text.isascii() and text.isalnum() else quote(text, safe="")
