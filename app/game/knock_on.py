"""What editing or deleting a record does to those after it."""

from itertools import zip_longest
from typing import NamedTuple

from app.game.course import Course, replay
from app.game.play import Step
from app.game.record import Outcome, Record
from app.scoring.rules import Rules


class KnockOn(NamedTuple):
    repaid: tuple[tuple[Step, Step], ...] = ()  # later hands that now pay otherwise: as they were, and will be
    stopped: Step | None = None  # the first that can no longer have happened, as it was
    corrections: tuple[Step, ...] = ()  # which still move their points, though they may have made up for this record


def knock_on(course: Course, number: int, replacement: Record | None, rules: Rules) -> KnockOn:
    """`replacement` is None for a deletion."""
    later = course.steps[number:]
    if not later:
        return KnockOn()
    instead = (replacement,) if replacement else ()
    changed = replay(course.before(number), (*instead, *(step.record for step in later)), rules)
    pairs = list(zip_longest(later, changed.steps[len(instead) :]))
    pays_alike = changed.before(len(instead) + 1).scores == later[0].before.scores
    corrections = (step for step in later if step.record.outcome is Outcome.FIX and step.record.points)
    return KnockOn(
        repaid=tuple((was, now) for was, now in pairs if now and was.changes != now.changes),
        stopped=next((was for was, now in pairs if now is None), None),
        corrections=() if pays_alike else tuple(corrections),
    )
