"""Words and numbers as people really type them."""

import re

from app.notation.text import clean

_NUMBER = re.compile(r"\+?(-?(?:[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+))(?:\.0)? ?(.*)")
_MINUS = str.maketrans(dict.fromkeys("−‐–—ー▲△", "-"))


def number(text: str, *units: str) -> int | None:
    """A whole number as people write it: `25,000`, `３０符`, `4 han`, `▲1,200`."""
    if text.isascii() and text.isdigit():
        return int(text)
    match = _NUMBER.fullmatch(clean(text).translate(_MINUS))
    return int(re.sub("[, ]", "", match[1])) if match and match[2] in ("", *units) else None
