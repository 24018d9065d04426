"""Jinja, with one environment for each language so that text and macros are bound once."""

import re
from collections.abc import Callable, Hashable, MutableMapping
from functools import lru_cache
from typing import Any

from flask import request
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from app.present import palette
from app.present.tile_layout import laid, span
from app.present.value_choices import COMMON_FU, RARE_FU
from app.present.wording import WORDING
from app.present.working import EXPLAINERS
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import FAMILIES, PRESETS
from app.scoring.tiles import CODES
from app.scoring.value import FU_STEPS
from app.web.constant_text import ConstantText
from app.web.fragments import control, fixed
from app.web.frame import alternates
from app.web.links import PATHS, absolute, static
from app.web.release import RELEASE

_POWER = re.compile(r"\^\((.*?)\)")


def once(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Call an imported macro, remembering what it gave. Most of a page is controls that seldom change."""
    return _rendered(macro, request.environ.get("SCRIPT_NAME"), arguments)


@lru_cache(maxsize=8192)
def _rendered(macro: Callable[..., str], _root: str | None, arguments: tuple[Hashable, ...]) -> str:
    # The mount point is part of the key because fragments hold addresses.
    return macro(*arguments)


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
        extensions=[ConstantText],
    )
    say = WORDING[language]
    environment.globals = {
        "lang": language, "t": say.t, "say": say, "once": once, "range": range, "span": span,
        "static": static, "absolute": absolute, "control": control, "PALETTE": palette,
        "PATHS": PATHS, "CODES": CODES, "FAMILIES": FAMILIES, "PRESETS": PRESETS, "YAKU": YAKU,
        "FU_STEPS": FU_STEPS,
        "fixed": fixed, "sprite": _sprite, "laid": laid, "alternates": alternates, "RELEASE": RELEASE,
        "COMMON_FU": COMMON_FU, "RARE_FU": RARE_FU, "explained": EXPLAINERS[language],
    }  # fmt: skip
    environment.filters |= {"powers": _powers, "tuple": tuple}
    return environment


ENVIRONMENTS = {language: _environment(language) for language in WORDING}
