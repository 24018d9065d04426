"""What there is in a win for a rule to bear on. It tells the comparison which rules it need not try."""

from typing import NamedTuple

from app.scoring.families import SIMPLES
from app.scoring.hand.model import Hand, Situation
from app.scoring.payment import Win
from app.scoring.tiles import COPIES, FIVES, count_red_fives, kinds_of
from app.scoring.value import KIRIAGE_BASE, YAKUMAN_HAN, Value


class Played(NamedTuple):
    win: Win
    values: tuple[Value, ...] = ()  # of every reading that has a yaku
    double_wind: bool = False  # the value may rest on a pair of the seat and round wind
    hand: Hand = Hand(())  # empty where only han and fu are known
    situation: Situation = Situation()  # as it was entered, before any rules left something out

    def just_under_mangan(self) -> bool:
        return any(value.formula == KIRIAGE_BASE for value in self.values)

    def thirteen_han(self) -> bool:
        return any(value.han >= YAKUMAN_HAN for value in self.values)

    def yakuman(self) -> bool:
        """Liability counts too, since a hand may be refused for the yakuman that the rules keep."""
        return self.liability() or any(value.yakuman for value in self.values)

    def liability(self) -> bool:
        return self.situation.liable is not None

    def fives(self) -> bool:
        """A red five, or four plain ones, of which a set with red fives has only three."""
        held = self.hand.tiles
        return count_red_fives(held + self.situation.shown) > 0 or any(held.count(five) == COPIES for five in FIVES)

    def open_tanyao(self) -> bool:
        return not self.hand.closed and SIMPLES.issuperset(kinds_of(self.hand.tiles))

    def kan_indicators(self) -> bool:
        return len(self.situation.dora) > 1 or len(self.situation.ura) > 1
