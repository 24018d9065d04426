"""The scoreboard's query: the game so far, and how this phone shows it."""

from enum import StrEnum
from typing import Any

from app.forms.fields import ChoiceField, ListField, QueryField, QueryForm, SwitchField, choose, named
from app.forms.names import read_name
from app.forms.query import Query
from app.game.board import MAX_RECORDS, Game, Position, Removal
from app.game.course import Length
from app.game.record import Record
from app.notation.game_log import format_record, format_removal, parse_record, parse_removal
from app.notation.text import clean
from app.pages.game.position_form import position_query
from app.scoring.refusal import invalid
from app.sheet.model import name_key

MAX_REMOVALS = 20
PLAYERS = {str(player + 1): player for player in range(4)}


def player_field() -> ChoiceField[int | None]:
    return ChoiceField(PLAYERS)


class PlayersField(ListField[int]):
    def __init__(self, **options: Any) -> None:
        super().__init__(lambda text: choose(PLAYERS, text), spell=lambda each: str(each + 1), most=8, **options)


class GameForm(QueryForm):
    length = ChoiceField(named(Length), default=Length.SOUTH)
    p1, p2, p3, p4 = (QueryField[str](read_name, default="") for _ in PLAYERS)
    h = ListField[Record](lambda text: parse_record(clean(text)), spell=format_record, most=MAX_RECORDS)
    riichi = PlayersField()
    broken = player_field()  # the wareme; the house rule has that name
    end = SwitchField()
    removed = ListField[Removal](parse_removal, spell=format_removal, most=MAX_REMOVALS)

    @property
    def names(self) -> tuple[QueryField[str], ...]:
        return self.p1, self.p2, self.p3, self.p4

    def refuse_shared_names(self, defaults: list[str]) -> None:
        """`defaults` has what each player is called without a name."""
        fields = self.names[: len(defaults)]
        taken = {name_key(default) for field, default in zip(fields, defaults, strict=True) if not field.data}
        for field in fields:
            if field.data and name_key(field.data) in taken:
                self.refuse(invalid("seat_name_taken", field.name))
            taken.add(name_key(field.data))

    def game(self, position: Position) -> Game:
        players = range(len(position.scores))
        return Game(
            length=self.length.data,
            names=tuple(self.names[player].data for player in players),
            position=position,
            records=self.h.data,
            riichi=tuple(player for player in players if player in self.riichi.data),
            wareme=self.broken.data if self.broken.data in players else None,
            ended=self.end.data,
            removals=self.removed.data,
        )


class Setup(StrEnum):
    NO = "0"
    NEW = "1"
    CHANGE = "change"  # of a game that has begun


class ViewForm(QueryForm):
    """What stays with this phone, and is no part of a copied URL."""

    setup = ChoiceField(named(Setup), default=Setup.NO)
    chart = SwitchField()  # of a game in play, which would otherwise be sent again at every tap
    starts = SwitchField()  # sent by the board of a game that has no id yet
    facing = SwitchField()  # each seat is turned towards its player
    near = ChoiceField(PLAYERS, default=0)  # the player at the bottom

    @property
    def lasting(self) -> Query:
        """How the board lies, which outlasts a screen and a game."""
        return self.query(without=("setup", "chart", "starts"))


def settings_query(game: Game) -> Query:
    names = ((f"p{seat}", name) for seat, name in enumerate(game.names, 1) if name)
    return (("length", game.length), *names)


def game_query(game: Game) -> Query:
    """All of a copied URL but the rules and the stamp."""
    return (
        *settings_query(game),
        *position_query(game.position),
        *(("h", format_record(record)) for record in game.records),
        *(("riichi", player + 1) for player in game.riichi),
        *([] if game.wareme is None else [("broken", game.wareme + 1)]),
        *([("end", 1)] if game.ended else []),
    )


def removals_query(game: Game) -> Query:
    return tuple(("removed", format_removal(removal)) for removal in game.removals[-MAX_REMOVALS:])
