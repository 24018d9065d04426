"""The scoreboard's query: the game so far, and how this phone shows it."""

from enum import StrEnum
from typing import Any, NamedTuple

from app.forms.fields import (
    ChoiceField,
    InRange,
    ListField,
    NumberField,
    QueryField,
    QueryForm,
    SwitchField,
    choose,
    named,
)
from app.forms.names import read_name
from app.forms.query import Query
from app.forms.reading import number
from app.forms.score import MAX_COUNTERS
from app.game.board import Game, Position, Removal
from app.game.course import Length
from app.game.record import Record, Round, State
from app.notation.game_log import format_record, format_removal, format_round, parse_record, parse_removal
from app.notation.text import clean
from app.scoring.hand.model import Wind
from app.scoring.refusal import impossible, invalid
from app.sheet.model import name_key

MAX_RECORDS = 200
MAX_REMOVALS = 20
MAX_SCORE = 999_900
MAX_CARRIED = 32_000  # another page's state, in one key
PLAYERS = {str(player + 1): player for player in range(4)}

_ROUNDS = {format_round(each): each for each in (Round(wind, dealer + 1) for wind in Wind for dealer in range(4))}


def player_field() -> ChoiceField[int | None]:
    return ChoiceField(PLAYERS)


class PlayersField(ListField[int]):
    def __init__(self, **options: Any) -> None:
        super().__init__(lambda text: choose(PLAYERS, text), spell=lambda each: str(each + 1), most=8, **options)

    def limit_to(self, players: int) -> tuple[int, ...]:
        """Drops repeats, and a fourth player at a table of three."""
        self.data = tuple(player for player in range(players) if player in self.data)
        return self.data


def _read_score(text: str) -> int:
    score = number(text, "点", "points", "pts")
    if score is None or score % 100 or abs(score) > MAX_SCORE:
        raise invalid("bad_table_score")
    return score


class PositionForm(QueryForm):
    """Where a game starts. With a prefix, what a correction makes of the table."""

    s1, s2, s3, s4 = (QueryField[int | None](_read_score) for _ in PLAYERS)
    round = ChoiceField[Round | None](_ROUNDS)
    honba = NumberField(("本場", "本", "honba"), default=None, validators=[InRange(0, MAX_COUNTERS)])
    sticks = NumberField(("本", "stick", "sticks"), default=None, validators=[InRange(0, MAX_COUNTERS)])

    @property
    def scores(self) -> tuple[QueryField[int | None], ...]:
        return self.s1, self.s2, self.s3, self.s4

    def fill(self, state: State) -> None:
        """A menu and a stepper cannot be blank, so they show the counters that leaving them alone would give."""
        for name in ("round", "honba", "sticks"):
            if self[name].data is None:
                self[name].data = getattr(state, name)

    def position(self, players: int) -> Position:
        round_ = self.round.data
        if round_ and round_.number > players:
            self.refuse(impossible("no_fourth_round", self.round.name))
            round_ = None
        scores = tuple(field.data for field in self.scores[:players])
        return Position(scores=scores, round=round_, honba=self.honba.data, sticks=self.sticks.data)


class GameForm(QueryForm):
    length = ChoiceField(named(Length), default=Length.SOUTH)
    p1, p2, p3, p4 = (QueryField[str](read_name, default="") for _ in PLAYERS)
    h = ListField[Record](lambda text: parse_record(clean(text)), spell=format_record, most=MAX_RECORDS)
    riichi = PlayersField()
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
        players = len(position.scores)
        return Game(
            length=self.length.data,
            names=tuple(field.data for field in self.names[:players]),
            position=position,
            records=self.h.data,
            riichi=self.riichi.limit_to(players),
            ended=self.end.data,
            removals=self.removed.data,
        )


class Setup(StrEnum):
    NO = "0"
    NEW = "1"
    CHANGE = "change"  # of a game that has begun


class Viewing(NamedTuple):
    """What stays with this phone, and is no part of a copied URL."""

    facing: bool = False  # each seat is turned towards its player
    near: int = 0  # the player at the bottom
    sheet: str = ""  # the score sheet that waits for the result


class ViewForm(QueryForm):
    setup = ChoiceField(named(Setup), default=Setup.NO)
    chart = SwitchField()  # of a game in play, which would otherwise be sent again at every tap
    starts = SwitchField()  # sent by the board of a game that has no id yet
    facing = SwitchField()
    near = ChoiceField(PLAYERS, default=0)
    sheet = QueryField[str](default="", limit=MAX_CARRIED)

    def viewing(self, players: int) -> Viewing:
        return Viewing(facing=self.facing.data, near=self.near.data % players, sheet=self.sheet.data)


def settings_query(game: Game) -> Query:
    names = ((f"p{seat}", name) for seat, name in enumerate(game.names, 1) if name)
    return (("length", game.length), *names)


def position_query(position: Position, prefix: str = "") -> Query:
    scores = ((f"s{seat}", score) for seat, score in enumerate(position.scores, 1))
    round_ = format_round(position.round) if position.round else None
    pairs = (*scores, ("round", round_), ("honba", position.honba), ("sticks", position.sticks))
    return tuple((prefix + key, value) for key, value in pairs if value is not None)


def players_query(key: str, players: tuple[int, ...]) -> Query:
    return tuple((key, player + 1) for player in players)


def game_query(game: Game) -> Query:
    """All of a copied URL but the rules."""
    position = game.position
    opening = position._replace(
        round=None if position.round == _ROUNDS["E1"] else position.round,
        honba=position.honba or None,
        sticks=position.sticks or None,
    )
    return (
        *settings_query(game),
        *position_query(opening),
        *(("h", format_record(record)) for record in game.records),
        *players_query("riichi", game.riichi),
        *([("end", 1)] if game.ended else ()),
    )


def removals_query(game: Game) -> Query:
    return tuple(("removed", format_removal(removal)) for removal in game.removals[-MAX_REMOVALS:])


def viewing_query(viewing: Viewing) -> Query:
    pairs: Query = (
        ("facing", int(viewing.facing)),
        ("near", viewing.near and viewing.near + 1),
        ("sheet", viewing.sheet),
    )
    return tuple((key, value) for key, value in pairs if value)
