"""WTForms fields and validators for query strings. The stock fields take `0` as true and `1_0` as ten.

An error is a `Refusal`, which is put into words only when it is shown.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar

from flask_wtf import FlaskForm
from wtforms import Field
from wtforms.form import BaseForm
from wtforms.validators import StopValidation, ValidationError

from app.forms.query import Args, Query
from app.forms.reading import number
from app.notation.text import clean
from app.scoring.refusal import Refusal, invalid

T = TypeVar("T")

MAX_VALUE_LENGTH = 200


class QueryField(Field, Generic[T]):
    """One key. An empty value means the default, and a bad one leaves the default and an error.

    `read` turns text into a value or raises `Refusal`; `spell` writes the value as a canonical query does.
    """

    data: T
    errors: list[Refusal]  # type: ignore[assignment]
    given: tuple[str, ...] = ()  # what was sent for it, leaving out blanks

    def __init__(
        self,
        read: Callable[[str], Any] | None = None,
        *,
        spell: Callable[[Any], str] | None = None,
        limit: int = MAX_VALUE_LENGTH,
        **options: Any,
    ) -> None:
        super().__init__("", **options)
        self._read, self._spell, self.limit = read or str, spell or str, limit

    def read(self, text: str) -> Any:
        return self._read(text)

    def spell(self, value: Any) -> str:
        return self._spell(value)

    def process_formdata(self, valuelist: list[str]) -> None:
        if not valuelist:
            return
        self.given = tuple(filter(clean, valuelist))
        try:
            self._take(self.given)
        except Refusal as refusal:
            raise ValueError(refusal) from None

    def _take(self, texts: tuple[str, ...]) -> None:
        if not texts:
            return
        value = self._read_within_limit(texts[0])
        for again in dict.fromkeys(texts[1:]):
            if self._read_within_limit(again) != value:
                raise invalid("two_values")
        self.data = value

    def _read_within_limit(self, text: str) -> Any:
        if len(text) > self.limit:
            raise invalid("too_long", limit=self.limit)
        return self.read(text)

    def post_validate(self, form: Any, validation_stopped: bool) -> None:
        if self.errors:
            self._fall_back()
        for refusal in self.errors:
            refusal.field = self.name

    def _fall_back(self) -> None:
        self.data = self.object_data

    @property
    def text(self) -> str:
        """What its control shows: the canonical value, or what was typed while that needs correcting."""
        if self.errors and self.given:
            return self.given[0][: self.limit + 1]
        return "" if self.data is None else self.spell(self.data)

    def pairs(self) -> Query:
        return ((self.name, self.text),)


class ChoiceField(QueryField[T]):
    """`choices` maps each spelling to its value, in the order in which they are offered."""

    def __init__(self, choices: Mapping[str, T], **options: Any) -> None:
        super().__init__(**options)
        self.choices = choices

    def read(self, text: str) -> T:
        return choose(self.choices, text)

    def spell(self, value: T) -> str:
        for spelling, each in self.choices.items():
            if each == value:
                return spelling
        raise LookupError(f"{value!r} is no choice of {self.name}")


class SwitchField(ChoiceField[bool]):
    CHOICES: ClassVar = {"0": False, "1": True}

    def __init__(self, default: bool | None = False, **options: Any) -> None:
        super().__init__(self.CHOICES, default=default, **options)


class NumberField(QueryField[int]):
    """A whole number, which may be followed by one of `units`. Give it an `InRange`."""

    def __init__(self, units: tuple[str, ...] = (), default: int | None = 0, **options: Any) -> None:
        super().__init__(default=default, **options)
        self.units = units
        self.least, self.most = self.flags.min or 0, self.flags.max or 0

    def read(self, text: str) -> int:
        value = number(text, *self.units)
        if value is None:
            raise invalid("out_of_range", least=self.least, most=self.most)
        return value


class ListField(QueryField[tuple[T, ...]]):
    """A key that may be repeated. An error has the `number` of the bad value, and `data` holds those before it."""

    def __init__(self, read: Callable[[str], T], *, most: int, **options: Any) -> None:
        super().__init__(read, default=(), **options)
        self.most = most

    def _take(self, texts: tuple[str, ...]) -> None:
        if len(texts) > self.most:
            raise invalid("too_many", most=self.most, number=self.most + 1)
        values: list[T] = []
        try:
            for text in texts:
                values.append(self._read_within_limit(text))
        except Refusal as refusal:
            refusal.facts["number"] = len(values) + 1
            raise
        finally:
            self.data = tuple(values)

    def _fall_back(self) -> None:
        """The values before the bad one stand."""

    def pairs(self) -> Query:
        texts = self.given if self.errors else map(self.spell, self.data)
        return tuple([(self.name, text) for text in texts])


class InRange:
    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most
        self.field_flags = {"min": least, "max": most}

    def __call__(self, form: "QueryForm", field: NumberField) -> None:
        if field.given and not field.errors and not self.least <= field.data <= self.most:
            raise error(invalid("out_of_range", least=self.least, most=self.most))


class OnlyWhen:
    """A plain form sends every field, so one that does not apply is at its default, whatever it holds."""

    def __init__(self, applies: Callable[[Any], object]) -> None:
        self.applies = applies

    def __call__(self, form: "QueryForm", field: QueryField[Any]) -> None:
        if field.given and not self.applies(form):
            field.data, field.errors, field.given = field.object_data, [], ()
            raise StopValidation


class QueryForm(FlaskForm):  # type: ignore[misc]
    """It is validated as it is bound to `args`, so none can be read unchecked. `data` fills it to write a query."""

    ALWAYS: ClassVar[tuple[str, ...]] = ()  # the fields that a canonical query has even at their defaults

    def __init__(self, args: Args | None = None, *, prefix: str = "", data: Mapping[str, Any] | None = None) -> None:
        """Copies blank fields, and processes only those that are named. Building each was half of a JSON reply."""
        BaseForm.__init__(self, (), prefix)  # with no CSRF: there is no cookie to misuse
        for name, blank in self._blanks(prefix).items():
            field = self._fields[name] = self.__dict__[name] = object.__new__(type(blank))
            field.__dict__ = blank.__dict__.copy()
            field.errors = []
            if args and field.name in args:
                field.process(args, field.object_data)
            elif data and name in data:
                field.process(None, data[name])
        if args is not None:
            self._check()

    @classmethod
    @cache
    def _blanks(cls, prefix: str) -> Mapping[str, Any]:
        blank = BaseForm(cls._unbound_fields, prefix)
        blank.process()
        return blank._fields

    def __init_subclass__(cls) -> None:
        """Finds the `validate_<field>` methods once. WTForms would look for every field's at every request."""
        names = [name for name in dir(cls) if name.startswith("validate_")]
        cls._inline_validators = {name.removeprefix("validate_"): [getattr(cls, name)] for name in names}

    def _check(self) -> None:
        """Most keys are absent, and a field's own validators are about what was given, so those are not asked."""
        for name, field in self._fields.items():
            if field.given or name in self._inline_validators:
                field.validate(self, self._inline_validators.get(name, ()))
        try:
            self.check_together()
        except Refusal as refusal:
            self.refuse(refusal)

    def check_together(self) -> None:
        """Raises `Refusal` for values that cannot go together."""

    @property
    def problems(self) -> list[Refusal]:
        return [refusal for field in self for refusal in field.errors] + list(self.form_errors)

    def refuse(self, refusal: Refusal) -> None:
        """Put a mistake that scoring found beside the field that it names."""
        if refusal.is_mistake:
            field = next((field for field in self if field.name == refusal.field), None)
            (field.errors if field else self.form_errors).append(refusal)

    def query(self, *, without: Iterable[str] = ()) -> Query:
        """The canonical query of its data, in the order of its fields."""
        return tuple([pair for field in self._canonical(without) for pair in field.pairs()])

    def _canonical(self, without: Iterable[str]) -> Iterator[QueryField[Any]]:
        for field in self:
            name = field.short_name
            if name not in without and (name in self.ALWAYS or field.errors or field.data != field.default):
                yield field

    def step(self, action: str) -> None:
        """Carry out a stepper's `do`, such as `honba-up`."""
        name, _, direction = action.rpartition("-")
        field = next((field for field in self if field.name == name), None)
        if not isinstance(field, NumberField) or direction not in ("up", "down"):
            self.refuse(invalid("bad_action", "do"))
            return
        stepped = (field.data or 0) + (1 if direction == "up" else -1)
        field.data = min(max(stepped, field.least), field.most)


def error(refusal: Refusal) -> ValidationError:
    """For a validator to raise."""
    return ValidationError(refusal)  # type: ignore[arg-type]


def named(values: Iterable[T]) -> dict[str, T]:
    """Choices that are spelt as they print."""
    return {str(value): value for value in values}


def choose(choices: Mapping[str, T], text: str) -> T:
    if text in choices:
        return choices[text]
    cleaned = clean(text)
    for spelling, value in choices.items():
        if spelling.lower() == cleaned:
            return value
    raise invalid("not_a_choice", choices=", ".join(filter(None, choices)))
