"""How far a hand is from winning, the tiles that bring it nearer, and what to discard."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.scoring.families import IN_PLAY, ORPHANS
from app.scoring.hand.model import READY_SIZE, Hand
from app.scoring.hand.suit_plans import NO_PLAN, SHARES, Plan, Share, plans
from app.scoring.tiles import COPIES, EAST, KINDS, Tile, count_kinds, kinds_of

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
    # A discard changes one suit, so the other three are joined once for all of its tiles.
    front, back = _join(*by_suit[:2]), _join(*by_suit[2:])
    others = (_join(by_suit[1], back), _join(by_suit[0], back), _join(front, by_suit[3]), _join(front, by_suit[2]))
    discards = []
    for suit, rest in zip(_SUITS[players], others, strict=True):
        for kind in suit.kinds:
            if counts[kind]:
                regular = _regular(suit.plans(_changed(counts, kind, -1)), rest, hand)
                plan = _any_shape(regular, held.without(kind, counts), hand, players)
                discards.append(Discard(kind, _outlook(plan, hand, stock)))
    discards.sort(key=lambda each: (each.outlook.shanten, -each.outlook.total))
    now = _outlook(_any_shape(_regular(front, back, hand), held, hand, players), hand, stock)
    return Choices(now.shanten, tuple(discards))


class Exchanges:
    """A legal hand of thirteen after a draw and a discard. All draws share the suits that they leave alone."""

    def __init__(self, hand: Hand, players: int, shown: tuple[Tile, ...] = ()) -> None:
        self._hand, self._players, self._stock = hand, players, _stock(hand, shown)
        self._counts = count_kinds(hand.unmelded)
        self._held = _Held.of(self._counts)
        self._suit_of = {kind: suit for suit in _SUITS[players] for kind in suit.kinds}
        self._besides: dict[tuple[_Suit, Tile | None], list[Plan]] = {}

    def wider_than(self, now: Outlook, draw: Tile) -> list[Discard]:
        """After a draw that is not useful, the discards that keep the shanten and leave more useful tiles."""
        hand, players, suit = self._hand, self._players, self._suit_of[draw]
        counts, held = _changed(self._counts, draw, 1), self._held.with_one_more(draw)
        stock = [*self._stock[:draw], Useful(draw, self._stock[draw].left - 1), *self._stock[draw + 1 :]]
        drawn = suit.plans(counts)
        most, wanted = _any_shape(_regular(drawn, self._rest(suit), hand), held, hand, players)
        if _outlook((most, wanted), hand, stock).total <= now.total:  # no discard leaves more than all fourteen want
            return []
        found = []
        for kind in sorted({*kinds_of(hand.unmelded)} - {draw}):
            if kind in suit.kinds:
                regular = _regular(suit.plans(_changed(counts, kind, -1)), self._rest(suit), hand)
            else:
                regular = _regular(drawn, self._rest(suit, without=kind), hand)
            plan = _any_shape(regular, held.without(kind, counts), hand, players)
            if plan[0] == most and (after := _outlook(plan, hand, stock)).total > now.total:
                found.append(Discard(kind, after))
        return found

    def _rest(self, suit: _Suit, without: Tile | None = None) -> list[Plan]:
        """The plans of the other three suits."""
        if (suit, without) not in self._besides:
            counts = self._counts if without is None else _changed(self._counts, without, -1)
            first, second, third = (each.plans(counts) for each in _SUITS[self._players] if each is not suit)
            self._besides[suit, without] = _join(first, _join(second, third))
        return self._besides[suit, without]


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
    return _best_division(one, other, Share(sets=4 - len(hand.melds), pairs=1))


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
