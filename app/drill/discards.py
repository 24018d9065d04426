"""Marking "what would you cut?" by shanten and then by useful tiles. Value and safety count for nothing."""

from enum import StrEnum
from typing import NamedTuple

from app.scoring.hand.shanten import Choices, Discard, Useful
from app.scoring.tiles import KIND, Tile


class Loss(StrEnum):
    FURTHER = "further"  # the hand goes back a step
    FEWER = "fewer"


class DiscardMark(NamedTuple):
    picked: Discard
    best: tuple[Discard, ...]
    rivals: tuple[Discard, ...]  # all that keep the shanten, the best first
    loss: Loss | None = None
    # Against the first of the best, where the shanten is the same
    lost: tuple[Useful, ...] = ()
    gained: tuple[Useful, ...] = ()

    @property
    def right(self) -> bool:
        return self.loss is None

    @property
    def shortfall(self) -> int:
        return self.best[0].outlook.total - self.picked.outlook.total


def best_discards(options: Choices) -> tuple[Discard, ...]:
    top = options.discards[0].outlook
    return tuple(
        each for each in options.discards if (each.outlook.shanten, each.outlook.total) == (top.shanten, top.total)
    )


def mark_discard(tile: Tile, options: Choices) -> DiscardMark:
    """`tile` is one that the hand holds."""
    best = best_discards(options)
    picked = next(each for each in options.discards if each.tile == KIND[tile])
    own, top = picked.outlook, best[0].outlook
    rivals = tuple(each for each in options.discards if each.outlook.shanten == top.shanten)
    marked = DiscardMark(picked=picked, best=best, rivals=rivals)
    if picked in best:
        return marked
    if picked not in rivals:
        return marked._replace(loss=Loss.FURTHER)
    return marked._replace(
        loss=Loss.FEWER,
        lost=tuple(each for each in top.useful if each not in own.useful),
        gained=tuple(each for each in own.useful if each not in top.useful),
    )
