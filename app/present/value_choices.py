"""The buttons for han and fu: the common values first, and every other value still shown as itself."""

from typing import NamedTuple

from app.forms.score import MAX_HAN, spell_han
from app.present.wording import Wording
from app.scoring.rules import Rules
from app.scoring.value import FU_STEPS, LIMIT_HAN, MANGAN_HAN, Limit, Size

COMMON_FU = tuple(fu for fu in FU_STEPS if fu <= 60)
RARE_FU = FU_STEPS[len(COMMON_FU) :]

_ENDS = dict(zip(LIMIT_HAN, [*(han - 1 for han in list(LIMIT_HAN.values())[1:]), MAX_HAN], strict=True))


class Option(NamedTuple):
    value: str
    label: str
    small: str = ""
    checked: bool = False
    disabled: bool = False


class HanChoices(NamedTuple):
    low: list[Option]
    limits: list[Option]
    multiples: list[Option]  # of a yakuman


def han_choices(
    chosen: Size | None, rules: Rules, say: Wording, least: Size | None = None, raised_from: Size | None = None
) -> HanChoices:
    """Nothing below `least` can be chosen. Where that raised the han, the lit button still sends the user's own."""
    t = say.t

    def option(size: Size, label: str, small: str = "") -> Option:
        too_few = bool(least and size < least)
        value = spell_han(raised_from if raised_from and size == chosen else size)
        return Option(value, label, small, checked=size == chosen, disabled=too_few and size != chosen)

    def limit(name: Limit) -> Option:
        first, last = LIMIT_HAN[name], _ENDS[name]
        own = next((size for size in (chosen, least) if size and first <= size.han <= last), Size(han=first))
        if name is Limit.YAKUMAN:
            return option(own, t.table.from_han_short.format(own.han))
        span = t.table.han_span.format(first, last) if first < last else str(first)
        return option(own, t.limit_button[name], str(own.han) if own == chosen and own.han > first else span)

    most = max(rules.most_yakuman, chosen.yakuman if chosen else 0)
    return HanChoices(
        low=[option(Size(han=han), str(han)) for han in range(1, MANGAN_HAN)],
        limits=[*map(limit, LIMIT_HAN), option(Size(yakuman=1), t.limit_button.yakuman)],
        multiples=[option(Size(yakuman=each), t.multiple[each]) for each in range(2, most + 1)],
    )
