"""A finished game's results: the ranking, the working and the text for a chat."""

from typing import NamedTuple

from app.game.course import Course
from app.game.record import State
from app.game.results import Result, results, unpaid_tobi
from app.pages.game.words import GameWords
from app.scoring.rulebook import RULES
from app.scoring.rules import Rules

# The parts of a Result that are shown only where they come to something, and the rule that each is named after
_PARTS = {"rounding": "rounding", "uma": "uma", "oka": "", "tobi": "tobi", "yakitori": "yakitori", "penalty": ""}


class Line(NamedTuple):
    label: str
    figures: list[str]
    rule: str = ""
    is_total: bool = False


class Settlement(NamedTuple):
    ranking: list[Result]
    lines: list[Line]
    notes: list[str]
    chat: list[str]


def settlement(course: Course, words: GameWords) -> Settlement:
    say, t, rules = words.say, words.t, words.rules
    ranking = sorted(results(course.state, rules), key=lambda result: result.place)
    chat = [
        f"{t.place[each.place]} {words.name(each.player)} {say.points(each.score)} ({say.thousands(each.total)})"
        for each in ranking
    ]
    lines = _lines(ranking, rules, words)
    if any(course.state.chips):
        chips = [say.signed(course.state.chips[each.player]) for each in ranking]
        lines.append(Line(t.chips, chips))
        chat = [f"{line} {t.chips_count.format(count)}" for line, count in zip(chat, chips, strict=True)]
    return Settlement(ranking=ranking, lines=lines, notes=_notes(course, rules, words), chat=chat)


def tobi_notes(state: State, words: GameWords) -> list[str]:
    return [words.t.unpaid_tobi.format(words.name(player)) for player in unpaid_tobi(state, words.rules)]


def _lines(ranking: list[Result], rules: Rules, words: GameWords) -> list[Line]:
    say, labels = words.say, words.t.rows
    lines = [Line(labels.score, [say.number(each.score - each.sticks) for each in ranking])]
    if any(each.sticks for each in ranking):
        lines.append(Line(labels.sticks, [say.signed(each.sticks) for each in ranking]))
    lines.append(Line(labels.over_return.format(rules.return_), [say.thousands(each.over_return) for each in ranking]))
    for part, key in _PARTS.items():
        points = [getattr(each, part) for each in ranking]
        if any(points):
            rule = say.rules.value(RULES[key], RULES[key].value(rules), rules) if key else ""
            lines.append(Line(labels[part], list(map(say.thousands, points)), rule))
    return [*lines, Line(labels.total, [say.thousands(each.total) for each in ranking], is_total=True)]


def _notes(course: Course, rules: Rules, words: GameWords) -> list[str]:
    state, t = course.state, words.t
    notes = [*tobi_notes(state, words), t.in_thousands]
    if any(state.chips):
        notes.append(t.chips_apart)
    if rules.uma.floating:
        notes.append(t.floating_uma.format(rules.return_))
    if state.sticks and not rules.sticks_to_first:
        notes.append(t.sticks_to_nobody.format(state.sticks))
    if len(set(state.scores)) < rules.players:
        notes.append(t.ties_split if rules.split_ties else t.ties_by_seat)
    if rules.yakitori and all(course.opening.won):
        notes.append(t.no_yakitori)
    return notes
