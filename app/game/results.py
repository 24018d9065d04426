"""Places, and the final results: leftover sticks, rounding, uma, oka, tobi, yakitori and penalties."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from app.game.record import State
from app.scoring.payment import STICK
from app.scoring.rules import Chombo, Rounding, Rules, YakitoriTo

THOUSAND = 1000
# By how many players finish on the return score or above
_FLOATING_UMA = {1: (12, -1, -3, -8), 2: (8, 4, -4, -8), 3: (8, 3, 1, -12)}
_ROUNDS_UP_FROM = {Rounding.GOSHA: 600, Rounding.SHISHA: 500}


class Finish(NamedTuple):
    """All of a game that its result depends on. The scoreboard and the score sheet both settle one of these."""

    scores: tuple[int, ...]
    sticks: int = 0  # left on the table
    busts: tuple[tuple[int, int | None], ...] = ()  # a player below zero, and the winner who put them there, if any
    winless: tuple[int, ...] = ()  # the players who won no hand
    penalties: tuple[tuple[int, int], ...] = ()  # a player, and the points that come off their result


class Result(NamedTuple):
    """Everything is in points."""

    player: int
    place: int
    sticks: int
    score: int  # with `sticks`
    over_return: int
    rounding: int
    uma: int
    oka: int
    tobi: int
    yakitori: int
    penalty: int
    total: int  # of all from `over_return` on


def places(scores: tuple[int, ...], rules: Rules) -> list[int]:
    if rules.split_ties:
        best_first = sorted(scores, reverse=True)
        return [best_first.index(score) + 1 for score in scores]
    order = sorted(range(len(scores)), key=scores.__getitem__, reverse=True)  # which keeps ties in seat order
    return [order.index(player) + 1 for player in range(len(scores))]


def results(state: State, rules: Rules) -> tuple[Result, ...]:
    return settle(finish_of(state, rules), rules)


def finish_of(state: State, rules: Rules) -> Finish:
    per_chombo = rules.chombo_penalty * THOUSAND if rules.chombo is Chombo.RESULT else 0
    lost = [count * per_chombo + points for count, points in zip(state.chombos, state.penalties, strict=True)]
    return Finish(
        scores=state.scores,
        sticks=state.sticks,
        busts=tuple((player, state.busted_by[player]) for player, score in enumerate(state.scores) if score < 0),
        winless=tuple(player for player, has_won in enumerate(state.won) if not has_won),
        penalties=tuple((player, points) for player, points in enumerate(lost) if points),
    )


def unpaid_tobi(state: State, rules: Rules) -> tuple[int, ...]:
    """The players below zero whose tobi has nobody to go to."""
    return tuple(player for player, winner in finish_of(state, rules).busts if rules.tobi and winner is None)


def settle(finish: Finish, rules: Rules) -> tuple[Result, ...]:
    ranks = places(finish.scores, rules)
    first, nothing = _FirstPlace(ranks), [0] * rules.players
    sticks = _leftover_sticks(finish.sticks, ranks, rules) if finish.sticks and rules.sticks_to_first else nothing
    scores = list(map(add, finish.scores, sticks))
    over_return = [score - rules.return_ for score in scores]
    uma, oka = _uma(finish.scores, first, rules), first.takes(rules.oka)
    rounding = nothing if rules.rounding is Rounding.NONE else first.collects(_rounded_off(scores, ranks, rules))
    yakitori = _yakitori(finish.winless, first, rules) if finish.winless else nothing
    tobi = _tobi(finish, rules) if finish.busts else nothing
    penalty = _penalties(finish) if finish.penalties else nothing
    # In the order of Result's fields: a sheet makes hundreds, and keywords would double the time.
    parts = (over_return, rounding, uma, oka, tobi, yakitori, penalty)
    totals = map(sum, zip(*parts, strict=True))
    return tuple(map(Result._make, zip(range(rules.players), ranks, sticks, scores, *parts, totals, strict=True)))


def _tobi(finish: Finish, rules: Rules) -> list[int]:
    changes = [0] * rules.players
    for loser, winner in finish.busts:
        if winner is not None:
            changes[loser] -= rules.tobi * THOUSAND
            changes[winner] += rules.tobi * THOUSAND
    return changes


def _penalties(finish: Finish) -> list[int]:
    owed = dict(finish.penalties)
    return [-owed.get(player, 0) for player in range(len(finish.scores))]


class _FirstPlace:
    """Hands out what first place takes. Tied leaders take turns at the odd hundreds, so nobody gets them all."""

    def __init__(self, ranks: Sequence[int]) -> None:
        self.ranks = ranks
        self.leaders = [player for player, place in enumerate(ranks) if place == 1]
        self._taken = 0

    def takes(self, points: int) -> list[int]:
        """Each player's part of `points`."""
        parts = [0] * len(self.ranks)
        if len(self.leaders) == 1:
            parts[self.leaders[0]] = points
        elif points:
            people, before = len(self.leaders), self._taken
            self._taken += points
            for position, leader in enumerate(self.leaders):
                parts[leader] = _share(self._taken, people, position) - _share(before, people, position)
        return parts

    def collects(self, owed: dict[int, int]) -> list[int]:
        """Each player's change, when those in `owed` pay first place."""
        changes = self.takes(sum(owed.values()))
        for player, points in owed.items():
            changes[player] -= points
        return changes


def _leftover_sticks(sticks: int, ranks: Sequence[int], rules: Rules) -> list[int]:
    tied = ranks.count(1)

    def part(position: int) -> int:
        if rules.shared_sticks_round_down:
            return _share(sticks * STICK, tied, position=tied)
        if tied == 3:  # M-League divides each stick 400/300/300, so two are 800/600/600
            return sticks * _share(STICK, tied, position)
        return _share(sticks * STICK, tied, position)

    return [part(ranks[:player].count(1)) if place == 1 else 0 for player, place in enumerate(ranks)]


def _yakitori(winless: tuple[int, ...], first: _FirstPlace, rules: Rules) -> list[int]:
    fine = rules.yakitori * THOUSAND
    if rules.yakitori_to is YakitoriTo.FIRST:
        return first.collects(dict.fromkeys(winless, fine))
    winners = [player for player in range(rules.players) if player not in winless]
    if rules.yakitori_to is YakitoriTo.EACH:
        fine *= len(winners)
    changes = [-fine if winners else 0] * rules.players
    for position, winner in enumerate(winners):
        changes[winner] = _share(fine * len(winless), len(winners), position)
    return changes


def _rounded_off(scores: Sequence[int], ranks: Sequence[int], rules: Rules) -> dict[int, int]:
    """What rounding takes from each player but the leaders."""
    lost = {}
    for player, score in enumerate(scores):
        if ranks[player] > 1:
            size = (abs(score) + THOUSAND - _ROUNDS_UP_FROM[rules.rounding]) // THOUSAND * THOUSAND
            lost[player] = score - (size if score >= 0 else -size)
    return lost


def _uma(scores: Sequence[int], first: _FirstPlace, rules: Rules) -> list[int]:
    """Who is below the return score goes by the scores as they stood, like the places."""
    ranks, by_place = first.ranks, rules.uma.places
    if not by_place:
        sunk = [player for player, score in enumerate(scores) if score < rules.return_]
        if not rules.uma.floating:
            all_sunk = len(sunk) == len(scores)
            return first.collects({} if all_sunk else dict.fromkeys(sunk, rules.uma.shizumi * THOUSAND))
        by_place = _FLOATING_UMA.get(len(scores) - len(sunk), (0, 0, 0, 0))
    if len(set(ranks)) == len(ranks) == len(by_place):  # as nearly always: nobody has a place to share
        return [by_place[place - 1] * THOUSAND for place in ranks]
    uma = first.takes(sum(by_place[: len(first.leaders)]) * THOUSAND)
    for player, place in enumerate(ranks):
        if place > 1:
            tied = ranks.count(place)
            shared = sum(by_place[place - 1 : place - 1 + tied]) * THOUSAND
            uma[player] = _share(shared, tied, ranks[:player].count(place))
    return uma


def _share(points: int, people: int, position: int) -> int:
    """An equal share in hundreds, the odd ones going to the earliest seats."""
    hundreds, odd = divmod(points // 100, people)
    return (hundreds + (position < odd)) * 100
