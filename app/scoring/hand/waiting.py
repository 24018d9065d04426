"""The waits of a ready hand: every one of them, with its copies left and what it would pay."""

from enum import StrEnum
from typing import NamedTuple

from app.scoring.hand.model import RIICHI, RON_EVENTS, TSUMO_EVENTS, Event, Hand, Situation
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.hand.shanten import READY, Outlook, Useful
from app.scoring.hand.splits import groupings
from app.scoring.refusal import Code, Refusal
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import COPIES, RED_OF, Tile, count_kinds


class Attempt(NamedTuple):
    hand: Hand
    situation: Situation
    result: HandScore | None  # None without a yaku
    set_aside: tuple[Refusal, ...] = ()  # conditions that cannot hold for this tile, so it is scored without them
    no_score: Refusal | None = None  # no yaku, or too few for the table


class WaitValue(NamedTuple):
    tile: Tile
    ron: Attempt
    tsumo: Attempt
    riichi: Attempt | None = None  # the ron after a riichi, for a closed hand that has no yaku without one

    @property
    def pays(self) -> tuple[int, int]:
        """By ron, then by tsumo."""
        ron, tsumo = (each.result.score.payment.points if each.result else 0 for each in (self.ron, self.tsumo))
        return ron, tsumo


class Gone(StrEnum):
    """Where the four copies of a wait are."""

    IN_VIEW = "in_view"  # not all in the hand, so it is still tenpai under every rule set
    MELDED = "melded"  # all in the hand, some in its melds
    CONCEALED = "concealed"


class Waiting(NamedTuple):
    kind: Tile
    left: int
    values: tuple[WaitValue, ...] = ()  # the plain tile's, then the red five's where it differs
    gone: Gone | None = None


def waiting_on(
    hand: Hand, outlook: Outlook, situation: Situation, rules: Rules, discard: Tile | None = None
) -> tuple[Waiting, ...]:
    """Every kind that completes the shape of thirteen legal tiles, even as a fifth copy."""
    found = [Waiting(kind, left=0, gone=Gone.CONCEALED) for kind in _fifth_copies(hand)]
    if outlook.shanten == READY:
        held = count_kinds(hand.tiles)
        for kind in outlook.gone:
            found.append(Waiting(kind, left=0, gone=Gone.MELDED if held[kind] == COPIES else Gone.IN_VIEW))
        for useful in outlook.useful:
            values = [_value(hand, tile, situation, rules) for tile in _faces(useful, hand, situation, rules, discard)]
            differ = len({value.pays for value in values}) > 1
            found.append(Waiting(useful.tile, useful.left, tuple(values if differ else values[:1])))
    return tuple(sorted(found, key=lambda waiting: waiting.kind))


def fifth_copy_only(waits: tuple[Waiting, ...]) -> Gone | None:
    """Where the hand waits only on tiles that it holds all four of, which rule sets judge differently."""
    gone = {waiting.gone for waiting in waits}
    if not gone or not gone <= {Gone.MELDED, Gone.CONCEALED}:
        return None
    return Gone.MELDED if Gone.MELDED in gone else Gone.CONCEALED


def won_by(situation: Situation, tsumo: bool) -> Situation:
    return situation._replace(tsumo=tsumo, events=situation.events - (RON_EVENTS if tsumo else TSUMO_EVENTS))


def attempt(hand: Hand, situation: Situation, rules: Rules) -> Attempt:
    """Scores a complete hand, setting aside an event or a liable player that this winning tile rules out."""
    try:
        return Attempt(hand, situation, score_hand(hand, situation, rules))
    except Refusal as refusal:
        if refusal.code is Code.NO_YAKU:
            return Attempt(hand, situation, result=None, no_score=refusal)
        if refusal.field == "pao" and situation.liable is not None:
            without = situation._replace(liable=None)
        elif refusal.field in situation.events:
            without = situation._replace(events=situation.events - {Event(refusal.field)})
        else:
            raise
        again = attempt(hand, without, rules)
        return again._replace(set_aside=(refusal, *again.set_aside))


def _fifth_copies(hand: Hand) -> list[Tile]:
    """The shanten leaves these out, since no plan may need them."""
    fours = [kind for kind, count in enumerate(count_kinds(hand.concealed)) if count == COPIES]
    return [kind for kind in fours if groupings(count_kinds((*hand.concealed, kind)), hand.melds)]


def _faces(useful: Useful, hand: Hand, situation: Situation, rules: Rules, discard: Tile | None) -> list[Tile]:
    """The tiles that can still come as this kind: the plain one, the red five, or both."""
    plain, red = useful.tile, RED_OF.get(useful.tile)
    if red is None or rules.aka is RedFives.NONE:
        return [plain]
    if rules.aka is RedFives.ANY:
        return [plain, red]
    own = (*hand.tiles, discard)
    if red in own or red in situation.shown:
        return [plain]
    return [red] if own.count(plain) == COPIES - 1 else [plain, red]


def _value(hand: Hand, tile: Tile, situation: Situation, rules: Rules) -> WaitValue:
    won = hand._replace(win=tile)
    ron, tsumo = (attempt(won, won_by(situation, tsumo=each), rules) for each in (False, True))
    if ron.result or not hand.closed:
        return WaitValue(tile, ron, tsumo)
    return WaitValue(tile, ron, tsumo, riichi=attempt(won, ron.situation._replace(riichi=RIICHI), rules))
