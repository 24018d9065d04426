"""The lines and questions of the sheet's panels."""

from typing import NamedTuple

from app.forms.fields import QueryField, SwitchField
from app.forms.names import isolated
from app.notation.figures import typed_in_hundreds
from app.pages.sheet.entry_forms import ChipsForm, EntryForm, ExtrasForm, NamesForm, spell_order
from app.pages.sheet.standings import MOST_COLUMNS, decimals_for, signed
from app.pages.sheet.undo import Change, Note
from app.present.wording import Wording
from app.scoring.payment import STICK
from app.scoring.rules import Rules
from app.sheet.entry import Review
from app.sheet.model import MOST_PLAYERS, Sheet

_SPARE_NAME_BOXES = 2


class EntryLine(NamedTuple):
    number: int  # from 1
    who: int  # the player, from 1
    name: str
    typed: str
    minus: bool
    filled: str  # the hundreds that an empty box stands for
    in_hundreds: bool
    result: str
    is_busted: bool
    busted_by: int | None
    winless: bool
    penalty: str


class NameBox(NamedTuple):
    field: QueryField[str]
    name: str  # as it stands
    text: str
    can_leave: bool


class ChipLine(NamedTuple):
    name: str
    box: QueryField[str]
    owes: SwitchField
    filled: str


class MergeNote(NamedTuple):
    done: str
    caveats: list[str]
    offers_chips: bool


def entry_lines(
    form: EntryForm, extras: ExtrasForm | None, players: tuple[int, ...], review: Review, sheet: Sheet
) -> list[EntryLine]:
    lines = []
    decimals = decimals_for([result.total for result in (review.results or {}).values()])
    for line, player in enumerate(players):
        box = form[f"score{line + 1}"]
        score = review.scores[line] if review.scores else None
        lines.append(
            EntryLine(
                number=line + 1,
                who=player + 1,
                name=sheet.names[player],
                typed=box.text,
                minus=form[f"minus{line + 1}"].data,
                filled="" if box.data or score is None else _with_minus(score // 100),
                in_hundreds=not box.data or typed_in_hundreds(box.data, score),
                result=signed(review.results[player].total, decimals) if review.results else "",
                is_busted=line in review.busted,
                busted_by=extras[f"busted{line + 1}"].data if extras else None,
                winless=bool(extras and extras[f"winless{line + 1}"].data),
                penalty=extras[f"penalty{line + 1}"].text if extras else "",
            )
        )
    return lines


def seating_choices(
    review: Review, extras: ExtrasForm | None, lines: list[EntryLine], say: Wording
) -> list[tuple[str, str, bool]]:
    """Each order's value, the tied players' names from the first dealer's side, and whether it is chosen."""
    scores = review.scores
    alike = ([seat for seat, each in enumerate(scores) if each == score] for score in dict.fromkeys(scores))
    ties = [seats for seats in alike if len(seats) > 1]

    def label(order: tuple[int, ...]) -> str:
        groups = (" → ".join(isolated(lines[order[seat]].name) for seat in seats) for seats in ties)
        return str(say.t.say.comma.join(groups))

    chosen = extras.order.data if extras else ()
    return [(spell_order(order), label(order), order == chosen) for order in review.seatings]


def remark(review: Review, rules: Rules, say: Wording) -> str:
    """On a game that can be recorded as it is."""
    is_short = review.sticks and not rules.sticks_to_first
    return str(say.t.sheet.unclaimed.format(review.sticks * STICK)) if is_short else ""


def what_was_done(undo: Note, say: Wording) -> str:
    t = say.t.sheet
    done = t.done[undo.change].format(number=undo.number, rows=undo.rows)
    return str(done + t.done.repeated.format(undo.repeated) if undo.repeated else done)


def merge_note(undo: Note, sheet: Sheet, say: Wording) -> MergeNote | None:
    """For above the table: the entry has room for only a short note, and is off the screen under standings."""
    t = say.t.sheet
    games = {"alike": undo.alike, "tied": undo.tied}
    caveats = [t.caveat[key].format(t.between.join(map(str, numbers))) for key, numbers in games.items() if numbers]
    if undo.other_rules:
        caveats.append(t.caveat.rules)
    if undo.spare_chips:
        caveats.append(t.caveat.chips)
    if undo.change is not Change.MERGED or not (caveats or len(sheet.names) > MOST_COLUMNS):
        return None
    return MergeNote(done=what_was_done(undo, say), caveats=caveats, offers_chips=bool(undo.spare_chips))


def name_boxes(form: NamesForm, sheet: Sheet, rules: Rules) -> list[NameBox]:
    fields, recorded = list(form), sheet.recorded
    last_typed = max((number for number, field in enumerate(fields, 1) if field.given), default=0)
    count = max(last_typed, len(sheet.names), rules.players - 1) + _SPARE_NAME_BOXES
    names = [*sheet.names, *[""] * MOST_PLAYERS]
    # A filled box sends its name a second time, which a full roster's address has no room for.
    is_filled = len(sheet.names) <= MOST_PLAYERS // 2
    return [
        NameBox(
            field=field,
            name=names[player],
            text=field.text or (names[player] if is_filled else ""),
            can_leave=bool(names[player]) and player not in recorded,
        )
        for player, field in enumerate(fields[:count])
    ]


def chip_lines(form: ChipsForm, sheet: Sheet) -> list[ChipLine]:
    """`sheet` has the balances that the form comes to."""
    return [
        ChipLine(name=name, box=box, owes=owes, filled=_with_minus(count) if count and not box.data else "")
        for name, count, (box, owes) in zip(sheet.names, sheet.balances, form.lines, strict=True)
    ]


def _with_minus(number: int) -> str:
    return str(number).replace("-", "−")
