"""The site's text in both languages, and which of them a browser prefers.

Each entry of `app/text/*.toml` is a pair, Japanese then English, so that neither can be missing.
"""

import tomllib
from collections.abc import Iterator
from functools import lru_cache, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any

from flask import request
from werkzeug.http import parse_accept_header

from app.forms.site import LANGUAGES


class Text:
    """One language's entries, as `t.score.title` or `t.yaku[name]`."""

    def __init__(self, entries: dict[str, Any], column: int) -> None:
        for key, entry in entries.items():
            setattr(self, key, Text(entry, column) if isinstance(entry, dict) else entry[column])

    def __getitem__(self, key: object) -> Any:
        return self.__dict__[str(key)]

    def __contains__(self, key: object) -> bool:
        return str(key) in self.__dict__

    def get(self, key: object, default: str | None = None) -> Any:
        return self.__dict__.get(str(key), default)

    def __iter__(self) -> Iterator[str]:
        return iter(self.__dict__)

    if TYPE_CHECKING:

        def __getattr__(self, key: str) -> Any: ...


def _merge(entries: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    """Each page's file adds to shared tables such as `problem` and `field`."""
    for key, entry in more.items():
        if isinstance(entry, dict):
            _merge(entries.setdefault(key, {}), entry)
        elif entries.setdefault(key, entry) is not entry:
            raise ValueError(f"the text {key} is given twice")
    return entries


_FILES = sorted((Path(__file__).parents[1] / "text").glob("*.toml"))
ENTRIES: dict[str, Any] = reduce(_merge, (tomllib.loads(path.read_text(encoding="utf-8")) for path in _FILES), {})
TEXT = {language: Text(ENTRIES, column) for column, language in enumerate(LANGUAGES)}


def browser_language() -> str:
    return _preferred(request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200])


@lru_cache(maxsize=256)
def _preferred(header: str) -> str:
    # Not best_match, which takes English for "ja-JP,en;q=0.5".
    wanted = (tag[:2].lower() for tag, quality in parse_accept_header(header) if quality)
    return next((language for language in wanted if language in LANGUAGES), LANGUAGES[0])
