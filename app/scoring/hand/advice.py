"""What to tell a player whose hand has not won: how far it is, what to discard, and what would give it a yaku."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from app.scoring.hand.legality import check, under_rules
from app.scoring.hand.model import READY_SIZE, RIICHI, Hand, Situation
from app.scoring.hand.scorer import score_hand
from app.scoring.hand.shanten import READY, Outlook, choices, outlook
from app.scoring.hand.waiting import Attempt as Attempt
from app.scoring.hand.waiting import Waiting, waiting_on, won_by
from app.scoring.hand.waiting import WaitValue as WaitValue
from app.scoring.refusal import Code, Refusal
from app.scoring.rules import Rules
from app.scoring.tiles import KIND, RED_OF, Tile, in_order


class Prospect(NamedTuple):
    """Thirteen tiles, and where they can go."""

    hand: Hand
    outlook: Outlook
    waits: tuple[Waiting, ...]

    def furiten(self, discarded: Iterable[Tile]) -> tuple[Tile, ...]:
        """The waits among the tiles discarded or passed. One of them bars a ron on every wait."""
        kinds = {KIND[tile] for tile in discarded}
        return tuple(waiting.kind for waiting in self.waits if waiting.kind in kinds)


class Cut(NamedTuple):
    tile: Tile  # a red five only where there is no plain one to let go
    prospect: Prospect


class Cuts(NamedTuple):
    """Fourteen tiles, and what each discard leaves."""

    shanten: int
    best_first: tuple[Cut, ...]


class Remedy(NamedTuple):
    change: str  # riichi, tsumo or kuitan
    attempt: Attempt


def tiles_in_view(hand: Hand, situation: Situation, rules: Rules) -> tuple[Tile, ...]:
    """The tiles shown outside a hand of thirteen or fourteen. Raises Refusal unless it is one, and legal."""
    ways = [situation] if hand.win is not None else [won_by(situation, tsumo) for tsumo in (False, True)]
    for way in ways:
        counted, _ = under_rules(hand, way, rules)
        check(hand, counted, rules)
    if hand.size < READY_SIZE:
        raise Refusal(Code.INCOMPLETE, "tiles_missing", "hand", count=READY_SIZE - hand.size + (hand.win is None))
    return counted.shown


def prospect(hand: Hand, situation: Situation, rules: Rules) -> Prospect:
    """For thirteen tiles."""
    found = outlook(hand, rules.players, tiles_in_view(hand, situation, rules))
    return Prospect(hand, found, waiting_on(hand, found, situation, rules))


def cuts(hand: Hand, situation: Situation, rules: Rules) -> Cuts:
    """For fourteen tiles."""
    shanten, discards = choices(hand, rules.players, tiles_in_view(hand, situation, rules))
    held = in_order(hand.unmelded)
    found = []
    for kind, after in discards:
        tile = kind if kind in held else RED_OF[kind]
        place = held.index(tile)
        rest = Hand(held[:place] + held[place + 1 :], hand.melds)
        waits = waiting_on(rest, after, situation, rules, tile) if after.shanten == READY else ()
        found.append(Cut(tile, Prospect(rest, after, waits)))
    return Cuts(shanten, tuple(sorted(found, key=_merit)))


def waits(hand: Hand, situation: Situation, rules: Rules) -> tuple[WaitValue, ...]:
    """Only the waits that can be won on just as the situation says. Raises Refusal where there is none."""
    values = [waiting.values[0] for waiting in prospect(hand, situation, rules).waits if waiting.values]
    if possible := [value for value in values if not value.ron.set_aside and not value.tsumo.set_aside]:
        return tuple(possible)
    if values:
        raise (values[-1].ron.set_aside + values[-1].tsumo.set_aside)[0]
    raise Refusal(Code.NOT_WINNING, "not_ready", "hand")


def remedies(hand: Hand, situation: Situation, rules: Rules) -> tuple[Remedy, ...]:
    """The single changes that would give a complete hand without a yaku one."""
    changes = (
        ("riichi", situation._replace(riichi=RIICHI), rules),
        ("tsumo", won_by(situation, tsumo=True), rules),
        ("kuitan", situation, replace(rules, kuitan=True)),
    )
    found = []
    for name, changed, changed_rules in changes:
        try:
            found.append(Remedy(name, Attempt(hand, changed, score_hand(hand, changed, changed_rules))))
        except Refusal:
            continue
    return tuple(found)


def _merit(cut: Cut) -> tuple[int, bool, int, int]:
    """Lower is better. Among ready hands, one that can never win comes last, and level ones go by what they pay."""
    _, after, waits = cut.prospect
    worth = sum(waiting.left * sum(waiting.values[0].pays) for waiting in waits if waiting.values)
    return after.shanten, not worth, -after.total, -worth
