"""The one exception that scoring raises. The web layer words it."""

from enum import StrEnum


class Code(StrEnum):
    INVALID = "invalid"  # unreadable or out of range
    IMPOSSIBLE = "impossible"  # read, but cannot happen
    INCOMPLETE = "incomplete"
    NOT_WINNING = "not_winning"
    NO_YAKU = "no_yaku"


class Refusal(Exception):
    """Why there is no score: `field` is the input at fault, and `facts` are the figures for the message."""

    def __init__(self, code: Code, reason: str, field: str = "", **facts: int | str) -> None:
        super().__init__(reason)
        self.code, self.reason, self.field, self.facts = code, reason, field, facts

    @property
    def is_mistake(self) -> bool:
        """Whether the input is wrong, rather than right but not a scoring hand."""
        return self.code in (Code.INVALID, Code.IMPOSSIBLE)


def invalid(reason: str, field: str = "", **facts: int | str) -> Refusal:
    return Refusal(Code.INVALID, reason, field, **facts)


def impossible(reason: str, field: str = "", **facts: int | str) -> Refusal:
    return Refusal(Code.IMPOSSIBLE, reason, field, **facts)
