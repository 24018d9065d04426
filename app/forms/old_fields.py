"""One field class for query keys, and the readers that it is given."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from flask_wtf import FlaskForm
from wtforms import Field

from app.scoring.refusal import Refusal, invalid

T = TypeVar("T")
Reader = Callable[[str], T]

MAX_VALUE_LENGTH = 200
_NUMBER = re.compile(r"\+?([0-9]{1,3}(?:[, ][0-9]{3})+|[0-9]+)(?:\.0)? ?(.*)")


def clean(text: str) -> str:
    """Letter case, width, surrounding space and invisible characters do not matter."""
    if not text.isascii():
        text = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    return text.strip().lower()


class QueryField(Field, Generic[T]):
    """A single-valued key. Empty means the default, and a bad value leaves the default and a `problem`."""

    data: T
    typed = ""  # what its control shows
    problem: Refusal | None = None

    def __init__(self, read: Reader[T], default: T, limit: int = MAX_VALUE_LENGTH, **binding: Any) -> None:
        super().__init__("", **binding)
        self.read, self.data, self.limit = read, default, limit

    def process(self, formdata: Any, data: Any = None, extra_filters: Any = None) -> None:
        if self.name not in formdata:
            return
        default = self.data
        try:
            for text in filter(clean, formdata.getlist(self.name)):
                self._take(text)
        except Refusal as refusal:
            refusal.field = self.name
            self.data, self.problem = default, refusal

    def _take(self, text: str) -> None:
        repeated = bool(self.typed)
        self.typed = self.typed or text[: self.limit]
        if len(text) > self.limit:
            raise invalid("too_long", limit=self.limit)
        value = self.read(text)
        if repeated and value != self.data:
            raise invalid("two_values")
        self.data = value


class QueryForm(FlaskForm):  # type: ignore[misc]
    @property
    def problems(self) -> list[Refusal]:
        return [field.problem for field in self if field.problem]

    def ignore(self, *names: str) -> None:
        """A plain form sends every field, so one that does not apply is no error, whatever it holds."""
        for name in names:
            self[name].problem, self[name].typed = None, ""


def one_of(choices: Mapping[str, T]) -> Reader[T]:
    lowered = {key.lower(): value for key, value in choices.items()}

    def read(text: str) -> T:
        try:
            return lowered[clean(text)]
        except KeyError:
            raise invalid("not_a_choice", choices=", ".join(choices)) from None

    return read


def named(values: Iterable[T]) -> Reader[T]:
    return one_of({str(value): value for value in values})


def number(text: str, *units: str) -> int | None:
    """A whole number as people write it: `25,000`, `３０符`, `4 han`."""
    match = _NUMBER.fullmatch(clean(text))
    return int(re.sub("[, ]", "", match[1])) if match and match[2] in ("", *units) else None


def whole(least: int, most: int, *units: str) -> Reader[int]:
    def read(text: str) -> int:
        value = number(text, *units)
        if value is None or not least <= value <= most:
            raise invalid("out_of_range", least=least, most=most)
        return value

    return read


switch = one_of({"0": False, "1": True})
