"""A game's final scores on their way to becoming a row: what fills itself, and what has yet to be asked."""

from collections.abc import Mapping
from typing import NamedTuple

from app.game.results import Finish, Result
from app.scoring.payment import STICK
from app.scoring.refusal import Code, Refusal, impossible, invalid
from app.scoring.rules import Rules
from app.sheet.row import (
    MOST_POINTS,
    Row,
    Slot,
    as_sticks,
    as_written,
    fault_in,
    reseated,
    results_of,
    seatings,
    shortfall,
)


class Draft(NamedTuple):
    """What has been entered, line by line. The lines are in seat order only once `order` says so."""

    players: tuple[int, ...]
    scores: tuple[int | None, ...]
    busted_by: Mapping[int, int | None]  # for the lines that have an answer: the winner's line, or None for nobody
    winless: tuple[int, ...] = ()
    penalties: tuple[tuple[int, int], ...] = ()
    sticks: int = 0  # said to be still on the table
    order: tuple[int, ...] = ()
    after_uma: bool = False  # the scores are results
    slot: Slot = Slot()
    was: Row | None = None  # the row that it corrects


class Review(NamedTuple):
    problem: Refusal | None = None  # what stands between the draft and a row
    row: Row | None = None
    scores: tuple[int, ...] = ()  # once all are known
    results: Mapping[int, Result] | None = None  # by player
    sticks: int = 0  # that the scores fall short by
    gives_sticks: bool = False  # they are said to be on the table, for the rules to give out
    busted: tuple[int, ...] = ()  # the lines that owe tobi
    seatings: tuple[tuple[int, ...], ...] = ()  # the orders to choose from, where the result depends on it


def review(draft: Draft, rules: Rules) -> Review:
    if len(set(draft.players)) < len(draft.players):
        return Review(impossible("player_seated_twice"))
    given = [score for score in draft.scores if score is not None]
    if len(given) < rules.players - 1:
        return Review(Refusal(Code.INCOMPLETE, "scores_needed", count=rules.players - 1))
    rest = (0 if draft.after_uma else rules.start * rules.players) - sum(given)
    scores = tuple(rest if score is None else score for score in draft.scores)
    if max(map(abs, scores)) > MOST_POINTS:
        return Review(invalid("score_too_large", most=MOST_POINTS))
    if draft.after_uma:
        return _accepted(Review(scores=scores), _row(draft, Finish(scores)), rules)

    missing = shortfall(Finish(scores), rules)
    on_table = draft.sticks if draft.sticks * STICK == missing else 0
    busted = tuple(line for line, score in enumerate(scores) if rules.tobi and score < 0)
    answered = [line for line in busted if draft.busted_by.get(line, line) != line]
    finish = Finish(
        scores=scores,
        sticks=on_table,
        busts=tuple((line, draft.busted_by[line]) for line in answered),
        winless=draft.winless,
        penalties=draft.penalties,
    )
    found = Review(scores=scores, sticks=on_table or as_sticks(missing), gives_sticks=bool(on_table), busted=busted)
    if fault := fault_in(finish, rules):
        return found._replace(problem=fault)

    row = _row(draft, finish)
    if len(orders := seatings(row, rules)) > 1:
        found = found._replace(seatings=tuple(orders))
        if draft.order not in orders:
            return found._replace(problem=Refusal(Code.INCOMPLETE, "seats_needed"))
        row = reseated(row, draft.order)
    if len(answered) < len(busted):
        return found._replace(problem=Refusal(Code.INCOMPLETE, "buster_needed"))
    return _accepted(found, row._replace(finish=as_written(row.finish, rules)), rules)


def _row(draft: Draft, finish: Finish) -> Row:
    """A correction keeps what cannot be typed, and is a later revision of its game."""
    row, was = Row(players=draft.players, finish=finish, after_uma=draft.after_uma, slot=draft.slot), draft.was
    if not was:
        return row
    chips = was.chips if len(was.chips) == len(row.players) else ()
    if chips and set(was.players) == set(row.players):  # the same people, perhaps on other lines
        chips = tuple(chips[was.players.index(player)] for player in row.players)
    source = was.source and was.source._replace(revision=was.source.revision + 1)
    return row._replace(chips=chips, source=source, is_disputed=was.is_disputed)


def _accepted(found: Review, row: Row, rules: Rules) -> Review:
    return found._replace(row=row, results=dict(zip(row.players, results_of(row, rules), strict=True)))


def balanced(chips: list[int | None]) -> tuple[int, ...]:
    """A balance that is left out is none, unless it is the only one: then it is what the others leave."""
    rest = -sum(filter(None, chips)) if chips.count(None) == 1 else 0
    return tuple(rest if count is None else count for count in chips)
