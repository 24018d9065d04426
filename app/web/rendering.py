"""Jinja, with one environment for each language so that text and macros are bound once."""

from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import request
from jinja2 import Environment, PackageLoader, StrictUndefined

from app.forms.hand import STEPPERS, hand_query
from app.forms.old_score import value_query
from app.present.tile_layout import poses, span
from app.present.wording import WORDING
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import FAMILIES, PRESETS
from app.scoring.tiles import CODES
from app.scoring.value import FU_STEPS
from app.web.links import PATHS, absolute, static


def once(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Call an imported macro, remembering what it gave. Most of a page is controls that seldom change."""
    return _rendered(macro, request.environ.get("SCRIPT_NAME"), arguments)


@lru_cache(maxsize=8192)
def _rendered(macro: Callable[..., str], _root: str | None, arguments: tuple[Hashable, ...]) -> str:
    # The mount point is part of the key because fragments hold addresses.
    return macro(*arguments)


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
    }  # fmt: skip
    return environment


ENVIRONMENTS = {language: _environment(language) for language in WORDING}
