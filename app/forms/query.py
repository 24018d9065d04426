"""Query strings: reading them as they arrive, and writing canonical ones."""

import re
from functools import lru_cache
from urllib.parse import parse_qsl, quote

from werkzeug.datastructures import ImmutableMultiDict, MultiDict

from app.notation.text import clean

Args = MultiDict[str, str]
Query = tuple[tuple[str, str | int], ...]

_ESCAPED_AMPERSAND = re.compile(r"&(?:amp(?:;|%3b))+|\\u0026", re.IGNORECASE)
_NARROW = str.maketrans("＝＆", "=&")
_PLAIN = re.compile(r"[\w.-]*", re.ASCII)  # nearly every value, and far cheaper to spot than to quote
_MOST_ENCODINGS = 3


def read_query(query: str, depth: int = _MOST_ENCODINGS) -> Args:
    """A query's keys and values, even after a trip through HTML or more rounds of percent-encoding."""
    pairs: list[tuple[str, str]] = []
    for key, text in parse_qsl(_ESCAPED_AMPERSAND.sub("&", query), keep_blank_values=True):
        if text:
            pairs.append((clean(key).lstrip("?"), text))
        elif depth and not key.isidentifier():  # a key without a value may be a whole query in disguise
            pairs += read_query(key.translate(_NARROW), depth - 1).items(multi=True)
    return ImmutableMultiDict(pairs)


@lru_cache(maxsize=16)  # a page gives its own query in half a dozen addresses
def encode(query: Query) -> str:
    return "&".join([f"{key}={_quoted(str(value))}" for key, value in query])


def _quoted(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else quote(text, safe="")
