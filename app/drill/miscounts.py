"""The han and fu that a hand comes to after each common mistake in counting it."""

from collections.abc import Iterator
from typing import NamedTuple

from app.drill.answer import Part
from app.drill.deal import Dealt
from app.drill.han_mistakes import han_mistakes
from app.scoring.families import TERMINALS, WINDS
from app.scoring.fu import ITEMS, FuCount, FuItem, round_fu
from app.scoring.rules import Rules
from app.scoring.value import Size, Value, value_for


class Miscount(NamedTuple):
    cause: str
    value: Value
    parts: frozenset[Part]  # which of the han and the fu it gets wrong
    yaku: str = ""  # the yaku or the kind of dora that it is about
    raw_fu: int | None = None  # the mistaken sum before rounding


# For a line of the fu count, each mistake that it invites and what that makes of the line's fu
_FU_MISTAKES: dict[str, dict[str, int]] = {
    "closed_ron": {"closed_ron": 0},
    "open_ron": {"open_ron": 10},
    "open_minimum": {"open_minimum": 0},
    "pinfu_tsumo": {"pinfu_tsumo": 2},
    "tsumo": {"tsumo_fu": 0, "ten_for_tsumo": 10},
    "ryanmen": {"free_wait": 2},
    "shanpon": {"free_wait": 2},
    "kanchan": {"wait_fu": 0},
    "penchan": {"wait_fu": 0},
    "tanki": {"wait_fu": 0},
    "value": {"pair_fu": 0},
    "ron_anko": {"ron_triplet": ITEMS["anko"].fu},
    "ron_anko19": {"ron_triplet": ITEMS["anko19"].fu, "terminal_fu": ITEMS["ron_anko"].fu},
    "pon": {"called_set": ITEMS["anko"].fu, "missed_set": 0},
    "pon19": {"terminal_fu": ITEMS["pon"].fu, "called_set": ITEMS["anko19"].fu, "missed_set": 0},
    "anko": {"concealed_set": ITEMS["pon"].fu, "missed_set": 0},
    "anko19": {"terminal_fu": ITEMS["anko"].fu, "concealed_set": ITEMS["pon19"].fu, "missed_set": 0},
    "minkan": {"called_set": ITEMS["ankan"].fu, "kan_fu": ITEMS["pon"].fu},
    "minkan19": {"terminal_fu": ITEMS["minkan"].fu, "called_set": ITEMS["ankan19"].fu, "kan_fu": ITEMS["pon19"].fu},
    "ankan": {"concealed_set": ITEMS["minkan"].fu, "kan_fu": ITEMS["anko"].fu},
    "ankan19": {"terminal_fu": ITEMS["ankan"].fu, "concealed_set": ITEMS["minkan19"].fu, "kan_fu": ITEMS["anko19"].fu},
}


def miscounts(dealt: Dealt, rules: Rules) -> tuple[Miscount, ...]:
    """The likeliest first."""
    right = dealt.result.score.value

    def miscount(cause: str, size: Size, fu: int, yaku: str = "", raw_fu: int | None = None) -> Miscount:
        differs = {Part.HAN: size != right.size, Part.FU: right.fu not in (None, fu)}
        parts = frozenset(part for part, wrong in differs.items() if wrong)
        return Miscount(cause=cause, value=value_for(size, fu, rules), parts=parts, yaku=yaku, raw_fu=raw_fu)

    lower = [reading.value for reading in dealt.result.readings[1:] if reading.value]
    found = [miscount("lower_reading", value.size, value.fu or 0) for value in lower]
    if count := dealt.result.score.fu_count:
        for cause, raw in _fu_mistakes(count, dealt):
            found.append(miscount(cause, right.size, round_fu(raw), raw_fu=raw))
        for cause, added, yaku, fu in han_mistakes(dealt):
            if right.han + added > 0:
                found.append(miscount(cause, Size(han=right.han + added), fu or count.fu, yaku=yaku))
    return tuple(each for each in found if each.parts)


def _fu_mistakes(count: FuCount, dealt: Dealt) -> Iterator[tuple[str, int]]:
    """Each mistake, with the sum that it leads to."""
    if count.fu == ITEMS["chiitoitsu"].fu:
        yield "seven_pairs", count.raw
        yield "seven_pairs_extras", count.raw + ITEMS["tsumo" if dealt.situation.tsumo else "closed_ron"].fu
        return
    # The ten that lift an open hand to 30 are not added once it has any other fu.
    raw_with_more = count.raw - ITEMS["open_minimum"].fu * (ITEMS["open_minimum"] in count.items)
    if ITEMS["tsumo"] in count.items and dealt.hand.closed:
        yield "ten_for_tsumo", count.raw + ITEMS["closed_ron"].fu
    errors: dict[str, list[int]] = {}
    for item in count.items:
        for cause, fu in _mistakes_in(item, dealt).items():
            errors.setdefault(cause, []).append(fu - item.fu)
            if cause == "kan_fu":  # or doubled only once
                errors[cause].append(-item.fu // 2)
    for cause, each_line in errors.items():
        for error in (*each_line, sum(each_line)):  # a slip in one line, or a rule that is wrong in all
            yield cause, (raw_with_more if error > 0 else count.raw) + error
    if count.raw % 10:
        yield "rounded_down", count.raw - count.raw % 10


def _mistakes_in(item: FuItem, dealt: Dealt) -> dict[str, int]:
    if item.reason == "double":
        return {"double_wind": 4 if item.fu == 2 else 2, "pair_fu": 0}
    if item.reason == "plain":
        pair = dealt.result.readings[0].facts.pair
        return {"guest_wind": 2} if pair in WINDS else {"terminal_pair": 2} if pair in TERMINALS else {}
    return _FU_MISTAKES.get(item.reason, {})
