"""A question of the course: something to look at, and a few choices of which one is right."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from random import Random
from typing import NamedTuple

from app.drill.deal import Dealt
from app.drill.wins import Chance
from app.scoring.calculator import Score
from app.scoring.hand.model import Hand
from app.scoring.payment import Payment
from app.scoring.rules import Rules

CHOICES = 4

Choice = str | int | Payment


class Unit(StrEnum):
    """What the choices are."""

    SHAPE = "shape"
    VERDICT = "verdict"
    TILE = "tile"
    YAKU = "yaku"
    HAN = "han"
    FU = "fu"
    LIMIT = "limit"
    POINTS = "points"
    CALL = "call"


class Card(NamedTuple):
    ask: str
    unit: Unit
    choices: tuple[Choice, ...]
    right: Choice
    # What it is about. Each kind of question has the one or two that it needs.
    hand: Hand | None = None
    chance: Chance | None = None
    dealt: Dealt | None = None
    score: Score | None = None
    ladder: tuple[Score, ...] = ()  # the scores that it is learnt beside
    row: str = ""  # of the scores to know by heart


Dealer = Callable[[Random, Rules], Card]


def figures_among(right: int, wrong: Iterable[int]) -> tuple[int, ...]:
    """The right figure and the first few wrong ones, in order."""
    return tuple(sorted(list(dict.fromkeys((right, *wrong)))[:CHOICES]))


def calls_among(right: Payment, wrong: Iterable[Payment]) -> tuple[Payment, ...]:
    """The same for payments, of which no two may sound alike."""
    by_figures: dict[tuple[int, ...], Payment] = {}
    for payment in (right, *wrong):
        by_figures.setdefault(tuple(payment.amounts.values()), payment)
    return tuple(sorted(list(by_figures.values())[:CHOICES], key=lambda payment: payment.total))


def around(right: int, ladder: list[int], rng: Random) -> tuple[int, ...]:
    """A stretch of a rising ladder, in which the right figure may stand anywhere."""
    place = ladder.index(right)
    start = rng.randint(max(0, place - CHOICES + 1), min(place, len(ladder) - CHOICES))
    return tuple(ladder[start : start + CHOICES])
