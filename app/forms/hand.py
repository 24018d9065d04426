"""The hand page's query."""

from app.forms.old_fields import QueryField, QueryForm, named, one_of, switch, whole
from app.forms.old_score import MAX_COUNTERS, WinForm, spell_agari
from app.notation.hand import format_hand, format_tiles, parse_hand, parse_tiles, with_win
from app.scoring.hand.model import Event, Hand, Situation, Wind
from app.scoring.refusal import invalid
from app.scoring.tiles import CODES, Tile
from app.web.links import Query

MAX_INDICATORS = 5
MAX_DORA = 40  # ten indicators, each on four tiles
MAX_KITA = 4
HAND_RULES = ("aka", "kuitan", "use_ippatsu", "use_ura", "kiriage", "kazoe", "double_wind", "double_yakuman")
STEPPERS = {"honba": MAX_COUNTERS, "sticks": MAX_COUNTERS, "dora_count": MAX_DORA, "kita": MAX_KITA}

_read_wind = one_of(Wind.__members__)


def _read_tile(text: str) -> Tile:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise invalid("one_tile")
    return tiles[0]


def _read_indicators(text: str) -> tuple[Tile, ...]:
    tiles = parse_tiles(text)
    if len(tiles) > MAX_INDICATORS:
        raise invalid("too_many_indicators", most=MAX_INDICATORS)
    return tiles


class TilesForm(QueryForm):
    hand = QueryField(parse_hand, Hand(()))
    win = QueryField[Tile | None](_read_tile, None)

    def tiles(self) -> Hand:
        return with_win(self.hand.data, self.win.data)


class HandForm(WinForm, TilesForm):
    seat = QueryField(_read_wind, Wind.S)
    round = QueryField(_read_wind, Wind.E)
    riichi = QueryField(named((0, 1, 2)), 0)
    dora = QueryField[tuple[Tile, ...]](_read_indicators, ())
    ura = QueryField[tuple[Tile, ...]](_read_indicators, ())
    dora_count = QueryField(whole(0, MAX_DORA, "枚"), 0)
    kita = QueryField(whole(0, MAX_KITA, "枚"), 0)
    discarder = QueryField[Wind | None](_read_wind, None, name="from")
    pao = QueryField[Wind | None](_read_wind, None)

    def situation(self, events: frozenset[Event]) -> Situation:
        if self.agari.data:
            self.ignore("discarder")
        if self.dora_count.data and (self.dora.data or self.ura.data):
            self.dora_count.problem = invalid("dora_twice", "dora_count")
        return Situation(
            self.agari.data, self.seat.data, self.round.data, self.riichi.data, events,
            self.dora.data, self.ura.data, self.dora_count.data, self.kita.data, self.honba.data, self.sticks.data,
            None if self.agari.data else self.discarder.data, self.pao.data,
        )  # fmt: skip


class EventsForm(QueryForm):
    """Rare, so it is bound only when one of its keys is there."""

    ippatsu, haitei, houtei, rinshan, chankan, tenhou, chiihou, renhou = (QueryField(switch, False) for _ in Event)

    def events(self) -> frozenset[Event]:
        return frozenset(event for event in Event if self[event].data)


def tiles_query(hand: Hand) -> Query:
    query: Query = (("hand", format_hand(hand)),) if hand.size else ()
    return query if hand.win is None else (*query, ("win", CODES[hand.win]))


def situation_query(s: Situation) -> Query:
    optional: Query = (
        ("dora", format_tiles(s.dora)),
        ("ura", format_tiles(s.ura)),
        ("dora_count", s.dora_count),
        ("kita", s.kita),
        ("honba", s.honba),
        ("sticks", s.sticks),
        ("riichi", s.riichi),
        *((str(event), 1) for event in (Event if s.events else ()) if event in s.events),
        ("from", "" if s.discarder is None or s.tsumo else s.discarder.name),
        ("pao", "" if s.liable is None else s.liable.name),
    )
    given = tuple(pair for pair in optional if pair[1])
    return (("agari", spell_agari(s.tsumo)), ("seat", s.seat.name), ("round", s.round.name), *given)


def hand_query(hand: Hand, situation: Situation) -> Query:
    return tiles_query(hand) + situation_query(situation)
