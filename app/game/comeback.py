"""In the last hand: the cheapest win that lifts each player to each higher place."""

from bisect import bisect_left
from typing import NamedTuple

from app.game.play import Payout, collect
from app.game.record import State, Winner
from app.game.results import places
from app.scoring.payment import Win
from app.scoring.rules import Rules
from app.scoring.table import Cell, real_values

_USUAL_FU = 50


class Way(NamedTuple):
    discarder: int | None  # None for tsumo
    payout: Payout | None  # None where no hand is enough
    usual: Payout | None  # the cheapest that needs no more fu than hands usually have


class Comeback(NamedTuple):
    player: int
    place: int
    ways: tuple[Way, ...]


def comebacks(state: State, rules: Rules) -> tuple[Comeback, ...]:
    found = []
    for player in range(rules.players):
        sources = [None, *(other for other in range(rules.players) if other != player)]
        for place in range(1, _sure_place(state.scores, player, rules)):
            ways = tuple(_cheapest(state, player, source, place, rules) for source in sources)
            found.append(Comeback(player, place, ways))
    return tuple(found)


def _sure_place(scores: tuple[int, ...], player: int, rules: Rules) -> int:
    """A shared place is not yet won."""
    ranks = places(scores, rules)
    return ranks[player] + ranks.count(ranks[player]) - 1


def _cheapest(state: State, player: int, discarder: int | None, place: int, rules: Rules) -> Way:
    def payout(cell: Cell) -> Payout:
        winner = Winner(player, cell.value.han, cell.value.fu, cell.value.yakuman)
        return collect(state, winner, discarder, state.honba, state.sticks, rules)

    def is_enough(cell: Cell) -> bool:
        scores = tuple(map(sum, zip(state.scores, payout(cell).changes, strict=True)))
        return _sure_place(scores, player, rules) <= place

    values = real_values(Win(player == state.dealer, discarder is None), rules)
    enough = values[bisect_left(values, True, key=is_enough) :]
    if not enough:
        return Way(discarder, None, None)
    usual = next(cell for cell in enough if (cell.value.fu or 0) <= _USUAL_FU)
    return Way(discarder, payout(enough[0]), payout(usual))
