"""A whole hand: list every reading, find its yaku and fu, price it, and keep the best."""

from typing import NamedTuple

from app.scoring.calculator import Score
from app.scoring.fu import SEVEN_PAIRS, FuCount, PairKind, SetKind, Wait, count_fu
from app.scoring.hand.legality import check, under_rules, was_fed
from app.scoring.hand.model import CALLS, KANS, READY_SIZE, Group, GroupKind, Hand, Situation
from app.scoring.hand.splits import Split, places, seven_pairs, splits, thirteen_orphans
from app.scoring.hand.yaku import Facts, Han, find_yaku, han_line
from app.scoring.payment import Liability, Win, deltas, pay
from app.scoring.refusal import Code, Refusal, impossible
from app.scoring.rules import Rules
from app.scoring.tiles import BIT, EAST, HAKU, KIND, KINDS, NORTH, ORPHANS, Tile, dora_of, kinds_of
from app.scoring.value import YAKUMAN_HAN, Value, value_of, yakuman_value


class Reading(NamedTuple):
    groups: tuple[Group, ...]  # the concealed sets, the melds, then the pair
    winning_group: int
    wait: Wait
    fu_count: FuCount | None  # its `groups` line up with ours; None for a true yakuman
    yaku: tuple[Han, ...]  # dora last
    value: Value | None  # None without a yaku

    @property
    def rank(self) -> tuple[int, int, int, int]:
        value = self.value
        return (value.base, value.yakuman, value.han, value.fu or 0) if value else (0, 0, 0, 0)


class HandScore(NamedTuple):
    score: Score
    readings: tuple[Reading, ...]  # best first
    deltas: tuple[int, ...] | None  # by seat, once every payer is known
    situation: Situation  # as the rules count it
    ignored: tuple[str, ...]
    liability: Liability | None


# For each kind of group, its kind of set on simples and on terminals or honours
_SET_KINDS = {
    GroupKind.RUN: (SetKind.RUN, SetKind.RUN),
    GroupKind.CHI: (SetKind.CHI, SetKind.CHI),
    GroupKind.TRIPLET: (SetKind.ANKO, SetKind.ANKO19),
    GroupKind.PON: (SetKind.PON, SetKind.PON19),
    GroupKind.MINKAN: (SetKind.MINKAN, SetKind.MINKAN19),
    GroupKind.KAKAN: (SetKind.MINKAN, SetKind.MINKAN19),
    GroupKind.ANKAN: (SetKind.ANKAN, SetKind.ANKAN19),
}
_PAIR_KINDS = tuple(PairKind)  # by how many ways the tile has value


def score_hand(hand: Hand, situation: Situation, rules: Rules) -> HandScore:
    """Raises Refusal for anything but a legal winning hand with a yaku."""
    situation, ignored = under_rules(hand, situation, rules)
    check(hand, situation, rules)
    if hand.win is None or hand.size < READY_SIZE:
        raise Refusal(Code.INCOMPLETE, "tiles_missing", "hand", count=READY_SIZE - hand.size + (hand.win is None))

    held = hand.tiles
    kinds = kinds_of(held)
    # A red five is the only tile that is not its own kind.
    reds = 0 if rules.aka == "0" else len(bytes(held).translate(None, kinds))
    facts = _gather(hand, KIND[hand.win], kinds, situation, rules)
    readings = _read(hand, facts, _count_dora(kinds, reds, situation, rules))
    if not readings:
        raise Refusal(Code.NOT_WINNING, "not_winning", "hand")
    if len(readings) > 1:
        readings.sort(key=lambda reading: reading.rank, reverse=True)
    best = readings[0]
    if best.value is None:
        raise Refusal(Code.NO_YAKU, "no_yaku", "hand")

    liability = None
    if situation.liable is not None:
        liability = _liability(hand, best, situation, rules)
        if not liability:
            ignored = (*ignored, "pao_is_discarder" if situation.liable == situation.discarder else "pao_unused")
            situation = situation._replace(liable=None)
    s = situation
    payment = pay(best.value, Win(s.seat == 0, s.tsumo, s.honba, s.sticks), rules, liability)
    changes = None
    if s.tsumo or s.discarder is not None:
        changes = deltas(payment, rules.players, winner=s.seat, dealer=0, discarder=s.discarder, liable=s.liable)
    score = Score(best.value, payment, best.fu_count, best.yaku)
    return HandScore(score, tuple(readings), changes, s, ignored, liability)


def _gather(hand: Hand, win: Tile, kinds: bytes, s: Situation, rules: Rules) -> Facts:
    counts, tiles = [0] * KINDS, 0
    for kind in kinds[: len(hand.concealed) + 1]:
        counts[kind] += 1
    for kind in kinds:
        tiles |= BIT[kind]
    closed, kans = True, 0
    for meld in hand.melds:
        closed = closed and meld.kind not in CALLS
        kans += meld.kind in KANS
    return Facts(
        rules, closed, s.tsumo, s.riichi, s.events, EAST + s.seat, EAST + s.round, win, bytes(counts), tiles, kans
    )


def _count_dora(kinds: bytes, reds: int, s: Situation, rules: Rules) -> list[Han]:
    if s.kita:
        kinds += bytes([NORTH] * s.kita)
    dora, ura = s.dora_count, 0
    for indicator in s.dora:
        dora += kinds.count(dora_of(indicator, rules.players))
    for indicator in s.ura:
        ura += kinds.count(dora_of(indicator, rules.players))
    counts = (("dora", dora), ("ura_dora", ura), ("aka_dora", reds), ("kita", s.kita))
    return [han_line(name, han) for name, han in counts if han]


def _read(hand: Hand, facts: Facts, dora: list[Han]) -> list[Reading]:
    readings = []
    # The irregular shapes go first, while the facts about sets are still empty.
    if not hand.melds and (split := seven_pairs(facts.counts) or thirteen_orphans(facts.counts)):
        ((place, wait),) = places(split, facts.win)
        facts.seven_pairs = len(split) == 7
        facts.orphans = not facts.seven_pairs
        facts.pair_wait = split[place].kind == GroupKind.PAIR
        readings.append(_price(split, place, wait, SEVEN_PAIRS, facts, dora))
        facts.seven_pairs = facts.orphans = False
    for split in splits(facts.counts):
        readings += _read_split(split, hand.melds, facts, dora)
    return readings


def _read_split(split: Split, melds: tuple[Group, ...], facts: Facts, dora: list[Han]) -> list[Reading]:
    groups = split[:-1] + melds + split[-1:]
    sets = []
    runs = unmatched_runs = twin_runs = triplets = concealed = 0
    for kind, tiles in groups[:4]:
        bit = BIT[tiles[0]]
        sets.append(_SET_KINDS[kind][bit & ORPHANS > 0])
        if kind in ("run", "chi"):
            twin_runs += bit & unmatched_runs > 0
            unmatched_runs ^= bit
            runs |= bit
        else:
            triplets |= bit
            concealed += kind not in CALLS
    pair = groups[4].tiles[0]
    pair_kind = _PAIR_KINDS[(pair >= HAKU) + (pair == facts.seat_wind) + (pair == facts.round_wind)]
    facts.runs, facts.twin_runs, facts.triplets, facts.pair = runs, twin_runs, triplets, BIT[pair]

    readings = []
    for place, wait in places(split, facts.win):
        by_ron = wait == "shanpon" and not facts.tsumo
        count = count_fu(tuple(sets), pair_kind, wait, facts.tsumo, place if by_ron else None, facts.rules.double_wind)
        facts.concealed_triplets, facts.pinfu, facts.pair_wait = concealed - by_ron, count.pinfu, wait == "tanki"
        readings.append(_price(groups, 4 if facts.pair_wait else place, wait, count, facts, dora))
    return readings


def _price(groups: tuple[Group, ...], place: int, wait: Wait, count: FuCount, facts: Facts, dora: list[Han]) -> Reading:
    rules = facts.rules
    yaku = find_yaku(facts)
    if not yaku:
        return Reading(groups, place, wait, count, (), None)
    if yaku[0].han >= YAKUMAN_HAN:
        multiple = min(sum(each.han for each in yaku) // YAKUMAN_HAN, rules.yakuman_cap)
        return Reading(groups, place, wait, None, tuple(yaku), yakuman_value(multiple))
    counted = _renhou_or_rest(yaku, dora) if "renhou" in facts.events else yaku + dora
    han = 0
    for each in counted:
        han += each.han
    return Reading(groups, place, wait, count, tuple(counted), value_of(han, count.fu, rules))


def _renhou_or_rest(yaku: list[Han], dora: list[Han]) -> list[Han]:
    """Renhou takes no other yaku and no dora, so the hand counts without it where that is worth more."""
    renhou = next(each for each in yaku if each.id == "renhou")
    others = [each for each in yaku if each is not renhou]
    return others + dora if others and sum(each.han for each in others + dora) > renhou.han else [renhou]


def _liability(hand: Hand, best: Reading, s: Situation, rules: Rules) -> Liability | None:
    liable_for = [each for each in best.yaku if each.id in rules.pao]
    if not liable_for or s.liable == s.discarder:
        return None
    fed = [each.han // YAKUMAN_HAN for each in liable_for if was_fed(each.id, hand)]
    if not fed:
        raise impossible("nothing_was_fed", "pao")
    # One player is named, for one yakuman: where four kans and the honours both qualify, the larger.
    return Liability(max(fed), dealer=s.liable == 0)
