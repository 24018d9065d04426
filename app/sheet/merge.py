"""Two score sheets as one. Players are matched by name, and a game that is on both is counted once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from app.sheet.model import Row, Sheet, check_sheet, name_key, reseated


class Merged(NamedTuple):
    sheet: Sheet
    repeated: int  # games that were there already
    alike: tuple[int, ...]  # the numbers of games that may have two versions, before and after a correction
    differing: tuple[tuple[int, Row], ...]  # a game's number, and their copy with the same scores but other marks
    spare_chips: tuple[int, ...]  # their balances, where those may have been counted before and so were not added


def merge(ours: Sheet, theirs: Sheet) -> Merged:
    """Our players and rows stay as they are, and what is new follows them."""
    known = {name_key(name) for name in ours.names}
    names = (*ours.names, *(name for name in theirs.names if name_key(name) not in known))
    by_key = {name_key(name): player for player, name in enumerate(names)}
    their_players = [by_key[name_key(name)] for name in theirs.names]
    their_rows = [row._replace(players=tuple(their_players[each] for each in row.players)) for row in theirs.rows]
    balances = dict(zip(their_players, theirs.balances, strict=True))
    their_chips = tuple(balances.get(player, 0) for player in range(len(names)))

    differing, added, only_ours = _compare(ours.rows, their_rows)
    repeated = len(their_rows) - len(added)
    sheet = Sheet(names=names, rows=(*ours.rows, *added), chips=ours.chips)
    here = {player: sheet.balances[player] for player in their_players}
    played_elsewhere = any(player in here for row in only_ours.values() for player in row.players)
    # A sheet that has been merged before may have brought its chips then, and a balance does not tell.
    may_be_counted = (repeated or not added) and any(here.values())

    spare_chips: tuple[int, ...] = ()
    if not may_be_counted:
        sheet = sheet.with_more_chips(their_chips)
    elif any(their_chips) and here != balances:
        if added and not played_elsewhere and not sum(here.values()):  # the same table, later in the evening
            since = [count - here.get(player, 0) for player, count in enumerate(their_chips)]
            sheet = sheet.with_more_chips(since)
        else:
            spare_chips = their_chips
    check_sheet(sheet)
    new = dict(enumerate(added, len(ours.rows) + 1))
    alike = tuple(sorted({*_alike(only_ours, new), *differing}))
    return Merged(
        sheet=sheet, repeated=repeated, alike=alike, differing=tuple(differing.items()), spare_chips=spare_chips
    )


def _compare(ours: Sequence[Row], theirs: Sequence[Row]) -> tuple[dict[int, Row], list[Row], dict[int, Row]]:
    """Their copies that differ only in marks, their new games, and the games that only we have. Numbers are ours."""
    only_ours = _missing_from(theirs, ours)
    with_scores = defaultdict(list)
    for number, row in only_ours.items():
        with_scores[_scores(row)].append(number)
    differing, added = {}, []
    for row in _missing_from(ours, theirs).values():
        if numbers := with_scores[_scores(row)]:
            number = numbers.pop(0)
            differing[number] = row
            del only_ours[number]
        else:
            added.append(row)
    return differing, added, only_ours


def _missing_from(others: Sequence[Row], rows: Sequence[Row]) -> dict[int, Row]:
    """By their numbers. Games are counted off, because the same people can really finish two alike."""
    unmatched = Counter(map(_in_order_of_score, others))
    missing = {}
    for number, row in enumerate(rows, 1):
        game = _in_order_of_score(row)
        unmatched[game] -= 1
        if unmatched[game] < 0:
            missing[number] = row
    return missing


def _in_order_of_score(row: Row) -> Row:
    """Equal for two copies of a game, however they list it. Tied players keep their order, which can settle the tie."""
    scores = row.finish.scores
    return reseated(row, sorted(range(len(scores)), key=scores.__getitem__))


def _alike(old: dict[int, Row], new: dict[int, Row]) -> tuple[int, ...]:
    """A corrected score or a name spelled another way leaves two players' scores as they were."""
    with_pair = {pair: number for number, row in old.items() for pair in combinations(_scores(row), 2)}
    numbers = set()
    for number, row in new.items():
        for pair in with_pair.keys() & combinations(_scores(row), 2):
            numbers |= {with_pair[pair], number}
    return tuple(sorted(numbers))


def _scores(row: Row) -> tuple[tuple[int, int], ...]:
    """By player, since two people who write down one game may list them in different orders."""
    return tuple(sorted(zip(row.players, row.finish.scores, strict=True)))
