"""In the last hand: the win that lifts each player, the deal-in that each can afford, and what a draw would do."""

from bisect import bisect_left
from itertools import combinations
from typing import NamedTuple

from app.game.calls import Offer, offers
from app.game.course import ending_after
from app.game.play import play
from app.game.record import Outcome, Record
from app.game.results import places
from app.game.table import Table


class Way(NamedTuple):
    discarder: int | None  # None for tsumo
    likely: Offer | None = None  # the cheapest with ordinary fu; None where no hand is enough
    rare: Offer | None = None  # a cheaper one with unusual fu
    any_win: bool = False
    goes_on: bool = False  # `likely` leaves everyone short of the target score, so an extra hand follows


class Comeback(NamedTuple):
    place: int
    ways: tuple[Way, ...]  # by tsumo, then off each opponent


class Margin(NamedTuple):
    """The dearest deal-in to one opponent that leaves a player their place."""

    winner: int
    most: Offer | None  # None where even the cheapest loses it
    any_win: bool


class Draw(NamedTuple):
    tenpai: tuple[int, ...]
    places: tuple[int, ...]
    goes_on: bool


def comebacks(table: Table, player: int) -> tuple[Comeback, ...]:
    """From the next place up. The leader's is to stay first."""
    sources = [None, *table.opponents(player)]
    next_up = max(table.sure_place(player, table.state.scores) - 1, 1)
    return tuple(
        Comeback(place, tuple(_way(table, player, place, source) for source in sources))
        for place in range(next_up, 0, -1)
    )


def _way(table: Table, player: int, place: int, discarder: int | None) -> Way:
    scores_after = table.scores_after(player, discarder)

    def is_enough(offer: Offer) -> bool:
        scores = scores_after(offer.cell.value)
        if table.sure_place(player, scores) > place:
            return False
        # Where the rules have a target score, first place is not won until the game can end.
        return place > 1 or scores[player] >= table.rules.goal or table.is_ended_by(player, scores)

    every = offers(table.win_by(player, discarder), table.rules)
    enough = every[bisect_left(every, True, key=is_enough) :]
    if not enough:
        return Way(discarder)
    likely = next((offer for offer in enough if offer.is_usual), enough[0])
    return Way(
        discarder=discarder,
        likely=likely,
        rare=None if likely is enough[0] else enough[0],
        any_win=len(enough) == len(every),
        goes_on=table.goes_on_after(player, scores_after(likely.cell.value)),
    )


def margins(table: Table, player: int) -> tuple[Margin, ...]:
    """None for the last player, who has no place to lose."""
    place = table.sure_place(player, table.state.scores)
    if place == table.rules.players:
        return ()
    return tuple(_margin(table, player, place, winner) for winner in table.opponents(player))


def _margin(table: Table, player: int, place: int, winner: int) -> Margin:
    scores_after = table.scores_after(winner, player)

    def loses_place(offer: Offer) -> bool:
        return table.sure_place(player, scores_after(offer.cell.value)) > place

    every = offers(table.win_by(winner, player), table.rules)
    affordable = every[: bisect_left(every, True, key=loses_place)]
    return Margin(winner=winner, most=affordable[-1] if affordable else None, any_win=len(affordable) == len(every))


def draws(table: Table) -> tuple[Draw, ...]:
    """Each combination of tenpai that changes a place. Those in riichi are tenpai in all of them."""
    state, rules = table.state, table.rules
    free = [player for player in range(rules.players) if player not in table.riichi]
    now, found = places(state.scores, rules), []
    for count in range(len(free) + 1):
        for others in combinations(free, count):
            tenpai = tuple(sorted((*table.riichi, *others)))
            step = play(state, Record(Outcome.DRAW, tenpai=tenpai), rules)
            after = places(step.after.scores, rules)
            if after != now:
                found.append(Draw(tenpai, tuple(after), goes_on=ending_after(step, table.length, rules) is None))
    return tuple(found)
