"""One game on a score sheet: what it holds, whether it can have happened, and what it comes to."""

from collections.abc import Sequence
from datetime import date
from itertools import permutations
from typing import NamedTuple

from app.game.results import Finish, Result, settle
from app.scoring.payment import STICK
from app.scoring.refusal import Refusal, impossible
from app.scoring.rules import Rules

MOST_POINTS = 9_999_900
_MOST_UNCLAIMED_STICKS = 9  # 10,000 short is a slip of one digit


class Slot(NamedTuple):
    """When and where a game is played. Any part may be unknown."""

    day: date | None = None
    round: int = 0  # from 1
    table: int = 0  # from 1


class Source(NamedTuple):
    """The game that a row came from: a scoreboard's, or a table's report."""

    id: str
    revision: int


class Row(NamedTuple):
    players: tuple[int, ...]  # by seat, from the first dealer
    finish: Finish  # in which players are seats
    after_uma: bool = False  # the finish has nothing but `scores`, and they are the results, in points
    chips: tuple[int, ...] = ()  # by seat, where any changed hands
    slot: Slot = Slot()
    source: Source | None = None
    is_disputed: bool = False  # another copy of a game that is here; it counts for nothing until it is chosen

    def is_copy_of(self, other: "Row") -> bool:
        """Whether they are known to be one game, whatever their scores."""
        if self.source and other.source and self.source.id == other.source.id:
            return True
        is_placed = bool(self.slot.round and self.slot.table)
        return is_placed and self.slot == other.slot and set(self.players) == set(other.players)


def shortfall(finish: Finish, rules: Rules) -> int:
    """The points that are missing from the table; negative where there are too many."""
    return rules.start * rules.players - sum(finish.scores) - finish.sticks * STICK


def as_sticks(points: int) -> int:
    """How many leftover riichi sticks a shortfall could be; 0 if it is not that."""
    sticks, odd = divmod(points, STICK)
    return sticks if not odd and 0 < sticks <= _MOST_UNCLAIMED_STICKS else 0


def fault_in(finish: Finish, rules: Rules) -> Refusal | None:
    """Why no game ends like this under these rules."""
    if len(finish.scores) != rules.players:
        return impossible("wrong_seat_count", "g", given=len(finish.scores), players=rules.players)
    missing = shortfall(finish, rules)
    if not missing or (as_sticks(missing) and not rules.sticks_to_first):
        return None
    reason = "scores_short" if missing > 0 else "scores_over"
    return impossible(reason, "g", gap=abs(missing), total=rules.start * rules.players)


def fault_in_row(row: Row, rules: Rules) -> Refusal | None:
    """Results after uma need not sum to zero, since penalties and lost sticks are in them."""
    return None if row.after_uma and len(row.players) == rules.players else fault_in(row.finish, rules)


def results_of(row: Row, rules: Rules) -> tuple[Result, ...]:
    """By seat. A result that was given after uma has only a place and a total."""
    if not row.after_uma:
        return settle(row.finish, rules)
    given, nothing = row.finish.scores, Result._make([0] * len(Result._fields))
    return tuple(
        nothing._replace(player=seat, place=1 + sum(other > points for other in given), total=points)
        for seat, points in enumerate(given)
    )


def as_written(finish: Finish, rules: Rules) -> Finish:
    """The finish as people write it down: with its sticks given out, and nothing that the rules ignore."""
    finish = finish._replace(busts=finish.busts if rules.tobi else (), winless=finish.winless if rules.yakitori else ())
    results = settle(finish, rules)
    given_out = finish._replace(scores=tuple(result.score for result in results), sticks=0)
    # Sticks can part tied leaders or lift one over the return score, and then they must stay apart.
    if fault_in(given_out, rules) or _outcome(given_out, rules) != _outcome(finish, rules):
        return finish
    return given_out


def unexplained_busts(row: Row, rules: Rules) -> list[int]:
    """The seats that owe tobi, where the row does not say to whom."""
    if row.after_uma or not rules.tobi:
        return []
    known = dict(row.finish.busts)
    return [seat for seat, score in enumerate(row.finish.scores) if score < 0 and seat not in known]


def reseated(row: Row, order: Sequence[int]) -> Row:
    """The same game, with the player of seat `order[0]` as the first dealer, and so on."""
    finish, new_seat = row.finish, {old: new for new, old in enumerate(order)}
    busts = ((new_seat[loser], None if winner is None else new_seat[winner]) for loser, winner in finish.busts)
    return row._replace(
        players=tuple(row.players[seat] for seat in order),
        chips=tuple(row.chips[seat] for seat in order) if row.chips else (),
        finish=Finish(
            scores=tuple(finish.scores[seat] for seat in order),
            sticks=finish.sticks,
            busts=tuple(sorted(busts)),
            winless=tuple(sorted(new_seat[seat] for seat in finish.winless)),
            penalties=tuple(sorted((new_seat[seat], points) for seat, points in finish.penalties)),
        ),
    )


def seatings(row: Row, rules: Rules) -> list[tuple[int, ...]]:
    """One order of the seats for each result that the game can have. There are several only after a tie."""
    scores = row.finish.scores
    if row.after_uma:
        return [tuple(range(len(scores)))]
    by_outcome: dict[frozenset[tuple[int, tuple[int, int]]], tuple[int, ...]] = {}
    for order in permutations(range(len(scores))):
        if tuple(scores[seat] for seat in order) == scores:  # only tied players change places
            outcome = _outcome(reseated(row, order).finish, rules)
            by_outcome.setdefault(frozenset(zip(order, outcome, strict=True)), order)
    return list(by_outcome.values())


def _outcome(finish: Finish, rules: Rules) -> list[tuple[int, int]]:
    return [(result.place, result.total) for result in settle(finish, rules)]
