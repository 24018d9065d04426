"""The table during a hand that may be the last, and where a win would leave it."""

from collections.abc import Callable
from operator import add
from typing import NamedTuple

from app.game.course import Length, ending_after
from app.game.play import Step
from app.game.record import Outcome, Record, State
from app.game.results import places
from app.scoring.payment import Win, deltas, holder_of, pay
from app.scoring.rules import Rules
from app.scoring.value import Value


class Table(NamedTuple):
    state: State  # with this hand's riichi sticks on it
    length: Length
    rules: Rules
    riichi: tuple[int, ...] = ()
    wareme: int | None = None

    def opponents(self, player: int) -> list[int]:
        return [other for other in range(self.rules.players) if other != player]

    def win_by(self, winner: int, discarder: int | None) -> Win:
        state = self.state
        holder = holder_of(self.wareme, winner=winner, dealer=state.dealer, discarder=discarder)
        dealer, tsumo = winner == state.dealer, discarder is None
        return Win(dealer=dealer, tsumo=tsumo, honba=state.honba, sticks=state.sticks, wareme=holder)

    def scores_after(self, winner: int, discarder: int | None) -> Callable[[Value], tuple[int, ...]]:
        """For each value of such a win, without playing the whole hand: a board asks for some two hundred."""
        rules, before, dealer, wareme = self.rules, self.state.scores, self.state.dealer, self.wareme
        win = self.win_by(winner, discarder)

        def scores(value: Value) -> tuple[int, ...]:
            payment = pay(value, win, rules)
            changes = deltas(payment, rules.players, winner=winner, dealer=dealer, discarder=discarder, wareme=wareme)
            return tuple(map(add, before, changes))

        return scores

    def is_ended_by(self, winner: int, scores: tuple[int, ...]) -> bool:
        before = self.state
        after = before._replace(scores=scores, turn=before.turn + (winner != before.dealer))
        return ending_after(Step(before, Record(Outcome.RON), after), self.length, self.rules) is not None

    def goes_on_after(self, winner: int, scores: tuple[int, ...]) -> bool:
        """Whether an extra hand follows a non-dealer's win, because everyone is short of the target score."""
        may_go_on = self.rules.extra_wind and max(scores) < self.rules.goal and winner != self.state.dealer
        return may_go_on and not self.is_ended_by(winner, scores)

    def sure_place(self, player: int, scores: tuple[int, ...]) -> int:
        """A shared place is not yet won."""
        own = scores[player]
        if scores.count(own) == 1:
            return len(scores) - sorted(scores).index(own)
        ranks = places(scores, self.rules)
        return ranks[player] + ranks.count(ranks[player]) - 1
