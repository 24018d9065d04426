"""The record being entered on the scoreboard."""

import re
from enum import StrEnum

from werkzeug.datastructures import MultiDict

from app.forms.fields import ChoiceField, InRange, NumberField, QueryField, QueryForm, named
from app.forms.query import Args, Query
from app.forms.score import MAX_YAKUMAN, read_fu, read_han, spell_han
from app.game.board import Position
from app.game.calls import Call, HanFu, Yakuman, counted
from app.game.play import winners_in_turn
from app.game.record import Outcome, Record, State, Winner
from app.notation.game_log import format_call, parse_call
from app.notation.text import clean
from app.pages.game.forms import MAX_RECORDS, PLAYERS, PlayersField, player_field, players_query, position_query
from app.scoring.refusal import invalid
from app.scoring.rules import Rules
from app.scoring.value import FIXED_FU, Size

WINNER_PREFIXES = ("w1-", "w2-", "w3-")
FIX_PREFIX = "fix-"
TSUMO = -1  # as a payer
MAX_REMEMBERED = 1000

_PENALTY = re.compile(r"[-−▲△]? ?([0-9]{1,3})(?:\.([0-9]))? ?(?:p|pts?|points?|ポイント)?")


class Kind(StrEnum):
    WIN = "win"
    DRAW = "draw"
    ABORT = "abort"
    CHOMBO = "chombo"
    FIX = "fix"
    PENALTY = "penalty"


def _read_penalty(text: str) -> int:
    """Referees count in thousands."""
    match = _PENALTY.fullmatch(clean(text))
    points = int(match[1]) * 1000 + int(match[2] or 0) * 100 if match else 0
    if not points:
        raise invalid("bad_referee_penalty")
    return points


def _spell_penalty(points: int) -> str:
    return f"{points / 1000:g}"


class EntryForm(QueryForm):
    entry = ChoiceField[Kind | None](named(Kind))
    edit = NumberField(validators=[InRange(0, MAX_RECORDS)])  # the record that it will replace
    payer = ChoiceField[int | None]({"tsumo": TSUMO, **PLAYERS})
    offender = player_field()
    declared = PlayersField()  # the riichi of a hand being edited
    tenpai = PlayersField()
    noten = PlayersField()  # in spite of riichi
    nagashi_by = PlayersField()
    penalty = QueryField[int | None](_read_penalty, spell=_spell_penalty)


class WinnerForm(QueryForm):
    """Bound with one of WINNER_PREFIXES."""

    player = player_field()
    by = ChoiceField({"call": False, "han": True}, default=False)
    call = QueryField[Call | None](lambda text: parse_call(clean(text)), spell=format_call)
    han = QueryField[Size | None](read_han, spell=spell_han)
    fu = QueryField[int](read_fu, default=FIXED_FU)
    pao = player_field()
    fed = ChoiceField(named(range(1, MAX_YAKUMAN + 1)), default=1)
    # The queries of the fu counter and the hand page, for a second visit
    counter = QueryField[str](default="", limit=MAX_REMEMBERED)
    tiles = QueryField[str](default="", limit=MAX_REMEMBERED)

    @property
    def said(self) -> Call | None:
        if not self.by.data:
            return self.call.data
        return counted(self.han.data, self.fu.data) if self.han.data else None

    @property
    def multiples(self) -> int:
        said = self.said
        return said.multiple if isinstance(said, Yakuman) else 0

    def winner(self, player: int, call: Call) -> Winner:
        """Liability has controls only beside a yakuman, and counts only as far as they show it."""
        if self.pao.data is None or not self.multiples:
            return Winner(player, call)
        return Winner(player, call, liable=self.pao.data, fed=min(self.fed.data, self.multiples))


def entry_query(record: Record, table: State, rules: Rules) -> Query:
    """A record, back in the entry form. `table` is as the record found it."""
    query: Query = (("entry", Kind.WIN if record.winners else record.outcome),)
    query += players_query("declared", record.riichi)
    match record.outcome:
        case Outcome.RON | Outcome.TSUMO:
            query += (("payer", "tsumo" if record.loser is None else record.loser + 1),)
            # In turn order, so that head bump keeps the right one
            winners = {winner.player: winner for winner in record.winners}
            for prefix, player in zip(WINNER_PREFIXES, winners_in_turn(winners, record.loser, rules), strict=False):
                query += _winner_query(prefix, winners[player])
        case Outcome.DRAW:
            noten = tuple(player for player in record.riichi if player not in record.tenpai)
            query += players_query("tenpai", record.tenpai) + players_query("noten", noten)
            query += players_query("nagashi_by", record.nagashi)
        case Outcome.CHOMBO if record.loser is not None:
            query += (("offender", record.loser + 1),)
        case Outcome.PENALTY:
            ((player, points),) = record.points
            query += (("offender", player + 1), ("penalty", _spell_penalty(-points)))
        case Outcome.FIX:
            added = dict(record.points)
            scores = tuple(score + added[each] if each in added else None for each, score in enumerate(table.scores))
            sticks = max(table.sticks + record.sticks, 0) if record.sticks else None
            position = Position(scores=scores, round=record.round, honba=record.honba, sticks=sticks)
            query += position_query(position, FIX_PREFIX)
    return query


def _winner_query(prefix: str, winner: Winner) -> Query:
    call = winner.call
    query: Query = (("player", winner.player + 1),)
    if isinstance(call, HanFu):
        query += (("by", "han"), ("han", call.han), ("fu", call.fu or FIXED_FU))
    else:
        query += (("call", format_call(call)),)
    if winner.liable is not None:
        query += (("pao", winner.liable + 1), ("fed", winner.fed))
    return tuple((prefix + key, value) for key, value in query)


def migrated(args: Args) -> Args:
    """Release 1.0 kept a half-entered hand in the address under other keys, and always with `outcome`."""
    if "outcome" not in args:
        return args
    outcome, loser = args["outcome"], args.get("loser", "")
    new = MultiDict(args)
    new.poplist("outcome")
    new.setlist("nagashi_by", new.poplist("nagashi"))
    if "edit" in args:
        new.setlist("declared", new.poplist("riichi"))
    if outcome == Outcome.DRAW:
        new.setlist("noten", [player for player in args.getlist("riichi") if player not in args.getlist("tenpai")])
    new["payer"], new["offender"] = "tsumo" if outcome == Outcome.TSUMO else loser, loser
    for prefix in WINNER_PREFIXES:
        if f"{prefix}han" in args or f"{prefix}fu" in args:
            new[f"{prefix}by"] = "han"
    if outcome not in (Outcome.RON, Outcome.TSUMO):
        new["entry"] = outcome
    elif new["payer"] or any(key.startswith(WINNER_PREFIXES) for key in args):
        new["entry"] = Kind.WIN
    return new
