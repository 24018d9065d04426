"""What the rules leave out of a situation, and what cannot happen at all."""

from app.scoring.families import DRAGONS, EVERY_KIND, IN_PLAY, WINDS
from app.scoring.hand.model import (
    CALLS,
    DOUBLE_RIICHI,
    KANS,
    LOCAL_EVENTS,
    RON_EVENTS,
    RUNS,
    TSUMO_EVENTS,
    Event,
    Group,
    Hand,
    Situation,
    Wind,
)
from app.scoring.hand.quick import NO_REDS, ONE_RED
from app.scoring.refusal import impossible
from app.scoring.rules import Rules, Wareme
from app.scoring.tiles import COPIES, KIND, KINDS, RED_OF, Tile, count_red_fives, kinds_of, starts_run

_FIRST_TURN = frozenset({Event.TENHOU, Event.CHIIHOU, Event.RENHOU})
_NEVER_TOGETHER = (
    (Event.RINSHAN, Event.IPPATSU),
    (Event.RINSHAN, Event.HAITEI),
    (Event.CHANKAN, Event.HOUTEI),
    (Event.CHANKAN, Event.TSUBAME_GAESHI),
    (Event.CHANKAN, Event.KANBURI),
    (Event.HOUTEI, Event.TSUBAME_GAESHI),
    (Event.KANBURI, Event.IPPATSU),
)


def under_rules(hand: Hand, situation: Situation, rules: Rules) -> tuple[Situation, tuple[str, ...]]:
    """The situation without what counts for nothing here, and the names of what was left out."""
    s = situation
    ignored: tuple[str, ...] = ()
    if rules.aka is NO_REDS and count_red_fives(hand.tiles):
        ignored = ("aka",)
    if s.events and (lacking := s.events & events_lacking(rules)):
        s, ignored = s._replace(events=s.events - lacking), (*ignored, *sorted(map(str, lacking)))
    if s.ura and not (rules.use_ura and s.riichi):
        s, ignored = s._replace(ura=()), (*ignored, "ura_without_riichi" if rules.use_ura else "ura")
    if not rules.kan_dora and (s.dora[1:] or s.ura[1:]):
        s, ignored = s._replace(dora=s.dora[:1], ura=s.ura[:1]), (*ignored, "kan_dora")
    if s.kita and rules.players == 4:
        s, ignored = s._replace(kita=0), (*ignored, "kita")
    if s.liable is not None and not rules.pao:
        s, ignored = s._replace(liable=None), (*ignored, "pao")
    if (s.extra_han or s.extra_yakuman) and not rules.own_yaku:
        s, ignored = s._replace(extra_han=0, extra_yakuman=0), (*ignored, "own_yaku")
    if s.extra_dora and not rules.own_dora:
        s, ignored = s._replace(extra_dora=0), (*ignored, "own_dora")
    if s.wareme and rules.wareme is Wareme.NONE:
        s, ignored = s._replace(wareme=None), (*ignored, "wareme")
    if s.tsumo and s.discarder is not None:
        s = s._replace(discarder=None)
    return s, ignored


def events_lacking(rules: Rules) -> frozenset[Event]:
    """The ways to win that earn nothing under these rules."""
    lacking = LOCAL_EVENTS - rules.local
    if not rules.use_ippatsu:
        lacking |= {Event.IPPATSU}
    return lacking if rules.renhou or "renhou_yakuman" in rules.local else lacking | {Event.RENHOU}


def check(hand: Hand, situation: Situation, rules: Rules) -> None:
    """Refuse a hand, finished or not, that no table could produce."""
    for meld in hand.melds:
        _check_meld(meld, rules)
    _check_supply(hand.tiles, situation, rules)
    _check_seats(situation, rules)
    if situation.riichi and not hand.closed:
        raise impossible("riichi_open", "riichi")
    if situation.events:
        _check_events(hand, situation)


def _check_meld(meld: Group, rules: Rules) -> None:
    kinds = kinds_of(meld.tiles)
    low = kinds[0]
    if meld.kind in RUNS:
        if rules.players == 3:
            raise impossible("chi_three_players", "hand")
        if not starts_run(low) or tuple(kinds) != (low, low + 1, low + 2):
            raise impossible("not_a_chi", "hand")
    elif kinds != kinds[:1] * (4 if meld.kind in KANS else 3):
        raise impossible("not_a_kan" if meld.kind in KANS else "not_a_pon", "hand")


def _check_supply(held: tuple[Tile, ...], s: Situation, rules: Rules) -> None:
    in_view = held + s.shown
    seen = [0] * KINDS
    for tile in in_view:
        kind = KIND[tile]
        if seen[kind] == COPIES:
            raise impossible("fifth_copy", _field_of(sum(seen), held, s), tile=kind)
        seen[kind] += 1
    if rules.players == 3:
        for position, tile in enumerate(in_view):
            if KIND[tile] not in IN_PLAY[3]:
                raise impossible("tile_three_players", _field_of(position, held, s), tile=tile)
    if rules.aka is ONE_RED:
        for five, red in RED_OF.items():
            if seen[five] > 1 and in_view.count(red) > 1:
                raise impossible("second_red_five", "hand", tile=red)
            # An indicator is often entered as a plain five whatever its colour, so only the hand is counted.
            if seen[five] == COPIES and held.count(five) == COPIES:
                raise impossible("fourth_plain_five", "hand", tile=five)


def _field_of(position: int, held: tuple[Tile, ...], s: Situation) -> str:
    """The input that a tile in view came from, by its position among them."""
    return (["hand"] * len(held) + ["kita"] * s.kita + ["dora"] * len(s.dora) + ["ura"] * len(s.ura))[position]


def _check_seats(s: Situation, rules: Rules) -> None:
    if s.seat in (s.discarder, s.liable):
        raise impossible("own_seat", "from" if s.discarder == s.seat else "pao")
    if rules.players == 3:
        for field, seat in (("seat", s.seat), ("from", s.discarder), ("pao", s.liable)):
            if seat == Wind.N:
                raise impossible("no_north_seat", field)


def _check_events(hand: Hand, s: Situation) -> None:
    events = s.events
    if wrong_way := events & (RON_EVENTS if s.tsumo else TSUMO_EVENTS):
        event = min(wrong_way)
        raise impossible("needs_ron" if s.tsumo else "needs_tsumo", event, yaku=event)
    for first, second in _NEVER_TOGETHER:
        if first in events and second in events:
            raise impossible(f"{first}_with_{second}", second)
    if Event.OPEN_RIICHI in events and not s.riichi:
        raise impossible("open_riichi_without_riichi", "open_riichi")
    besides_riichi = events - {Event.OPEN_RIICHI, Event.TSUBAME_GAESHI}  # which can be declared in the first turn
    if Event.IPPATSU in events:
        if not s.riichi:
            raise impossible("ippatsu_without_riichi", "ippatsu")
        if s.riichi == DOUBLE_RIICHI and (hand.melds or s.kita or len(besides_riichi) > 1):
            raise impossible("double_riichi_ippatsu", "ippatsu")
    set_aside = s.kita or s.extra_dora  # a flower is replaced as a kita is
    if Event.RINSHAN in events and hand.win is not None and not (set_aside or any(m.kind in KANS for m in hand.melds)):
        raise impossible("rinshan_without_kan", "rinshan")
    if Event.CHANKAN in events and hand.win is not None:
        robbed = KIND[hand.win]
        if kinds_of(hand.tiles + s.shown).count(robbed) > 1:
            raise impossible("chankan_tile_held", "chankan", tile=robbed)
        if sum(meld.kind in KANS for meld in hand.melds) == 4:
            raise impossible("fifth_kan", "chankan")
    for event in sorted(events & _FIRST_TURN):
        if (event == Event.TENHOU) != (s.seat == Wind.E):
            raise impossible("dealer_only" if event == Event.TENHOU else "non_dealer_only", event, yaku=event)
        if hand.melds or s.kita or s.riichi or len(besides_riichi) > 1:
            raise impossible("first_turn_only", event, yaku=event)


def was_fed(yakuman: str, hand: Hand) -> bool:
    """Whether a discard can have completed this yakuman in plain view: all its sets are melds, one of them called."""
    tiles, needed = {"daisangen": (DRAGONS, 3), "daisuushii": (WINDS, 4), "suukantsu": (EVERY_KIND, 4)}[yakuman]
    shown = [meld for meld in hand.melds if KIND[meld.tiles[0]] in tiles]
    return len(shown) == needed and any(meld.kind in CALLS for meld in shown)
