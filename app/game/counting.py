"""A value that was counted from tiles or sets, counted again for the win as it now stands."""

from typing import NamedTuple

from app.scoring.calculator import Conditions, Shape, calculate, count_shape
from app.scoring.chips import chips_earned
from app.scoring.hand.least_han import Least, least_han
from app.scoring.hand.model import RIICHI, RIICHI_EVENTS, RON_EVENTS, TSUMO_EVENTS, Hand, Situation
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules
from app.scoring.value import FIXED_FU, Size


class Tiles(NamedTuple):
    hand: Hand
    situation: Situation


Source = Tiles | Conditions  # as it was entered on the hand page, or on the fu counter


class Count(NamedTuple):
    size: Size
    fu: int = FIXED_FU
    chips: int = 0


def count_of(source: Source, win: Situation, rules: Rules) -> Count | None:
    """None where it has no score that way. `win` is what the game knows: tsumo, riichi, the winds and the counters."""
    if isinstance(source, Conditions):
        return _count_sets(source, win.tsumo, rules)
    result = scored(as_won(source, win._replace(liable=None)), rules)
    if result is None:
        return None
    value = result.score.value
    return Count(size=value.size, fu=value.fu or FIXED_FU, chips=sum(chips_earned(result).values()))


def as_won(tiles: Tiles, win: Situation) -> Tiles:
    """Without what needs a riichi, or the other kind of win."""
    entered = tiles.situation
    events = entered.events - (RON_EVENTS if win.tsumo else TSUMO_EVENTS)
    situation = entered._replace(
        tsumo=win.tsumo,
        seat=win.seat,
        round=win.round,
        riichi=max(entered.riichi, RIICHI) if win.riichi else 0,
        events=events if win.riichi else events - RIICHI_EVENTS,
        ura=entered.ura if win.riichi else (),
        honba=win.honba,
        sticks=win.sticks,
        discarder=win.discarder,
        liable=win.liable,
        discarder_in_riichi=entered.discarder_in_riichi if entered.discarder in (None, win.discarder) else None,
        wareme=None,
    )
    return Tiles(tiles.hand, situation)


def scored(tiles: Tiles, rules: Rules) -> HandScore | None:
    try:
        return None if tiles.hand.win is None else score_hand(tiles.hand, tiles.situation, rules)
    except Refusal:
        return None


def _count_sets(entered: Conditions, tsumo: bool, rules: Rules) -> Count | None:
    shape, was_tsumo = entered.fu, entered.win.tsumo
    try:
        value = calculate(entered, rules).value
        if tsumo == was_tsumo:
            return Count(size=value.size, fu=value.fu or FIXED_FU)
        if not isinstance(shape, Shape):
            return None
        count_shape(shape, was_tsumo, rules)  # a yakuman is taken whatever its sets say
        fu = count_shape(shape, tsumo, rules).fu
    except Refusal:
        return None
    size = _resized(value.size, least_han(shape, was_tsumo, rules), least_han(shape, tsumo, rules))
    return Count(size=size, fu=fu) if size else None


def _resized(size: Size, before: Least, after: Least) -> Size | None:
    """The sets gain or lose yaku such as menzen tsumo, and the other han stay. None where that leaves no answer."""
    if before.size.yakuman != after.size.yakuman:
        return after.size if after.size.yakuman else None
    if size.yakuman:
        return size
    han = size.han + sum(each.han for each in after.yaku) - sum(each.han for each in before.yaku)
    return Size(han=han) if han > 0 else None
