"""Remembering what a macro gave, where a profile shows that it pays. No key holds anything that a user typed.

Each macro must be an imported one, which can see nothing of the request but its arguments.
"""

from collections.abc import Callable, Hashable
from enum import Enum
from functools import lru_cache
from typing import Any

from app.forms.fields import ChoiceField, NumberField, QueryField
from app.scoring.tiles import CODES
from app.web.links import Links
from app.web.page import PAGES

Macro = Callable[..., str]

_MOST_STEPS = 99  # of a number whose control is remembered
_controls: dict[Hashable, str] = {}  # bounded by the choices that the forms declare


def fixed(macro: Macro, links: Links, *choices: Hashable) -> str:
    """For a large fragment. Links with house rules are rendered afresh, and each choice must be from a fixed set."""
    if links.house_rules or links.own:
        return macro(links, *choices)
    return _remembered(macro, links, choices)


@lru_cache(maxsize=4096)
def _remembered(macro: Macro, links: Links, choices: tuple[Hashable, ...]) -> str:
    if not _is_from_fixed_set(choices):
        raise TypeError(f"{choices!r} holds something other than enums, truth values, tiles and pages")
    return macro(links, *choices)


def _is_from_fixed_set(choice: object) -> bool:
    if isinstance(choice, tuple):
        return all(map(_is_from_fixed_set, choice))
    return choice is None or isinstance(choice, Enum) or choice in range(len(CODES)) or choice in PAGES or choice == ""


def control(macro: Macro, field: QueryField[Any], **options: Hashable) -> str:
    """For the control of a valid choice or small number, on a page of many. `options` must be from a fixed set."""
    if field.errors:
        return macro(field, **options)
    key = (macro, field.name, field.data, *options.values())
    if key not in _controls:
        if not (isinstance(field, ChoiceField) or (isinstance(field, NumberField) and field.most <= _MOST_STEPS)):
            raise TypeError(f"{field.name} has too many values")
        _controls[key] = macro(field, **options)
    return _controls[key]
