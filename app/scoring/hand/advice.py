"""What to tell a player whose hand has not won: its waits, or what would give it a yaku."""

from dataclasses import replace
from typing import NamedTuple

from app.scoring.hand.legality import check, under_rules
from app.scoring.hand.model import READY_SIZE, RON_EVENTS, TSUMO_EVENTS, Hand, Situation
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.hand.splits import is_complete
from app.scoring.refusal import Code, Refusal
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import KIND, KINDS, RED_OF, Tile


class Attempt(NamedTuple):
    hand: Hand
    situation: Situation
    result: HandScore | None  # None without a yaku


class WaitValue(NamedTuple):
    tile: Tile
    ron: Attempt
    tsumo: Attempt


class Remedy(NamedTuple):
    change: str  # riichi, tsumo or kuitan
    attempt: Attempt


def winning_kinds(hand: Hand) -> list[Tile]:
    """The kinds of tile that complete the shape of a 13-tile hand, whether or not any is left."""
    counts = bytearray(KINDS)
    for tile in hand.concealed:
        counts[KIND[tile]] += 1
    found = []
    for kind in range(KINDS):
        counts[kind] += 1
        if is_complete(bytes(counts)):
            found.append(kind)
        counts[kind] -= 1
    return found


def waits(hand: Hand, situation: Situation, rules: Rules) -> tuple[WaitValue, ...]:
    """Every tile that can still complete the hand, with its worth by ron and by tsumo."""
    by_ron, by_tsumo = _won_by(situation, tsumo=False), _won_by(situation, tsumo=True)
    for each in (by_ron, by_tsumo):
        check(hand, under_rules(hand, each, rules)[0], rules)
    if hand.size < READY_SIZE:
        raise Refusal(Code.INCOMPLETE, "tiles_missing", "hand", count=READY_SIZE + 1 - hand.size)
    found = []
    mistake = None
    for kind in winning_kinds(hand):
        only_red_left = rules.aka == RedFives.ONE_A_SUIT and kind in RED_OF and hand.tiles.count(kind) == 3
        tile = RED_OF[kind] if only_red_left else kind
        won = hand._replace(win=tile)
        try:
            found.append(WaitValue(tile, _attempt(won, by_ron, rules), _attempt(won, by_tsumo, rules)))
        except Refusal as refusal:
            # A tile with no copy left is simply no wait, and neither is one that could not be robbed.
            if refusal.reason not in ("fifth_copy", "second_red_five"):
                mistake = refusal
    if not found:
        raise mistake or Refusal(Code.NOT_WINNING, "not_ready", "hand")
    return tuple(found)


def remedies(hand: Hand, situation: Situation, rules: Rules) -> tuple[Remedy, ...]:
    """The single changes that would give a complete hand without a yaku one."""
    changes = [("tsumo", _won_by(situation, tsumo=True), rules), ("kuitan", situation, replace(rules, kuitan=True))]
    if hand.closed:
        changes.insert(0, ("riichi", situation._replace(riichi=1), rules))
    found = []
    for name, changed, changed_rules in changes:
        try:
            found.append(Remedy(name, Attempt(hand, changed, score_hand(hand, changed, changed_rules))))
        except Refusal:
            continue
    return tuple(found)


def _won_by(situation: Situation, tsumo: bool) -> Situation:
    return situation._replace(tsumo=tsumo, events=situation.events - (RON_EVENTS if tsumo else TSUMO_EVENTS))


def _attempt(hand: Hand, situation: Situation, rules: Rules) -> Attempt:
    try:
        return Attempt(hand, situation, score_hand(hand, situation, rules))
    except Refusal as refusal:
        if refusal.code != Code.NO_YAKU:
            raise
        return Attempt(hand, situation, None)
