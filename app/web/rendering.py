"""Jinja, with one environment for each language so that text and macros are bound once."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

from jinja2 import BaseLoader, ChoiceLoader, Environment, FileSystemLoader, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup

from app.forms.site import LANGUAGES, TEXT_FOLDER
from app.present.language import FALLBACK, ByLanguage
from app.present.tile_layout import laid, span
from app.present.value_choices import COMMON_FU, RARE_FU
from app.present.wording import WORDING
from app.present.working import EXPLAINERS, around_powers
from app.scoring.presets import DEFAULT, FAMILIES
from app.scoring.tiles import CODES
from app.web.bundles import preloads
from app.web.compiling import ConstantText, LeanCode, LeanTemplate, escape
from app.web.device_files import is_offered
from app.web.fragments import control, fixed
from app.web.frame import alternates
from app.web.inline import inlined
from app.web.links import absolute, static
from app.web.release import RELEASE


def _sprite() -> str:
    return static("img/tiles.svg")


def _powers(text: str) -> str:
    """2^(4+2), with its exponent raised."""
    pieces = around_powers(text)
    if not pieces[1:]:
        return text
    return Markup("".join([f"<sup>{each}</sup>" if at % 2 else each for at, each in enumerate(map(escape, pieces))]))


_HELPERS = {
    "absolute": absolute, "alternates": alternates, "static": static, "sprite": _sprite, "can_keep": is_offered,
    "inlined": inlined,
    "control": control, "fixed": fixed, "laid": laid, "span": span, "range": range,
    "CODES": CODES, "COMMON_FU": COMMON_FU, "RARE_FU": RARE_FU, "FAMILIES": FAMILIES,
    "RELEASE": RELEASE, "DEFAULT_RULES": DEFAULT,
    "LANGUAGES": LANGUAGES, "preloads": preloads,
}  # fmt: skip


class _Environment(Environment):
    code_generator_class = LeanCode
    template_class = LeanTemplate

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        # Jinja's own is a ChainMap, which it walks at every import and render. Ours never change.
        return {**self.globals, **(d or {})}

    get_template = cache(Environment.get_template)  # a page imports a dozen at every render


def _loader(language: str) -> BaseLoader:
    """The guides' prose is text too, so it lies in its language's folder."""
    prose = FileSystemLoader([TEXT_FOLDER / each / "prose" for each in (language, FALLBACK)])
    return ChoiceLoader([PackageLoader("app"), PrefixLoader({"prose": prose})])


def _environment(language: str) -> Environment:
    environment = _Environment(
        loader=_loader(language),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        extensions=[ConstantText],
    )
    say = WORDING[language]
    environment.globals = {**_HELPERS, "lang": language, "t": say.t, "say": say, "explained": EXPLAINERS[language]}
    environment.filters["powers"] = _powers
    return environment


ENVIRONMENTS = ByLanguage(_environment)
