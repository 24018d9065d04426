"""The course's questions about tiles. A hand never has a yaku, or anything else, that is yet to be taught."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from app.drill.course.cards import CHOICES, Card, Unit, around
from app.drill.deal import Dealt, Focus, deal
from app.drill.unfinished import deal_ready
from app.drill.waits import cover
from app.drill.wins import Verdict, deal_chance
from app.drill.yaku import finding, yaku_of
from app.scoring.families import HONOURS, SIMPLES, SUITS
from app.scoring.hand.model import KANS, Hand
from app.scoring.hand.shanten import outlook
from app.scoring.rules import RedFives, Rules
from app.scoring.tiles import Tile, dora_of, in_order

FIRST_YAKU = ("riichi", "menzen_tsumo", "tanyao", "haku", "hatsu", "chun", "seat_wind", "round_wind")
PATTERNS = ("pinfu", "iipeikou", "chiitoitsu", "sanshoku", "ittsu", "toitoi", "honitsu", "chinitsu")
TAUGHT = frozenset({*FIRST_YAKU, *PATTERNS, "ippatsu"})
_FLUSHES = ("honitsu", "chinitsu")
_MOST_HAN = 6
_MOST_OF_A_SUIT = 6  # in the first lesson's hands, so that their groups barely overlap


def _without_dora(rules: Rules) -> Rules:
    return replace(rules, aka=RedFives.NONE, use_ippatsu=False)


def _has_kan(hand: Hand) -> bool:
    return any(meld.kind in KANS for meld in hand.melds)


def deal_taught(rng: Random, rules: Rules, suits: Callable[[Dealt], object], focus: Focus = Focus.EVERYDAY) -> Dealt:
    """An everyday win with one way to read it, which also `suits` the question."""
    while True:
        dealt = deal(rng, rules, focus)
        best, *others = dealt.result.readings
        if not others and not _has_kan(dealt.hand) and TAUGHT.issuperset(yaku_of(best)) and suits(dealt):
            return dealt


def _ready(rng: Random, rules: Rules) -> tuple[Hand, list[Tile], list[Tile]]:
    """Thirteen tiles with one or two waits; those waits; and tiles that fit some of the hand but do not complete it."""
    while True:
        hand = deal_ready(rng, _without_dora(rules), Focus.EVERYDAY)
        held = hand.concealed
        waits = [each.tile for each in outlook(hand).useful]
        near = {kind for suit in SUITS for kind in suit for tile in suit.intersection(held) if abs(kind - tile) <= 1}
        misses = sorted(kind for kind in near.difference(waits) if held.count(kind) < 2)
        are_sets = all(not cover(in_order((*held, wait))).left_over for wait in waits)  # and not seven pairs
        is_easy = len(waits) <= 2 and all(sum(tile in suit for tile in held) <= _MOST_OF_A_SUIT for suit in SUITS)
        if is_easy and are_sets and len(misses) >= CHOICES:
            return hand, waits, misses


def winning_shape(rng: Random, rules: Rules, *, is_complete: bool | None = None) -> Card:
    hand, waits, misses = _ready(rng, rules)
    if is_complete is None:
        is_complete = rng.choice((False, True))
    whole = Hand(concealed=in_order((*hand.concealed, rng.choice(waits if is_complete else misses))))
    right = "complete" if is_complete else "incomplete"
    return Card(ask="shape", unit=Unit.SHAPE, choices=("complete", "incomplete"), right=right, hand=whole)


def winning_tile(rng: Random, rules: Rules) -> Card:
    hand, waits, misses = _ready(rng, rules)
    right = rng.choice(waits)
    choices = tuple(sorted((right, *rng.sample(misses, CHOICES - 1))))
    return Card(ask="wait", unit=Unit.TILE, choices=choices, right=right, hand=hand)


def can_win(rng: Random, rules: Rules, *, verdict: Verdict | None = None) -> Card:
    verdict = verdict or rng.choice(list(Verdict))
    while True:
        chance = deal_chance(rng, _without_dora(rules), verdict)
        yaku = {name for reading in (*chance.by_ron, *chance.by_tsumo) for name in yaku_of(reading)}
        if yaku.issubset(FIRST_YAKU) and not _has_kan(chance.hand):
            return Card(ask="win", unit=Unit.VERDICT, choices=tuple(Verdict), right=verdict, chance=chance)


def which_yaku(rng: Random, rules: Rules, *, among: tuple[str, ...] = PATTERNS) -> Card:
    right = rng.choice(among)
    focus = Focus.FLUSH if right in _FLUSHES else Focus.EVERYDAY
    dealt = deal_taught(rng, _without_dora(rules), lambda each: right in yaku_of(each.result.readings[0]), focus)
    lacked = [name for name in PATTERNS if finding(name, dealt.result.readings).cause not in ("made", "gives_way")]
    offered = {right, *rng.sample(lacked, CHOICES - 1)}
    choices = tuple(name for name in PATTERNS if name in offered)
    return Card(ask="yaku", unit=Unit.YAKU, choices=choices, right=right, dealt=dealt)


def which_dora(rng: Random, rules: Rules, *, wraps: bool) -> Card:
    """`wraps` asks about a 9 or an honour, whose order goes round."""
    indicator = rng.choice(sorted(HONOURS.union(map(max, SUITS)) if wraps else SIMPLES))
    ring = [indicator]
    while (following := dora_of(ring[-1], rules.players)) != indicator:
        ring.append(following)
    choices = tuple(sorted({*ring[:3], ring[-1]}))
    return Card(ask="dora", unit=Unit.TILE, choices=choices, right=ring[1], hand=Hand(concealed=(indicator,)))


def how_many_han(rng: Random, rules: Rules) -> Card:
    def suits(dealt: Dealt) -> bool:
        score = dealt.result.score
        return "dora" in dict(score.yaku) and score.value.han <= _MOST_HAN

    dealt = deal_taught(rng, rules, suits)
    right = dealt.result.score.value.han
    choices = around(right, list(range(1, _MOST_HAN + 2)), rng)
    return Card(ask="han", unit=Unit.HAN, choices=choices, right=right, dealt=dealt)


def how_many_fu(rng: Random, rules: Rules, *, fu: tuple[int, ...] = (30, 40, 50)) -> Card:
    right = rng.choice(fu)

    def suits(dealt: Dealt) -> bool:
        best = dealt.result.readings[0]
        is_double_wind = best.facts.situation.values_of(best.facts.pair) > 1  # on which rules differ
        return dealt.result.score.value.fu == right and not dealt.result.score.value.limit and not is_double_wind

    dealt = deal_taught(rng, rules, suits)
    return Card(ask="fu", unit=Unit.FU, choices=(20, 25, 30, 40, 50), right=right, dealt=dealt)
