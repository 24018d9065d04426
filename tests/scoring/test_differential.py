"""Against the `mahjong` library, on the hands that real games seldom reach."""

from collections import Counter
from dataclasses import replace
from random import Random

from app.drill.deal import Focus, deal
from app.scoring.comparison import compare
from app.scoring.hand.advice import winning_kinds
from app.scoring.hand.model import Group, GroupKind, Hand, Situation, Wind
from app.scoring.hand.scorer import score_hand
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import PRESETS
from app.scoring.refusal import Code, Refusal
from app.scoring.tiles import DRAGONS, GREENS, HONOURS, ORPHANS, SUITS, TERMINALS, WINDS, in_order, starts_run
from bench.peer import peer_call

TENHOU = PRESETS["tenhou"]
POOLS = [
    *SUITS,
    SUITS[0] | HONOURS,
    HONOURS,
    ORPHANS,
    TERMINALS,
    GREENS,
    WINDS | SUITS[1],
    DRAGONS | TERMINALS,
    2**34 - 1,
]


def rare_hand(rng):
    bits = rng.choice(POOLS)
    pool = [kind for kind in range(34) if bits >> kind & 1]
    tiles, melds = [rng.choice(pool)] * 2, []
    style = rng.random()
    if style < 0.04 and bits in SUITS:
        tiles = [pool[0]] * 2 + pool + [pool[8]] * 2 + tiles[:1]
    elif style < 0.1 and bits == ORPHANS:
        tiles = pool + tiles[:1]
    elif style < 0.15 and len(pool) >= 7:
        tiles = rng.sample(pool, 7) * 2
    else:
        calls, kans = rng.choice((0, 0, 0.5)), rng.choice((0, 0.2, 0.8))
        for low in rng.choices(pool, k=4):
            is_run = starts_run(low) and low + 1 in pool and low + 2 in pool and rng.random() < 0.6
            group = (low, low + 1, low + 2) if is_run else (low,) * 3
            called = rng.random() < calls
            if not is_run and rng.random() < kans:
                melds.append(Group(GroupKind.MINKAN if called else GroupKind.ANKAN, (low,) * 4))
            elif called:
                melds.append(Group(GroupKind.CHI if is_run else GroupKind.PON, group))
            else:
                tiles += group
    rng.shuffle(tiles)
    hand = Hand(in_order(tiles[1:]), tuple(melds), tiles[0])
    riichi = int(hand.closed and rng.random() < 0.3)
    return hand, Situation(
        rng.random() < 0.5, Wind(rng.randrange(4)), Wind(rng.randrange(2)), riichi, dora=(rng.randrange(34),)
    )


def test_generated_hands_score_as_the_library_scores_them():
    rng, seen = Random(7), Counter()
    for _ in range(40_000):
        hand, situation = rare_hand(rng)
        try:
            ours = score_hand(hand, situation, TENHOU).score
        except Refusal as refusal:
            if refusal.code != Code.IMPOSSIBLE:
                assert (refusal.reason, peer_call(hand, situation)().error) == ("no_yaku", "no_yaku"), (hand, situation)
            continue
        theirs = peer_call(hand, situation)()
        assert ours.payment.total == theirs.cost["total"], (hand, situation)
        if not ours.value.yakuman:
            assert (ours.value.han, ours.value.fu) == (theirs.han, theirs.fu), (hand, situation)
        seen.update([*dict(ours.yaku), ours.value.fu])
    by_event = {"double_riichi", "ippatsu", "haitei", "houtei", "rinshan", "chankan", "renhou", "tenhou", "chiihou"}
    assert [name for name in (*YAKU, 90, 100, 110, 120, 130) if name not in by_event and not seen[name]] == []


def test_every_winning_tile_is_a_wait():
    rng = Random(3)
    for _ in range(2000):
        hand, _ = rare_hand(rng)
        if max(Counter(hand.tiles).values()) <= 4:
            assert hand.win in winning_kinds(hand._replace(win=None))


def test_the_named_rules_account_for_each_difference():
    rng, explained = Random(5), 0
    for number in range(3000):
        rules = rng.choice(list(PRESETS.values()))
        hand, situation = rare_hand(rng) if number % 2 else deal(rng, rules, rng.choice(list(Focus)))[:2]

        def under(other, hand=hand, situation=situation):
            return score_hand(hand, situation, other).score

        try:
            ours = under(rules)
        except Refusal:
            continue
        for outcome in compare(ours, rules, under).different:
            assert under(replace(rules, **dict(outcome.causes))).payment == outcome.score.payment, (hand, rules.id)
            explained += 1
    assert explained > 1000
