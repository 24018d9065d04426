"""The geometry of a game's chart of scores."""

from collections.abc import Iterable
from typing import NamedTuple

WIDTH, HEIGHT = 340, 170
_LEFT, _RIGHT, _MARGIN = 48, 332, 10
_MOST_GRID_LINES = 6


class Chart(NamedTuple):
    lines: tuple[str, ...]  # each player's polyline points
    grid: tuple[tuple[int, int], ...]  # a score, and its height
    left: int = _LEFT
    right: int = _RIGHT
    width: int = WIDTH
    height: int = HEIGHT


def chart(history: list[tuple[int, ...]]) -> Chart:
    """`history` holds the scores at the start and after each hand."""
    lowest, highest = min(map(min, history)), max(map(max, history))
    step = 5000
    while (highest - lowest) / step > _MOST_GRID_LINES - 1:
        step *= 2
    bottom, top = lowest // step * step, (highest // step + 1) * step

    def heights(scores: Iterable[int]) -> list[int]:
        return [round(_MARGIN + (top - score) / (top - bottom) * (HEIGHT - 2 * _MARGIN)) for score in scores]

    xs = [round(_LEFT + index * (_RIGHT - _LEFT) / (len(history) - 1)) for index in range(len(history))]
    line = " ".join([f"{x},{{}}" for x in xs])  # every player's has the same xs
    grid = range(bottom, top + 1, step)
    return Chart(
        lines=tuple([line.format(*heights(scores)) for scores in zip(*history, strict=True)]),
        grid=tuple(zip(grid, heights(grid), strict=True)),
    )
