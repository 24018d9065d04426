"""The score sheet: a roster, the final scores of each game, and chips. Players count from 0, in the roster's order."""

import unicodedata
from collections.abc import Sequence
from itertools import permutations, zip_longest
from typing import NamedTuple

from app.game.results import Finish, settle
from app.scoring.payment import STICK
from app.scoring.refusal import Refusal, impossible, invalid
from app.scoring.rules import Rules

MOST_PLAYERS = 64
MOST_GAMES = 300
MOST_CHIPS = 9999
MOST_POINTS = 9_999_900
_MOST_UNCLAIMED_STICKS = 9  # 10,000 short is a slip of one digit


class Row(NamedTuple):
    players: tuple[int, ...]  # by seat, from the first dealer
    finish: Finish  # in which players are seats


class Sheet(NamedTuple):
    names: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    chips: tuple[int, ...] = ()  # each player's balance; those past its end have none

    @property
    def balances(self) -> tuple[int, ...]:
        return self.chips + (0,) * (len(self.names) - len(self.chips))

    @property
    def recorded(self) -> set[int]:
        """The players who have a game or chips."""
        with_chips = {player for player, count in enumerate(self.chips) if count}
        return with_chips.union(*(row.players for row in self.rows))

    def with_rows(self, start: int, stop: int, rows: Sequence[Row]) -> "Sheet":
        """The sheet with `rows` in place of those from `start` to before `stop`."""
        return self._replace(rows=(*self.rows[:start], *rows, *self.rows[stop:]))

    def with_more_chips(self, chips: Sequence[int]) -> "Sheet":
        return self._replace(chips=added_up(self.chips, chips)) if any(chips) else self

    def with_names(self, names: Sequence[str]) -> "Sheet":
        """Renames each player, and adds any more. An empty name takes off a player who has nothing recorded."""
        kept = [player for player, name in enumerate(names) if name]
        if dropped := self.recorded.difference(kept):
            raise impossible("player_has_games", name=self.names[min(dropped)])
        renumbered = {player: number for number, player in enumerate(kept)}
        return Sheet(
            names=tuple(names[player] for player in kept),
            rows=tuple(row._replace(players=tuple(renumbered[each] for each in row.players)) for row in self.rows),
            chips=tuple(self.chips[player] for player in kept if player < len(self.chips)),
        )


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


def shortfall(finish: Finish, rules: Rules) -> int:
    """The points that are missing from the table; negative where there are too many."""
    return rules.start * rules.players - sum(finish.scores) - finish.sticks * STICK


def as_sticks(points: int) -> int:
    """How many leftover riichi sticks a shortfall could be; 0 if it is not that."""
    sticks, odd = divmod(points, STICK)
    return sticks if not odd and 0 < sticks <= _MOST_UNCLAIMED_STICKS else 0


def fault_in(finish: Finish, rules: Rules) -> Refusal | None:
    """Why no game ends like this under these rules."""
    if len(finish.scores) != rules.players:
        return impossible("wrong_seat_count", "g", given=len(finish.scores), players=rules.players)
    missing = shortfall(finish, rules)
    if not missing or (as_sticks(missing) and not rules.sticks_to_first):
        return None
    reason = "scores_short" if missing > 0 else "scores_over"
    return impossible(reason, "g", gap=abs(missing), total=rules.start * rules.players)


def as_written(finish: Finish, rules: Rules) -> Finish:
    """The finish as people write it down: with its sticks given out, and nothing that the rules ignore."""
    finish = finish._replace(busts=finish.busts if rules.tobi else (), winless=finish.winless if rules.yakitori else ())
    results = settle(finish, rules)
    given_out = finish._replace(scores=tuple(result.score for result in results), sticks=0)
    # Sticks can part tied leaders or lift one over the return score, and then they must stay apart.
    if fault_in(given_out, rules) or _outcome(given_out, rules) != _outcome(finish, rules):
        return finish
    return given_out


def unexplained_busts(finish: Finish, rules: Rules) -> list[int]:
    """The seats that owe tobi, where the row does not say to whom."""
    known = dict(finish.busts)
    return [seat for seat, score in enumerate(finish.scores) if rules.tobi and score < 0 and seat not in known]


def reseated(row: Row, order: Sequence[int]) -> Row:
    """The same game, with the player of seat `order[0]` as the first dealer, and so on."""
    finish, new_seat = row.finish, {old: new for new, old in enumerate(order)}
    busts = ((new_seat[loser], None if winner is None else new_seat[winner]) for loser, winner in finish.busts)
    return Row(
        players=tuple(row.players[seat] for seat in order),
        finish=Finish(
            scores=tuple(finish.scores[seat] for seat in order),
            sticks=finish.sticks,
            busts=tuple(sorted(busts)),
            winless=tuple(sorted(new_seat[seat] for seat in finish.winless)),
            penalties=tuple(sorted((new_seat[seat], points) for seat, points in finish.penalties)),
        ),
    )


def seatings(row: Row, rules: Rules) -> list[tuple[int, ...]]:
    """One order of the seats for each result that the game can have. There are several only after a tie."""
    scores = row.finish.scores
    by_outcome: dict[frozenset[tuple[int, tuple[int, int]]], tuple[int, ...]] = {}
    for order in permutations(range(len(scores))):
        if tuple(scores[seat] for seat in order) == scores:  # only tied players change places
            outcome = _outcome(reseated(row, order).finish, rules)
            by_outcome.setdefault(frozenset(zip(order, outcome, strict=True)), order)
    return list(by_outcome.values())


def _outcome(finish: Finish, rules: Rules) -> list[tuple[int, int]]:
    return [(result.place, result.total) for result in settle(finish, rules)]
