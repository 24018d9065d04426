"""The choices for a record being entered, and what it would do."""

from collections.abc import Container
from typing import NamedTuple

from app.forms.query import Query
from app.game.calls import Call, offers
from app.game.course import Length, ending_after
from app.game.play import Step
from app.game.record import Outcome, State
from app.notation.game_log import format_call
from app.pages.game.entry_forms import WinnerForm
from app.pages.game.words import GameWords
from app.present.value_choices import HanChoices, Option, han_choices
from app.scoring.payment import Win
from app.scoring.rulebook import RULES
from app.scoring.rules import Chombo, Rules


class Calls(NamedTuple):
    points: list[Option]
    limits: list[Option]
    rare: list[Option]

    @property
    def is_rare_chosen(self) -> bool:
        return any(option.checked for option in self.rare)


class Slot(NamedTuple):
    """The controls for one winner. The first has no `candidates` unless it is open to change."""

    key: str  # w1
    form: WinnerForm
    candidates: list[Option]
    hidden: Query = ()  # what it has no control for
    calls: Calls | None = None
    han: HanChoices | None = None
    liable: list[Option] | None = None
    fed: list[Option] | None = None


class Preview(NamedTuple):
    changes: str
    badge: str = ""
    before: str = ""  # 3,900は
    figure: str = ""
    note: str = ""


def player_options(
    words: GameWords, chosen: Container[int | None], without: Container[int | None] = ()
) -> list[Option]:
    players = [player for player in range(len(words.names)) if player not in without]
    return [Option(str(player + 1), words.names[player], checked=player in chosen) for player in players]


def slot(form: WinnerForm, candidates: list[Option], win: Win, rules: Rules, words: GameWords) -> Slot:
    controls = Slot(key=form.player.name.partition("-")[0], form=form, candidates=candidates)
    if form.player.data is None:
        return controls
    if form.by.data:
        controls = controls._replace(han=han_choices(form.han.data, rules, words.say))
    else:
        controls = controls._replace(calls=_calls(form.call.data, win, rules, words))
    if form.multiples and rules.pao:
        nobody = Option("", words.t.nobody, checked=form.pao.data is None)
        controls = controls._replace(liable=[nobody, *player_options(words, [form.pao.data], [form.player.data])])
        if form.multiples > 1 and form.pao.data is not None and not rules.pao_whole_hand:
            fed = min(form.fed.data, form.multiples)
            counts = range(1, form.multiples + 1)
            controls = controls._replace(fed=[Option(str(n), words.say.t.yakuman[n], checked=n == fed) for n in counts])
    shown = {
        "player": True,
        "call": controls.calls,
        "han": controls.han,
        "fu": controls.han and rules.counts_fu,
        "pao": controls.liable,
        "fed": controls.fed,
    }
    return controls._replace(hidden=form.query(without=[name for name, control in shown.items() if control]))


def _calls(chosen: Call | None, win: Win, rules: Rules, words: GameWords) -> Calls:
    calls = Calls([], [], [])
    for offer in offers(win, rules):
        value, payment, _ = offer.cell
        size = "" if offer.is_usual else words.size(value.han, value.fu)
        small = words.say.call(payment) if value.limit else size
        option = Option(format_call(offer.call), words.call(value, payment), small, checked=offer.call == chosen)
        if not offer.is_usual:
            calls.rare.append(option)
        else:
            (calls.limits if value.limit else calls.points).append(option)
    return calls


def preview(step: Step, table: State, length: Length, rules: Rules, words: GameWords) -> Preview:
    """`table` already has this hand's sticks on it, so the changes are the points that pass now."""
    record, t, say = step.record, words.t, words.say
    moved = [now - then for now, then in zip(step.after.scores, table.scores, strict=True)]
    changes = words.changes(sorted(enumerate(moved), key=lambda pair: pair[1])) or t.nothing_moves
    is_last = record.outcome.is_hand and ending_after(step, length, rules)
    follows = t.ends_game if is_last else t.next_is.format(words.when(step.after))
    match record.outcome:
        case Outcome.RON | Outcome.TSUMO:
            return _win_preview(step, changes, rules, words)
        case Outcome.DRAW:
            lines = words.told(record)
            notes = [say.t.say.colon.join(line) for line in lines[1:]]
            figure = t.nagashi if record.nagashi else t.kind.draw
            return Preview(changes, figure=figure, note=say.t.say.stop.join([*notes, follows]))
        case Outcome.CHOMBO:
            cost = t.chombo_mangan if rules.chombo is Chombo.MANGAN else t.chombo_result.format(rules.chombo_penalty)
            return Preview(changes, figure=t.kind.chombo, note=cost)
        case Outcome.PENALTY:
            return Preview(words.told(record)[0].what, figure=say.thousands(record.points[0][1]), note=t.off_the_result)
        case Outcome.FIX if record.round is None and record.honba is None:
            return Preview(changes, figure=t.kind.fix)
    return Preview(changes, figure=t.kind[record.outcome], note=follows)


def _win_preview(step: Step, changes: str, rules: Rules, words: GameWords) -> Preview:
    say = words.say
    payments = [payout.payment for payout in step.payouts]
    shaped_by = dict.fromkeys(RULES[key] for payment in payments for key in payment.shaped_by)
    note = say.rules.phrases(rules, shaped_by)
    if len(payments) > 1:
        return Preview(changes, figure=" + ".join(map(say.call, payments)), note=note)
    value, payment = step.payouts[0].value, payments[0]
    figure = say.call(payment)
    if payment.win.tsumo:  # its figures take the whole line
        return Preview(changes, figure=figure, note=note)
    badge = say.t.limit[value.limit] if value.limit else ""
    before = say.t.say.becomes.format(say.call(payment, honba=False)) if payment.honba and not badge else ""
    return Preview(changes, badge=badge, before=before, figure=figure, note=note)
