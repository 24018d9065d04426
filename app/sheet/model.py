"""The score sheet: a roster, each game's row, chips, penalties and a seating. Players count from 0, down the roster."""

import unicodedata
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import count, islice, zip_longest
from typing import NamedTuple

from app.scoring.refusal import impossible, invalid
from app.sheet.row import Row, Slot

MOST_PLAYERS = 64
MOST_GAMES = 300
MOST_CHIPS = 9999
MOST_ADJUSTMENTS = 100
MOST_GONE = 200


class Adjustment(NamedTuple):
    """A penalty or a bonus that belongs to no game."""

    player: int
    points: int
    reason: str = ""
    day: date | None = None


class Seating(NamedTuple):
    """One day's tables, played or not. An earlier day's are known from its rows."""

    day: date
    present: tuple[int, ...]  # who is there for the rounds to come
    rounds: tuple[tuple[tuple[int, ...], ...], ...]  # each round's tables, and each table's players from East

    @property
    def tables(self) -> dict[Slot, tuple[int, ...]]:
        return {
            Slot(self.day, round_, table): players
            for round_, tables in enumerate(self.rounds, 1)
            for table, players in enumerate(tables, 1)
        }


class Gone(NamedTuple):
    """A player's number that is never used again."""

    number: int
    heir: int = 0  # the number of the player that they were merged into


class Sheet(NamedTuple):
    names: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    chips: tuple[int, ...] = ()  # each player's balance, besides the rows' own; those past its end have none
    title: str = ""
    adjustments: tuple[Adjustment, ...] = ()
    seating: Seating | None = None
    least_games: int = 0  # to be ranked by average; 0 ranks by total
    gone: tuple[Gone, ...] = ()
    reports: int = 0  # the last report to its live link that this copy has taken in

    @property
    def balances(self) -> tuple[int, ...]:
        return self.chips + (0,) * (len(self.names) - len(self.chips))

    @property
    def recorded(self) -> set[int]:
        """The players who have a game, chips, a penalty or a seat."""
        players = {player for player, count in enumerate(self.chips) if count}
        players.update(each.player for each in self.adjustments)
        tables = self.seating.tables.values() if self.seating else ()
        return players.union(*(row.players for row in self.rows), *tables)

    @property
    def days(self) -> list[date]:
        days = {row.slot.day for row in self.rows} | {each.day for each in self.adjustments}
        return sorted(filter(None, days | {self.seating and self.seating.day}))

    @property
    def present_day(self) -> date | None:
        """The day of a game that is entered now: the latest that the sheet knows."""
        return max(self.days, default=None)

    @property
    def numbers(self) -> tuple[int, ...]:
        """A number for each player that outlasts any change to the roster. A game that is out holds these."""
        retired = {each.number for each in self.gone}
        return tuple(islice((number for number in count(1) if number not in retired), len(self.names)))

    def player_numbered(self, number: int) -> int | None:
        for each in self.gone:  # an heir can only have gone later
            if each.number == number:
                number = each.heir
        return self.numbers.index(number) if number in self.numbers else None

    def with_rows(self, start: int, stop: int, rows: Sequence[Row]) -> "Sheet":
        """The sheet with `rows` in place of those from `start` to before `stop`."""
        return self._replace(rows=(*self.rows[:start], *rows, *self.rows[stop:]))

    def with_more_chips(self, chips: Sequence[int]) -> "Sheet":
        return self._replace(chips=added_up(self.chips, chips)) if any(chips) else self

    def renumbered(self, names: Sequence[str], new: Mapping[int, int]) -> "Sheet":
        """On another roster, where `new` says who each player is. Two may be one; one with no record may be missing."""

        def moved(players: Sequence[int]) -> tuple[int, ...]:
            return tuple(new[player] for player in players)

        chips = [0] * len(names)
        for player, balance in enumerate(self.chips):
            if balance:
                chips[new[player]] += balance
        seating = self.seating and self.seating._replace(
            present=tuple(sorted({new[player] for player in self.seating.present if player in new})),
            rounds=tuple(tuple(map(moved, tables)) for tables in self.seating.rounds),
        )
        return self._replace(
            names=tuple(names),
            rows=tuple(row._replace(players=moved(row.players)) for row in self.rows),
            chips=tuple(chips) if any(chips) else (),
            adjustments=tuple(each._replace(player=new[each.player]) for each in self.adjustments),
            seating=seating,
        )

    def without_player(self, player: int, heir: int | None = None) -> "Sheet":
        """Takes off a player who has nothing recorded, or gives all that they have to `heir`."""
        if heir is None and player in self.recorded:
            raise impossible("player_has_games", name=self.names[player])
        kept = [each for each in range(len(self.names)) if each != player]
        new = {old: number for number, old in enumerate(kept)}
        if heir is not None:
            together = [row.players for row in self.rows]
            together += [sum(tables, ()) for tables in self.seating.rounds] if self.seating else []
            if heir == player or any(player in players and heir in players for players in together):
                raise impossible("players_have_met", name=self.names[player], other=self.names[heir])
            new[player] = new[heir]
        gone = Gone(self.numbers[player], 0 if heir is None else self.numbers[heir])
        return self.renumbered([self.names[each] for each in kept], new)._replace(gone=(*self.gone, gone))


def added_up(chips: Sequence[int], more: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(sum, zip_longest(chips, more, fillvalue=0)))


def name_key(name: str) -> str:
    """Equal for two ways of typing one name: width, case and spaces do not count."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


def check_sheet(sheet: Sheet) -> None:
    """Refuses what is no sheet under any rules. Whether a row adds up is for `fault_in`."""
    if len(sheet.names) > MOST_PLAYERS:
        raise invalid("too_many_players", "p", most=MOST_PLAYERS)
    if len(sheet.rows) > MOST_GAMES:
        raise invalid("too_many_games", "g", most=MOST_GAMES)
    seen = set()
    for name in sheet.names:
        if (key := name_key(name)) in seen:
            raise invalid("name_taken", "p", name=name)
        seen.add(key)
    for number, row in enumerate(sheet.rows, 1):
        if max(row.players) >= len(sheet.names):
            raise impossible("player_not_listed", "g", number=number, player=max(row.players) + 1)
    if len(sheet.chips) > len(sheet.names):
        raise impossible("chips_without_player", "chips")
    if any(abs(count) > MOST_CHIPS for count in sheet.chips):
        raise invalid("bad_chips", "chips", most=MOST_CHIPS)
    if gap := sum(sheet.chips):
        raise impossible("chips_over" if gap > 0 else "chips_short", "chips", gap=abs(gap))
    if len(sheet.adjustments) > MOST_ADJUSTMENTS:
        raise invalid("too_many_adjustments", "adj", most=MOST_ADJUSTMENTS)
    if len(sheet.gone) > MOST_GONE:
        raise invalid("sheet_full", "gone")
    if any(each.player >= len(sheet.names) for each in sheet.adjustments):
        raise impossible("no_such_player", "adj")
    if sheet.seating:
        _check_seating(sheet.seating, len(sheet.names))


def _check_seating(seating: Seating, players: int) -> None:
    for seated in (seating.present, *(sum(tables, ()) for tables in seating.rounds)):
        if max(seated, default=0) >= players:
            raise impossible("no_such_player", "seats")
        if len(set(seated)) < len(seated):
            raise impossible("player_seated_twice", "seats")
