"""A drill's settings, and the answers to each kind of question."""

from app.drill.answer import Answer, lacks_a_figure
from app.drill.deal import Focus
from app.drill.questions import TOPICS, Ask, Topic
from app.drill.runs import RUN_LENGTH, Done
from app.drill.wins import Verdict
from app.forms.fields import ChoiceField, InRange, ListField, NumberField, QueryField, QueryForm, choose, error, named
from app.forms.query import Args, Query
from app.forms.reading import number
from app.forms.score import read_fu, read_han, spell_han
from app.notation.answer import read_answer
from app.notation.hand import parse_tiles
from app.notation.text import clean
from app.scoring.hand.model import Hand
from app.scoring.hand.yaku import EVERY_YAKU
from app.scoring.payment import Payment
from app.scoring.refusal import Refusal, invalid
from app.scoring.tiles import CODES, KIND, KINDS, TILES, Tile
from app.scoring.value import Size

MIXED = "mixed"
MAX_DEAL = 999_999
MARK = "mark"  # the `do` of the button that hands in what was typed or ticked


_TOPICS = {topic.name: topic for topic in (Topic(ask, about) for ask in Ask for about in TOPICS[ask])}
_DONE = {f"{name}.{right:d}": Done(topic, right) for name, topic in _TOPICS.items() for right in (False, True)}


def spell_done(done: Done) -> str:
    return f"{done.topic.name}.{done.right:d}"


class DrillForm(QueryForm):
    ALWAYS = ("kind", "focus")

    kind = ChoiceField[str](named((*map(str, Ask), MIXED)), default=Ask.POINTS.value)
    focus = ChoiceField(named(Focus), default=Focus.EVERYDAY)
    ask = ChoiceField[Ask | None](named(Ask))  # in a mixed drill, this question's kind
    # Tells apart two dealings of one question, so that each counts once. It also shuffles the choices.
    deal = NumberField(validators=[InRange(0, MAX_DEAL)])
    # For dealing: a topic to bring back, and the last question's checksum, so that it does not come twice running
    again = ChoiceField[Topic | None](_TOPICS)
    after = NumberField(validators=[InRange(0, 2**32)])
    # A run of ten: a number that tells it from other runs, and how each of its questions went
    run = NumberField(validators=[InRange(0, MAX_DEAL)])
    done = ListField(lambda text: choose(_DONE, text), spell=spell_done, most=RUN_LENGTH)

    @property
    def asked(self) -> Ask | None:
        """None in a mixed drill that has not said."""
        return self.ask.data if self.kind.data == MIXED else Ask(self.kind.data)

    def settings(self) -> Query:
        return ("kind", self.kind.data), ("focus", self.focus.data)

    def progress(self, *more: Done) -> Query:
        """Of a run. It is no part of a question's copied URL."""
        if not self.run.data:
            return ()
        return (("run", self.run.data), *[("done", spell_done(each)) for each in (*self.done.data, *more)])

    def address(self, ask: Ask, question: Query, deal: int) -> Query:
        which: Query = (("ask", ask),) if self.kind.data == MIXED else ()
        dealing: Query = (("deal", deal),) if deal else ()
        return self.settings() + which + question + dealing


class DiscardsForm(QueryForm):
    """The player's own, in a question on whether a hand can win."""

    discards = QueryField[tuple[Tile, ...]](parse_tiles, default=())


class AnswerForm(QueryForm):
    """What the learner is still ticking or typing is a draft, until a button hands it in."""

    do = QueryField[str](clean, default="")

    @property
    def hands_in(self) -> bool:
        return self.do.data == MARK

    def draft(self) -> Query:
        return self.query(without=("do", "pick", "answer"))


class TypedForm(AnswerForm):
    """A tapped `pick` comes first, whatever the box holds; then a link's `answer`; then the box, `typed`."""

    pick = QueryField[str](default="")
    answer = QueryField[str](default="")
    typed = QueryField[str](default="")

    said: Answer | None = None

    def read(self, text: str) -> Answer:
        raise NotImplementedError

    def whole_answer(self, said: Answer) -> Answer:
        return said

    def validate_typed(self, field: QueryField[str]) -> None:
        if self.pick.data:
            field.errors.clear()
        text = self.pick.data or self.answer.data or (field.data if self.hands_in else "")
        if field.errors or not (text or self.hands_in):
            return
        try:
            self.said = self.read(text)
        except Refusal as refusal:
            field.given = (text,)  # to be corrected in the box
            raise error(refusal) from None


class FuAnswerForm(TypedForm):
    def read(self, text: str) -> Answer:
        fu = number(text, "符", "ふ", "fu")
        if fu is None or not 1 <= fu <= 999:
            raise invalid("bad_fu_answer")
        return Answer(fu=fu)


class PointsAnswerForm(TypedForm):
    """Han and fu are marked where they are given."""

    my_han = QueryField[Size | None](read_han, spell=spell_han)
    my_fu = QueryField[int | None](read_fu)

    def __init__(self, args: Args, *, right: Payment) -> None:
        self.right = right
        super().__init__(args)

    def read(self, text: str) -> Answer:
        if not text:
            raise invalid("no_call")
        answer = read_answer(text)
        if answer.call and lacks_a_figure(answer.call, self.right):
            raise invalid("two_figures")
        return answer

    def whole_answer(self, said: Answer) -> Answer:
        return Answer(size=said.size or self.my_han.data, fu=said.fu or self.my_fu.data, call=said.call)


def _read_kind(text: str) -> Tile:
    return KIND[choose(TILES, text)]


class WaitsAnswerForm(AnswerForm):
    my_wait = ListField(_read_kind, spell=CODES.__getitem__, most=KINDS)

    def validate_my_wait(self, field: ListField[Tile]) -> None:
        if self.hands_in and not field.given:
            raise error(invalid("no_wait"))


class YakuAnswerForm(AnswerForm):
    my_yaku = ListField(lambda text: choose(named(EVERY_YAKU), text), most=len(EVERY_YAKU))

    def validate_my_yaku(self, field: ListField[str]) -> None:
        if self.hands_in and not field.given:
            raise error(invalid("no_yaku_chosen"))


class WinAnswerForm(AnswerForm):
    pick = ChoiceField[Verdict | None](named(Verdict))


class CutAnswerForm(AnswerForm):
    pick = QueryField[Tile | None](_read_kind, spell=CODES.__getitem__)

    def __init__(self, args: Args, *, hand: Hand) -> None:
        self.held = sorted({KIND[tile] for tile in hand.unmelded})
        super().__init__(args)

    def validate_pick(self, field: QueryField[Tile | None]) -> None:
        if field.data is not None and field.data not in self.held:
            raise error(invalid("not_held"))
