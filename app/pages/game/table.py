"""The seats round the table, the log beneath them, and the boxes that set their scores."""

from typing import Any, NamedTuple

from app.forms.fields import QueryField
from app.game.board import Game, Position
from app.game.course import Course
from app.game.play import with_riichi
from app.game.record import State
from app.game.results import places, results
from app.pages.game.position_form import PositionForm
from app.pages.game.words import GameWords, Told
from app.present.value_choices import Option
from app.scoring.rules import Wareme

# Play passes to the right.
_SIDES = {4: ("near", "right", "far", "left"), 3: ("near", "right", "left")}


class Seat(NamedTuple):
    number: int
    name: str
    spoken_name: str  # within a sentence
    side: str
    wind: str
    is_dealer: bool
    score: int
    place: int
    in_riichi: bool
    has_wareme: bool
    chips: str  # the balance, at a table that has any
    gaps: list[tuple[int, int]]  # another seat's number, and how far this one is ahead of it
    distances: str  # everyone else's from this one, in words


class Running(NamedTuple):
    score: str
    in_riichi: bool


class LogRow(NamedTuple):
    number: int
    when: str
    lines: list[Told]
    scores: list[Running]  # none for a record that could not be played
    can_edit: bool = True

    @property
    def text(self) -> str:
        return " ".join(filter(None, (self.when, *(words for line in self.lines for words in line))))


class Headline(NamedTuple):
    """Where the game stands."""

    full: str  # for the page's title
    short: str  # for the device's list


class ScoreBox(NamedTuple):
    field: QueryField[Any]
    name: str
    blank: str  # what it stands for while it is empty
    read_as: str  # where that is not what it holds


class PositionControls(NamedTuple):
    form: PositionForm
    boxes: list[ScoreBox]
    rounds: list[Option]
    is_never_negative: bool  # so a number pad, which has no minus, will do


def seats(table: State, game: Game, near: int, words: GameWords) -> list[Seat]:
    """`table` has the declared sticks on it."""
    t, rules = words.say.t, words.rules
    ranks = places(table.scores, rules)
    found = []
    for player, score in enumerate(table.scores):
        others = [(other, theirs) for other, theirs in enumerate(table.scores) if other != player]
        seat = Seat(
            number=player + 1,
            name=words.short_names[player],
            spoken_name=words.name(player),
            side=_SIDES[rules.players][(player - near) % rules.players],
            wind=t.game.wind_mark[table.seat(player)],
            is_dealer=player == table.dealer,
            score=score,
            place=ranks[player],
            in_riichi=player in game.riichi,
            has_wareme=player == game.wareme and rules.wareme is not Wareme.NONE,
            chips=words.say.signed(table.chips[player]) if rules.chip or any(table.chips) else "",
            gaps=[(other + 1, score - theirs) for other, theirs in others],
            distances=words.figures((other, words.say.signed(theirs - score)) for other, theirs in others),
        )
        found.append(seat)
    return found


def log_rows(game: Game, course: Course, words: GameWords) -> list[LogRow]:
    """The latest first."""
    rows = []
    for number, step in enumerate(course.steps, 1):
        running = enumerate(map(words.say.number, step.after.scores))
        scores = [Running(score, player in step.record.riichi) for player, score in running]
        rows.append(
            LogRow(
                number=number,
                when=words.when(step.before) if step.record.outcome.is_hand else "",
                lines=words.told(step.record, step.payouts),
                scores=scores,
            )
        )
    for number, record in enumerate(game.records[len(rows) :], len(rows) + 1):
        is_at_fault = number == course.first_unplayed
        when = words.t.impossible if is_at_fault else words.t.waiting
        rows.append(LogRow(number=number, when=when, lines=words.told(record), scores=[], can_edit=is_at_fault))
    return rows[::-1]


def removal_notice(game: Game, course: Course, words: GameWords) -> str:
    if not game.removals:
        return ""
    removal = game.removals[-1]
    title = words.title(removal.record, course.before(min(removal.number, course.first_unplayed)))
    return str((words.t.edited if removal.was_edited else words.t.removed).format(title))


def headline(game: Game, course: Course, words: GameWords) -> Headline:
    say, t, rules = words.say, words.t, words.rules
    if game.ended and not course.refusal:
        ranking = sorted(results(course.state, rules), key=lambda result: result.place)
        totals = [(each.player, say.thousands(each.total)) for each in ranking]
        return Headline(full=f"{t.results} · {words.figures(totals)}", short=words.figures(totals[:1]))
    table = with_riichi(course.state, game.riichi)
    when = t.game_over if game.ending(course, rules) else words.when(table)
    scores = list(enumerate(map(say.number, table.scores)))
    leader = scores[table.scores.index(max(table.scores))]
    return Headline(full=f"{when} · {words.figures(scores)}", short=f"{when} · {words.figures([leader])}")


def position_controls(form: PositionForm, given: Position, table: State, words: GameWords) -> PositionControls:
    """`table` has what a blank box leaves."""
    boxes = []
    for field, name, score, blank in zip(form.scores, words.short_names, given.scores, table.scores, strict=False):
        read_as = "" if score is None or score == field.data else words.say.number(score)
        boxes.append(ScoreBox(field=field, name=name, blank=words.say.number(blank), read_as=read_as))
    rounds = {key: each for key, each in form.round.choices.items() if each and each.number <= len(boxes)}
    options = [Option(key, words.round(each), checked=each == form.round.data) for key, each in rounds.items()]
    return PositionControls(form=form, boxes=boxes, rounds=options, is_never_negative=words.rules.bust)
