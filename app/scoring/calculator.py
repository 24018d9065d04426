"""A score from han and fu, where the fu is given or counted from a description of the sets."""

from typing import NamedTuple

from app.scoring.fu import SEVEN_PAIRS, FuCount, PairKind, SetKind, Wait, count_fu
from app.scoring.hand.yaku import Han
from app.scoring.payment import Payment, Win, pay
from app.scoring.refusal import Code, Refusal, impossible
from app.scoring.rules import Rules
from app.scoring.value import FIXED_FU, Size, Value, value_for


class Score(NamedTuple):
    value: Value
    payment: Payment
    fu_count: FuCount | None = None
    yaku: tuple[Han, ...] = ()


class Shape(NamedTuple):
    """A hand as the fu counter sees it."""

    sets: tuple[SetKind, ...] = (SetKind.RUN,) * 4
    pair: PairKind = PairKind.PLAIN
    wait: Wait = Wait.RYANMEN
    ron_set: int | None = None  # from 0
    seven_pairs: bool = False


class Conditions(NamedTuple):
    fu: int | Shape = FIXED_FU
    han: int = 0
    yakuman: int = 0  # where it is not 0, han and fu are unused
    win: Win = Win()

    @property
    def size(self) -> Size:
        return Size(yakuman=self.yakuman) if self.yakuman else Size(han=self.han)


def calculate(conditions: Conditions, rules: Rules) -> Score:
    fu, win, count = conditions.fu, conditions.win, None
    if isinstance(fu, Shape):
        count = None if conditions.yakuman else count_shape(fu, win.tsumo, rules)
        fu = count.fu if count else FIXED_FU
    value = value_for(conditions.size, fu, rules)
    return Score(value=value, payment=pay(value, win, rules), fu_count=count)


def with_more_han(score: Score, rules: Rules) -> tuple[Score, ...]:
    """The same win with one and two more han; nothing for a true yakuman."""
    han, fu = score.value.han, score.value.fu
    if fu is None:
        return ()
    win = score.payment.win
    return tuple(calculate(Conditions(fu=fu, han=han + more, win=win), rules) for more in (1, 2))


def count_shape(shape: Shape, tsumo: bool, rules: Rules) -> FuCount:
    if shape.seven_pairs:
        return SEVEN_PAIRS
    triplets = [index for index, kind in enumerate(shape.sets) if kind in (SetKind.ANKO, SetKind.ANKO19)]
    if shape.wait is Wait.SHANPON and not triplets:
        raise impossible("wait_needs_triplet", "wait")
    if shape.wait not in (Wait.SHANPON, Wait.TANKI) and SetKind.RUN not in shape.sets:
        raise impossible("wait_needs_run", "wait")

    def count(ron_set: int | None) -> FuCount:
        return count_fu(shape.sets, shape.pair, shape.wait, tsumo, ron_set, rules.double_wind)

    if tsumo or shape.wait is not Wait.SHANPON:
        return count(None)
    if shape.ron_set is not None:
        if shape.ron_set not in triplets:
            raise impossible("ron_set_not_triplet", "ron_set")
        return count(shape.ron_set)
    counts = [count(index) for index in triplets]
    if len({each.fu for each in counts}) > 1:
        raise Refusal(Code.INCOMPLETE, "ron_set_needed", "ron_set")
    return counts[0]
