"""The geometry of a game's chart of scores."""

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

    def y(score: int) -> int:
        return round(_MARGIN + (top - score) / (top - bottom) * (HEIGHT - 2 * _MARGIN))

    xs = [round(_LEFT + index * (_RIGHT - _LEFT) / (len(history) - 1)) for index in range(len(history))]
    by_player = zip(*history, strict=True)
    lines = tuple(" ".join([f"{x},{y(score)}" for x, score in zip(xs, scores, strict=True)]) for scores in by_player)
    return Chart(lines, tuple((score, y(score)) for score in range(bottom, top + 1, step)))
