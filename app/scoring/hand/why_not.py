"""Why a complete hand has no yaku, or less than its player may expect.

Most reasons change one fact of the reading and ask the yaku table again, so there is no second set of rules here.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from app.scoring.families import WINDS
from app.scoring.hand.advice import prospect
from app.scoring.hand.facts import Facts
from app.scoring.hand.legality import under_rules
from app.scoring.hand.model import CALLS, TRIPLETS, Hand, Situation
from app.scoring.hand.scorer import HandScore, Reading, readings_of
from app.scoring.hand.yaku import EVERY_YAKU, Han, find_yaku
from app.scoring.rules import Rules
from app.scoring.tiles import Tile, kinds_of

MOST_REASONS = 2


class Why(StrEnum):
    OTHER_WAIT = "other_wait"  # another tile would have had the yaku
    RON_TRIPLET = "ron_triplet"  # the triplet that a ron completed is not concealed
    RULED_OUT = "ruled_out"  # these rules allow it only in a closed hand
    NEEDS_CLOSED = "needs_closed"
    LESS_WHEN_OPEN = "less_when_open"
    GUEST_WIND = "guest_wind"
    ONLY_A_PAIR = "only_a_pair"  # of a value tile
    NOT_SIMPLE = "not_simple"  # one group breaks tanyao
    # What broke pinfu
    TRIPLET = "triplet"
    VALUE_PAIR = "value_pair"
    WAIT = "wait"


class Reason(NamedTuple):
    why: Why
    yaku: str  # the one that was missed or reduced
    tiles: tuple[Tile, ...]  # those to blame
    instead: tuple[Tile, ...] = ()  # the waits that would have won
    wait: str = ""


def why_no_yaku(hand: Hand, situation: Situation, rules: Rules) -> tuple[Reason, ...]:
    """For a complete, legal hand without a yaku."""
    counted, _ = under_rules(hand, situation, rules)
    # The reading with the fewest fu is the nearest to pinfu, and the others differ from it only in that.
    reading = min(readings_of(hand, counted, rules), key=lambda each: each.fu_count.raw if each.fu_count else 0)
    facts = reading.facts
    reasons = (
        *_other_wait(hand, counted, rules),
        *_ron_triplet(facts),
        *_calls(facts),
        *_guest_winds(facts),
        *_pinfu(reading, most_faults=MOST_REASONS),
        *_only_a_pair(facts),
        *_not_simple(facts),
    )
    # Where another wait had the yaku, that says it all.
    answered = {reason.yaku for reason in reasons if reason.why is Why.OTHER_WAIT}
    return tuple([each for each in reasons if each.instead or each.yaku not in answered][:MOST_REASONS])


def why_not_more(result: HandScore) -> tuple[Reason, ...]:
    """For a hand that won."""
    reading = result.readings[0]
    facts = reading.facts
    if result.score.value.yakuman:
        return ()
    reasons = (*_ron_triplet(facts), *_calls(facts), *_pinfu(reading, most_faults=1), *_guest_winds(facts))
    return reasons[:MOST_REASONS]


def _gained(changed: Facts, facts: Facts) -> list[Han]:
    """The yaku that the change adds or raises, the largest first."""
    before = dict(find_yaku(facts))
    gained = [each for each in find_yaku(changed) if each.han > before.get(each.id, 0)]
    return sorted(gained, key=lambda each: before.get(each.id, 0) - each.han)


def _other_wait(hand: Hand, situation: Situation, rules: Rules) -> Iterator[Reason]:
    assert hand.win is not None
    winning: dict[str, list[Tile]] = {}
    for waiting in prospect(hand._replace(win=None), situation, rules).waits:
        for value in waiting.values[:1]:
            if result := (value.tsumo if situation.tsumo else value.ron).result:
                largest = max((each for each in result.score.yaku if each.id in EVERY_YAKU), key=lambda each: each.han)
                winning.setdefault(largest.id, []).append(waiting.kind)
    for yaku, kinds in winning.items():
        yield Reason(Why.OTHER_WAIT, yaku, tiles=(hand.win,), instead=tuple(kinds))


def _ron_triplet(facts: Facts) -> Iterator[Reason]:
    if facts.ron_triplet is not None:
        drawn = facts._replace(situation=facts.situation._replace(tsumo=True))
        for yaku in _gained(drawn, facts):
            if yaku.id != "menzen_tsumo":
                yield Reason(Why.RON_TRIPLET, yaku.id, facts.groups[facts.ron_triplet].tiles)


def _calls(facts: Facts) -> Iterator[Reason]:
    if facts.closed:
        return
    called = tuple(tile for group in facts.groups if group.kind in CALLS for tile in group.tiles)
    reasons = []
    for lost in _gained(facts._replace(closed=True), facts):
        yaku = EVERY_YAKU[lost.id]
        if yaku.han(closed=False, rules=facts.rules):
            why = Why.LESS_WHEN_OPEN
        else:
            why = Why.RULED_OUT if yaku.open else Why.NEEDS_CLOSED
        reasons.append(Reason(why, yaku.id, called))
    # The most surprising first: a yaku that other tables allow. That a drawn tile is no yaku after a call comes last.
    yield from sorted(reasons, key=lambda each: (each.why is not Why.RULED_OUT, each.yaku == "menzen_tsumo"))


def _guest_winds(facts: Facts) -> Iterator[Reason]:
    for wind in sorted(facts.triplets & WINDS):
        if not facts.situation.values_of(wind):
            yield Reason(Why.GUEST_WIND, "seat_wind", (wind,) * 3)


def _pinfu(reading: Reading, most_faults: int) -> list[Reason]:
    """Pinfu is a closed hand whose sets, pair and wait earn no fu, so whatever earns some broke it."""
    facts, count = reading.facts, reading.fu_count
    if not facts.closed or facts.pair is None or count is None:
        return []
    faults = [
        Reason(Why.TRIPLET if group.kind in TRIPLETS else Why.VALUE_PAIR, "pinfu", group.tiles)
        for group, item in zip(facts.groups, count.groups, strict=True)
        if item.fu
    ]
    if any(item.reason == facts.wait and item.fu for item in count.winning):
        faults.append(Reason(Why.WAIT, "pinfu", _before_the_win(facts), wait=facts.wait))
    return faults if len(faults) <= most_faults else []


def _before_the_win(facts: Facts) -> tuple[Tile, ...]:
    tiles = list(facts.groups[facts.winning_group].tiles)
    tiles.remove(facts.win)
    return tuple(tiles)


def _only_a_pair(facts: Facts) -> Iterator[Reason]:
    if facts.pair is not None and facts.situation.values_of(facts.pair):
        with_a_third = facts._replace(runs=(), triplets=frozenset({facts.pair}))
        for yaku in _gained(with_a_third, facts)[:1]:
            yield Reason(Why.ONLY_A_PAIR, yaku.id, facts.groups[-1].tiles)


def _not_simple(facts: Facts) -> Iterator[Reason]:
    tanyao = EVERY_YAKU["tanyao"]

    def is_simple(tiles: tuple[Tile, ...]) -> bool:
        return tanyao.test(facts._replace(kinds=frozenset(kinds_of(tiles))))

    spoilt = [group for group in facts.groups if not is_simple(group.tiles)]
    if len(spoilt) == 1 and tanyao.han(facts.closed, facts.rules):
        yield Reason(Why.NOT_SIMPLE, tanyao.id, tuple(tile for tile in spoilt[0].tiles if not is_simple((tile,))))
