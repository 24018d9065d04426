"""The calculator's and the tables' queries."""

from app.forms.old_fields import QueryField, QueryForm, clean, named, number, one_of, switch, whole
from app.scoring.calculator import Conditions, Shape
from app.scoring.fu import PairKind, SetKind, Wait
from app.scoring.payment import Win
from app.scoring.refusal import invalid
from app.scoring.value import FU_STEPS, Value
from app.web.links import Query

MAX_HAN = MAX_COUNTERS = 99
MAX_YAKUMAN = 6
MAX_GAME_LENGTH = 16_000
SCORE_RULES = ("kiriage", "kazoe", "double_wind", "double_yakuman")
SET_KEYS = ("set1", "set2", "set3", "set4")

_YAKUMAN = {f"y{multiple}": multiple for multiple in range(1, MAX_YAKUMAN + 1)}


def read_fu(text: str) -> int:
    fu = number(text, "符", "fu")
    if fu is None or fu not in FU_STEPS:
        raise invalid("bad_fu")
    return fu


def read_han(text: str) -> tuple[int, int]:
    """Han and yakuman, one of them 0."""
    if multiple := _YAKUMAN.get(clean(text)):
        return 0, multiple
    han = number(text, "翻", "飜", "ハン", "han")
    if han is None or not 1 <= han <= MAX_HAN:
        raise invalid("bad_han")
    return han, 0


def spell_han(han: int, yakuman: int) -> str:
    return f"y{yakuman}" if yakuman else str(han)


read_agari = one_of({"ron": False, "tsumo": True})


def spell_agari(tsumo: bool) -> str:
    return "tsumo" if tsumo else "ron"


class WinForm(QueryForm):
    """What the calculator and the hand page share."""

    agari = QueryField(read_agari, False)
    honba = QueryField(whole(0, MAX_COUNTERS, "本場", "本", "honba"), 0)
    sticks = QueryField(whole(0, MAX_COUNTERS, "本", "stick", "sticks"), 0)
    game = QueryField(str, "", limit=MAX_GAME_LENGTH)  # the query of a game that waits for this hand's value

    def handover(self) -> Query:
        return (("game", self.game.data),) if self.game.data else ()

    def step(self, action: str, limits: dict[str, int]) -> None:
        """Carry out a stepper's `do`, such as `honba-up`."""
        name, _, direction = action.partition("-")
        if name not in limits or direction not in ("up", "down"):
            raise invalid("bad_action", "do")
        self[name].data = min(max(self[name].data + (1 if direction == "up" else -1), 0), limits[name])


class ScoreForm(WinForm):
    fu = QueryField[int | None](lambda text: None if clean(text) == "auto" else read_fu(text), 30)
    han = QueryField(read_han, (1, 0))
    oya = QueryField(switch, False)

    def conditions(self, shape: Shape) -> Conditions:
        win = Win(self.oya.data, self.agari.data, self.honba.data, self.sticks.data)
        return Conditions(self.fu.data or shape, *self.han.data, win)


class CounterForm(QueryForm):
    shape = QueryField(one_of({"standard": False, "chiitoitsu": True}), False)
    set1, set2, set3, set4 = (QueryField(named(SetKind), SetKind.RUN) for _ in SET_KEYS)
    pair = QueryField(named(PairKind), PairKind.PLAIN)
    wait = QueryField(named(Wait), Wait.RYANMEN)
    ron_set = QueryField[int | None](whole(1, 4), None)

    def described(self, tsumo: bool) -> Shape:
        if self.shape.data:
            self.ignore(*SET_KEYS, "pair", "wait", "ron_set")
            return Shape(seven_pairs=True)
        ron_set = self.ron_set.data
        if tsumo or self.wait.data != Wait.SHANPON:
            self.ignore("ron_set")
            ron_set = None
        sets = tuple(self[key].data for key in SET_KEYS)
        return Shape(sets, self.pair.data, self.wait.data, None if ron_set is None else ron_set - 1)


class TableForm(QueryForm):
    all = QueryField(switch, False)


def score_query(conditions: Conditions) -> Query:
    fu, han, yakuman, win = conditions
    query: Query = (
        ("fu", "auto" if isinstance(fu, Shape) else fu),
        ("han", spell_han(han, yakuman)),
        ("oya", int(win.dealer)),
        ("agari", spell_agari(win.tsumo)),
    )
    query += tuple((key, count) for key, count in (("honba", win.honba), ("sticks", win.sticks)) if count)
    return query + _shape_query(fu) if isinstance(fu, Shape) else query


def value_query(value: Value, win: Win) -> Query:
    return score_query(Conditions(value.fu or 30, value.han, value.yakuman, win))


def _shape_query(shape: Shape) -> Query:
    if shape.seven_pairs:
        return (("shape", "chiitoitsu"),)
    plain = Shape()
    given = zip((*SET_KEYS, "pair", "wait"), (*shape.sets, *shape[1:3]), (*plain.sets, *plain[1:3]), strict=True)
    query: Query = tuple((key, str(value)) for key, value, default in given if value != default)
    return query if shape.ron_set is None else (*query, ("ron_set", shape.ron_set + 1))
