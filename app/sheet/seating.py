"""Drawing a day's rounds: rests are shared out first, then players are kept apart, then the winds are evened."""

from collections import Counter, deque
from collections.abc import Sequence
from itertools import chain, combinations, permutations
from random import Random

from app.scoring.refusal import invalid
from app.sheet.model import MOST_PLAYERS
from app.sheet.pairing import Table, kept_apart, rotations

MOST_ROUNDS = 12  # in one day

Round = tuple[tuple[int, ...], ...]  # its tables, each with its players from East


def draw(
    players: Sequence[int], rounds: int, *, seats: int = 4, played: Sequence[Round] = (), seed: int = 0
) -> tuple[Round, ...]:
    """`rounds` more rounds for `players`, after those `played` by whoever was there then."""
    _check(len(players), len(played) + rounds, seats)
    dice = Random(seed)
    order = dice.sample(list(players), len(players))
    games = _games(played)
    drawn = []
    for pattern in rotations(len(order) // seats, seats, rounds):
        rests = _due_to_rest(dice.sample(order, len(order)), games, seats)
        # The pattern has no place for the last few, so they stand in for those who rest.
        spare = [player for player in order[len(pattern) * seats :] if player not in rests]
        seated = [spare.pop() if player in rests else player for player in order[: len(pattern) * seats]]
        drawn.append([[seated[place] for place in table] for table in pattern])
        games.update(seated)
    least = unavoidable_repeats([*played, *map(_frozen, drawn)])
    drawn = kept_apart(drawn, played=played, least=least, dice=dice)
    _even_winds(list(chain(*drawn)), played, seats)
    return tuple(map(_frozen, drawn))


def by_standing(best_first: Sequence[int], *, seats: int = 4, played: Sequence[Round] = ()) -> Round:
    """The leaders at the first table, and so on. Of those whose turn it is to rest, the lowest do."""
    _check(len(best_first), len(played) + 1, seats)
    rests = _due_to_rest(best_first[::-1], _games(played), seats)
    seated = [player for player in best_first if player not in rests]
    tables = [seated[start : start + seats] for start in range(0, len(seated), seats)]
    _even_winds(tables, played, seats)
    return _frozen(tables)


def resting(players: Sequence[int], tables: Round) -> tuple[int, ...]:
    seated = set(chain(*tables))
    return tuple(player for player in players if player not in seated)


def repeats(rounds: Sequence[Round]) -> int:
    """How often two players meet who have met before."""
    meetings = [pair for table in chain(*rounds) for pair in combinations(sorted(table), 2)]
    return len(meetings) - len(set(meetings))


def unavoidable_repeats(rounds: Sequence[Round]) -> int:
    """No seating of the same players in each round has fewer repeats. The best one may have more."""
    opponents: Counter[int] = Counter()
    for table in chain(*rounds):
        opponents.update(dict.fromkeys(table, len(table) - 1))
    for_want_of_players = sum(max(0, count - (len(opponents) - 1)) for count in opponents.values())
    # A later table can take only one player from each table of the first round.
    for_want_of_tables = sum(
        max(0, len(set(chain(*rounds[0])) & set(chain(*later))) - len(rounds[0]) * len(later)) for later in rounds[1:]
    )
    return max((for_want_of_players + 1) // 2, for_want_of_tables)


def _check(players: int, rounds: int, seats: int) -> None:
    if players < seats:
        raise invalid("players_needed", count=seats)
    if players > MOST_PLAYERS:
        raise invalid("too_many_players", most=MOST_PLAYERS)
    if rounds > MOST_ROUNDS:
        raise invalid("too_many_rounds", most=MOST_ROUNDS)


def _frozen(tables: Sequence[Table]) -> Round:
    return tuple(map(tuple, tables))


def _games(rounds: Sequence[Round]) -> Counter[int]:
    return Counter(player for table in chain(*rounds) for player in table)


def _due_to_rest(players: Sequence[int], games: Counter[int], seats: int) -> list[int]:
    """Those with the most games, so a late arrival plays at once. Among equals, the first listed."""
    return sorted(players, key=lambda player: -games[player])[: len(players) % seats]


def _even_winds(tables: Sequence[Table], played: Sequence[Round], seats: int) -> None:
    """Reorders each table. With nothing played, no player is left with one wind twice more than another."""
    had = Counter((player, wind) for table in chain(*played, tables) for wind, player in enumerate(table))
    players = sorted(set(chain(*tables)))
    is_improving = True
    while is_improving:
        is_improving = False
        for often, seldom in permutations(range(seats), 2):
            for player in players:
                if had[player, often] - had[player, seldom] < 2:
                    continue
                for table in _chain_of_swaps(player, (often, seldom), tables, had):
                    had.subtract([(table[often], often), (table[seldom], seldom)])
                    table[often], table[seldom] = table[seldom], table[often]
                    had.update([(table[often], often), (table[seldom], seldom)])
                    is_improving = True


def _chain_of_swaps(
    player: int, winds: tuple[int, int], tables: Sequence[Table], had: Counter[tuple[int, int]]
) -> list[Table]:
    """Tables at which swapping two winds passes the first from `player`, hand to hand, to someone short of it."""
    often, seldom = winds
    chains: dict[int, list[Table]] = {player: []}
    waiting = deque([player])
    while waiting:
        giver = waiting.popleft()
        if had[giver, often] < had[giver, seldom]:
            return chains[giver]
        for table in tables:
            if table[often] == giver and table[seldom] not in chains:
                chains[table[seldom]] = [*chains[giver], table]
                waiting.append(table[seldom])
    return []
