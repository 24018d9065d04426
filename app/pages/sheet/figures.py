"""Figures as the sheet's boxes take them, and as it shows them.

A box keeps its text as it was typed, since a half-typed figure is no mistake until it is saved.
"""

from collections.abc import Iterable
from decimal import Decimal

from app.forms.fields import QueryField, SwitchField
from app.game.results import THOUSAND
from app.notation.figures import read_figure
from app.scoring.refusal import invalid
from app.sheet.row import MOST_POINTS

_LONGEST_FIGURE = 30


def figure_box() -> QueryField[str]:
    return QueryField(str.strip, default="", limit=_LONGEST_FIGURE)


def figure_in(box: QueryField[str], minus: SwitchField | None = None) -> Decimal | None:
    """A number pad has no minus, so a box may have a switch for it."""
    if not box.data:
        return None
    figure = read_figure(box.data)
    if figure is None:
        raise invalid("not_a_figure", box.name, text=box.data)
    return -abs(figure) if minus and minus.data else figure


def thousands_in(box: QueryField[str], minus: SwitchField | None = None) -> int | None:
    """The points of a figure such as 52.3. But 20000 can only be points already."""
    figure = figure_in(box, minus)
    if figure is None:
        return None
    points = figure if abs(figure) >= THOUSAND else figure * THOUSAND
    if abs(points) > MOST_POINTS:
        raise invalid("score_too_large", box.name, most=MOST_POINTS)
    if points % 100:
        raise invalid("one_decimal", box.name)
    return int(points)


def as_typed_thousands(points: int) -> str:
    """The text that `thousands_in` reads as the size of `points`."""
    return f"{abs(points) / THOUSAND:g}" if abs(points) < THOUSAND**2 else str(abs(points))


def with_minus(figure: int | str) -> str:
    return str(figure).replace("-", "−")


def decimals_for(all_points: Iterable[int]) -> int:
    """As few as show every figure exactly."""
    odd = {points % THOUSAND for points in all_points}
    return next(decimals for decimals, unit in enumerate((1000, 100, 10, 1)) if not any(each % unit for each in odd))
