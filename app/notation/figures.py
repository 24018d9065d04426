"""Scores as people write them on a score sheet."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal

from app.scoring.refusal import invalid

_FIGURE = re.compile(
    r"""
    (?: (?P<minus>[-−‐‑–—―ー▲△▼▽(]) | [+±] )? \s*
    (?P<whole> \d{1,3} (?: [,' ’] \d{3} ){1,2} | \d{1,7} )
    (?: [.,] (?P<fraction> \d{1,3} ) )? \s*
    (?(minus) \)? | (?P<minus_after>-)? )
    (?: [点點점枚个개] | pts? | points? | (?<=\d{3})分 | (?<=\.\d)分 )?  # 30分 is half an hour
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_SURELY_POINTS = 3000  # in hundreds this would be 300,000


def read_figure(text: str) -> Decimal | None:
    """`42,300`, `４２３`, `42.3`, `▲1,200` or `(1,200)`, in whatever unit; None if it is no number."""
    match = _FIGURE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not match:
        return None
    size = Decimal(f"{re.sub(r'[^0-9]', '', match['whole'])}.{match['fraction'] or 0}")
    return -size if match["minus"] or match["minus_after"] else size


def typed_scores(figures: Sequence[Decimal]) -> list[int]:
    """Scores are asked for in hundreds, but 41200 and 41.2 can only mean 41,200 too."""
    if any(figure % 1 for figure in figures) and all(abs(figure) < _SURELY_POINTS // 10 for figure in figures):
        points = [figure * 1000 for figure in figures]
    elif any(abs(figure) >= _SURELY_POINTS for figure in figures) and not any(figure % 100 for figure in figures):
        points = list(figures)
    else:
        points = [figure * _own_unit(figure) for figure in figures]
    if any(each % 100 for each in points):
        raise invalid("not_hundreds")
    return [int(each) for each in points]


def as_typed(score: int) -> Decimal:
    """The figure that `typed_scores` reads as this score, among any others that were written this way."""
    return Decimal(score if abs(score) >= _SURELY_POINTS else score // 100)


def _own_unit(figure: Decimal) -> int:
    if abs(figure) >= _SURELY_POINTS:
        return 1
    return 1000 if figure % 1 else 100


def typed_in_hundreds(text: str, score: int | None) -> bool:
    """Whether a box's text stands for hundreds. `score` is what it was read as, once that is known."""
    figure = read_figure(text)
    if figure is None:
        return True
    return _own_unit(figure) == 100 if score is None else abs(figure) * 100 == abs(score)
