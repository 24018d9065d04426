"""What a score sheet adds up to: each game's results, and each player's totals and place."""

from collections.abc import Sequence
from typing import NamedTuple

from app.game.results import Result, settle
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules
from app.sheet.model import Row, Sheet, fault_in


class Game(NamedTuple):
    number: int  # from 1
    row: Row
    results: dict[int, Result]  # by player, in seat order; empty where there is a fault
    fault: Refusal | None


class Total(NamedTuple):
    player: int
    rank: int | None  # None until the player has something recorded
    points: int  # with the chips
    chips: int
    chip_points: int
    places: tuple[int, ...]  # how often first, second and so on

    @property
    def games(self) -> int:
        return sum(self.places)

    @property
    def average_place(self) -> float | None:
        return sum(place * count for place, count in enumerate(self.places, 1)) / self.games if self.games else None


class Tally(NamedTuple):
    games: tuple[Game, ...]
    totals: tuple[Total, ...]  # in the roster's order

    @property
    def has_faults(self) -> bool:
        return any(game.fault for game in self.games)

    @property
    def standings(self) -> list[Total]:
        return sorted(self.totals, key=lambda total: total.rank or len(self.totals) + 1)

    def running_totals(self, players: Sequence[int]) -> list[tuple[int, ...]]:
        """Those players' totals at the start and after each game, without chips."""
        running = dict.fromkeys(players, 0)
        history = [tuple(running.values())]
        for game in self.games:
            for player in running.keys() & game.results.keys():
                running[player] += game.results[player].total
            history.append(tuple(running.values()))
        return history


def tally(sheet: Sheet, rules: Rules) -> Tally:
    """A row that cannot have happened under these rules counts for nothing, and carries its fault."""
    chips = sheet.balances
    points = [count * rules.chip for count in chips]
    places = [[0] * rules.players for _ in sheet.names]
    games = []
    for number, row in enumerate(sheet.rows, 1):
        fault = fault_in(row.finish, rules)
        results = {} if fault else dict(zip(row.players, settle(row.finish, rules), strict=True))
        for player, result in results.items():
            points[player] += result.total
            places[player][result.place - 1] += 1
        games.append(Game(number=number, row=row, results=results, fault=fault))

    ranked = {player: total for player, total in enumerate(points) if any(places[player]) or chips[player]}
    best_first = sorted(ranked.values(), reverse=True)
    totals = (
        Total(
            player=player,
            rank=best_first.index(total) + 1 if player in ranked else None,
            points=total,
            chips=chips[player],
            chip_points=chips[player] * rules.chip,
            places=tuple(places[player]),
        )
        for player, total in enumerate(points)
    )
    return Tally(games=tuple(games), totals=tuple(totals))
