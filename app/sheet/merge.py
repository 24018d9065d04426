"""Two score sheets as one. Players are matched by name, and a game that is on both is counted once."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from app.sheet.model import Sheet, check_sheet, name_key
from app.sheet.row import Row, Slot, reseated


class Merged(NamedTuple):
    sheet: Sheet
    repeated: int  # games that were there already
    corrected: tuple[int, ...]  # the numbers of games that a newer revision replaced
    alike: tuple[int, ...]  # the numbers of games that may have two versions, before and after a correction
    spare_chips: tuple[int, ...]  # their balances, where those may have been counted before and so were not added


def merge(ours: Sheet, theirs: Sheet) -> Merged:
    """Our players and rows keep their places, and what is new follows them.

    A newer revision of a game corrects its row. Another copy that differs and is not older is added as disputed.
    """
    theirs = _on_one_roster(ours, theirs)
    rows = _Rows(ours.rows)
    rows.take(theirs.rows)
    new_adjustments = Counter(theirs.adjustments) - Counter(ours.adjustments)
    sheet = ours._replace(
        names=theirs.names,
        rows=tuple(rows.all),
        title=ours.title or theirs.title,
        adjustments=(*ours.adjustments, *new_adjustments.elements()),
    )
    if not ours.recorded:
        sheet = sheet._replace(seating=theirs.seating, least_games=ours.least_games or theirs.least_games)
    chips, spare_chips = _chips_to_add(sheet, theirs, rows)
    check_sheet(sheet := sheet.with_more_chips(chips))
    return Merged(
        sheet=sheet,
        repeated=rows.repeated,
        corrected=tuple(rows.corrected),
        alike=tuple(sorted({*_alike(rows.only_ours, rows.added), *rows.differing})),
        spare_chips=spare_chips,
    )


def _on_one_roster(ours: Sheet, theirs: Sheet) -> Sheet:
    """Their sheet, with our names first."""
    known = {name_key(name): player for player, name in enumerate(ours.names)}
    new = {player: known[key] for player, name in enumerate(theirs.names) if (key := name_key(name)) in known}
    by_id = {row.source.id: row for row in ours.rows if row.source}
    for row in theirs.rows:  # a game that both have shows who has been renamed on one of them
        same = by_id.get(row.source.id) if row.source else None
        if same and same.finish.scores == row.finish.scores:
            for their_player, our_player in zip(row.players, same.players, strict=True):
                if our_player not in new.values():
                    new.setdefault(their_player, our_player)
    names = list(ours.names)
    for player, name in enumerate(theirs.names):
        if player not in new:
            new[player] = len(names)
            names.append(name)
    return theirs.renumbered(names, new)


class _Rows:
    """Our rows, as theirs are taken in. Games are counted off, because the same people can really finish two alike."""

    def __init__(self, ours: Sequence[Row]) -> None:
        self.all = list(ours)
        self.only_ours = dict(enumerate(ours, 1))  # by number, like the rest
        self.added: dict[int, Row] = {}
        self.corrected: list[int] = []
        self.differing: list[int] = []  # the same scores with other marks, and nothing to tell which is right
        self.repeated = 0
        self._with_scores = defaultdict(list)
        for number, row in self.only_ours.items():
            self._with_scores[_scores(row)].append(number)

    def take(self, theirs: Sequence[Row]) -> None:
        known = {number: row for number, row in self.only_ours.items() if row.source or row.slot.table}
        unknown = []
        for row in theirs:
            if copies := [number for number, ours in known.items() if ours.is_copy_of(row)]:
                self._take_copy(row, copies)
            else:
                unknown.append(row)
        unequal = [row for row in unknown if not self._count_off(row, with_same_marks=True)]
        for row in unequal:
            if not self._count_off(row, with_same_marks=False):
                self.all.append(row)
                self.added[len(self.all)] = row

    def _take_copy(self, row: Row, copies: list[int]) -> None:
        for number in copies:
            self.only_ours.pop(number, None)
        number, ours = next(((n, self.all[n - 1]) for n in copies if _lead(row, self.all[n - 1])), (0, None))
        if ours and _lead(row, ours) > 0 and not row.is_disputed:
            slot = ours.slot if row.slot == Slot() else row.slot
            self.all[number - 1] = row._replace(slot=slot, is_disputed=ours.is_disputed)
            if _content(row) != _content(ours):
                self.corrected.append(number)
                return
        elif not (ours and _lead(row, ours) < 0) and all(_content(self.all[n - 1]) != _content(row) for n in copies):
            self.all.append(row._replace(is_disputed=True))
            return
        self.repeated += 1

    def _count_off(self, row: Row, *, with_same_marks: bool) -> bool:
        for number in self._with_scores[_scores(row)]:
            ours = self.only_ours.get(number)
            if not ours or _are_apart(ours, row) or (with_same_marks and _content(ours) != _content(row)):
                continue
            del self.only_ours[number]
            self.repeated += 1
            slot = Slot._make(mine or other for mine, other in zip(ours.slot, row.slot, strict=True))
            self.all[number - 1] = ours._replace(slot=slot, source=ours.source or row.source)
            if not with_same_marks:
                self.differing.append(number)
            return True
        return False


def _lead(row: Row, other: Row) -> int:
    """How many revisions of one game `row` is ahead."""
    if row.source and other.source and row.source.id == other.source.id:
        return row.source.revision - other.source.revision
    return 0


def _are_apart(row: Row, other: Row) -> bool:
    """Whether rows that are not known to be copies are known to be two games."""
    slots = zip(row.slot, other.slot, strict=True)
    return bool(row.source and other.source) or any(one and another and one != another for one, another in slots)


def _content(row: Row) -> Row:
    """Equal for two copies of a game, however they list it. Tied players keep their order, which can settle the tie."""
    scores = row.finish.scores
    by_score = reseated(row, sorted(range(len(scores)), key=scores.__getitem__))
    return by_score._replace(slot=Slot(), source=None, is_disputed=False)


def _chips_to_add(sheet: Sheet, theirs: Sheet, rows: _Rows) -> tuple[Sequence[int], tuple[int, ...]]:
    """Those to add, and those to offer. A sheet that was merged before may have brought its chips then."""
    their_players, balances = theirs.recorded, theirs.balances
    here = [count if player in their_players else 0 for player, count in enumerate(sheet.balances)]
    has_met_before = rows.repeated or rows.corrected or not rows.added
    if not (has_met_before and any(here)):
        return balances, ()
    if not any(balances) or tuple(here) == balances:
        return (), ()
    played_elsewhere = any(their_players.intersection(row.players) for row in rows.only_ours.values())
    if rows.added and not played_elsewhere and not sum(here):  # the same table, later in the evening
        return [later - earlier for later, earlier in zip(balances, here, strict=True)], ()
    return (), balances


def _alike(old: dict[int, Row], new: dict[int, Row]) -> tuple[int, ...]:
    """A corrected score or a name spelled another way leaves two players' scores as they were."""
    with_pair = {pair: number for number, row in old.items() for pair in combinations(_scores(row), 2)}
    numbers = set()
    for number, row in new.items():
        for pair in with_pair.keys() & combinations(_scores(row), 2):
            if not _are_apart(old[with_pair[pair]], row):
                numbers |= {with_pair[pair], number}
    return tuple(sorted(numbers))


def _scores(row: Row) -> tuple[tuple[int, int], ...]:
    """By player, since two people who write down one game may list them in different orders."""
    return tuple(sorted(zip(row.players, row.finish.scores, strict=True)))
