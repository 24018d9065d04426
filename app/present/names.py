"""Players' names where there is little room, as on a button."""

from collections.abc import Sequence
from itertools import accumulate
from os.path import commonprefix
from unicodedata import east_asian_width

# In columns, of which a kana or a kanji takes two
_ROOM = 10
_HEAD = 4


def short_names(names: Sequence[str]) -> tuple[str, ...]:
    """Each is cut at its end or, where that would leave two alike, before the place at which they part."""
    return tuple(_short(name, [other for other in names if other != name]) for name in names)


def _short(name: str, others: list[str]) -> str:
    if _fitting(name, _ROOM) == name:
        return name
    start = _fitting(name, _ROOM - 1)
    shared = max((len(commonprefix([name, other])) for other in others), default=0)  # noqa: RUF071 - these are no paths
    if shared < len(start):
        return f"{start}…"
    head, room = _fitting(name, _HEAD), _ROOM - _HEAD
    end = _fitting(name[::-1], room)[::-1]
    return f"{head}…{end if len(name) - len(end) <= shared else _fitting(name[shared:], room)}"


def _fitting(text: str, columns: int) -> str:
    widths = accumulate(2 if east_asian_width(char) in "WF" else 1 for char in text)
    return text[: sum(width <= columns for width in widths)]
