"""What the main screen has to say besides results: the last change, what it left in doubt, and copies that differ."""

from typing import NamedTuple

from app.forms.names import isolated
from app.pages.sheet.undo import OF_ONE_GAME, Change, Note
from app.pages.sheet.words import game_in_words, scores_in_words
from app.present.wording import Wording, capitalised, thousands
from app.sheet.arrival import called_otherwise
from app.sheet.disputes import first_dispute
from app.sheet.model import Sheet
from app.sheet.row import fault_in_row, results_of
from app.web.visit import Visit


class OtherName(NamedTuple):
    seat: int  # from 1
    there: str  # on the scoreboard
    here: str


class Notice(NamedTuple):
    done: str
    can_undo: bool
    is_of_one_game: bool
    caveats: list[str]
    other_names: list[OtherName]
    offers_chips: bool


class Copy(NamedTuple):
    number: int
    scores: str
    results: str  # which show a difference in marks alone
    counts: bool


class Dispute(NamedTuple):
    game: str
    copies: list[Copy]


def notice(note: Note, sheet: Sheet, say: Wording, *, can_undo: bool) -> Notice:
    t = say.t.sheet
    is_there = note.change is not Change.DELETED and 0 < note.number <= len(sheet.rows)
    game = game_in_words(note.number, sheet.rows[note.number - 1], say) if is_there else t.game.format(note.number)
    what = t.done[note.change]
    if note.players:
        what = t.done.both if note.rows or note.repeated else t.done.players
    done = capitalised(what.format(game=game, rows=note.rows, players=note.players))
    games = {"corrected": note.corrected, "alike": note.alike, "tied": note.tied}
    caveats = [t.caveat[key].format(t.between.join(map(str, numbers))) for key, numbers in games.items() if numbers]
    if note.other_rules:
        caveats.append(t.caveat.rules)
    if note.spare_chips:
        caveats.append(t.caveat.chips)
    return Notice(
        done=done + t.done.repeated.format(note.repeated) if note.repeated else done,
        can_undo=can_undo,
        is_of_one_game=note.change in OF_ONE_GAME,
        caveats=caveats,
        other_names=[
            OtherName(seat=seat + 1, there=isolated(note.called[seat]), here=isolated(sheet.names[player]))
            for seat, player in called_otherwise(sheet, note.number, note.called).items()
        ],
        offers_chips=bool(note.spare_chips),
    )


def dispute_in_words(sheet: Sheet, visit: Visit) -> Dispute | None:
    say, copies = visit.say, []
    for number in first_dispute(sheet):
        row = sheet.rows[number - 1]
        results = () if row.after_uma or fault_in_row(row, visit.rules) else results_of(row, visit.rules)
        totals = say.t.sheet.between.join(thousands(result.total) for result in results)
        copies.append(Copy(number, scores_in_words(row, sheet, say), results=totals, counts=not row.is_disputed))
    if not copies:
        return None
    return Dispute(game=game_in_words(copies[0].number, sheet.rows[copies[0].number - 1], say), copies=copies)
