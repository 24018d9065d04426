"""A whole hand: list every reading, find its yaku and fu, price it, and keep the best."""

from functools import lru_cache
from typing import NamedTuple

from app.scoring.calculator import Score
from app.scoring.families import ORPHANS
from app.scoring.fu import SEVEN_PAIRS, FuCount, PairKind, SetKind, Wait, count_fu
from app.scoring.hand.facts import Facts, gather
from app.scoring.hand.legality import check, under_rules, was_fed
from app.scoring.hand.model import READY_SIZE, Group, GroupKind, Hand, Situation, Wind
from app.scoring.hand.quick import DEALER, NO_REDS, quick
from app.scoring.hand.yaku import Han, find_yaku, han_line
from app.scoring.payment import Holder, Liability, Payer, Win, deltas, holder_of, pay
from app.scoring.refusal import Code, Refusal, impossible
from app.scoring.rules import Rules
from app.scoring.tiles import NORTH, Tile, count_red_fives, dora_of, kinds_of
from app.scoring.value import YAKUMAN_HAN, Value, value_of, yakuman_value


class Reading(NamedTuple):
    facts: Facts
    fu_count: FuCount | None  # its `groups` line up with ours; None for a true yakuman
    yaku: tuple[Han, ...] = ()  # dora last
    value: Value | None = None  # None without a yaku, or with too few for the table

    @property
    def groups(self) -> tuple[Group, ...]:
        """The concealed sets, the melds, then the pair."""
        return self.facts.groups

    @property
    def winning_group(self) -> int:
        return self.facts.winning_group

    @property
    def wait(self) -> Wait:
        return self.facts.wait


class Rank(NamedTuple):
    """What decides between two readings, in that order."""

    points: int = 0
    yakuman: int = 0
    han: int = 0
    fu: int = 0


class HandScore(NamedTuple):
    score: Score
    readings: tuple[Reading, ...]  # best first
    situation: Situation  # as the rules count it
    ignored: tuple[str, ...]
    liability: Liability | None

    @property
    def rules(self) -> Rules:
        return self.readings[0].facts.rules

    @property
    def deltas(self) -> tuple[int, ...] | None:
        """By seat, once every payer is known."""
        won, players = self.situation, self.rules.players
        payment = self.score.payment
        if (not won.tsumo and won.discarder is None) or (won.wareme and Payer.WAREME in payment.amounts):
            return None
        return deltas(payment, players, winner=won.seat, dealer=Wind.E, discarder=won.discarder, liable=won.liable)


_new_result, _new_score, _new_reading, _new_win = quick(HandScore), quick(Score), quick(Reading), quick(Win)

# For each kind of group, its kind of set on simples and on terminals or honours
SET_KINDS = {
    GroupKind.RUN: (SetKind.RUN, SetKind.RUN),
    GroupKind.CHI: (SetKind.CHI, SetKind.CHI),
    GroupKind.TRIPLET: (SetKind.ANKO, SetKind.ANKO19),
    GroupKind.PON: (SetKind.PON, SetKind.PON19),
    GroupKind.MINKAN: (SetKind.MINKAN, SetKind.MINKAN19),
    GroupKind.KAKAN: (SetKind.MINKAN, SetKind.MINKAN19),
    GroupKind.ANKAN: (SetKind.ANKAN, SetKind.ANKAN19),
}
_DORA = ("dora", "ura_dora", "aka_dora", "kita", "extra_dora")
_PAIR_KINDS = (PairKind.PLAIN, PairKind.VALUE, PairKind.DOUBLE)  # by how many ways the tile has value


def score_hand(hand: Hand, situation: Situation, rules: Rules) -> HandScore:
    """Raises Refusal for anything but a legal winning hand with a yaku."""
    situation, ignored = under_rules(hand, situation, rules)
    check(hand, situation, rules)
    if hand.win is None or hand.size < READY_SIZE:
        raise Refusal(Code.INCOMPLETE, "tiles_missing", "hand", count=READY_SIZE - hand.size + (hand.win is None))

    readings = readings_of(hand, situation, rules)
    if not readings:
        raise Refusal(Code.NOT_WINNING, "not_winning", "hand")
    best = readings[0]
    if best.value is None:
        if any(reading.yaku for reading in readings):
            raise Refusal(Code.NO_YAKU, "below_min_han", "hand", count=rules.min_han)
        raise Refusal(Code.NO_YAKU, "no_yaku", "hand")

    liability = None if situation.liable is None else _liability(hand, best, situation, rules)
    if situation.wareme:
        situation = situation._replace(wareme=_wareme_holder(situation, is_liable=liability is not None))
        ignored = ignored if situation.wareme else (*ignored, "wareme_unused")
    if situation.liable is not None and not liability:
        ignored = (*ignored, "pao_is_discarder" if situation.liable == situation.discarder else "pao_unused")
        situation = situation._replace(liable=None)
    payment = pay(best.value, win_of(situation), rules, liability)
    return _new_result(
        score=_new_score(value=best.value, payment=payment, fu_count=best.fu_count, yaku=best.yaku),
        readings=readings,
        situation=situation,
        ignored=ignored,
        liability=liability,
    )


def readings_of(hand: Hand, situation: Situation, rules: Rules) -> tuple[Reading, ...]:
    """Every reading of fourteen legal tiles, with a yaku or not, best first. Empty if they are not complete."""
    tiles = hand.tiles
    kinds = kinds_of(tiles)
    dora = _count_dora(tiles, kinds, situation, rules)
    found = gather(hand, kinds, situation, rules)
    if len(found) == 1:  # as nineteen hands in twenty have
        return (_read(found[0], dora),)
    return _best_first([_read(facts, dora) for facts in found], win_of(situation), rules)


def _best_first(readings: list[Reading], win: Win, rules: Rules) -> tuple[Reading, ...]:
    return tuple(sorted(readings, key=lambda reading: rank(reading, win, rules), reverse=True))


def _read(facts: Facts, dora: tuple[Han, ...]) -> Reading:
    yaku, rules = tuple(find_yaku(facts)), facts.rules
    if not yaku or (rules.min_han > 1 and _han(yaku) < rules.han_needed(facts.situation.honba)):
        return _new_reading(facts, fu_count=_count_fu(facts), yaku=yaku)
    if yaku[0].han >= YAKUMAN_HAN:  # then all of them are
        multiple = min(_han(yaku) // YAKUMAN_HAN, rules.yakuman_cap)
        return _new_reading(facts, fu_count=None, yaku=yaku, value=yakuman_value(multiple))
    count = _count_fu(facts)
    counted = _renhou_or_rest(yaku, dora, facts) if rules.renhou else yaku + dora
    return _new_reading(facts, fu_count=count, yaku=counted, value=value_of(_han(counted), count.fu, rules))


def _han(lines: tuple[Han, ...]) -> int:
    total = 0
    for each in lines:
        total += each.han
    return total


def rank(reading: Reading, win: Win, rules: Rules) -> Rank:
    """By what it really pays: on the Kansai chart, more base points can pay less."""
    value = reading.value
    if value is None:
        return Rank()
    return Rank(points=pay(value, win, rules).points, yakuman=value.yakuman, han=value.han, fu=value.fu or 0)


def win_of(situation: Situation) -> Win:
    dealer = situation.seat == DEALER
    wareme = situation.wareme and situation.wareme.in_win(dealer=dealer, tsumo=situation.tsumo)
    return _new_win(dealer=dealer, tsumo=situation.tsumo, honba=situation.honba, sticks=situation.sticks, wareme=wareme)


def _count_fu(facts: Facts) -> FuCount:
    if facts.pair is None:
        return SEVEN_PAIRS
    sets = tuple([SET_KINDS[kind][tiles[0] in ORPHANS] for kind, tiles in facts.groups[:4]])
    pair = _PAIR_KINDS[facts.situation.values_of(facts.pair)]
    return count_fu(sets, pair, facts.wait, facts.situation.tsumo, facts.ron_triplet, facts.rules.double_wind)


def _count_dora(tiles: tuple[Tile, ...], kinds: bytes, situation: Situation, rules: Rules) -> tuple[Han, ...]:
    if situation.kita:
        kinds += bytes([NORTH] * situation.kita)
    dora, ura = situation.dora_count, 0
    for indicator in situation.dora:
        dora += kinds.count(dora_of(indicator, rules.players))
    for indicator in situation.ura:
        ura += kinds.count(dora_of(indicator, rules.players))
    reds = 0 if rules.aka is NO_REDS else count_red_fives(tiles)
    return _dora_lines(dora, ura, reds, situation.kita, situation.extra_dora)


@lru_cache(maxsize=1024)
def _dora_lines(*counts: int) -> tuple[Han, ...]:
    return tuple(han_line(name, han) for name, han in zip(_DORA, counts, strict=True) if han)


def _renhou_or_rest(yaku: tuple[Han, ...], dora: tuple[Han, ...], facts: Facts) -> tuple[Han, ...]:
    """Renhou takes no other yaku and no dora, so the hand counts without it where that is worth more."""
    renhou = tuple([each for each in yaku if each.id == "renhou"])
    others = tuple([each for each in yaku if each.id != "renhou"])
    wins_without = _han(others) >= facts.rules.han_needed(facts.situation.honba)
    return others + dora if wins_without and _han(others + dora) > _han(renhou) else renhou


def _wareme_holder(s: Situation, *, is_liable: bool) -> Holder | None:
    """The dealer and the liable player are seats, whose part in the win follows from who pays."""
    if s.wareme not in (Holder.DEALER, Holder.LIABLE):
        return s.wareme
    seat = Wind.E if s.wareme is Holder.DEALER else s.liable
    return holder_of(seat, winner=s.seat, dealer=Wind.E, discarder=s.discarder, liable=s.liable if is_liable else None)


def _liability(hand: Hand, best: Reading, situation: Situation, rules: Rules) -> Liability | None:
    if situation.liable == situation.discarder:
        return None
    liable_for = [each for each in best.yaku if each.id in rules.pao]
    if not liable_for:
        return None
    fed = [each.han // YAKUMAN_HAN for each in liable_for if was_fed(each.id, hand)]
    if not fed:
        raise impossible("nothing_was_fed", "pao")
    # One player is named, for one yakuman: where four kans and the honours both qualify, the larger.
    return Liability(multiples=max(fed), dealer=situation.liable == Wind.E)
