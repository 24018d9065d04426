"""The payments that come of counting a hand rightly and then looking in the wrong place."""

from collections.abc import Iterator
from dataclasses import replace

from app.drill.answer import Call, Part
from app.scoring.payment import Payment, Win, pay
from app.scoring.rules import Pricing, Rules, SanmaTsumo
from app.scoring.table import TABLE_FU
from app.scoring.value import FIXED_FU, MANGAN_HAN, YAKUMAN_HAN, Size, Value, value_for, why_no_hand

_USUAL_FU = 50


def mispricings(value: Value, win: Win, rules: Rules) -> Iterator[tuple[str, Value, Payment]]:
    """What the right han and fu pay under the wrong rule, seat or way of winning."""
    for cause, changed in _other_rules(value, win, rules):
        revalued = value_for(value.size, value.fu or FIXED_FU, changed)
        yield cause, revalued, pay(revalued, win, changed)
    yield "dealer" if win.dealer else "non_dealer", value, pay(value, win._replace(dealer=not win.dealer), rules)
    yield "tsumo" if win.tsumo else "ron", value, pay(value, win._replace(tsumo=not win.tsumo), rules)


def _other_rules(value: Value, win: Win, rules: Rules) -> Iterator[tuple[str, Rules]]:
    if value.decided_by:
        yield str(value.decided_by), replace(rules, kiriage=not rules.kiriage, kazoe=not rules.kazoe)
    if rules.pricing is Pricing.THOUSANDS:
        yield "thousands", replace(rules, pricing=Pricing.FIXED_30)
    if value.repriced:
        yield "fixed_fu", replace(rules, pricing=Pricing.FU)
    if rules.players == 3 and win.tsumo:
        for way in SanmaTsumo:
            if way is not rules.sanma_tsumo:
                yield _sanma_cause(way, rules), replace(rules, sanma_tsumo=way)


def _sanma_cause(taken: SanmaTsumo, rules: Rules) -> str:
    if rules.sanma_tsumo is SanmaTsumo.LOSS:
        return "tsumo_loss"
    return "sanma_tsumo" if taken is SanmaTsumo.LOSS else "other_sanma"


def table_values(win: Win, rules: Rules) -> list[Value]:
    """Every value that a hand can have."""
    rows = TABLE_FU if rules.counts_fu else (FIXED_FU,)
    values = [value_for(Size(han=han), fu, rules) for han in range(1, MANGAN_HAN) for fu in rows]
    sizes = [Size(yakuman=multiple + 1) for multiple in range(rules.most_yakuman)]
    sizes += [Size(han=han) for han in range(MANGAN_HAN, YAKUMAN_HAN + 1)]
    values += [value_for(size, FIXED_FU, rules) for size in sizes]
    return [value for value in values if not why_no_hand(value, win.tsumo, rules)]


def is_far_fetched(cell: Value, value: Value) -> bool:
    """Whether a cell is a rare one, and not next to `value` either."""
    most_fu = max(_USUAL_FU, (value.priced_fu or FIXED_FU) + 20)
    return (cell.priced_fu or FIXED_FU) > most_fu or cell.yakuman > value.yakuman + 1


def nearest_cell(call: Call, value: Value, win: Win, rules: Rules, known: frozenset[Part]) -> Value | None:
    """Of the cells that pay `call`, the one most easily read for `value`."""

    def distance(cell: Value) -> tuple[bool, bool, int, float]:
        han = abs(cell.han - value.han + YAKUMAN_HAN * (cell.yakuman - value.yakuman))
        rows = abs(cell.priced_fu - value.priced_fu) / 10 if cell.priced_fu and value.priced_fu else 0
        changed = {part for part, apart in ((Part.HAN, han), (Part.FU, rows)) if apart}
        # Where only one part was given, and rightly, the other is the one to doubt.
        doubts_the_known = len(known) == 1 and known <= changed
        return doubts_the_known, is_far_fetched(cell, value), len(changed), han + rows

    cells = [cell for cell in table_values(win, rules) if call.fits(cell, pay(cell, win, rules), rules)]
    return min(cells, key=distance, default=None)


def place_in_table(cell: Value, value: Value, rules: Rules) -> str:
    """Where `cell` lies from `value`, as the cause of a slip."""
    if cell.limit and (value.limit or not cell.formula):
        return "other_limit"
    if cell.size == value.size:
        return "other_row"
    return "other_column" if rules.counts_fu and cell.priced_fu == value.priced_fu else "other_cell"
