"""Places, and the final results: leftover sticks, uma, oka and penalties."""

from typing import NamedTuple

from app.game.record import State
from app.scoring.payment import STICK
from app.scoring.rules import Rules

_THOUSAND = 1000
# By how many players finish on the return score or above
_FLOATING_UMA = {1: (12, -1, -3, -8), 2: (8, 4, -4, -8), 3: (8, 3, 1, -12)}


class Standing(NamedTuple):
    player: int
    score: int
    place: int  # from 1
    gap: int  # behind the leader; for a sole leader, the lead


class Result(NamedTuple):
    """Everything is in points."""

    player: int
    place: int
    sticks: int
    score: int  # with `sticks`
    over_return: int
    uma: int
    oka: int
    penalty: int

    @property
    def total(self) -> int:
        return self.over_return + self.uma + self.oka + self.penalty


def places(scores: tuple[int, ...], rules: Rules) -> list[int]:
    if rules.split_ties:
        return [1 + sum(other > score for other in scores) for score in scores]
    order = sorted(range(len(scores)), key=lambda player: -scores[player])
    return [order.index(player) + 1 for player in range(len(scores))]


def standings(state: State, rules: Rules) -> tuple[Standing, ...]:
    top, second, *_ = sorted(state.scores, reverse=True)
    ranked = enumerate(zip(state.scores, places(state.scores, rules), strict=True))
    return tuple(Standing(player, score, place, score - top or top - second) for player, (score, place) in ranked)


def results(state: State, rules: Rules) -> tuple[Result, ...]:
    ranks = places(state.scores, rules)
    uma = rules.uma.places
    if rules.uma.floating:
        uma = _FLOATING_UMA.get(sum(score >= rules.return_ for score in state.scores), (0, 0, 0, 0))
    leftover = state.sticks * STICK if rules.sticks_to_first else 0

    found = []
    for player, place in enumerate(ranks):
        tied, before = ranks.count(place), ranks[:player].count(place)
        own_uma = sum(uma[place - 1 : place - 1 + tied]) * _THOUSAND
        own_oka, own_sticks = (rules.oka, leftover) if place == 1 else (0, 0)
        sticks = _share(own_sticks, tied, tied if rules.shared_sticks_round_down else before)
        score = state.scores[player] + sticks
        # Uma and oka are shared as one sum, so that one player does not get the odd hundred of both.
        bonus, uma_share = _share(own_uma + own_oka, tied, before), _share(own_uma, tied, before)
        penalty = -state.chombos[player] * rules.chombo_penalty * _THOUSAND
        found.append(Result(player, place, sticks, score, score - rules.return_, uma_share, bonus - uma_share, penalty))
    return tuple(found)


def _share(points: int, people: int, position: int) -> int:
    """An equal share in hundreds, the odd ones going to the earliest seats."""
    hundreds, odd = divmod(points // 100, people)
    return (hundreds + (position < odd)) * 100
