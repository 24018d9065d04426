"""What every request says, whatever its page: the language, the rules and the button that was pressed."""

import re
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from flask import request
from werkzeug.datastructures import MultiDict

from app.forms.fields import QueryForm
from app.forms.query import Args, Query, read_query
from app.forms.rules import QUERY_KEYS, RULE_OF, UMA_FOR, HouseRulesForm, spell, why_unplayable, without_stale_uma
from app.forms.site import DEFAULT_LANGUAGE, ExampleForm, SiteForm
from app.present.language import browser_language
from app.present.wording import WORDING, Wording
from app.scoring.refusal import Refusal
from app.scoring.rulebook import HOUSE_RULES, Rule, Scope, with_house_rules
from app.scoring.rules import Rules
from app.web.links import Links, absolute
from app.web.page import PAGES, Page

_SITE_KEYS = {*RULE_OF, "for", "rule", "lang", "part", "do", "example", "own", UMA_FOR}
_PLAIN_KEY = re.compile(r"[a-z0-9_.-]{1,30}")


@dataclass(frozen=True, kw_only=True)
class Visit:
    page: Page
    args: Args
    site: SiteForm
    house_rules: HouseRulesForm | None  # bound only where there are any, which saves most requests 30 fields
    rules: Rules
    changes: tuple[Rule, ...]  # the house rules that differ from the rule set
    language: str
    links: Links
    problems: tuple[Refusal, ...]  # in these keys

    @property
    def say(self) -> Wording:
        return WORDING[self.language]

    @property
    def action(self) -> str:
        return self.site.do.data

    @cached_property
    def is_live(self) -> bool:
        return self.site.part.data.partition(".")[0] == "result"

    @cached_property
    def frame_mark(self) -> str:
        """Stands for the menu, the footer and the list of rule sets, which are a fifth of a live update's bytes."""
        return "error" if self.site.rule.errors else f"{crc32(repr(self.links).encode()):x}"

    @cached_property
    def has_frame(self) -> bool:
        """Whether the reply can leave those out: `part=result.<mark>` says which the browser has."""
        return self.site.part.data in ("result", f"result.{self.frame_mark}") and not self.site.rule.errors

    def require(self, *forms: QueryForm) -> None:
        """For a route without a page: raises the query's first problem, which becomes the JSON error."""
        if problems := self.problems_in(*forms):
            raise problems[0]

    def problems_in(self, *forms: QueryForm) -> list[Refusal]:
        return [*self.problems, *(problem for form in forms for problem in form.problems)]

    def is_bare(self, *forms: QueryForm) -> bool:
        """Whether the address says nothing that the page reads but the language. Apps add keys such as `fbclid`."""
        if self.site.rule.given or self.house_rules or self.action:
            return False
        return not any(field.given for form in forms for field in form)

    def carried_keys(self) -> Query:
        """For a page that comes back to another: the keys that are not the site's own, which only that page reads."""
        pairs = self.args.items(multi=True)
        return tuple((key, text) for key, text in pairs if key not in _SITE_KEYS and _PLAIN_KEY.fullmatch(key))

    def changes_on(self, page: str) -> tuple[Rule, ...]:
        return tuple([rule for rule in self.changes if rule.scope <= PAGES[page].scope])

    def share(self, query: Query = (), page: str | None = None) -> str:
        """The canonical, absolute URL. Any language but the default is named, since link previews send no language."""
        page = page or self.page.id
        links = self._links_for(page)
        if self.language != DEFAULT_LANGUAGE:
            links = links._replace(lang=self.language)
        return absolute(links.to(page, query))

    def kept(self, query: Query) -> str:
        """The canonical query in no language, as a device or a live link keeps it."""
        return self._links_for(self.page.id).unspoken(query)

    def _links_for(self, page: str) -> Links:
        return self.links.keeping([QUERY_KEYS[rule.key] for rule in self.changes_on(page)])


def request_args() -> Args:
    return read_query(request.query_string.decode(errors="replace"))


def read_visit(page: Page, args: Args | None = None) -> Visit:
    args = request_args() if args is None else args
    site = SiteForm(args)
    preset = site.rule.data
    args = without_stale_uma(args, preset)
    house_rules = _house_rules_form(page, args)
    rules = preset
    changes: tuple[Rule, ...] = ()
    carried: Query = ()
    if house_rules:
        rules = with_house_rules(preset, house_rules.chosen())
        changes = _changes(preset, rules, house_rules)
        carried = house_rules.query()
        if page.plays_games and (refusal := why_unplayable(rules)):
            house_rules.refuse(refusal)
    links = Links(request.script_root, preset.id, carried, site.lang.data)
    return Visit(
        page=page,
        args=args,
        site=site,
        house_rules=house_rules,
        rules=rules if changes else preset,
        changes=changes,
        language=site.lang.data or browser_language(),
        links=links._replace(own=_own_links(args, links)) if "own" in args else links,
        problems=(*site.problems, *(house_rules.problems if house_rules else ())),
    )


def _house_rules_form(page: Page, args: Args) -> HouseRulesForm | None:
    # Away from a hand, nothing else is called renhou, so the rule can go by its plain name.
    if "renhou" in args and PAGES.get(args.get("for", ""), page).scope is not Scope.HAND:
        args = MultiDict([(QUERY_KEYS.get(key, key), text) for key, text in args.items(multi=True)])
    return None if RULE_OF.keys().isdisjoint(args) else HouseRulesForm(args)


def _changes(preset: Rules, rules: Rules, form: HouseRulesForm) -> tuple[Rule, ...]:
    """The house rules without which the others would give different rules."""
    chosen = form.chosen()
    # The return that a higher start would bring is no change; keeping the rule set's own then is.
    usual = with_house_rules(preset, {"start": rules.start})
    return tuple(
        rule
        for key, rule in HOUSE_RULES.items()
        if key in chosen and spell(chosen[key]) != spell(rule.value(usual if key == "return" else preset))
    )


def _own_links(args: Args, links: Links) -> Links | None:
    """Choosing another rule set on an example's page makes that the visitor's own."""
    form = ExampleForm(args)
    if form.problems or form.example.data != links.rule:
        return None
    own = read_query(form.own.data)
    house_rules = tuple((key, text) for key, text in own.items() if key in RULE_OF)
    return Links(links.root, SiteForm(own).rule.data.id, house_rules, links.lang)
