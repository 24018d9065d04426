"""A hand's query: its tiles, and how it won."""

from typing import Any

from app.forms.fields import ChoiceField, InRange, NumberField, OnlyWhen, QueryField, QueryForm, SwitchField, named
from app.forms.query import Args, Query
from app.forms.score import MAX_YAKUMAN, agari_field, honba_field, spell_agari, sticks_field
from app.notation.hand import (
    MAX_INDICATORS,
    Written,
    format_hand,
    format_tiles,
    format_whole,
    parse_tiles,
    parse_written,
    with_win,
)
from app.scoring.hand.model import DOUBLE_RIICHI, RIICHI, Event, Hand, Situation, Wind
from app.scoring.payment import Holder
from app.scoring.refusal import Refusal, invalid
from app.scoring.tiles import CODES, KIND, KINDS, Tile, dora_of

MAX_DORA = 40  # ten indicators, each on four tiles
MAX_KITA = 4
MAX_EXTRA_HAN = 12  # more would be a yakuman

Tiles = tuple[Tile, ...]
_WINDS = dict(Wind.__members__)
_NO_TILES = Hand(())


def _read_tile(text: str) -> Tile:
    tiles = parse_tiles(text)
    if len(tiles) != 1:
        raise invalid("one_tile")
    return tiles[0]


def _read_indicators(text: str) -> Tiles:
    return _few_enough(parse_tiles(text))


def _few_enough(indicators: Tiles) -> Tiles:
    if len(indicators) > MAX_INDICATORS:
        raise invalid("too_many_indicators", "hand", most=MAX_INDICATORS)
    return indicators


def _read_kinds(text: str) -> Tiles:
    return tuple(sorted({KIND[tile] for tile in parse_tiles(text)}))


def _indicating(dora: Tiles, players: int) -> Tiles:
    # Backwards, because with three players the 8 of characters is not there to point at the 9.
    indicator_of = {dora_of(kind, players): kind for kind in reversed(range(KINDS))}
    return tuple([indicator_of.get(KIND[tile], tile) for tile in dora])


class TilesForm(QueryForm):
    hand = QueryField[Written](parse_written, spell=lambda written: format_whole(written.hand), default=Written())
    win = QueryField[Tile | None](_read_tile, spell=CODES.__getitem__)

    def tiles(self) -> Hand:
        """Raises Refusal where `win` is not one of fourteen tiles."""
        return with_win(self.hand.data.hand, self.win.data)


class RareForm(QueryForm):
    """What few hands have. It is bound only where one of its keys is, which saves the rest a dozen fields."""

    kita = NumberField(("枚",), validators=[InRange(0, MAX_KITA)])
    from_riichi = SwitchField(default=None)
    double_riichi = SwitchField()  # the page's checkbox for riichi=2
    pao = ChoiceField[Wind | None](_WINDS)
    furiten = QueryField[Tiles](_read_kinds, spell=format_tiles, default=())
    extra_han = NumberField(("翻", "han"), validators=[InRange(0, MAX_EXTRA_HAN)])
    extra_yakuman = NumberField(validators=[InRange(0, MAX_YAKUMAN)])
    extra_dora = NumberField(("枚",), validators=[InRange(0, MAX_DORA)])
    wareme_on = ChoiceField[Holder | None](named(Holder))

    COUNTS = ("kita", "extra_han", "extra_yakuman", "extra_dora")
    KEYS = frozenset({*COUNTS, *Event, "from_riichi", "double_riichi", "pao", "furiten", "wareme_on"})


for _event in Event:
    setattr(RareForm, str(_event), SwitchField())


class HandForm(TilesForm):
    agari = agari_field()
    seat = ChoiceField(_WINDS, default=Wind.S)
    round = ChoiceField(_WINDS, default=Wind.E)
    riichi = ChoiceField(named((0, RIICHI, DOUBLE_RIICHI)), default=0)
    dora = QueryField[Tiles](_read_indicators, spell=format_tiles, default=())
    ura = QueryField[Tiles](_read_indicators, spell=format_tiles, default=())
    dora_count = NumberField(("枚",), validators=[InRange(0, MAX_DORA)])
    honba = honba_field()
    sticks = sticks_field()
    discarder = ChoiceField[Wind | None](_WINDS, name="from", validators=[OnlyWhen(lambda form: not form.agari.data)])

    def __init__(self, args: Args) -> None:
        super().__init__(args)
        self.rare = None if RareForm.KEYS.isdisjoint(args) else RareForm(args)

    @property
    def forms(self) -> tuple[QueryForm, ...]:
        return (self, self.rare) if self.rare else (self,)

    @property
    def furiten(self) -> Tiles:
        return self.rare.furiten.data if self.rare else ()

    def refuse(self, refusal: Refusal) -> None:
        if self.rare and refusal.field in RareForm.KEYS:
            self.rare.refuse(refusal)
        else:
            super().refuse(refusal)

    def read(self, players: int) -> tuple[Hand, Situation]:
        """What was entered. Keys that cannot go together become errors of the form."""
        hand = _NO_TILES
        try:
            self._take_words(players)
            hand = self.tiles()
        except Refusal as refusal:
            self.refuse(refusal)
        self._reconcile(hand)
        return hand, self._situation()

    def _take_words(self, players: int) -> None:
        """Words among the tiles, such as ツモ, set their own fields."""
        written = self.hand.data
        if written.hand.win is not None and self.win.data not in (None, written.hand.win):
            self._disagree(self.win)
        if not written.has_words:
            return
        said = {
            "agari": written.tsumo,
            "riichi": max(written.riichi, self.riichi.data) if written.riichi else None,
            "dora": _few_enough(_indicating(written.dora, players) + written.dora_indicators) or None,
            "ura": _few_enough(_indicating(written.ura, players) + written.ura_indicators) or None,
            "dora_count": written.dora_count,
            "seat": written.seat,
            "round": written.round,
            "honba": written.honba,
        }
        if (written.dora_count or 0) > MAX_DORA:
            raise invalid("dora_without_tiles", "hand")
        has_indicators = self.dora.data or self.ura.data or said["ura"]
        if (written.dora_count and said["dora"]) or (written.counts_ura and has_indicators):
            raise invalid("dora_twice", "hand")
        for name, value in said.items():
            if value is not None:
                self._set(self[name], value)
        if written.ippatsu:
            self._set(self._bound_rare().ippatsu, True)
        if written.discard is not None:
            self._bound_rare().furiten.data = tuple(sorted({*self.furiten, KIND[written.discard]}))

    def _bound_rare(self) -> RareForm:
        self.rare = self.rare or RareForm()
        return self.rare

    def _set(self, field: QueryField[Any], value: object) -> None:
        if field.given and field.data != value:
            self._disagree(field)
        field.data = value

    def _disagree(self, field: QueryField[Any]) -> None:
        raise invalid("text_contradicts", "hand", key=field.name, value=field.text)

    def _reconcile(self, hand: Hand) -> None:
        if self.dora_count.data and self.dora.data:
            self.refuse(invalid("dora_twice", "dora_count"))
        if self.rare and self.rare.double_riichi.data:
            self.riichi.data = DOUBLE_RIICHI

    def _situation(self) -> Situation:
        situation = Situation(
            tsumo=self.agari.data,
            seat=self.seat.data,
            round=self.round.data,
            riichi=self.riichi.data,
            dora=self.dora.data,
            ura=self.ura.data,
            dora_count=self.dora_count.data,
            honba=self.honba.data,
            sticks=self.sticks.data,
            discarder=None if self.agari.data else self.discarder.data,  # the text may have said tsumo
        )
        if not (rare := self.rare):
            return situation
        events = frozenset([event for event in Event if rare[event].data])
        situation = situation._replace(events=events)
        return situation._replace(
            kita=rare.kita.data,
            liable=rare.pao.data,
            discarder_in_riichi=rare.from_riichi.data if situation.is_open_riichi_ron else None,
            extra_han=rare.extra_han.data,
            extra_yakuman=rare.extra_yakuman.data,
            extra_dora=rare.extra_dora.data,
            wareme=rare.wareme_on.data,
        )


def tiles_query(hand: Hand) -> Query:
    query: Query = (("hand", format_hand(hand)),) if hand.size else ()
    return query if hand.win is None else (*query, ("win", CODES[hand.win]))


def situation_query(s: Situation) -> Query:
    optional: Query = (
        ("dora", format_tiles(s.dora) if s.dora else ""),
        ("ura", format_tiles(s.ura) if s.ura else ""),
        ("dora_count", s.dora_count),
        ("kita", s.kita),
        ("honba", s.honba),
        ("sticks", s.sticks),
        ("riichi", s.riichi),
        *[(str(event), 1) for event in (Event if s.events else ()) if event in s.events],
        ("from", "" if s.discarder is None or s.tsumo else s.discarder.name),
        ("pao", "" if s.liable is None else s.liable.name),
        ("from_riichi", "" if s.discarder_in_riichi is None else str(int(s.discarder_in_riichi))),
        ("extra_han", s.extra_han),
        ("extra_yakuman", s.extra_yakuman),
        ("extra_dora", s.extra_dora),
        ("wareme_on", s.wareme or ""),
    )
    given = [pair for pair in optional if pair[1]]
    return (("agari", spell_agari(s.tsumo)), ("seat", s.seat.name), ("round", s.round.name), *given)


def hand_query(hand: Hand, situation: Situation, furiten: Tiles = ()) -> Query:
    query = tiles_query(hand) + situation_query(situation)
    return (*query, ("furiten", format_tiles(furiten))) if furiten else query
