"""A whole game: its records played through, and when it would end."""

from enum import StrEnum
from typing import NamedTuple

from app.game.play import Step, play
from app.game.record import Outcome, Record, State
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules


class Length(StrEnum):
    SOUTH = "south"
    EAST = "east"

    def turns(self, rules: Rules) -> int:
        """How often the deal passes before the game would end."""
        return rules.players * (2 if self is Length.SOUTH else 1)


class Ending(StrEnum):
    BUST = "bust"
    LAST_HAND = "last_hand"
    DEALER_LEADS = "dealer_leads"


class Course(NamedTuple):
    opening: State
    steps: tuple[Step, ...]
    refusal: Refusal | None  # why the record after the last step cannot have happened

    @property
    def state(self) -> State:
        return self.before(self.first_unplayed)

    @property
    def first_unplayed(self) -> int:
        """The number of the record that cannot have happened, or else of the next."""
        return len(self.steps) + 1

    @property
    def history(self) -> list[tuple[int, ...]]:
        """The scores at the start and after each record."""
        return [self.opening.scores, *(step.after.scores for step in self.steps)]

    def before(self, number: int) -> State:
        """The table as the record with this number, from 1, found it."""
        return self.steps[number - 2].after if number > 1 else self.opening


def replay(opening: State, records: tuple[Record, ...], rules: Rules) -> Course:
    """Stops at a record that cannot have happened, so that it can be put right."""
    state, steps = opening, []
    for record in records:
        try:
            steps.append(play(state, record, rules))
        except Refusal as refusal:
            return Course(opening, tuple(steps), refusal)
        state = steps[-1].after
    return Course(opening, tuple(steps), None)


def could_be_last(state: State, length: Length, rules: Rules) -> bool:
    """Whether this is the last hand, or any that the table plays after it."""
    return state.turn >= length.turns(rules) - 1


def ending(course: Course, length: Length, rules: Rules) -> Ending | None:
    """Why the game would normally end now, if it would. Corrections since the last hand count."""
    for step in reversed(course.steps):
        if step.record.outcome.is_hand:
            return ending_after(step._replace(after=course.state), length, rules)
        if step.record.round:
            break
    return Ending.BUST if course.steps and _is_bust(course.state, rules) else None


def ending_after(step: Step, length: Length, rules: Rules) -> Ending | None:
    before, after = step.before, step.after
    if _is_bust(after, rules):
        return Ending.BUST
    # Without a target score, a table that plays on finishes the wind.
    if not could_be_last(before, length, rules) or not (rules.goal or before.number == rules.players):
        return None
    top = max(after.scores)
    if after.turn == before.turn:
        played_out = step.record.outcome not in (Outcome.ABORT, Outcome.CHOMBO)
        leads = after.scores.index(top) == after.dealer
        return Ending.DEALER_LEADS if rules.goal and top >= rules.goal and leads and played_out else None
    plays_extra_wind = rules.extra_wind and top < rules.goal and after.turn < length.turns(rules) + rules.players
    return None if plays_extra_wind else Ending.LAST_HAND


def _is_bust(state: State, rules: Rules) -> bool:
    return rules.bust and min(state.scores) < 0
