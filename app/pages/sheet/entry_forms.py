"""What is being typed into the score sheet: a game's scores, the players' names, or their chips.

Figures are kept as they were typed, since a half-typed one is no mistake until it is saved.
"""

from decimal import Decimal
from functools import lru_cache
from typing import Any

from app.forms.fields import InRange, NumberField, QueryField, QueryForm, SwitchField
from app.forms.names import read_name
from app.forms.query import Query
from app.game.results import THOUSAND, Finish
from app.notation.figures import read_figure, typed_scores
from app.scoring.refusal import invalid
from app.scoring.rules import Rules
from app.sheet.entry import Draft
from app.sheet.model import MOST_CHIPS, MOST_GAMES, MOST_PLAYERS, Sheet
from app.sheet.row import MOST_POINTS, Row, shortfall

_MOST_SEATS = 4
_LONGEST_FIGURE = 30
_NOBODY = 0


def _typed() -> QueryField[str]:
    return QueryField(str.strip, default="", limit=_LONGEST_FIGURE)


def _signed(box: QueryField[str], minus: SwitchField) -> Decimal | None:
    """A number pad has no minus, so each box has a switch for it."""
    if not box.data:
        return None
    figure = read_figure(box.data)
    if figure is None:
        raise invalid("not_a_figure", box.name, text=box.data)
    return -abs(figure) if minus.data else figure


class EntryForm(QueryForm):
    """A line for each seat: `who1`, `score1` and `minus1`, and so on."""

    edit = NumberField(validators=[InRange(1, MOST_GAMES)])  # the game that it will replace

    def players(self, sheet: Sheet, rules: Rules) -> tuple[int, ...]:
        """Those of the last game play on, unless others are chosen."""
        last = sheet.rows[-1].players if sheet.rows else ()
        usual = sorted(last) if len(last) == rules.players else range(rules.players)
        chosen = [self[f"who{line + 1}"].data or 0 for line in range(rules.players)]
        return tuple(who - 1 if 0 < who <= len(sheet.names) else usual[line] for line, who in enumerate(chosen))

    def figures(self, rules: Rules) -> list[Decimal | None]:
        return [_signed(self[f"score{line}"], self[f"minus{line}"]) for line in range(1, rules.players + 1)]

    def scores(self, rules: Rules) -> tuple[int | None, ...]:
        figures = self.figures(rules)
        points = iter(typed_scores([figure for figure in figures if figure is not None]))
        return tuple(None if figure is None else next(points) for figure in figures)


for _line in range(1, _MOST_SEATS + 1):
    setattr(EntryForm, f"who{_line}", NumberField(validators=[InRange(1, MOST_PLAYERS)]))
    setattr(EntryForm, f"score{_line}", _typed())
    setattr(EntryForm, f"minus{_line}", SwitchField())


def _read_order(text: str) -> tuple[int, ...]:
    if sorted(text) not in (list("123"), list("1234")):
        raise invalid("bad_action")
    return tuple(int(line) - 1 for line in text)


def spell_order(order: tuple[int, ...]) -> str:
    return "".join(str(line + 1) for line in order)


class ExtrasForm(QueryForm):
    """What few games need. Each line has `busted1` (by which line, or 0), `winless1` and `penalty1` (in thousands)."""

    left = NumberField(validators=[InRange(0, 999)])  # riichi sticks still on the table
    order = QueryField[tuple[int, ...]](_read_order, spell=spell_order, default=())  # the lines, from the first dealer

    def added_to(self, draft: Draft) -> Draft:
        lines = range(len(draft.players))
        busters = {line: self[f"busted{line + 1}"].data for line in lines}
        penalties = {line: self._penalty(line) for line in lines}
        return draft._replace(
            busted_by={
                line: None if by == _NOBODY else by - 1
                for line, by in busters.items()
                if by is not None and by <= len(lines)
            },
            winless=tuple(line for line in lines if self[f"winless{line + 1}"].data),
            penalties=tuple((line, points) for line, points in penalties.items() if points),
            sticks=self.left.data,
            order=self.order.data,
        )

    def _penalty(self, line: int) -> int:
        box = self[f"penalty{line + 1}"]
        figure = read_figure(box.data or "0")
        if figure is None:
            raise invalid("not_a_figure", box.name, text=box.data)
        points = abs(figure) * (1 if abs(figure) >= THOUSAND else THOUSAND)  # 20000 can only be points
        if points % 100 or points > MOST_POINTS:
            raise invalid("not_hundreds", box.name)
        return int(points)


for _line in range(1, _MOST_SEATS + 1):
    setattr(ExtrasForm, f"busted{_line}", NumberField(default=None, validators=[InRange(_NOBODY, _MOST_SEATS)]))
    setattr(ExtrasForm, f"winless{_line}", SwitchField())
    setattr(ExtrasForm, f"penalty{_line}", _typed())

EXTRAS_KEYS = frozenset(name for name, value in vars(ExtrasForm).items() if hasattr(value, "_formfield"))


def correction_query(number: int, row: Row, rules: Rules) -> Query:
    """The entry's keys for a row. Its last score is left to fill itself, so that one slip is one correction."""
    finish = row.finish
    keys: dict[str, str | int] = {"edit": number}
    adds_up = len(row.players) == rules.players and not shortfall(Finish(finish.scores), rules)
    for line, (player, score) in enumerate(zip(row.players, finish.scores, strict=True), 1):
        keys[f"who{line}"] = player + 1
        if line < rules.players or not adds_up:
            # From 300,000 up, hundreds would be taken for points.
            keys[f"score{line}"] = abs(score) // 100 if max(map(abs, finish.scores)) < 300_000 else abs(score)
            keys[f"minus{line}"] = int(score < 0)
    keys |= {f"busted{seat + 1}": _NOBODY if by is None else by + 1 for seat, by in finish.busts}
    keys |= {f"winless{seat + 1}": 1 for seat in finish.winless}
    keys |= {f"penalty{seat + 1}": f"{points / THOUSAND:g}" for seat, points in finish.penalties}
    keys["left"] = finish.sticks
    if len(set(finish.scores)) < len(finish.scores):
        keys["order"] = spell_order(tuple(range(len(row.players))))
    return tuple(keys.items())


class NamesForm(QueryForm):
    """`name1` and so on. An empty box leaves its player's name as it is."""

    def names(self, sheet: Sheet) -> list[str]:
        typed = [field.data for field in self]
        renamed = [new or old for new, old in zip(typed, sheet.names, strict=False)]
        return renamed + [name for name in typed[len(renamed) :] if name]


for _number in range(1, MOST_PLAYERS + 1):
    setattr(NamesForm, f"name{_number}", QueryField[str](read_name, default=""))


class ChipsForm(QueryForm):
    """`count1` and `owes1`, and so on."""

    @property
    def lines(self) -> list[tuple[QueryField[str], SwitchField]]:
        fields = list(self)
        return list(zip(fields[::2], fields[1::2], strict=True))

    def counts(self) -> list[int | None]:
        counts = [_signed(box, minus) for box, minus in self.lines]
        if any(count % 1 or abs(count) > MOST_CHIPS for count in counts if count):
            raise invalid("bad_chips", most=MOST_CHIPS)
        return [None if count is None else int(count) for count in counts]


@lru_cache(maxsize=MOST_PLAYERS)
def chips_form(players: int) -> type[ChipsForm]:
    fields: dict[str, Any] = {}
    for number in range(1, players + 1):
        fields |= {f"count{number}": _typed(), f"owes{number}": SwitchField()}
    return type("ChipsForm", (ChipsForm,), fields)


def chips_query(sheet: Sheet) -> Query:
    counts = [(f"count{number}", abs(count)) for number, count in enumerate(sheet.balances, 1) if any(sheet.chips)]
    return (*counts, *((f"owes{number}", 1) for number, count in enumerate(sheet.chips, 1) if count < 0))
