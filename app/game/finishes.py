"""In the last hand: the place in which each wait of a ready hand would leave its player."""

from collections.abc import Iterator
from typing import NamedTuple

from app.game.table import Table
from app.scoring.hand.advice import prospect
from app.scoring.hand.model import KANS, RIICHI, Event, Hand, Situation
from app.scoring.hand.scorer import HandScore
from app.scoring.hand.waiting import attempt, won_by
from app.scoring.payment import STICK
from app.scoring.tiles import KIND, Tile, count_kinds

Kinds = tuple[Tile, ...]


class Lift(NamedTuple):
    ura: int  # the fewest ura dora that are enough
    place: int
    goes_on: bool = False


class Finish(NamedTuple):
    discarder: int | None  # None for tsumo
    result: HandScore | None = None  # None where the tile cannot be won on
    is_furiten: bool = False
    place: int = 0
    goes_on: bool = False
    lifts: tuple[Lift, ...] = ()


class Line(NamedTuple):
    tile: Tile
    is_riichi: bool
    finishes: tuple[Finish, ...]  # by tsumo, then off each opponent


def finishes(table: Table, player: int, hand: Hand, situation: Situation, furiten: Kinds = ()) -> tuple[Line, ...]:
    """`hand` has thirteen tiles. Without a riichi on the table, a closed hand gets a line for each choice."""
    state = table.state
    situation = situation._replace(seat=state.seat(player), round=state.wind, honba=state.honba, ura=())
    lines = []
    for riichi in _riichi_choices(table, player, hand, situation):
        events = situation.events if riichi else situation.events - {Event.IPPATSU}
        declared = situation._replace(riichi=riichi, events=events)
        waits = prospect(hand, declared, table.rules).waits
        is_furiten = any(wait.kind in furiten for wait in waits)
        for wait in waits:
            for value in wait.values:
                won = hand._replace(win=value.tile)
                by_tsumo = _finish(table, player, None, won, declared)
                by_ron = [
                    Finish(other, is_furiten=True) if is_furiten else _finish(table, player, other, won, declared)
                    for other in table.opponents(player)
                ]
                lines.append(Line(value.tile, bool(riichi), (by_tsumo, *by_ron)))
    return tuple(sorted(lines, key=lambda line: (KIND[line.tile], line.tile)))


def _riichi_choices(table: Table, player: int, hand: Hand, situation: Situation) -> tuple[int, ...]:
    """A new riichi's stick comes back with the win, so it changes no score."""
    if not hand.closed:
        return (0,)
    declared = situation.riichi or RIICHI
    if player in table.riichi:
        return (declared,)
    cannot_pay = table.rules.bust and table.state.scores[player] < STICK
    return (0,) if cannot_pay else (0, declared)


def _finish(table: Table, player: int, discarder: int | None, hand: Hand, situation: Situation) -> Finish:
    tried = attempt(hand, won_by(situation, tsumo=discarder is None), table.rules)
    if not tried.result:
        return Finish(discarder)

    def outcome(result: HandScore) -> tuple[int, bool]:
        """Lower is better: a place that ends the game beats the same one with another hand to play."""
        scores = table.scores_after(player, discarder)(result.score.value)
        return table.sure_place(player, scores), table.goes_on_after(player, scores)

    place, goes_on = best = outcome(tried.result)
    lifts = []
    for ura, result in _with_ura(table, tried.result, hand) if place > 1 or goes_on else ():
        if (lifted := outcome(result)) < best:
            best = lifted
            lifts.append(Lift(ura, *lifted))
    return Finish(discarder=discarder, result=tried.result, place=place, goes_on=goes_on, lifts=tuple(lifts))


def _with_ura(table: Table, plain: HandScore, hand: Hand) -> Iterator[tuple[int, HandScore]]:
    """The win with each number of ura dora that its tiles could have. Another reading may then pay most."""
    situation = plain.situation
    if not (situation.riichi and table.rules.use_ura):
        return
    indicators = max(len(situation.dora), 1 + sum(meld.kind in KANS for meld in hand.melds))
    most = indicators * max(*count_kinds(hand.tiles), situation.kita)
    dora = sum(each.han for each in plain.score.yaku if each.id == "dora")
    for ura in range(1, most + 1):
        if result := attempt(hand, situation._replace(dora=(), dora_count=dora + ura), table.rules).result:
            yield ura, result
