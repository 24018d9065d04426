"""A scoring question's payments and its marked answer, in words."""

from collections.abc import Iterable
from typing import NamedTuple

from app.drill.answer import Call, Part, call_of
from app.drill.marking import Mark, Slip
from app.drill.questions import ScoreQuestion
from app.present.value_choices import Option
from app.present.wording import Wording
from app.scoring.calculator import Score
from app.scoring.payment import Payment
from app.scoring.rules import Rules
from app.scoring.value import LIMIT_HAN, MANGAN_HAN, Size, Value


class PartSaid(NamedTuple):
    """One part of an answer, marked."""

    part: Part
    said: str
    right: bool
    slips: list[str]


def payment_picks(payments: Iterable[Payment], say: Wording) -> list[Option]:
    """A button's value is its call as it might be typed."""
    picks = []
    for payment in payments:
        call = call_of(payment)
        typed = "-".join(map(str, call.figures)) + ("all" if call.from_all else "")
        picks.append(Option(value=typed, label=say.call(payment)))
    return picks


def size_name(value: Value, rules: Rules, say: Wording) -> str:
    """30符4翻, or 4翻 at a table that counts no fu."""
    return say.size(value if rules.counts_fu else value._replace(formula=None))


def value_name(value: Value, rules: Rules, say: Wording) -> str:
    return say.value(value if rules.counts_fu else value._replace(formula=None))


def han_sum(score: Score, say: Wording) -> str:
    """立直 1 + ドラ 2 = 3翻"""
    if score.value.yakuman:
        return say.yaku_list(score.yaku)
    total = say.t.say.han.format(score.value.han)
    if len(score.yaku) == 1:
        return f"{say.yaku_list(score.yaku)} {total}"
    terms = " + ".join(f"{say.t.yaku[name]} {han}" for name, han in score.yaku)
    return f"{terms} = {total}"


def parts(marked: Mark, question: ScoreQuestion, rules: Rules, say: Wording) -> list[PartSaid]:
    size, fu, call = marked.answer
    said = {
        Part.HAN: size and _size(size, say),
        Part.FU: fu and say.t.why.fu.format(fu),
        Part.POINTS: call and _call(call, say),
    }
    return [
        PartSaid(
            part=part,
            said=words,
            right=part not in marked.slips,
            slips=_slips(part, marked, question, rules, say),
        )
        for part, words in said.items()
        if words
    ]


def _size(size: Size, say: Wording) -> str:
    t = say.t
    if size.yakuman:
        return str(t.yakuman[size.yakuman])
    # The buttons for the wider limits stand for each of their han.
    is_span = size.han in LIMIT_HAN.values() and size.han != MANGAN_HAN
    return str((t.drill.han_or_more if is_span else t.say.han).format(size.han))


def _call(call: Call, say: Wording) -> str:
    t = say.t
    words = []
    if call.limit:
        name = t.yakuman.get(call.multiple) if call.multiple > 1 else t.limit[call.limit]
        words.append(name if call.dealer is None else t.drill.whose[int(call.dealer)].format(name))
    if figures := t.say.between.join(map(say.number, call.figures)):
        unit = t.say.all if call.from_all else t.say.points if len(call.figures) == 1 else "{}"
        words.append(unit.format(figures))
    if call.tsumo is not None:
        words.append(t.option.agari["tsumo" if call.tsumo else "ron"])
    return " ".join(words)


def _slips(part: Part, marked: Mark, question: ScoreQuestion, rules: Rules, say: Wording) -> list[str]:
    """A miscount seen only in the payment first says what that payment is right for, and says it once."""
    sentences, last = [], None
    for slip in marked.slips.get(part, ()):
        words = say.t.slip[slip.cause].format(**_facts(slip, marked, question, rules, say))
        if part is Part.FU and slip in marked.slips.get(Part.HAN, ()):
            return [say.t.drill.same_slip]
        if part is Part.POINTS and part not in slip.blames and slip.value and slip.value != last:
            words = say.t.drill.right_for.format(value_name(slip.value, rules, say)) + words
            last = slip.value
        sentences.append(words)
    return sentences


def _facts(slip: Slip, marked: Mark, question: ScoreQuestion, rules: Rules, say: Wording) -> dict[str, object]:
    """What a slip's sentence may mention."""
    t, right, count = say.t, question.score.value, question.score.fu_count
    facts: dict[str, object] = {"right": say.value(right), "given": size_name(right, rules, say)}
    if count:
        facts["raw"] = count.raw
    if fu := marked.answer.fu:
        facts |= {"least": fu - 8, "most": fu}
    if slip.yaku:
        facts["yaku"] = t.drill.either.join([t.yaku[name] for name in slip.yaku])
    if slip.win:
        facts["win"] = say.win(slip.win)
    if value := slip.value:
        name = value_name(value, rules, say)
        if Part.POINTS in slip.blames and value.limit and value.han >= MANGAN_HAN:  # any han of the limit will do
            name = t.drill.limit_from.format(t.limit[value.limit], LIMIT_HAN[value.limit])
        facts |= {"value": name, "han": value.han, "fu": value.fu, "han_apart": abs(value.han - right.han)}
    return facts
