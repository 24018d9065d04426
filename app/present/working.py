"""A score's answer and working, as lines for a template or a picture to lay out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.present.language import ByLanguage
from app.present.tile_layout import Posed, laid
from app.present.wording import WORDING, Wording
from app.scoring.fu import FuCount, Wait
from app.scoring.hand.explanation import Explained
from app.scoring.payment import Basis, Payment, Share
from app.scoring.rulebook import RULES
from app.scoring.rules import Rules
from app.scoring.value import Value

_POWER = re.compile(r"\^\((.*?)\)")
_SHORT_FIGURE = 9  # characters that fit at full size beside a limit's badge


class Headline(NamedTuple):
    context: str  # 30符4翻 子のロン 1本場
    badge: str  # 満貫
    before: str  # 3,900は
    figure: str
    unit: str
    gloss: str
    apart: str = ""  # 割れ目 4,000

    @property
    def is_long(self) -> bool:
        return len(self.before + self.figure + self.apart) > _SHORT_FIGURE


class Line(NamedTuple):
    label: str
    figure: str
    steps: str = ""  # how the figure comes about, with a power written 2^(4+2)
    note: str = ""
    is_sum: bool = False


def around_powers(steps: str) -> list[str]:
    """A line's steps in pieces, of which every second is an exponent."""
    return _POWER.split(steps)


class Captioned(NamedTuple):
    tiles: tuple[Posed, ...]
    fu: int | None = None
    name: str = ""


class Term(NamedTuple):
    name: str
    fu: int
    anchor: str  # in the guide to fu


class Explainer:
    def __init__(self, say: Wording) -> None:
        self.say, self.t = say, say.t

    def headline(self, value: Value, payment: Payment) -> Headline:
        say, t, win = self.say, self.t, payment.win
        honba = t.say.with_honba.format(win.honba) if win.honba else ""
        one_figure = not win.tsumo or payment.has_liability
        return Headline(
            context=t.say.context.format(say.size(value), say.win(win)) + honba,
            badge=t.limit[value.limit] if value.limit else "",
            before=t.say.becomes.format(say.call(payment, honba=False)) if payment.honba and one_figure else "",
            figure=say.usual_call(payment),
            unit=t.say.points.format("") if one_figure else "",
            gloss=t.say.stop.join(self.gloss(value, payment)),
            apart=say.wareme_apart(payment) if win.wareme else "",
        )

    def gloss(self, value: Value, payment: Payment) -> Iterator[str]:
        if payment.is_doubled:
            yield self.t.why.doubled_for[payment.win.wareme]
        if value.decided_by:
            yield self.t.why.decided[value.decided_by]
        if payment.win.tsumo or payment.sticks:
            yield self.t.why.collects.format(payment.total)

    def captioned(self, reading: Explained) -> list[Captioned]:
        """Each group of a reading with its fu, the zeros too. The winning group also has the wait's."""
        count, names = reading.reading.fu_count, self.t.why.group
        if not count or not count.groups:
            return [Captioned(laid(each.group, each.winning)) for each in reading.groups]
        wait = count.winning[-1]
        found = []
        for each, item in zip(reading.groups, count.groups, strict=True):
            reason, fu = item.reason.removesuffix("19"), item.fu
            name = names[reason]
            if each.winning is not None and wait.reason != Wait.SHANPON:
                name = f"{name}{self.t.say.dot}{names[wait.reason]}" if fu else names[wait.reason]
                fu += wait.fu
            found.append(Captioned(laid(each.group, each.winning), fu, name))
        return found

    def fu_terms(self, count: FuCount) -> list[Term]:
        """The sum under the groups: the base, the way of winning, then what each group has."""
        own = count.winning[:2] if count.groups else count.winning
        terms = [Term(self.t.fu[item.reason], item.fu, item.reason) for item in own if item.reason != "open_ron"]
        if on_tiles := count.raw - sum(item.fu for item in own):
            terms.append(Term(self.t.why.on_tiles, on_tiles, "sets"))
        return terms[:1] + [term._replace(name=term.name.lower()) for term in terms[1:]]

    def lines(self, value: Value, payment: Payment, rules: Rules) -> list[Line]:
        """From the han and fu to what each player pays and the winner collects."""
        t = self.t.why
        by_formula = payment.shares[0].basis is Basis.FORMULA
        lines = [self._base(value)] if by_formula else []
        lines += [self._share(share, value, payment) for share in payment.shares]
        if payment.shaped_by:
            phrases = [self.say.rules.phrase(RULES[key], rules) for key in payment.shaped_by]
            lines[-1] = lines[-1]._replace(note=t.by_rule.format(self.t.say.comma.join(phrases)))
        if payment.sticks:
            lines.append(Line(t.sticks.format(payment.win.sticks), self.say.number(payment.sticks)))
        if payment.total != payment.shares[0].amount:
            lines.append(Line(t.total, self.say.points(payment.total), is_sum=True))
        return lines

    def _base(self, value: Value) -> Line:
        say, t = self.say, self.t
        steps = say.size(value)
        if value.formula:
            steps = t.why.formula.format(fu=value.priced_fu, han=value.han)
        if value.limit and not value.yakuman:
            result = f" = {value.formula:,}" if value.formula else ""
            steps += f"{result} → {t.limit[value.limit]}"
        return Line(t.why.base, say.number(value.base), steps, self._why_limit(value))

    def _why_limit(self, value: Value) -> str:
        if value.decided_by:
            return str(self.t.decided_by[value.decided_by])
        return str(self.t.why.capped) if value.limit and value.formula else ""

    def _share(self, share: Share, value: Value, payment: Payment) -> Line:
        t = self.t.why
        label = self.t.payer[share.payer] + (t.each.format(share.people) if share.people > 1 else "")
        single = share.undoubled or share
        steps = self._points(single, value, payment)
        honba = t.plus_honba.format(payment.win.honba, single.honba) if single.honba else ""
        if single is share:
            steps += honba
        elif share.honba > single.honba:
            steps += honba + t.doubled.format(share.amount)
        else:
            steps += t.doubled.format(share.points) + honba
        return Line(label, self.say.number(share.amount), steps)

    def _points(self, share: Share, value: Value, payment: Payment) -> str:
        t = self.t.why
        if share.basis is Basis.CHART:
            return str(t.from_chart.format(share.points))
        if share.basis is Basis.LIABILITY:
            return str((t.liable_tsumo if payment.win.tsumo else t.liable_ron).format(share.points))
        steps = f"{value.base:,} × {share.multiplier} = {share.unrounded:,}"
        if share.rounded != share.unrounded:
            steps += t.rounded_up.format(share.rounded)
        return steps + "".join(t.extra[each.extra].format(each.added) for each in share.additions)


EXPLAINERS = ByLanguage(lambda language: Explainer(WORDING[language]))
