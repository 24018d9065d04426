"""What recording a draft would do, to the table and to the records after it."""

from typing import NamedTuple

from app.game.course import Course, Length, ending_after
from app.game.draft import Draft
from app.game.knock_on import knock_on
from app.game.play import Payout, Step
from app.game.record import Outcome, Record
from app.pages.game.words import GameWords
from app.scoring.payment import Holder, Payment
from app.scoring.rulebook import RULES
from app.scoring.rules import Chombo


class Preview(NamedTuple):
    changes: str
    badge: str = ""
    before: str = ""  # 3,900は
    figure: str = ""
    note: str = ""


class Affected(NamedTuple):
    title: str
    how: str


def preview(draft: Draft, step: Step, length: Length, words: GameWords) -> Preview:
    """The table already has this hand's sticks on it, so the changes are the points that pass now."""
    record, t, say, rules = step.record, words.t, words.say, words.rules
    moved = [now - then for now, then in zip(step.after.scores, draft.table.scores, strict=True)]
    changes = words.changes(sorted(enumerate(moved), key=lambda pair: pair[1])) or t.nothing_moves
    is_last = record.outcome.is_hand and ending_after(step, length, rules)
    follows = t.ends_game if is_last else t.next_is.format(words.when(step.after))
    match record.outcome:
        case Outcome.RON | Outcome.TSUMO:
            return _win_preview(step, changes, words)
        case Outcome.DRAW:
            notes = [say.t.say.colon.join(line) for line in words.told(record)[1:]]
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


def _win_preview(step: Step, changes: str, words: GameWords) -> Preview:
    say, t = words.say, words.t
    payments = [_as_said(payout) for payout in step.payouts]
    shaped_by = dict.fromkeys(RULES[key] for payment in payments for key in payment.shaped_by)
    is_doubled = any(payout.payment.total != payout.undoubled.total for payout in step.payouts)
    notes = (
        t.doubled.format(words.name(step.record.wareme or 0, short=True)) if is_doubled else "",
        *(words.chips(winner.chips, tsumo=step.record.loser is None) for winner in step.record.winners if winner.chips),
        say.rules.phrases(words.rules, shaped_by),
    )
    shown = Preview(changes, figure=" + ".join(map(say.call, payments)), note=say.t.say.stop.join(filter(None, notes)))
    value, payment = step.payouts[0].value, payments[0]
    if len(payments) > 1 or payment.win.tsumo:  # the figures take the whole line
        return shown
    if value.limit:
        return shown._replace(badge=say.t.limit[value.limit])
    called = say.call(step.payouts[0].undoubled, honba=False)
    return shown._replace(before=say.t.say.becomes.format(called) if payment.honba or is_doubled else "")


def _as_said(payout: Payout) -> Payment:
    """A tsumo is called as usual where only one of its payers doubles."""
    win = payout.payment.win
    return payout.undoubled if win.tsumo and win.wareme is not Holder.WINNER else payout.payment


def later_changes(course: Course, number: int, replacement: Record | None, words: GameWords) -> list[Affected]:
    """The later records that an edit, or with no `replacement` a deletion, bears on."""
    t, effects = words.t.later, knock_on(course, number, replacement, words.rules)
    found = [(was, _repaid(was, now, words)) for was, now in effects.repaid]
    found += [(step, t.correction.format(words.changes(step.record.points))) for step in effects.corrections]
    found += [(effects.stopped, t.stopped)] if effects.stopped else []
    return [Affected(words.title(step.record, step.before), how) for step, how in found]


def _repaid(was: Step, now: Step, words: GameWords) -> str:
    signed, changes = words.say.signed, enumerate(zip(was.changes, now.changes, strict=True))
    return words.figures((player, f"{signed(old)} → {signed(new)}") for player, (old, new) in changes if old != new)
