"""What is written down for a hand, and the state of the table. Players count from 0, the first dealer."""

from enum import StrEnum
from typing import NamedTuple

from app.scoring.hand.model import Wind
from app.scoring.rules import Rules
from app.scoring.value import Value, value_of, yakuman_value


class Outcome(StrEnum):
    RON = "ron"
    TSUMO = "tsumo"
    DRAW = "draw"
    ABORT = "abort"
    CHOMBO = "chombo"


class Winner(NamedTuple):
    player: int
    han: int = 0
    fu: int | None = None  # None from 5 han
    yakuman: int = 0
    liable: int | None = None
    fed: int = 1  # the multiples that `liable` answers for

    def value(self, rules: Rules) -> Value:
        return yakuman_value(self.yakuman) if self.yakuman else value_of(self.han, self.fu or 30, rules)


class Record(NamedTuple):
    outcome: Outcome
    winners: tuple[Winner, ...] = ()
    loser: int | None = None  # who dealt in, or made the chombo
    riichi: tuple[int, ...] = ()
    tenpai: tuple[int, ...] = ()
    nagashi: tuple[int, ...] = ()


class State(NamedTuple):
    scores: tuple[int, ...]
    chombos: tuple[int, ...]
    turn: int = 0  # how often the deal has passed
    honba: int = 0
    sticks: int = 0

    @classmethod
    def opening(cls, rules: Rules) -> "State":
        return cls((rules.start,) * rules.players, (0,) * rules.players)

    @property
    def dealer(self) -> int:
        return self.turn % len(self.scores)

    @property
    def wind(self) -> Wind:
        return Wind(self.turn // len(self.scores) % len(Wind))

    @property
    def number(self) -> int:
        """The 1 of East 1."""
        return self.dealer + 1

    def seat(self, player: int) -> Wind:
        return Wind((player - self.turn) % len(self.scores))
