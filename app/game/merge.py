"""Two score sheets as one. Players are matched by name, and a game that is on both is counted once."""

from collections import Counter
from typing import NamedTuple

from app.game.sheet import Row, Sheet, check_sheet, name_key


class Merged(NamedTuple):
    sheet: Sheet
    repeated: int  # games that were there already
    chips_left_out: bool


def merge(ours: Sheet, theirs: Sheet) -> Merged:
    """Our players and rows stay as they are, and what is new follows them."""
    known = {name_key(name) for name in ours.names}
    names = (*ours.names, *(name for name in theirs.names if name_key(name) not in known))
    by_key = {name_key(name): player for player, name in enumerate(names)}
    renumbered = [by_key[name_key(name)] for name in theirs.names]

    # Counted, because the same people can really finish two games alike.
    unmatched = Counter(map(_identity, ours.rows))
    added = []
    for their_row in theirs.rows:
        row = their_row._replace(players=tuple(renumbered[player] for player in their_row.players))
        if unmatched[_identity(row)]:
            unmatched[_identity(row)] -= 1
        else:
            added.append(row)
    repeated = len(theirs.rows) - len(added)

    sheet = Sheet(names=names, rows=(*ours.rows, *added), chips=ours.chips)
    chips = list(sheet.balances)
    their_chips = {renumbered[player]: count for player, count in enumerate(theirs.chips) if count}
    # A sheet that has been merged before may have brought its chips then, and a balance does not tell.
    may_be_counted = (repeated or not added) and any(chips[player] for player in their_chips)
    left_out = bool(may_be_counted) and any(chips[player] != count for player, count in their_chips.items())
    if their_chips and not may_be_counted:
        sheet = sheet._replace(chips=tuple(count + their_chips.get(player, 0) for player, count in enumerate(chips)))
    check_sheet(sheet)
    return Merged(sheet=sheet, repeated=repeated, chips_left_out=left_out)


def _identity(row: Row) -> frozenset[tuple[int, int]]:
    """Two people who write down one game may list its players in different orders."""
    return frozenset(zip(row.players, row.finish.scores, strict=True))
