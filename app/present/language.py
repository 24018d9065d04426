"""The site's text, from a folder for each language, and which language a browser prefers."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from flask import request
from werkzeug.http import parse_accept_header

from app.forms.site import DEFAULT_LANGUAGE, LANGUAGES, TEXT_FOLDER

FALLBACK = "en"  # stands in for whatever a translation lacks

Entries = dict[str, Any]
T = TypeVar("T")


class Text:
    """One language's entries, as `t.score.title` or `t.yaku[name]`."""

    def __init__(self, entries: Entries, fallback: Entries) -> None:
        is_whole = fallback.keys() <= entries.keys()  # so a device needs no fallback to put it in the same order
        for key, entry in (entries if is_whole else fallback | entries).items():
            setattr(self, key, Text(entry, fallback.get(key, {})) if isinstance(entry, dict) else entry)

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


def _merge(entries: Entries, more: Entries) -> None:
    """Each page's file adds to shared tables such as `problem` and `field`."""
    for key, entry in more.items():
        if isinstance(entry, dict):
            _merge(entries.setdefault(key, {}), entry)
        elif key in entries:
            raise ValueError(f"the text {key} is given twice")
        else:
            entries[key] = entry


@cache
def entries_of(language: str) -> Entries:
    """Only what this language's own files say."""
    entries: Entries = {}
    for path in sorted((TEXT_FOLDER / language).glob("*.toml")):
        _merge(entries, tomllib.loads(path.read_text(encoding="utf-8")))
    return entries


class ByLanguage(Mapping[str, T]):
    """Something for each language, made when it is first wanted, so that nobody pays for one that they do not use."""

    def __init__(self, make: Callable[[str], T]) -> None:
        self._made = cache(make)

    def __getitem__(self, language: str) -> T:
        return self._made(language)

    def __iter__(self) -> Iterator[str]:
        return iter(LANGUAGES)

    def __len__(self) -> int:
        return len(LANGUAGES)


TEXT = ByLanguage(lambda language: Text(entries_of(language), entries_of(FALLBACK)))


def browser_language() -> str:
    return _preferred(request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:200])


@lru_cache(maxsize=256)
def _preferred(header: str) -> str:
    # Not best_match, which takes English for "ja-JP,en;q=0.5".
    wanted = (tag[:2].lower() for tag, quality in parse_accept_header(header) if quality)
    return next((language for language in wanted if language in LANGUAGES), DEFAULT_LANGUAGE)
