"""The calculator's and the tables' queries."""

from typing import Any

from app.forms.fields import ChoiceField, InRange, NumberField, OnlyWhen, QueryField, QueryForm, SwitchField, named
from app.forms.query import Args, Query
from app.forms.reading import number
from app.notation.text import clean
from app.scoring.calculator import Conditions, Shape
from app.scoring.fu import PairKind, SetKind, Wait
from app.scoring.payment import Holder, Win
from app.scoring.refusal import invalid
from app.scoring.value import FIXED_FU, FU_STEPS, Size, Value

MAX_HAN = MAX_COUNTERS = 99
MAX_YAKUMAN = 6
AGARI = {"ron": False, "tsumo": True}
COUNTED = 0  # the fu of `fu=auto`

_YAKUMAN = {f"y{multiple}": Size(yakuman=multiple) for multiple in range(1, MAX_YAKUMAN + 1)}
_SETS, _PAIRS, _WAITS = named(SetKind), named(PairKind), named(Wait)
_PLAIN = Shape()


def read_fu(text: str) -> int:
    fu = number(text, "符", "fu")
    if fu is None or fu not in FU_STEPS:
        raise invalid("bad_fu")
    return fu


def read_han(text: str) -> Size:
    if yakuman := _YAKUMAN.get(clean(text)):
        return yakuman
    han = number(text, "翻", "飜", "ハン", "han")
    if han is None or not 1 <= han <= MAX_HAN:
        raise invalid("bad_han")
    return Size(han=han)


def spell_han(size: Size) -> str:
    return f"y{size.yakuman}" if size.yakuman else str(size.han)


def spell_agari(tsumo: bool) -> str:
    return "tsumo" if tsumo else "ron"


def _read_fu_or_auto(text: str) -> int:
    return COUNTED if clean(text) == "auto" else read_fu(text)


def _spell_fu(fu: int) -> str:
    return "auto" if fu == COUNTED else str(fu)


def agari_field() -> ChoiceField[bool]:
    return ChoiceField(AGARI, default=False)


def honba_field(default: int | None = 0) -> NumberField:
    return NumberField(("本場", "本", "honba"), default, validators=[InRange(0, MAX_COUNTERS)])


def sticks_field(default: int | None = 0) -> NumberField:
    return NumberField(("本", "stick", "sticks"), default, validators=[InRange(0, MAX_COUNTERS)])


class ScoreForm(QueryForm):
    fu = QueryField[int](_read_fu_or_auto, spell=_spell_fu, default=FIXED_FU)
    han = QueryField[Size | None](read_han, spell=spell_han)  # None: the least that the hand can have
    oya = SwitchField()
    agari = agari_field()
    honba = honba_field()
    sticks = sticks_field()
    wareme_on = ChoiceField[Holder | None](named((Holder.WINNER, Holder.PAYER, Holder.DEALER)))

    @property
    def is_counted(self) -> bool:
        return self.fu.data == COUNTED

    @property
    def of_the_table(self) -> tuple[QueryField[Any], ...]:
        """What a game that waits for this score has decided."""
        return self.oya, self.honba, self.sticks

    def win(self) -> Win:
        dealer, tsumo, holder = self.oya.data, self.agari.data, self.wareme_on.data
        wareme = holder and holder.in_win(dealer=dealer, tsumo=tsumo)
        return Win(dealer=dealer, tsumo=tsumo, honba=self.honba.data, sticks=self.sticks.data, wareme=wareme)

    def conditions(self, shape: Shape = _PLAIN) -> Conditions:
        size = self.han.data or Size(han=1)
        return Conditions(fu=self.fu.data or shape, han=size.han, yakuman=size.yakuman, win=self.win())


_HAS_SETS = OnlyWhen(lambda form: not form.shape.data)
_IS_SHANPON_RON = OnlyWhen(lambda form: not (form.shape.data or form.tsumo) and form.wait.data is Wait.SHANPON)


class CounterForm(QueryForm):
    """The sets whose fu are counted, with `fu=auto`."""

    shape = ChoiceField({"standard": False, "chiitoitsu": True}, default=_PLAIN.seven_pairs)
    set1, set2, set3, set4 = (ChoiceField(_SETS, default=kind, validators=[_HAS_SETS]) for kind in _PLAIN.sets)
    pair = ChoiceField(_PAIRS, default=_PLAIN.pair, validators=[_HAS_SETS])
    wait = ChoiceField(_WAITS, default=_PLAIN.wait, validators=[_HAS_SETS])
    ron_set = ChoiceField[int | None]({str(index + 1): index for index in range(4)}, validators=[_IS_SHANPON_RON])
    # The page's own controls send this, so that the han keep up with the sets. A link's han stay as they are.
    raise_han = SwitchField()

    def __init__(self, args: Args, *, tsumo: bool) -> None:
        self.tsumo = tsumo
        super().__init__(args)

    @property
    def sets(self) -> tuple[ChoiceField[SetKind], ...]:
        return self.set1, self.set2, self.set3, self.set4

    def ron_sets(self) -> list[str]:
        """The sets to ask about, where the ron can have completed more than one."""
        triplets = [field.name[-1] for field in self.sets if field.data in (SetKind.ANKO, SetKind.ANKO19)]
        is_open_question = _IS_SHANPON_RON.applies(self) and (triplets[1:] or self.ron_set.given)
        return triplets if is_open_question else []

    def described(self) -> Shape:
        return Shape(
            sets=tuple(field.data for field in self.sets),
            pair=self.pair.data,
            wait=self.wait.data,
            ron_set=self.ron_set.data,
            seven_pairs=self.shape.data,
        )


class TableForm(QueryForm):
    all = SwitchField()


def score_query(conditions: Conditions) -> Query:
    fu, win = conditions.fu, conditions.win
    query: Query = (
        ("fu", _spell_fu(COUNTED if isinstance(fu, Shape) else fu)),
        ("han", spell_han(conditions.size)),
        ("oya", int(win.dealer)),
        ("agari", spell_agari(win.tsumo)),
    )
    optional = (("honba", win.honba), ("sticks", win.sticks), ("wareme_on", win.wareme))
    query += tuple((key, value) for key, value in optional if value)
    return query + _shape_query(fu) if isinstance(fu, Shape) else query


def value_query(value: Value, win: Win) -> Query:
    return score_query(Conditions(fu=value.fu or FIXED_FU, han=value.han, yakuman=value.yakuman, win=win))


def _shape_query(shape: Shape) -> Query:
    if shape.seven_pairs:
        return (("shape", "chiitoitsu"),)
    sets = [(f"set{index + 1}", kind) for index, kind in enumerate(shape.sets) if kind is not _PLAIN.sets[index]]
    rest = [(key, getattr(shape, key)) for key in ("pair", "wait") if getattr(shape, key) is not getattr(_PLAIN, key)]
    ron_set = [] if shape.ron_set is None else [("ron_set", shape.ron_set + 1)]
    return (*sets, *rest, *ron_set)
