"""How far a hand is from winning, the tiles that bring it nearer, and what to discard."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from app.scoring.families import IN_PLAY, ORPHANS
from app.scoring.hand.model import READY_SIZE, Hand
from app.scoring.hand.suit_plans import NO_PLAN, SHARES, Plan, Share, plans
from app.scoring.tiles import COPIES, EAST, KINDS, Tile, count_kinds

COMPLETE = -1
READY = 0


class Useful(NamedTuple):
    tile: Tile
    left: int


class Outlook(NamedTuple):
    """Of thirteen tiles."""

    shanten: int
    useful: tuple[Useful, ...]  # the kinds that lower it, in order
    gone: tuple[Tile, ...] = ()  # those that would, but have no copy left

    @property
    def total(self) -> int:
        return sum([each.left for each in self.useful])


class Discard(NamedTuple):
    tile: Tile  # a kind
    outlook: Outlook


class Choices(NamedTuple):
    """Of fourteen tiles."""

    shanten: int
    discards: tuple[Discard, ...]  # best first


class _Suit(NamedTuple):
    kinds: range
    has_runs: bool

    def plans(self, counts: bytes) -> list[Plan]:
        first, end, step = self.kinds.start, self.kinds.stop, self.kinds.step
        found = plans(counts[first:end:step], self.has_runs)
        if step > 1:  # the 1 and the 9 alone
            return [(kept, wanted & 1 | wanted >> 1 << step) for kept, wanted in found]
        return [(kept, wanted << first) for kept, wanted in found]


_OTHER_SUITS = (_Suit(range(9, 18), True), _Suit(range(18, EAST), True), _Suit(range(EAST, KINDS), False))
_SUITS = {4: (_Suit(range(9), True), *_OTHER_SUITS), 3: (_Suit(range(0, 9, 8), False), *_OTHER_SUITS)}
_IN_PLAY = {players: sum(1 << kind for kind in kinds) for players, kinds in IN_PLAY.items()}
_ORPHANS = sum(1 << kind for kind in ORPHANS)
_WHOLE = [Share(sets=4 - melds, pairs=1) for melds in range(5)]  # by the number of melds
# For each share, the ways to divide it in two, as places in SHARES
_DIVISIONS = {
    whole: [
        (place, SHARES.index(rest))
        for place, part in enumerate(SHARES)
        if (rest := Share(whole.sets - part.sets, whole.pairs - part.pairs)) in SHARES
    ]
    for whole in SHARES
}


def outlook(hand: Hand, players: int = 4, shown: tuple[Tile, ...] = ()) -> Outlook:
    """For a legal hand of thirteen. `shown` are the tiles in view outside it."""
    counts = count_kinds(hand.unmelded)
    first, second, third, fourth = (suit.plans(counts) for suit in _SUITS[players])
    regular = _regular(_join(first, second), _join(third, fourth), hand)
    return _outlook(_any_shape(regular, _Held.of(counts), hand, players), hand, _stock(hand, shown))


def choices(hand: Hand, players: int = 4, shown: tuple[Tile, ...] = ()) -> Choices:
    """For a legal hand of fourteen: every kind that it could discard, by shanten and then by useful tiles."""
    counts, stock = count_kinds(hand.unmelded), _stock(hand, shown)
    held = _Held.of(counts)
    by_suit = [suit.plans(counts) for suit in _SUITS[players]]
    others = _all_but_each(by_suit)
    discards = []
    for suit, rest in zip(_SUITS[players], others, strict=True):
        for kind in suit.kinds:
            if counts[kind]:
                regular = _regular(suit.plans(_changed(counts, kind, -1)), rest, hand)
                plan = _any_shape(regular, held.without(kind, counts), hand, players)
                discards.append(Discard(kind, _outlook(plan, hand, stock)))
    discards.sort(key=lambda each: (each.outlook.shanten, -each.outlook.total))
    now = _outlook(_any_shape(_regular(by_suit[0], others[0], hand), held, hand, players), hand, stock)
    return Choices(now.shanten, tuple(discards))


class Exchanges:
    """A legal hand of thirteen after a draw and a discard. All draws share the suits that they leave alone."""

    def __init__(self, hand: Hand, players: int, shown: tuple[Tile, ...] = ()) -> None:
        self._hand, self._players, self._stock = hand, players, _stock(hand, shown)
        self._counts = counts = count_kinds(hand.unmelded)
        self._held = _Held.of(counts)
        self._suits = suits = _SUITS[players]
        self._suit_of = {kind: place for place, suit in enumerate(suits) for kind in suit.kinds}
        by_suit = [suit.plans(counts) for suit in suits]
        self._rest = _all_but_each(by_suit)
        self._but_two = {}  # for the places of two suits, the plans of the other two
        for one, other in combinations(range(len(suits)), 2):
            others = (found for place, found in enumerate(by_suit) if place not in (one, other))
            self._but_two[one, other] = self._but_two[other, one] = _join(*others)
        self._after_discard = {
            kind: suits[place].plans(_changed(counts, kind, -1))
            for kind, place in self._suit_of.items()
            if counts[kind]
        }
        self._spares: dict[tuple[int, int], list[tuple[Tile, int]]] = {}

    def wider_than(self, now: Outlook, draw: Tile) -> list[Discard]:
        """After a draw that is not useful, the discards that keep the shanten and leave more useful tiles."""
        hand, players, place, to_beat = self._hand, self._players, self._suit_of[draw], now.total
        counts, held = _changed(self._counts, draw, 1), self._held.with_one_more(draw)
        stock = [*self._stock[:draw], Useful(draw, self._stock[draw].left - 1), *self._stock[draw + 1 :]]
        suit, rest = self._suits[place], self._rest[place]
        drawn = suit.plans(counts)
        irregular = _any_shape(NO_PLAN, held, hand, players)
        most, wanted = _best([_regular(drawn, rest, hand), irregular])
        if _copies(wanted, stock) <= to_beat:  # no discard leaves more than all fourteen want
            return []
        # A discard keeps the shanten only by a way that was already among the best for all fourteen.
        ways: dict[Tile, list[Plan]] = {kind: [] for kind in self._after_discard if kind != draw}
        for here, there in _DIVISIONS[_WHOLE[len(hand.melds)]]:
            if drawn[here][0] + rest[there][0] == most:
                for kind, others_want in self._spare(place, there):
                    ways[kind].append((most, drawn[here][1] | others_want))
        found = []
        for kind, plans_left in ways.items():
            if kind in suit.kinds:
                plans_left.append(_regular(suit.plans(_changed(counts, kind, -1)), rest, hand))
            if irregular[0] == most:
                plans_left.append(_any_shape(NO_PLAN, held.without(kind, counts), hand, players))
            if plans_left and (plan := _best(plans_left))[0] == most and _copies(plan[1], stock) > to_beat:
                found.append(Discard(kind, _outlook(plan, hand, stock)))
        return found

    def _spare(self, place: int, share: int) -> list[tuple[Tile, int]]:
        """The tiles that the suits but this one can spare for a share, each with what those suits then want."""
        if (place, share) in self._spares:
            return self._spares[place, share]
        spare = self._spares[place, share] = []
        for kind, after in self._after_discard.items():
            if self._suit_of[kind] != place:
                kept, wanted = _best_division(after, self._but_two[place, self._suit_of[kind]], SHARES[share])
                if kept == self._rest[place][share][0]:
                    spare.append((kind, wanted))
        return spare


def _all_but_each(by_suit: Sequence[Sequence[Plan]]) -> list[list[Plan]]:
    """For each suit, the plans of the other three. A draw or a discard changes one, so they are joined only once."""
    first, second, third, fourth = by_suit
    front, back = _join(first, second), _join(third, fourth)
    return [_join(second, back), _join(first, back), _join(front, fourth), _join(front, third)]


def _copies(wanted: int, stock: Sequence[Useful]) -> int:
    return sum([left for kind, left in stock if wanted >> kind & 1])


def _changed(counts: bytes, kind: Tile, by: int) -> bytes:
    return counts[:kind] + bytes([counts[kind] + by]) + counts[kind + 1 :]


class _Held(NamedTuple):
    """Masks of the kinds in the hand, which is all that seven pairs and thirteen orphans look at."""

    kinds: int
    paired: int

    @staticmethod
    def of(counts: bytes) -> "_Held":
        return _Held(
            kinds=sum([1 << kind for kind, count in enumerate(counts) if count]),
            paired=sum([1 << kind for kind, count in enumerate(counts) if count >= 2]),
        )

    def with_one_more(self, kind: Tile) -> "_Held":
        return _Held(self.kinds | 1 << kind, self.paired | self.kinds & 1 << kind)

    def without(self, kind: Tile, counts: bytes) -> "_Held":
        count = counts[kind]
        return _Held(self.kinds - ((count == 1) << kind), self.paired - ((count == 2) << kind))


def _any_shape(regular: Plan, held: _Held, hand: Hand, players: int) -> Plan:
    return regular if hand.melds else _best([regular, _seven_pairs(held, players), _thirteen_orphans(held)])


def _outlook(plan: Plan, hand: Hand, stock: Sequence[Useful]) -> Outlook:
    kept, wanted = plan
    helping = [each for each in stock if wanted >> each.tile & 1]
    return Outlook(
        shanten=READY_SIZE - 3 * len(hand.melds) - kept,
        useful=tuple([each for each in helping if each.left]),
        gone=tuple([each.tile for each in helping if not each.left]),
    )


def _stock(hand: Hand, shown: tuple[Tile, ...]) -> list[Useful]:
    return [Useful(kind, COPIES - seen) for kind, seen in enumerate(count_kinds(hand.tiles + shown))]


def _regular(one: Sequence[Plan], other: Sequence[Plan], hand: Hand) -> Plan:
    return _best_division(one, other, _WHOLE[len(hand.melds)])


def _seven_pairs(held: _Held, players: int) -> Plan:
    kinds, singles = held.kinds.bit_count(), held.kinds & ~held.paired
    new_kinds = _IN_PLAY[players] & ~held.kinds if kinds < 7 else 0
    return min(kinds, 7) + held.paired.bit_count(), singles | new_kinds


def _thirteen_orphans(held: _Held) -> Plan:
    kinds = (held.kinds & _ORPHANS).bit_count()
    return (kinds + 1, _ORPHANS & ~held.kinds) if held.paired & _ORPHANS else (kinds, _ORPHANS)


def _join(one: Sequence[Plan], other: Sequence[Plan]) -> list[Plan]:
    """The plans of two lots of tiles taken together."""
    return [_best_division(one, other, share) for share in SHARES]


def _best_division(one: Sequence[Plan], other: Sequence[Plan], share: Share) -> Plan:
    """`_best` of the ways to divide the share, written out because a ranking comes here hundreds of times."""
    most, any_wanted = NO_PLAN
    for here, there in _DIVISIONS[share]:
        kept = one[here][0] + other[there][0]
        if kept > most:
            most, any_wanted = kept, one[here][1] | other[there][1]
        elif kept == most:
            any_wanted |= one[here][1] | other[there][1]
    return most, any_wanted


def _best(ways: Iterable[Plan]) -> Plan:
    """A tile is useful if it serves any of the ways that keep the most."""
    most, any_wanted = NO_PLAN
    for kept, wanted in ways:
        if kept > most:
            most, any_wanted = kept, wanted
        elif kept == most:
            any_wanted |= wanted
    return most, any_wanted
