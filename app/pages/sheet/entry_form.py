"""The keys of a game that is being typed in or corrected."""

from datetime import date

from app.forms.fields import InRange, NumberField, QueryField, QueryForm, SwitchField
from app.forms.query import Query
from app.game.results import Finish
from app.notation.figures import typed_scores
from app.notation.sheet_row import format_slot, parse_day, parse_slot
from app.pages.sheet.figures import as_typed_thousands, figure_box, figure_in, thousands_in
from app.scoring.refusal import invalid
from app.scoring.rules import Rules
from app.sheet.entry import Draft
from app.sheet.model import MOST_GAMES, MOST_PLAYERS, Sheet
from app.sheet.row import Row, Slot, shortfall

_MOST_SEATS = 4
_NOBODY = 0


class EntryForm(QueryForm):
    """A line for each seat: `who1`, `score1` and `minus1`, and so on."""

    edit = NumberField(validators=[InRange(1, MOST_GAMES)])  # the game that it will replace
    at = QueryField[Slot | None](parse_slot, spell=format_slot)  # a table of the seating, or just its day
    on = QueryField[date | None](parse_day, spell=date.isoformat)  # the day of a game that has no table
    results = SwitchField()  # the figures are results after uma, in thousands

    def players(self, sheet: Sheet, rules: Rules) -> tuple[int, ...]:
        """Those of the last game play on, unless others are chosen."""
        last = sheet.rows[-1].players if sheet.rows else ()
        usual = sorted(last) if len(last) == rules.players else range(rules.players)
        chosen = [self[f"who{line + 1}"].data or 0 for line in range(rules.players)]
        return tuple(who - 1 if 0 < who <= len(sheet.names) else usual[line] for line, who in enumerate(chosen))

    def scores(self, rules: Rules) -> tuple[int | None, ...]:
        boxes = [(self[f"score{line}"], self[f"minus{line}"]) for line in range(1, rules.players + 1)]
        if self.results.data:
            return tuple(thousands_in(box, minus) for box, minus in boxes)
        figures = [figure_in(box, minus) for box, minus in boxes]
        points = iter(typed_scores([figure for figure in figures if figure is not None]))
        return tuple(None if figure is None else next(points) for figure in figures)


for _line in range(1, _MOST_SEATS + 1):
    setattr(EntryForm, f"who{_line}", NumberField(validators=[InRange(1, MOST_PLAYERS)]))
    setattr(EntryForm, f"score{_line}", figure_box())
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
        penalties = {line: thousands_in(self[f"penalty{line + 1}"]) for line in lines}
        return draft._replace(
            busted_by={
                line: None if by == _NOBODY else by - 1
                for line, by in busters.items()
                if by is not None and by <= len(lines)
            },
            winless=tuple(line for line in lines if self[f"winless{line + 1}"].data),
            penalties=tuple((line, abs(points)) for line, points in penalties.items() if points),
            sticks=self.left.data,
            order=self.order.data,
        )


for _line in range(1, _MOST_SEATS + 1):
    setattr(ExtrasForm, f"busted{_line}", NumberField(default=None, validators=[InRange(_NOBODY, _MOST_SEATS)]))
    setattr(ExtrasForm, f"winless{_line}", SwitchField())
    setattr(ExtrasForm, f"penalty{_line}", figure_box())

EXTRAS_KEYS = frozenset(name for name, value in vars(ExtrasForm).items() if hasattr(value, "_formfield"))


def correction_query(number: int, row: Row, rules: Rules) -> Query:
    """The entry's keys for a row. Its last score is left to fill itself, so that one slip is one correction."""
    finish = row.finish
    keys: dict[str, str | int] = {"edit": number, "results": int(row.after_uma)}
    gap = sum(finish.scores) if row.after_uma else shortfall(Finish(finish.scores), rules)
    adds_up = len(row.players) == rules.players and not gap
    unit = 100 if max(map(abs, finish.scores)) < 300_000 else 1  # from there up, hundreds would be taken for points
    for line, (player, score) in enumerate(zip(row.players, finish.scores, strict=True), 1):
        keys[f"who{line}"] = player + 1
        if line < rules.players or not adds_up:
            keys[f"score{line}"] = as_typed_thousands(score) if row.after_uma else abs(score) // unit
            keys[f"minus{line}"] = int(score < 0)
    keys |= {f"busted{seat + 1}": _NOBODY if by is None else by + 1 for seat, by in finish.busts}
    keys |= {f"winless{seat + 1}": 1 for seat in finish.winless}
    keys |= {f"penalty{seat + 1}": as_typed_thousands(points) for seat, points in finish.penalties}
    keys["left"] = finish.sticks
    if len(set(finish.scores)) < len(finish.scores):
        keys["order"] = spell_order(tuple(range(len(row.players))))
    return tuple(keys.items())
