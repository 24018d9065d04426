"""The seats round the table, and the log beneath them."""

from typing import NamedTuple

from app.forms.fields import ChoiceField
from app.game.board import Game
from app.game.course import Course
from app.game.play import with_riichi
from app.game.record import Round, State
from app.game.results import places, results
from app.pages.game.words import GameWords, Told
from app.present.value_choices import Option
from app.scoring.rules import Rules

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


def seats(table: State, riichi: tuple[int, ...], near: int, rules: Rules, words: GameWords) -> list[Seat]:
    """`table` has the declared sticks on it."""
    t, ranks = words.say.t, places(table.scores, rules)
    found = []
    for player, score in enumerate(table.scores):
        others = [(other, theirs) for other, theirs in enumerate(table.scores) if other != player]
        seat = Seat(
            number=player + 1,
            name=words.names[player],
            spoken_name=words.name(player),
            side=_SIDES[rules.players][(player - near) % rules.players],
            wind=t.game.wind_mark[table.seat(player)],
            is_dealer=player == table.dealer,
            score=score,
            place=ranks[player],
            in_riichi=player in riichi,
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
        is_at_fault = number == len(course.steps) + 1
        when = words.t.impossible if is_at_fault else words.t.waiting
        rows.append(LogRow(number=number, when=when, lines=words.told(record), scores=[], can_edit=is_at_fault))
    return rows[::-1]


def removal_notice(game: Game, course: Course, words: GameWords) -> str:
    if not game.removals:
        return ""
    number, record, _ = game.removals[-1]
    when = words.when(course.before(min(number, len(course.steps) + 1)))
    return str(words.t.removed.format(when if record.outcome.is_hand else words.t.kind[record.outcome]))


def headline(game: Game, course: Course, rules: Rules, words: GameWords) -> Headline:
    say, t = words.say, words.t
    if game.ended and not course.refusal:
        ranking = sorted(results(course.state, rules), key=lambda result: result.place)
        totals = [(each.player, say.thousands(each.total)) for each in ranking]
        return Headline(full=f"{t.results} · {words.figures(totals)}", short=words.figures(totals[:1]))
    table = with_riichi(course.state, game.riichi)
    when = t.game_over if game.ending(course, rules) else words.when(table)
    scores = list(enumerate(map(say.number, table.scores)))
    leader = scores[table.scores.index(max(table.scores))]
    return Headline(full=f"{when} · {words.figures(scores)}", short=f"{when} · {words.figures([leader])}")


def round_options(field: ChoiceField[Round | None], words: GameWords) -> list[Option]:
    rounds = {key: each for key, each in field.choices.items() if each and each.number <= len(words.names)}
    return [Option(key, words.round(each), checked=each == field.data) for key, each in rounds.items()]
