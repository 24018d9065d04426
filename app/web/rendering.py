"""Jinja, with one environment for each language so that text and macros are bound once."""

import re
from collections.abc import Callable, Hashable, MutableMapping
from enum import Enum
from functools import lru_cache
from typing import Any

from flask import request
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from app.forms.hand import STEPPERS, hand_query
from app.forms.old_score import value_query
from app.present.tile_layout import laid, poses, span
from app.present.value_choices import COMMON_FU, RARE_FU
from app.present.wording import WORDING
from app.present.working import EXPLAINERS
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import FAMILIES, PRESETS
from app.scoring.tiles import CODES
from app.scoring.value import FU_STEPS
from app.web.frame import alternates
from app.web.links import PATHS, Links, absolute, static
from app.web.release import RELEASE

_POWER = re.compile(r"\^\((.*?)\)")


def once(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Call an imported macro, remembering what it gave. Most of a page is controls that seldom change."""
    return _rendered(macro, request.environ.get("SCRIPT_NAME"), arguments)


@lru_cache(maxsize=8192)
def _rendered(macro: Callable[..., str], _root: str | None, arguments: tuple[Hashable, ...]) -> str:
    # The mount point is part of the key because fragments hold addresses.
    return macro(*arguments)


def fixed(macro: Callable[..., str], links: Links, *choices: Hashable) -> str:
    """Call an imported macro, remembering what it gave. For a large fragment that a profile shows to be dear.

    Nothing that a user typed may be part of the key: links with house rules are rendered afresh, and each of
    `choices` must come from a fixed set. Being imported, the macro can see nothing else of the request.
    """
    if links.house_rules or links.own:
        return macro(links, *choices)
    return _remembered(macro, links, choices)


@lru_cache(maxsize=1024)
def _remembered(macro: Callable[..., str], links: Links, choices: tuple[Hashable, ...]) -> str:
    for choice in choices:
        if not (choice is None or isinstance(choice, Enum | bool) or choice in PATHS):
            raise TypeError(f"{choice!r} is not an enum, a truth value or a page")
    return macro(links, *choices)


def _sprite() -> str:
    return static("img/tiles.svg")


def _powers(text: str) -> Markup:
    return Markup(_POWER.sub(r"<sup>\1</sup>", str(escape(text))))


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        # Jinja's own is a ChainMap, which it walks at every import and render. Ours never change.
        return {**self.globals, **(d or {})}


def _environment(language: str) -> Environment:
    environment = _Environment(
        loader=PackageLoader("app"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    say = WORDING[language]
    environment.globals = {
        "lang": language, "t": say.t, "say": say, "once": once, "range": range, "poses": poses, "span": span,
        "static": static, "absolute": absolute, "hand_query": hand_query, "value_query": value_query,
        "PATHS": PATHS, "CODES": CODES, "FAMILIES": FAMILIES, "PRESETS": PRESETS, "YAKU": YAKU,
        "FU_STEPS": FU_STEPS, "STEPPERS": STEPPERS,
        "fixed": fixed, "sprite": _sprite, "laid": laid, "alternates": alternates, "RELEASE": RELEASE,
        "COMMON_FU": COMMON_FU, "RARE_FU": RARE_FU, "explained": EXPLAINERS[language],
    }  # fmt: skip
    environment.filters["powers"] = _powers
    return environment


ENVIRONMENTS = {language: _environment(language) for language in WORDING}
