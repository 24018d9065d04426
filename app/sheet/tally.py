"""What a score sheet adds up to: each game's results, and each player's totals and place."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from app.game.results import Result
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules
from app.sheet.model import Adjustment, Sheet
from app.sheet.row import Row, fault_in_row, results_of


class Period(NamedTuple):
    """A round, a day or, with neither, the whole season."""

    day: date | None = None
    round: int = 0

    def holds(self, day: date | None, round_: int = 0) -> bool:
        return self == SEASON or (day == self.day and self.round in (0, round_))


SEASON = Period()
_AFTER_THE_ROUNDS = 1000


def periods(sheet: Sheet) -> list[Period]:
    """The latest day first, each followed by its rounds that have results."""
    rounds = sorted({Period(row.slot.day, row.slot.round) for row in sheet.rows if row.slot.round}, key=lambda p: p[1])
    found = []
    for day in reversed(sheet.days):
        found += [Period(day), *(each for each in rounds if each.day == day)]
    return found + [each for each in rounds if not each.day]


class Game(NamedTuple):
    number: int  # from 1
    row: Row
    results: dict[int, Result]  # by player, in seat order; empty where there is a fault
    fault: Refusal | None

    @property
    def counts(self) -> bool:
        return not (self.fault or self.row.is_disputed)

    @property
    def turn(self) -> tuple[date, int, int]:
        """Sorts games in order of play. The tables of one round have the same."""
        day, round_, _ = self.row.slot
        return day or date.min, round_ or _AFTER_THE_ROUNDS, 0 if round_ else self.number


class Total(NamedTuple):
    player: int
    rank: int | None  # None until the player has something recorded, or enough games for an average
    points: int  # with the chips, penalties and bonuses
    chips: int
    games: int
    places: tuple[int, ...]  # how often first, second and so on
    adjusted: tuple[Adjustment, ...]

    @property
    def has_record(self) -> bool:
        return bool(self.games or self.chips or self.adjusted)

    @property
    def average_place(self) -> float | None:
        return sum([place * count for place, count in enumerate(self.places, 1)]) / self.games if self.games else None

    @property
    def average(self) -> Fraction:
        return Fraction(self.points, self.games or 1)


class Tally(NamedTuple):
    period: Period
    games: tuple[Game, ...]
    totals: tuple[Total, ...]  # in the roster's order
    adjustments: tuple[Adjustment, ...]
    least_games: int  # as the sheet's, where this is the season

    @property
    def has_faults(self) -> bool:
        return any(game.fault for game in self.games)

    @property
    def standings(self) -> list[Total]:
        last = len(self.totals) + 1
        # Those with too few games for a rank follow in order of their averages.
        totals = sorted(self.totals, key=lambda total: -total.average) if self.least_games else self.totals
        return sorted(totals, key=lambda total: (total.rank or last, not total.has_record))

    def running_totals(self, players: Sequence[int]) -> list[tuple[int, ...]]:
        """Those players' totals at the start and after each round, or each game of no round. Games alone count."""
        steps: dict[tuple[date, int, int], list[tuple[int, Result]]] = defaultdict(list)
        for game in self.games:
            if game.counts:
                steps[game.turn] += game.results.items()
        running = [0] * len(self.totals)
        history = [(0,) * len(players)]
        for turn in sorted(steps):
            for player, result in steps[turn]:
                running[player] += result.total
            history.append(tuple([running[player] for player in players]))
        return history


def tally(sheet: Sheet, rules: Rules, period: Period = SEASON) -> Tally:
    """A row that cannot have happened under these rules counts for nothing, and carries its fault.

    The sheet's own chips have no day, so they count only for the season.
    """
    rows = list(enumerate(sheet.rows, 1))
    if period != SEASON:
        rows = [(number, row) for number, row in rows if period.holds(row.slot.day, row.slot.round)]
    games = tuple([_game(number, row, rules) for number, row in rows])
    adjustments = tuple(each for each in sheet.adjustments if period.holds(each.day))
    chips = list(sheet.balances) if period == SEASON else [0] * len(sheet.names)
    points = [0] * len(sheet.names)
    places = [[0] * rules.players for _ in sheet.names]
    for game in games:
        if game.counts:
            for seat, count in enumerate(game.row.chips):
                chips[game.row.players[seat]] += count
            for player, result in game.results.items():
                points[player] += result.total
                places[player][result.place - 1] += 1

    adjusted: list[tuple[Adjustment, ...]] = [()] * len(sheet.names)
    for each in adjustments:
        adjusted[each.player] += (each,)
        points[each.player] += each.points
    totals = [
        Total(
            player=player,
            rank=None,
            points=points[player] + count * rules.chip,
            chips=count,
            games=sum(places[player]),
            places=tuple(places[player]),
            adjusted=adjusted[player],
        )
        for player, count in enumerate(chips)
    ]
    least_games = sheet.least_games if period == SEASON else 0
    ranked = _ranked(totals, least_games)
    return Tally(period=period, games=games, totals=ranked, adjustments=adjustments, least_games=least_games)


def _game(number: int, row: Row, rules: Rules) -> Game:
    fault = fault_in_row(row, rules)
    results = {} if fault else dict(zip(row.players, results_of(row, rules), strict=True))
    return Game(number=number, row=row, results=results, fault=fault)


def _ranked(totals: Sequence[Total], least_games: int) -> tuple[Total, ...]:
    entered = [total for total in totals if total.has_record and total.games >= least_games]
    merits = {total.player: total.average if least_games else total.points for total in entered}
    best_first = sorted(merits.values(), reverse=True)
    ranks = {player: best_first.index(merit) + 1 for player, merit in merits.items()}
    return tuple(total._replace(rank=ranks.get(total.player)) for total in totals)
