"""The scoreboard's query: the game so far, and the hand being entered."""

import unicodedata
from typing import Any

from wtforms import Field

from app.forms.old_fields import MAX_VALUE_LENGTH, QueryField, QueryForm, Reader, clean, named, one_of, switch, whole
from app.forms.old_score import MAX_YAKUMAN, read_fu, read_han, spell_han
from app.game.calls import HanFu, Yakuman
from app.game.record import Outcome, Record, Winner
from app.notation.game_log import format_record, parse_record
from app.scoring.refusal import Code, Refusal, invalid
from app.scoring.value import MANGAN_HAN
from app.web.links import Query

MAX_HANDS = 200
MAX_NAME = 20
GAME_RULES = ("start", "return", "uma", "multi_ron", "bust", "kiriage", "kazoe", "double_wind", "double_yakuman")
NAME_KEYS = ("p1", "p2", "p3", "p4")
WINNER_PREFIXES = ("w1-", "w2-", "w3-")
WINDS = {"south": 2, "east": 1}

_read_player = one_of({str(player + 1): player for player in range(4)})


def _read_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > MAX_NAME:
        raise invalid("too_long", limit=MAX_NAME)
    if any(unicodedata.category(char) == "Cc" for char in name):
        raise invalid("control_character")
    return name


class ListField(Field):
    """A key that may be repeated. After a bad value, `data` holds those before it."""

    data: list[Any]
    typed = ""
    problem: Refusal | None = None

    def __init__(self, read: Reader[Any], most: int, **binding: Any) -> None:
        super().__init__("", **binding)
        self.read, self.most = read, most

    def process(self, formdata: Any, data: Any = None, extra_filters: Any = None) -> None:
        self.data = []
        self.texts = [text for text in map(clean, formdata.getlist(self.name)) if text]
        if len(self.texts) > self.most:
            self.problem = invalid("too_many", self.name, most=self.most, number=self.most + 1)
            return
        try:
            for text in self.texts:
                if len(text) > MAX_VALUE_LENGTH:
                    raise invalid("too_long", limit=MAX_VALUE_LENGTH)
                self.data.append(self.read(text))
        except Refusal as refusal:
            self.problem = invalid(refusal.reason, self.name, number=len(self.data) + 1, **refusal.facts)


class GameForm(QueryForm):
    length = QueryField(named(WINDS), "south")
    p1, p2, p3, p4 = (QueryField(_read_name, "") for _ in NAME_KEYS)
    h = ListField(parse_record, MAX_HANDS)
    end = QueryField(switch, False)
    setup = QueryField(switch, False)  # show the settings, not the board

    def settings(self, players: int) -> Query:
        names = ((key, self[key].data) for key in NAME_KEYS[:players])
        return (("length", self.length.data), *(pair for pair in names if pair[1]))


def log_query(records: list[Record], ended: bool = False) -> Query:
    log: Query = tuple(("h", format_record(record)) for record in records)
    return (*log, ("end", 1)) if ended else log


class EntryForm(QueryForm):
    """The hand being entered, apart from its winners."""

    edit = QueryField(whole(1, MAX_HANDS), 0)  # the hand that it will replace
    outcome = QueryField(named([each for each in Outcome if each.is_hand]), Outcome.RON)
    loser = QueryField[int | None](_read_player, None)
    riichi, tenpai, nagashi = (ListField(_read_player, 4) for _ in range(3))

    def record(self, winners: list["WinnerForm"]) -> Record:
        """Raises `incomplete` naming the first thing that is still to be chosen."""
        outcome = self.outcome.data
        riichi, tenpai, nagashi = (tuple(sorted(set(each.data))) for each in (self.riichi, self.tenpai, self.nagashi))
        if outcome == Outcome.DRAW:
            return Record(outcome, riichi=riichi, tenpai=tenpai, nagashi=nagashi)
        chosen = {Outcome.RON: winners, Outcome.TSUMO: winners[:1]}.get(outcome, [])
        chosen = [form for form in chosen if form is winners[0] or form.player.data is not None]
        for form in chosen:
            form.require("player")
        needs_loser = outcome in (Outcome.RON, Outcome.CHOMBO)
        if needs_loser and self.loser.data is None:
            raise Refusal(Code.INCOMPLETE, f"choose_{outcome}_loser", "loser")
        found = tuple(form.winner() for form in chosen)
        return Record(outcome, found, self.loser.data if needs_loser else None, riichi)

    def query(self) -> Query:
        lists = (
            (field.name, player + 1) for field in (self.riichi, self.tenpai, self.nagashi) for player in field.data
        )
        single: Query = (("edit", self.edit.data), ("outcome", self.outcome.data), ("loser", _number(self.loser.data)))
        return (*(pair for pair in single if pair[1]), *lists)


class WinnerForm(QueryForm):
    """Bound with one of WINNER_PREFIXES."""

    player = QueryField[int | None](_read_player, None)
    han = QueryField[tuple[int, int] | None](read_han, None)
    fu = QueryField(read_fu, 30)
    pao = QueryField[int | None](_read_player, None)
    fed = QueryField(whole(1, MAX_YAKUMAN), 1)

    def require(self, name: str) -> Any:
        if self[name].data is None:
            raise Refusal(Code.INCOMPLETE, f"choose_{name}", self[name].name)
        return self[name].data

    def winner(self) -> Winner:
        han, yakuman = self.require("han")
        fu = self.fu.data if 0 < han < MANGAN_HAN else None
        liable = self.pao.data if yakuman else None
        call = Yakuman(yakuman) if yakuman else HanFu(han, fu)
        return Winner(self.require("player"), call, liable, 1 if liable is None else self.fed.data)

    def query(self) -> Query:
        han, yakuman = self.han.data or (0, 0)
        return winner_query(self._prefix, self.player.data, han, self.fu.data, yakuman, self.pao.data, self.fed.data)


def winner_query(
    prefix: str, player: int | None, han: int, fu: int | None, yakuman: int, liable: int | None, fed: int
) -> Query:
    query: Query = (
        ("player", _number(player)),
        ("han", spell_han(han, yakuman) if han or yakuman else ""),
        ("fu", fu if fu and fu != 30 else ""),
        ("pao", _number(liable)),
        ("fed", fed if fed > 1 else ""),
    )
    return tuple((prefix + key, value) for key, value in query if value)


def entry_query(record: Record) -> Query:
    """A recorded hand, back in the entry form."""
    query: Query = (("outcome", record.outcome),)
    if record.loser is not None:
        query += (("loser", record.loser + 1),)
    for prefix, winner in zip(WINNER_PREFIXES, record.winners, strict=False):
        han, fu, yakuman = (getattr(winner.call, name, 0) for name in ("han", "fu", "multiple"))
        query += winner_query(prefix, winner.player, han, fu, yakuman, winner.liable, winner.fed)
    lists = (("riichi", record.riichi), ("tenpai", record.tenpai), ("nagashi", record.nagashi))
    return query + tuple((key, player + 1) for key, players in lists for player in players)


def _number(player: int | None) -> int:
    return 0 if player is None else player + 1
