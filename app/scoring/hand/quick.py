"""A quicker way to build a NamedTuple by keywords."""

from collections.abc import Callable
from types import MethodType
from typing import ParamSpec, TypeVar

Fields = ParamSpec("Fields")
Record = TypeVar("Record")


def quick(record: Callable[Fields, Record]) -> Callable[Fields, Record]:
    """The record's own constructor. Calling the class first packs the keywords into a dict, a tenth of scoring."""
    return MethodType(record.__new__, record)
