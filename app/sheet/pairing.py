"""Who shares a table, so that few meet twice: a pattern that gives whole rounds without repeats, and a search.

Both stop after a count of steps, not a time, so that every machine gives the same draw.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, combinations, islice, permutations, product
from random import Random

Table = list[int]
Shifts = tuple[int, ...]  # for each seat, how many tables on from the first seat's its player goes

_PATTERN_STEPS = 150_000
_SEARCH_STEPS = 180_000
_STEPS_A_SWAP = 24  # besides one for each player whom it considers
_UPHILL = 0.04  # how often a swap that adds a repeat is made, to get out of a dead end
_BARRED_FOR = (2, 8)  # swaps, at least and at most, before a player can be moved again in the same round


def rotations(tables: int, seats: int, rounds: int) -> list[list[Table]]:
    """Rounds of the players 0, 1, ...: each seat has its own players, who move on together by that seat's shift."""
    plus = _addition(tables)
    patterns = [
        [[seat * tables + plus[table][shift] for seat, shift in enumerate(shifts)] for table in range(tables)]
        for shifts in _shifts(tables, seats, rounds)
    ]
    # Those who share a seat have not met yet.
    patterns.append([list(range(table * seats, (table + 1) * seats)) for table in range(tables)])
    return [patterns[number % len(patterns)] for number in range(rounds)]


@cache
def _addition(size: int) -> list[list[int]]:
    """Sums without carrying, with a digit for each prime factor. Plain remainders allow fewer rounds at 4, 8 or 9."""
    if size == 1:
        return [[0]]
    prime = next(factor for factor in range(2, size + 1) if size % factor == 0)
    higher = _addition(size // prime)
    return [[higher[a // prime][b // prime] * prime + (a + b) % prime for b in range(size)] for a in range(size)]


def _shifts(tables: int, seats: int, rounds: int) -> list[Shifts]:
    """As many as can be found, up to `rounds`, in which no two seats are the same distance apart twice."""
    minus = [[row.index(a) for row in _addition(tables)] for a in range(tables)]
    multiples = [tuple(seat * step % tables for seat in range(seats)) for step in range(tables)]  # enough for a prime
    by_distances = {}
    for shifts in chain(multiples, product([0], *[range(tables)] * (seats - 1))):
        distances = 0  # a bit for each pair of seats and its distance
        for first, second in combinations(shifts, 2):
            distances = distances << tables | 1 << minus[first][second]
        by_distances[distances] = shifts
    best: list[int] = []
    steps = 0
    for chosen, cost in _disjoint([], list(by_distances)):
        best = max(best, chosen, key=len)
        steps += cost
        if len(best) >= min(rounds, tables) or steps > _PATTERN_STEPS:
            break
    return [by_distances[distances] for distances in best]


def _disjoint(chosen: list[int], others: list[int]) -> Iterator[tuple[list[int], int]]:
    """Every way to add to `chosen` sets of bits that share none, depth first, with the steps that it took."""
    for index, bits in enumerate(others, 1):
        yield [*chosen, bits], len(others) + _STEPS_A_SWAP
        yield from _disjoint([*chosen, bits], [other for other in islice(others, index, None) if not other & bits])


def kept_apart(
    rounds: list[list[Table]], *, played: Sequence[Sequence[Sequence[int]]], least: int, dice: Random
) -> list[list[Table]]:
    """The best that swapping players within `rounds` finds (a tabu search). It stops at `least` repeats.

    A pair's third meeting costs twice its second, so repeats that must happen are spread about.
    """
    everyone = list(chain(*played, *rounds))
    size = max(chain(*everyone), default=0) + 1
    met = [[0] * size for _ in range(size)]
    for table in everyone:
        for player, other in permutations(table, 2):
            met[player][other] += 1
    cost = lowest = sum(count * (count - 1) // 2 for row in met for count in row) // 2
    best = _copy(rounds)
    if not rounds or len(rounds[0]) == 1:
        return best
    tables = [(number, table) for number, each in enumerate(rounds) for table in each]
    barred_until = [[0] * size for _ in rounds]
    steps = turn = 0
    while lowest > least and steps < _SEARCH_STEPS:
        number, table = dice.choice(tables)
        player = dice.choice(table)
        steps += 2
        if max(map(met[player].__getitem__, table)) < 2:
            continue
        turn += 1
        steps += len(table) * len(rounds[number]) + _STEPS_A_SWAP
        swaps = [each for each in _swaps(player, table, rounds[number], met) if barred_until[number][each[1]] < turn]
        change = min((change for change, _, _ in swaps), default=2)
        if change > 1 or (change == 1 and dice.random() > _UPHILL):
            continue
        _, other, other_table = dice.choice([each for each in swaps if each[0] == change])
        _replace(player, other, table, met)
        _replace(other, player, other_table, met)
        barred_until[number][player] = barred_until[number][other] = turn + dice.randint(*_BARRED_FOR)
        cost += change
        if cost < lowest:
            lowest, best = cost, _copy(rounds)
    return best


def _swaps(player: int, table: Table, tables: list[Table], met: list[list[int]]) -> Iterator[tuple[int, int, Table]]:
    """Each player at another table, with what changing places with `player` would add to the cost."""
    mine = met[player]
    saved = sum(map(mine.__getitem__, table)) - 2 * (len(table) - 1)
    met_here = list(map(sum, zip(*[met[each] for each in table], strict=True)))
    for there in tables:
        if there is not table:
            moved = sum(map(mine.__getitem__, there)) - saved
            for other in there:
                yield moved + met_here[other] - 2 * mine[other] - sum(map(met[other].__getitem__, there)), other, there


def _replace(leaver: int, comer: int, table: Table, met: list[list[int]]) -> None:
    table.remove(leaver)
    for player in table:
        met[player][leaver] = met[leaver][player] = met[player][leaver] - 1
        met[player][comer] = met[comer][player] = met[player][comer] + 1
    table.append(comer)


def _copy(rounds: list[list[Table]]) -> list[list[Table]]:
    return [[list(table) for table in tables] for tables in rounds]
