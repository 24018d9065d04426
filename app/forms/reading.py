"""Words and numbers as people really type them."""

import re

from app.notation.text import clean

_NUMBER = re.compile(r"\+?(-?(?:[0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+))(?:\.0)? ?(.*)")
_MINUS = str.maketrans(dict.fromkeys("−‐–—ー▲△", "-"))
# Chinese and Korean units, which go wherever the Japanese one does
_ALSO = {
    "翻": ("番", "판"),
    "符": ("부",),
    "点": ("點", "分", "점"),
    "本場": ("本场", "본장"),
    "本": ("根", "支", "个", "개", "본"),
    "枚": ("张", "張", "个", "장", "개"),
}


def number(text: str, *units: str) -> int | None:
    """A whole number as people write it: `25,000`, `３０符`, `4 han`, `▲1,200`."""
    if text.isascii() and text.isdigit():
        return int(text)
    match = _NUMBER.fullmatch(clean(text).translate(_MINUS))
    allowed = ("", *units, *(other for unit in units for other in _ALSO.get(unit, ())))
    return int(re.sub("[, ]", "", match[1])) if match and match[2] in allowed else None
