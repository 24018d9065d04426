"""One request to a page: its language and rules, what was typed, what was wrong, and the reply."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from flask import Response, redirect, request
from werkzeug import Response as BaseResponse
from werkzeug.datastructures import MultiDict

from app.forms.old_fields import QueryForm, clean
from app.forms.old_rules import HOUSE_RULES, HouseRulesForm, SiteForm, apply_house_rules
from app.present.language import browser_language
from app.present.wording import WORDING
from app.scoring.refusal import Refusal
from app.web.links import Links, Query, absolute
from app.web.rendering import ENVIRONMENTS

Form = TypeVar("Form", bound=QueryForm)


class Entry(NamedTuple):
    """What one control shows. An empty value is the default."""

    name: str
    value: str = ""
    error: str = ""


class Entries(dict[str, Entry]):
    def __missing__(self, name: str) -> Entry:
        return Entry(name)

    def pick(self, names: Iterable[str]) -> tuple[Entry, ...]:
        return tuple([self[name] for name in names])

    def house_rules(self, offered: tuple[str, ...]) -> tuple[Entry, ...]:
        """Those that a page offers, and any other that needs correcting."""
        return self.pick(
            [*offered, *(key for key in self if key in HOUSE_RULES and key not in offered and self[key].error)]
        )


class Visit:
    def __init__(self, page: str, offered: tuple[str, ...] = (), args: "MultiDict[str, str] | None" = None) -> None:
        """`offered` are the house rules that can change this page's answer; the rest only travel with it."""
        self.page, self.offered = page, offered
        self.args = request.args if args is None else args
        self.query: Query = ()  # the page's own canonical keys
        self.context: Query = ()  # keys that stay in the address bar, but are not shared
        self.refusal: Refusal | None = None  # raised by scoring
        self._forms: list[QueryForm] = []

        site = self.bind(SiteForm)
        self.rules = site.rule.data
        house_rules: tuple[tuple[str, str], ...] = ()
        if form := self.bind_if_given(HouseRulesForm, HOUSE_RULES):
            self.rules, house_rules = apply_house_rules(self.rules, form)
        self.links = Links(request.script_root, self.rules.id, house_rules, site.lang.data)
        self.language = site.lang.data or browser_language()
        self.say = WORDING[self.language]

    def bind(self, form_class: type[Form], prefix: str = "") -> Form:
        form = form_class(self.args, prefix=prefix)
        self._forms.append(form)
        return form

    def bind_if_given(self, form_class: type[Form], keys: Iterable[str]) -> Form | None:
        """Binding is the dearest step of a request, so forms that are seldom used are skipped."""
        return self.bind(form_class) if any(key in self.args and any(self.args.getlist(key)) for key in keys) else None

    def typed(self, key: str) -> str:
        return next(str(field.typed) for form in self._forms for field in form if field.name == key)

    @property
    def action(self) -> str:
        return clean(self.args.get("do", "")) if "do" in self.args else ""

    @property
    def action_succeeded(self) -> bool:
        return bool(self.action) and not any(problem.is_mistake for problem in self.problems)

    @property
    def problems(self) -> list[Refusal]:
        problems = [problem for form in self._forms for problem in form.problems]
        return problems or ([self.refusal] if self.refusal else [])

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A refusal inside the block becomes the page's answer."""
        try:
            yield
        except Refusal as refusal:
            self.refusal = refusal

    @cached_property
    def share_url(self) -> str:
        return absolute(self.links.keeping(self.offered).to(self.page, self.query))

    def redirect(self) -> BaseResponse:
        return redirect(self.links.to(self.page, self.query + self.context), 303)

    def render(self, template: str, shown: Query = (), **context: Any) -> Response:
        """`shown` overrides what the controls show, which is otherwise the canonical query."""
        problems = self.problems
        errors = {problem.field: self.say.problem(problem) for problem in problems if problem.is_mistake}
        values = (("rule", self.rules.id), *self.query, *self.context, *self.links.house_rules, *shown)
        entry = Entries({key: Entry(key, str(value)) for key, value in values})
        for key, message in errors.items():
            entry[key] = Entry(key, self._unread(key) or entry[key].value, message)
        here = self._as_typed() if errors else self.links.to(self.page, self.query + self.context)
        part = "part" in self.args and clean(self.args["part"]) == "result"
        html = ENVIRONMENTS[self.language].get_template(template).render(
            visit=self, rules=self.rules, links=self.links, here=here, translated=self._translated(here),
            entry=entry, errors=errors, layout="part.html" if part else "page.html", **context,
        )  # fmt: skip
        return Response(html, 400 if errors else 200, content_type="text/html; charset=utf-8")

    def json(self, body: dict[str, Any]) -> Response:
        if problems := self.problems:
            first = problems[0]
            body = {"error": {"code": first.code, "field": first.field, "message": self.say.problem(first)}}
        text = json.dumps(body, ensure_ascii=False)
        return Response(text, 400 if problems else 200, content_type="application/json")

    def _unread(self, key: str) -> str:
        return next((field.typed for form in self._forms for field in form if field.problem and field.name == key), "")

    def _as_typed(self) -> str:
        """With an error there is no canonical address, so the page keeps the one that it was given."""
        typed = [(key, text) for key, text in self.args.items(multi=True) if text and key not in ("part", "do")]
        return self.links.raw(self.page, typed)

    def _translated(self, here: str) -> str:
        path, _, query = here.partition("?")
        kept = [pair for pair in query.split("&") if pair and not pair.startswith("lang=")]
        return f"{path}?{'&'.join([*kept, 'lang=en' if self.language == 'ja' else 'lang=ja'])}"
