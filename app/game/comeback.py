"""In the last hand: the win that lifts each player to each higher place."""

from bisect import bisect_left
from operator import add
from typing import NamedTuple

from app.game.calls import Offer, offers
from app.game.course import Length, ending_after
from app.game.play import play
from app.game.record import Outcome, Record, State, Winner
from app.game.results import places
from app.scoring.payment import Win, deltas, pay
from app.scoring.rules import Rules


class Way(NamedTuple):
    discarder: int | None  # None for tsumo
    likely: Offer | None = None  # the cheapest with ordinary fu; None where no hand is enough
    rare: Offer | None = None  # a cheaper one with unusual fu
    any_win: bool = False
    goes_on: bool = False  # `likely` leaves everyone short of the target score, so an extra hand follows


class Comeback(NamedTuple):
    player: int
    place: int
    ways: tuple[Way, ...]


def comebacks(state: State, length: Length, rules: Rules) -> tuple[Comeback, ...]:
    """Each player's, from the next place up. The leader's is to stay first."""
    found = []
    for player in range(rules.players):
        sources = [None, *(other for other in range(rules.players) if other != player)]
        next_up = max(_sure_place(state.scores, player, rules) - 1, 1)
        for place in range(next_up, 0, -1):
            attempt = _Attempt(state=state, length=length, rules=rules, player=player, place=place)
            found.append(Comeback(player, place, tuple(attempt.way(source) for source in sources)))
    return tuple(found)


class _Attempt(NamedTuple):
    state: State
    length: Length
    rules: Rules
    player: int
    place: int

    def way(self, discarder: int | None) -> Way:
        is_dealer = self.player == self.state.dealer
        every = offers(Win(dealer=is_dealer, tsumo=discarder is None), self.rules)
        enough = every[bisect_left(every, True, key=lambda offer: self._is_enough(offer, discarder)) :]
        if not enough:
            return Way(discarder)
        likely = next((offer for offer in enough if offer.is_usual), enough[0])
        is_short = max(self._scores_after(likely, discarder)) < self.rules.goal
        may_go_on = self.rules.extra_wind and is_short and not is_dealer
        return Way(
            discarder=discarder,
            likely=likely,
            rare=None if likely is enough[0] else enough[0],
            any_win=len(enough) == len(every),
            goes_on=may_go_on and not self._ends_game(likely, discarder),
        )

    def _is_enough(self, offer: Offer, discarder: int | None) -> bool:
        scores = self._scores_after(offer, discarder)
        if _sure_place(scores, self.player, self.rules) > self.place:
            return False
        # Where the rules have a target score, first place is not won until the game can end.
        return self.place > 1 or scores[self.player] >= self.rules.goal or self._ends_game(offer, discarder)

    def _scores_after(self, offer: Offer, discarder: int | None) -> tuple[int, ...]:
        """Without playing the whole hand, since a board asks for over a hundred of these."""
        state, rules = self.state, self.rules
        win = offer.cell.payment.win._replace(honba=state.honba, sticks=state.sticks)
        payment = pay(offer.cell.value, win, rules)
        changes = deltas(payment, rules.players, winner=self.player, dealer=state.dealer, discarder=discarder)
        return tuple(map(add, state.scores, changes))

    def _ends_game(self, offer: Offer, discarder: int | None) -> bool:
        outcome = Outcome.TSUMO if discarder is None else Outcome.RON
        step = play(self.state, Record(outcome, (Winner(self.player, offer.call),), discarder), self.rules)
        return ending_after(step, self.length, self.rules) is not None


def _sure_place(scores: tuple[int, ...], player: int, rules: Rules) -> int:
    """A shared place is not yet won."""
    ranks = places(scores, rules)
    return ranks[player] + ranks.count(ranks[player]) - 1
