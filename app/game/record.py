"""What is written down for a hand, and the state of the table. Players count from 0, the first dealer."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from app.game.calls import Call
from app.scoring.hand.model import Wind
from app.scoring.rules import Rules

NOBODY = -1


class Outcome(StrEnum):
    RON = "ron"
    TSUMO = "tsumo"
    DRAW = "draw"
    ABORT = "abort"
    CHOMBO = "chombo"
    FIX = "fix"  # a correction of the scores or the counters
    PENALTY = "penalty"  # a referee's, off the result

    @property
    def is_hand(self) -> bool:
        return self not in (Outcome.FIX, Outcome.PENALTY)


class Round(NamedTuple):
    wind: Wind
    number: int  # the 1 of East 1

    @classmethod
    @lru_cache(maxsize=64)
    def at(cls, turn: int, players: int) -> "Round":
        winds_played, dealer = divmod(turn, players)
        return cls(Wind(winds_played % len(Wind)), dealer + 1)

    def turn(self, players: int) -> int:
        return self.wind * players + self.number - 1


class Winner(NamedTuple):
    player: int
    call: Call
    liable: int | None = None
    fed: int = 1  # the multiples that `liable` answers for
    chips: int = 0  # from the discarder, or on a tsumo from each opponent


class Record(NamedTuple):
    outcome: Outcome
    winners: tuple[Winner, ...] = ()
    loser: int | None = None  # who dealt in, or made the chombo
    riichi: tuple[int, ...] = ()
    tenpai: tuple[int, ...] = ()
    nagashi: tuple[int, ...] = ()
    wareme: int | None = None  # whose wall was broken
    # Points and sticks are changes, so that a correction still holds after an earlier hand is edited.
    points: tuple[tuple[int, int], ...] = ()  # a player, and what a correction or a penalty adds
    sticks: int = 0
    honba: int | None = None  # what a correction sets
    round: Round | None = None
    buster: int | None = None  # who takes the tobi of those whom a correction puts below zero, or NOBODY

    @property
    def noten_riichi(self) -> tuple[int, ...]:
        """Who declared riichi and yet was not tenpai at a draw. Nagashi mangan leaves nobody to pay for that."""
        if self.outcome is not Outcome.DRAW or self.nagashi:
            return ()
        return tuple(player for player in self.riichi if player not in self.tenpai)


class State(NamedTuple):
    """Each tuple has an item for each player."""

    scores: tuple[int, ...]
    chombos: tuple[int, ...]
    penalties: tuple[int, ...]  # the points that a referee took off the result
    chips: tuple[int, ...]  # each one's balance
    won: tuple[bool, ...]  # whether they have won a hand
    busted_by: tuple[int | None, ...]  # who won the hand that last took them below zero
    turn: int = 0  # how often the deal has passed
    honba: int = 0
    sticks: int = 0

    @classmethod
    def opening(
        cls, rules: Rules, scores: tuple[int, ...] = (), *, turn: int = 0, honba: int = 0, sticks: int = 0
    ) -> "State":
        """Who won the hands before a game was taken up is unknown, so nobody owes yakitori for them."""
        players = rules.players
        return cls(
            scores=scores or (rules.start,) * players,
            chombos=(0,) * players,
            penalties=(0,) * players,
            chips=(0,) * players,
            won=(turn > 0 or honba > 0,) * players,
            busted_by=(None,) * players,
            turn=turn,
            honba=honba,
            sticks=sticks,
        )

    @property
    def dealer(self) -> int:
        return self.turn % len(self.scores)

    @property
    def round(self) -> Round:
        return Round.at(self.turn, len(self.scores))

    @property
    def wind(self) -> Wind:
        return self.round.wind

    @property
    def number(self) -> int:
        return self.round.number

    def seat(self, player: int) -> Wind:
        return Wind((player - self.turn) % len(self.scores))
