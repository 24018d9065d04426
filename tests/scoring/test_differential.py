"""Against the `mahjong` library, on the hands that real games seldom reach."""

from collections import Counter
from dataclasses import replace
from random import Random

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

from app.scoring.hand.model import KANS, Event, GroupKind, Wind
from app.scoring.hand.scorer import score_hand
from app.scoring.hand.yaku import YAKU
from app.scoring.presets import PRESETS
from app.scoring.refusal import Code, Refusal
from tests.scoring.rare_hands import rare_hand

OPTIONS = OptionalRules(has_open_tanyao=True, has_double_yakuman=False)


def their_score(hand, situation, options=OPTIONS):
    used = Counter()

    def numbered(kinds):
        """The library numbers all 136 tiles."""
        for kind in kinds:
            yield 4 * kind + used[kind]
            used[kind] += 1

    unmelded = list(numbered(hand.unmelded))
    melds = [
        Meld("kan" if kind in KANS else str(kind), list(numbered(tiles)), opened=kind is not GroupKind.ANKAN)
        for kind, tiles in hand.melds
    ]
    config = HandConfig(
        is_tsumo=situation.tsumo,
        is_riichi=bool(situation.riichi),
        player_wind=situation.seat_wind,
        round_wind=situation.round_wind,
        is_daburu_riichi=situation.riichi == 2,
        is_open_riichi=Event.OPEN_RIICHI in situation.events,
        is_renhou=Event.RENHOU in situation.events,
        options=options,
    )
    tiles = unmelded + [tile for meld in melds for tile in meld.tiles]
    return HandCalculator.estimate_hand_value(tiles, unmelded[-1], melds, list(numbered(situation.dora)), config)


def test_generated_hands_score_as_the_library_scores_them():
    rng, seen = Random(7), Counter()
    for _ in range(25_000):
        hand, situation = rare_hand(rng)
        try:
            ours = score_hand(hand, situation, PRESETS["tenhou"]).score
        except Refusal as refusal:
            if refusal.code is not Code.IMPOSSIBLE:
                assert (refusal.reason, their_score(hand, situation).error) == ("no_yaku", "no_yaku"), (hand, situation)
            continue
        theirs = their_score(hand, situation)
        assert ours.payment.total == theirs.cost["total"], (hand, situation)
        if not ours.value.yakuman:
            assert (ours.value.han, ours.value.fu) == (theirs.han, theirs.fu), (hand, situation)
        seen.update([*dict(ours.yaku), ours.value.fu])
    by_event = {"double_riichi", "ippatsu", "haitei", "houtei", "rinshan", "chankan", "renhou", "tenhou", "chiihou"}
    assert [name for name in (*YAKU, 90, 100, 110, 120, 130) if name not in by_event and not seen[name]] == []


def test_the_local_yaku_that_the_library_has():
    local = {"daisharin", "daichikurin", "daisuurin", "daichisei", "renhou_yakuman", "open_riichi"}
    rules = replace(PRESETS["tenhou"], local=frozenset(local))
    theirs = {
        "has_daisharin": True,
        "has_daisharin_other_suits": True,
        "renhou_as_yakuman": True,
        "has_daichisei": True,
    }
    options = OptionalRules(has_open_tanyao=True, has_double_yakuman=False, has_sashikomi_yakuman=True, **theirs)
    rng, seen = Random(3), Counter()
    for _ in range(6000):
        hand, situation = rare_hand(rng)
        if situation.riichi:
            situation = situation._replace(
                riichi=rng.choice((1, 2)), events=frozenset({Event.OPEN_RIICHI}), discarder_in_riichi=False
            )
        elif not (hand.melds or situation.tsumo or situation.seat is Wind.E) and rng.random() < 0.3:
            situation = situation._replace(events=frozenset({Event.RENHOU}))
        try:
            ours = score_hand(hand, situation, rules).score
        except Refusal:
            continue
        # The library adds daichisei to tsuuiisou. Mahjong Soul's replaces it, and doubles only with double yakuman.
        more = ours.payment.total // ours.value.yakuman if "daichisei" in dict(ours.yaku) else 0
        assert ours.payment.total + more == their_score(hand, situation, options).cost["total"], (hand, situation)
        seen.update(dict(ours.yaku).keys())
    assert local <= seen.keys()
