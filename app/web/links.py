"""Every address of the site is built here."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote, urlencode

from flask import request

from app.web.release import RELEASE

Query = tuple[tuple[str, str | int], ...]

PATHS = {
    "score": "/mahjong/",
    "hand": "/mahjong/hand",
    "game": "/mahjong/game",
    "sheet": "/mahjong/sheet",
    "rules": "/mahjong/rules",
    "device": "/mahjong/device",
    "table": "/mahjong/table",
    "practice": "/mahjong/practice",
    "guide": "/mahjong/guide/",
    "guide/scoring": "/mahjong/guide/scoring",
    "guide/fu": "/mahjong/guide/fu",
    "guide/yaku": "/mahjong/guide/yaku",
    "guide/rules": "/mahjong/guide/rules",
    "guide/faq": "/mahjong/guide/faq",
    "picture": "/mahjong/hand.svg",
    "hand_card": "/mahjong/hand.png",
    "score_card": "/mahjong/score.png",
    "sheet_qr": "/mahjong/sheet.svg",
    "sheet_csv": "/mahjong/sheet.csv",
    "sitemap": "/mahjong/sitemap.xml",
    "qr": "/mahjong/game.svg",
    "offline": "/mahjong/offline",
    "manifest": "/mahjong/manifest.json",
    "worker": "/mahjong/worker.js",
}


def encode(query: Iterable[tuple[str, str | int]]) -> str:
    return "&".join([f"{key}={_quoted(str(value))}" for key, value in query])


def _quoted(text: str) -> str:
    return text if text.isascii() and text.isalnum() else quote(text, safe="")


def static(name: str) -> str:
    return f"{request.script_root}/mahjong/static/{RELEASE}/{name}"


def absolute(address: str) -> str:
    return f"{request.scheme}://{request.host}{address}"


class Links(NamedTuple):
    """Builds addresses that carry the visitor's rule set, house rules and language."""

    root: str
    rule: str
    house_rules: tuple[tuple[str, str], ...] = ()
    lang: str | None = None  # only where it was chosen

    def to(self, page: str, query: Query = ()) -> str:
        return f"{self.root}{PATHS[page]}?{self.query(query)}"

    def query(self, query: Query) -> str:
        return encode((("rule", self.rule), *query, *self.house_rules, *([("lang", self.lang)] if self.lang else ())))

    def raw(self, page: str, typed: list[tuple[str, str]]) -> str:
        return f"{self.root}{PATHS[page]}?{urlencode(typed)}"

    def under(self, rule: str) -> "Links":
        """For links to a preset as it stands."""
        return Links(self.root, rule, (), self.lang)

    def changing(self, key: str, value: str) -> "Links":
        return self._replace(house_rules=tuple((dict(self.house_rules) | {key: value}).items()))

    def keeping(self, house_rules: Iterable[str]) -> "Links":
        return self._replace(house_rules=tuple(pair for pair in self.house_rules if pair[0] in house_rules))
