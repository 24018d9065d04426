"""Quicker ways to do two things that scoring does many times a hand."""

from collections.abc import Callable
from types import MethodType
from typing import ParamSpec, TypeVar

from app.scoring.fu import Wait
from app.scoring.hand.model import Wind
from app.scoring.rules import RedFives

# Python 3.11 takes ten times as long to find a member through its enum, which was a twentieth of scoring.
RYANMEN, SHANPON = Wait.RYANMEN, Wait.SHANPON
DEALER = Wind.E
NO_REDS, ONE_RED = RedFives.NONE, RedFives.ONE_A_SUIT

Fields = ParamSpec("Fields")
Record = TypeVar("Record")


def quick(record: Callable[Fields, Record]) -> Callable[Fields, Record]:
    """The record's own constructor. Calling the class first packs the keywords into a dict, a tenth of scoring."""
    return MethodType(record.__new__, record)
