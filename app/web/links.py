"""Every address of the site is built here."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlencode

from flask import request

from app.forms.query import Query, encode
from app.scoring.rulebook import Scope
from app.web.origin import origin
from app.web.release import RELEASE

PATHS = {
    "score": "/mahjong/",
    "hand": "/mahjong/hand",
    "game": "/mahjong/game",
    "sheet": "/mahjong/sheet",
    "table": "/mahjong/table",
    "practice": "/mahjong/practice",
    "guide": "/mahjong/guide/",
    "guide/scoring": "/mahjong/guide/scoring",
    "guide/fu": "/mahjong/guide/fu",
    "guide/yaku": "/mahjong/guide/yaku",
    "guide/rules": "/mahjong/guide/rules",
    "guide/faq": "/mahjong/guide/faq",
    "rules": "/mahjong/rules",
    "device": "/mahjong/device",
    "error": "/mahjong/",  # where an error page's form and language link lead
    "offline": "/mahjong/offline",
    "picture": "/mahjong/hand.svg",
    "hand_card": "/mahjong/hand.png",
    "score_card": "/mahjong/score.png",
    "qr": "/mahjong/game.svg",
    "sheet_qr": "/mahjong/sheet.svg",
    "sheet_csv": "/mahjong/sheet.csv",
    "sitemap": "/mahjong/sitemap.xml",
    "manifest": "/mahjong/manifest.json",
    "worker": "/mahjong/worker.js",
}
GUIDES = tuple(page for page in PATHS if page.startswith("guide"))
INDEXED = ("score", "hand", "table", *GUIDES)  # the other pages hold people's names, or a question of the moment

# Which house rules can change each page. The rest only travel with it.
SCOPES = dict.fromkeys(PATHS, Scope.GAME)
SCOPES |= dict.fromkeys(("score", "score_card", "table"), Scope.SCORE)
SCOPES |= dict.fromkeys(("hand", "hand_card", "picture", "practice", *GUIDES), Scope.HAND)


def static(name: str) -> str:
    return f"{request.script_root}/mahjong/static/{RELEASE}/{name}"


def absolute(address: str) -> str:
    return origin(request.environ) + address


class Links(NamedTuple):
    """Builds addresses that carry a rule set, house rules and the chosen language."""

    root: str
    rule: str
    house_rules: Query = ()
    lang: str | None = None  # only where it was chosen
    own: "Links | None" = None  # the visitor's own rules, while these are borrowed for an example

    def to(self, page: str, query: Query = ()) -> str:
        return f"{self.root}{PATHS[page]}?{self.query(query)}"

    def around(self, page: str) -> tuple[str, str]:
        """What goes before and after an encoded query, for a page that has very many links to another."""
        return f"{self.path(page)}?rule={self.rule}&", f"&{encode(self.carried)}" if self.carried else ""

    def path(self, page: str) -> str:
        return self.root + PATHS[page]

    def query(self, query: Query = ()) -> str:
        return encode((("rule", self.rule), *query, *self.carried))

    @property
    def carried(self) -> Query:
        """All but the rule set, for a form to hold in hidden fields."""
        pairs: Query = self.house_rules
        if self.lang:
            pairs += (("lang", self.lang),)
        if self.own:
            pairs += (("example", self.rule), ("own", self.own.rules_query))
        return pairs

    @property
    def rules_query(self) -> str:
        return encode((("rule", self.rule), *self.house_rules))

    @property
    def onward(self) -> "Links":
        """For the menu, which always leads on under the visitor's own rules."""
        return self.own or self

    def raw(self, page: str, typed: Iterable[tuple[str, str | int]]) -> str:
        return f"{self.path(page)}?{urlencode(list(typed))}"

    def under(self, rule: str) -> "Links":
        """Borrows a rule set as it stands, for an example."""
        return self._borrowing(rule, ())

    def changing(self, key: str, value: str) -> "Links":
        """Borrows one house rule, for an example."""
        return self._borrowing(self.rule, tuple((dict(self.house_rules) | {key: value}).items()))

    def _borrowing(self, rule: str, house_rules: Query) -> "Links":
        borrowed = Links(self.root, rule, house_rules, self.lang)
        return borrowed if borrowed == self.onward else borrowed._replace(own=self.onward)

    def keeping(self, house_rules: Iterable[str]) -> "Links":
        kept = tuple(pair for pair in self.house_rules if pair[0] in house_rules)
        return Links(self.root, self.rule, kept, self.lang)
