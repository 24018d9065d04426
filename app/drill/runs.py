"""A run of ten questions: how far it has come, and which topics went wrong."""

from typing import NamedTuple

from app.drill.questions import Topic

RUN_LENGTH = 10


class Done(NamedTuple):
    topic: Topic
    right: bool


class Tally(NamedTuple):
    topic: Topic
    places: tuple[int, ...]  # of its questions in the run
    misses: int


def tallies(run: tuple[Done, ...]) -> list[Tally]:
    """The most missed first."""
    found = []
    for topic in dict.fromkeys(each.topic for each in run):
        places = tuple(place for place, each in enumerate(run) if each.topic == topic)
        found.append(Tally(topic=topic, places=places, misses=sum(not run[place].right for place in places)))
    return sorted(found, key=lambda tally: -tally.misses)
