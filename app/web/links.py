"""Addresses within the site, with the rules and the language that travel in them."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import urlencode

from flask import request

from app.forms.query import Query, encode, read_query
from app.web.origin import origin
from app.web.page import PAGES
from app.web.release import RELEASE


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
        return f"{self.root}{PAGES[page].path}?{self.query(query)}"

    def around(self, page: str) -> tuple[str, str]:
        """What goes before and after an encoded query, for a page that has very many links to another."""
        return f"{self.path(page)}?rule={self.rule}&", f"&{encode(self.carried)}" if self.carried else ""

    def path(self, page: str) -> str:
        return self.root + PAGES[page].path

    def query(self, query: Query = ()) -> str:
        """A page's own keys are encoded apart from the rest, so that all its addresses share the work."""
        rule = ("rule", self.rule)
        if query and query[0][0] == "id":  # what is left of it after a cut should still have its rules
            parts = (rule, query[0], *self.carried), query[1:-1], query[-1:]
        else:
            parts = (rule,), query, self.carried
        return "&".join(map(encode, filter(None, parts)))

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

    def unspoken(self, query: Query) -> str:
        """In no language, for a query that waits or is kept: the language may have changed when it is opened."""
        return self._replace(lang=None).query(query)

    def back_to(self, page: str, waiting: str, *more: tuple[str, str]) -> str:
        pairs = [pair for pair in read_query(waiting).items(multi=True) if pair[0] != "lang"]
        return self.raw(page, [*pairs, *([("lang", self.lang)] if self.lang else []), *more])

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
