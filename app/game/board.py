"""All that a scoreboard has been told, and the ways in which that can change."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from app.game.course import Course, Ending, Length, ending, replay
from app.game.record import Record, Round, State
from app.scoring.payment import STICK
from app.scoring.rules import Rules

MAX_RECORDS = 200


class Position(NamedTuple):
    """Scores and counters, as far as somebody gave them."""

    scores: tuple[int | None, ...]
    round: Round | None = None
    honba: int | None = None
    sticks: int | None = None

    def opening(self, rules: Rules) -> State:
        """A lone missing score is whatever the others leave."""
        sticks = self.sticks or 0
        missing = rules.start
        if self.scores.count(None) == 1:
            missing = rules.start * rules.players - sticks * STICK - sum(filter(None, self.scores))
        scores = tuple(missing if score is None else score for score in self.scores)
        turn = self.round.turn(rules.players) if self.round else 0
        return State.opening(rules, scores, turn=turn, honba=self.honba or 0, sticks=sticks)


class Removal(NamedTuple):
    """What it takes to put back a record that was deleted or edited."""

    number: int
    record: Record
    riichi: tuple[int, ...]  # as they were declared at the time
    was_edited: bool = False  # so another stands in its place


@dataclass(frozen=True, kw_only=True)
class Game:
    """Records are numbered from 1."""

    length: Length
    names: tuple[str, ...]  # empty where none was given
    position: Position
    records: tuple[Record, ...] = ()
    riichi: tuple[int, ...] = ()  # declared in the hand being played
    wareme: int | None = None  # of that hand
    ended: bool = False
    removals: tuple[Removal, ...] = ()  # since the last record, the latest last

    @property
    def is_untouched(self) -> bool:
        return not (self.records or self.riichi or self.ended or self.removals) and self.wareme is None

    def course(self, rules: Rules) -> Course:
        return replay(self.position.opening(rules), self.records, rules)

    def ending(self, course: Course, rules: Rules) -> Ending | None:
        """Declaring riichi after the usual end is playing on."""
        return None if self.riichi or course.refusal else ending(course, self.length, rules)

    def adding(self, record: Record) -> "Game":
        """A correction or a penalty leaves the hand being played as it is."""
        game = replace(self, records=(*self.records, record), removals=())
        return replace(game, riichi=(), wareme=None) if record.outcome.is_hand else game

    def replacing(self, number: int, record: Record) -> "Game":
        if record == self.records[number - 1]:
            return self
        removal = Removal(number, self.records[number - 1], self.riichi, was_edited=True)
        records = (*self.records[: number - 1], record, *self.records[number:])
        return replace(self, records=records, removals=(*self.removals, removal))

    def removing(self, number: int) -> "Game":
        removal = Removal(number, self.records[number - 1], self.riichi)
        records = (*self.records[: number - 1], *self.records[number:])
        return replace(self, records=records, removals=(*self.removals, removal))

    def undoing(self) -> "Game":
        """The last hand is being played again, so its sticks are back on the table."""
        last, game = self.records[-1], self.removing(len(self.records))
        return replace(game, riichi=last.riichi, wareme=last.wareme) if last.outcome.is_hand else game

    def restoring(self) -> "Game":
        *earlier, (number, record, riichi, was_edited) = self.removals
        later = self.records[number if was_edited else number - 1 :]
        game = replace(self, records=(*self.records[: number - 1], record, *later), removals=tuple(earlier))
        was_undone = number > len(self.records) and record.outcome.is_hand
        return replace(game, riichi=riichi, wareme=None) if was_undone else game

    def reseating(self, order: tuple[int, ...]) -> "Game":
        """`order` has the player for each seat. Each takes their name, their opening score and their hands along."""
        return replace(
            self,
            names=tuple(self.names[player] for player in order),
            position=self.position._replace(scores=tuple(self.position.scores[player] for player in order)),
            records=tuple(_reseated(record, order) for record in self.records),
            riichi=_seats(self.riichi, order),
            wareme=None if self.wareme is None else _seat(self.wareme, order),
            removals=(),
        )


def _reseated(record: Record, order: tuple[int, ...]) -> Record:
    def seat(player: int | None) -> int | None:
        return None if player is None else _seat(player, order)

    winners = (each._replace(player=_seat(each.player, order), liable=seat(each.liable)) for each in record.winners)
    return record._replace(
        winners=tuple(winners),
        loser=seat(record.loser),
        wareme=seat(record.wareme),
        buster=seat(record.buster),
        riichi=_seats(record.riichi, order),
        tenpai=_seats(record.tenpai, order),
        nagashi=_seats(record.nagashi, order),
        points=tuple(sorted((_seat(player, order), points) for player, points in record.points)),
    )


def _seat(player: int, order: tuple[int, ...]) -> int:
    """A fourth player who is left over from other rules stays as they are."""
    return order.index(player) if player in order else player


def _seats(players: tuple[int, ...], order: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted(_seat(player, order) for player in players))
