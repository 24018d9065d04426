"""Scores and counters: where a game starts or, with a prefix, what a correction makes of the table."""

from decimal import Decimal

from app.forms.fields import ChoiceField, QueryField, QueryForm, SwitchField
from app.forms.query import Query
from app.forms.score import honba_field, sticks_field
from app.game.board import Position
from app.game.record import Round, State
from app.notation.figures import as_typed, read_figure, typed_scores
from app.notation.game_log import format_round
from app.scoring.hand.model import Wind
from app.scoring.refusal import Refusal, impossible, invalid

MAX_SCORE = 999_900
SCORE_KEYS = ("s1", "s2", "s3", "s4")

_ROUNDS = {format_round(each): each for each in (Round(wind, dealer + 1) for wind in Wind for dealer in range(4))}


def _read_score(text: str) -> Decimal:
    figure = read_figure(text)
    try:
        if figure is not None and abs(typed_scores([figure])[0]) <= MAX_SCORE:
            return figure
    except Refusal:
        pass  # one message says what a score looks like
    raise invalid("bad_table_score")


class PositionForm(QueryForm):
    s1, s2, s3, s4 = (
        QueryField[Decimal | None](_read_score, spell=lambda figure: f"{figure.normalize():f}") for _ in SCORE_KEYS
    )
    typed = SwitchField()  # sent with the boxes, where 300 is 30,000 as on the sheet. In a link it is 300
    round = ChoiceField[Round | None](_ROUNDS)
    honba = honba_field(default=None)
    sticks = sticks_field(default=None)

    @property
    def scores(self) -> tuple[QueryField[Decimal | None], ...]:
        return self.s1, self.s2, self.s3, self.s4

    def read(self, players: int) -> Position:
        if self.round.data and self.round.data.number > players:
            self.refuse(impossible("no_fourth_round", self.round.name))
            self.round.data = None
        given = {seat: box.data for seat, box in enumerate(self.scores[:players]) if box.data is not None}
        figures = list(given.values())
        is_typed = self.typed.data or any(figure % 100 for figure in figures)
        points = dict(zip(given, typed_scores(figures) if is_typed else map(int, figures), strict=True))
        scores = tuple(points.get(seat) for seat in range(players))
        return Position(scores=scores, round=self.round.data, honba=self.honba.data, sticks=self.sticks.data)

    def show(self, position: Position, defaults: State | None = None) -> None:
        """What was typed stays as it was typed. A menu and a stepper cannot be blank, so they show `defaults`."""
        if not self.typed.data:
            for box, score in zip(self.scores, position.scores, strict=False):
                box.data = None if score is None else as_typed(score)
        self.typed.data = any(box.text for box in self.scores)
        for name in ("round", "honba", "sticks"):
            given = getattr(position, name)
            self[name].data = getattr(defaults, name, None) if given is None else given


def position_query(position: Position) -> Query:
    """Without what is as usual."""
    scores = ((key, score) for key, score in zip(SCORE_KEYS, position.scores, strict=False) if score is not None)
    round_ = format_round(position.round) if position.round and position.round != _ROUNDS["E1"] else ""
    counters = (("round", round_), ("honba", position.honba), ("sticks", position.sticks))
    return (*scores, *((key, value) for key, value in counters if value))
