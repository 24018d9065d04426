"""The score tables of a rule set."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from app.scoring.payment import Payment, Win, pay
from app.scoring.rules import Rules
from app.scoring.value import FIXED_FU, FU_STEPS, LIMIT_HAN, Limit, Value, value_of, why_no_hand, yakuman_value

TABLE_HAN = (1, 2, 3, 4)
TABLE_FU = tuple(fu for fu in FU_STEPS if fu <= 110)


class Cell(NamedTuple):
    value: Value
    payment: Payment
    no_hand: str | None


class LimitRow(NamedTuple):
    cell: Cell
    most_han: int | None  # None where the row has no upper end


@dataclass(frozen=True, eq=False)  # compared by identity, which makes it a cheap cache key
class Table:
    win: Win
    rows: tuple[tuple[Cell, ...], ...]  # a row for each fu (one, where fu are not counted), a cell for each han
    limits: tuple[LimitRow, ...]
    gaps: tuple[str, ...]  # why cells are blank

    def limit_row(self, value: Value) -> int | None:
        """The index in `limits` of a value that is past the grid of han and fu."""
        if value.formula and (value.priced_fu in TABLE_FU or not value.limit):
            return None
        kinds = [(row.cell.value.limit, row.cell.value.yakuman) for row in self.limits]
        return kinds.index((value.limit, value.yakuman)) if (value.limit, value.yakuman) in kinds else None


@lru_cache(maxsize=256)
def score_table(win: Win, rules: Rules) -> Table:
    def cell(value: Value) -> Cell:
        return Cell(value=value, payment=pay(value, win, rules), no_hand=why_no_hand(value, win.tsumo, rules))

    row_fu = TABLE_FU if rules.counts_fu else (FIXED_FU,)
    rows = tuple(tuple(cell(value_of(han, fu, rules)) for han in TABLE_HAN) for fu in row_fu)
    starts = [han for limit, han in LIMIT_HAN.items() if rules.kazoe or limit is not Limit.YAKUMAN]
    ends = [*(han - 1 for han in starts[1:]), None]
    limits = [LimitRow(cell(value_of(han, FIXED_FU, rules)), end) for han, end in zip(starts, ends, strict=True)]
    limits += [LimitRow(cell(yakuman_value(multiple + 1)), None) for multiple in range(rules.most_yakuman)]
    gaps = dict.fromkeys(each.no_hand for row in rows for each in row if each.no_hand)
    return Table(win=win, rows=rows, limits=tuple(limits), gaps=tuple(gaps))


@lru_cache(maxsize=256)
def real_values(win: Win, rules: Rules) -> tuple[Cell, ...]:
    """One cell for each payment that a hand can earn, cheapest first."""
    table = score_table(win, rules)
    # Of the cells that pay alike the first is kept, so the ordinary ones lead: true yakuman, limits, 30 and 40 fu.
    rows = sorted(table.rows, key=lambda row: row[0].value.fu not in (30, 40))
    by_points: dict[int, Cell] = {}
    for cell in (*(row.cell for row in reversed(table.limits)), *(cell for row in rows for cell in row)):
        if not cell.no_hand:
            by_points.setdefault(cell.payment.points, cell)
    return tuple(by_points[points] for points in sorted(by_points))
