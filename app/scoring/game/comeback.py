"""In the last hand: the cheapest win that lifts each player to each higher place."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from app.scoring.game.play import Payout, collect
from app.scoring.game.record import State, Winner
from app.scoring.game.results import places
from app.scoring.payment import Win, pay
from app.scoring.rules import Rules
from app.scoring.value import FU_STEPS, LIMIT_HAN, MANGAN_HAN, why_no_hand


class Way(NamedTuple):
    discarder: int | None  # None for tsumo
    payout: Payout | None  # None where no hand is enough


class Comeback(NamedTuple):
    player: int
    place: int
    ways: tuple[Way, ...]


def comebacks(state: State, rules: Rules) -> tuple[Comeback, ...]:
    found = []
    for player in range(rules.players):
        sources = [None, *(other for other in range(rules.players) if other != player)]
        for place in range(1, _sure_place(state.scores, player, rules)):
            ways = tuple(Way(source, _cheapest(state, player, source, place, rules)) for source in sources)
            found.append(Comeback(player, place, ways))
    return tuple(found)


@lru_cache(maxsize=256)
def real_values(dealer: bool, tsumo: bool, rules: Rules) -> tuple[Winner, ...]:
    """One hand for each payment that can occur, cheapest first."""
    # Of the values that pay alike, the first listed is kept, so the ordinary ones lead.
    candidates = [Winner(0, han) for han in LIMIT_HAN.values() if han < 13]
    candidates += [Winner(0, yakuman=multiple + 1) for multiple in range(rules.most_yakuman)]
    candidates += [Winner(0, han, fu) for fu in (30, 40, *FU_STEPS) for han in range(1, MANGAN_HAN)]
    by_points: dict[int, Winner] = {}
    for candidate in candidates:
        value = candidate.value(rules)
        if not why_no_hand(value, tsumo, rules):
            by_points.setdefault(pay(value, Win(dealer, tsumo), rules).points, candidate)
    return tuple(by_points[points] for points in sorted(by_points))


def _sure_place(scores: tuple[int, ...], player: int, rules: Rules) -> int:
    """A shared place is not yet won."""
    ranks = places(scores, rules)
    return ranks[player] + ranks.count(ranks[player]) - 1


def _cheapest(state: State, player: int, discarder: int | None, place: int, rules: Rules) -> Payout | None:
    def payout(value: Winner) -> Payout:
        return collect(state, value._replace(player=player), discarder, state.honba, state.sticks, rules)

    def is_enough(value: Winner) -> bool:
        scores = tuple(map(sum, zip(state.scores, payout(value).changes, strict=True)))
        return _sure_place(scores, player, rules) <= place

    values = real_values(player == state.dealer, discarder is None, rules)
    index = bisect_left(values, True, key=is_enough)
    return payout(values[index]) if index < len(values) else None
