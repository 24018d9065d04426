"""A game that comes to a sheet from a scoreboard or a table: who its players are there, and which row it is."""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from app.scoring.rules import Rules
from app.sheet.model import Sheet, check_sheet, name_key
from app.sheet.row import Row, Slot, Source, as_written, fault_in_row


class Seat(NamedTuple):
    number: int  # the player's lasting number on the sheet
    mark: str  # of the name that they left with, which tells a change of seats from a change of name


class Origin(NamedTuple):
    """What a game knows of the sheet that it left."""

    sheet_id: str
    seats: tuple[Seat, ...]
    slot: Slot = Slot()


class Arrival(NamedTuple):
    names: tuple[str, ...]  # by seat, as the game has them now
    row: Row  # whose players are its seats
    origin: Origin | None = None


class Arrived(NamedTuple):
    sheet: Sheet
    number: int  # of its row
    was_there: bool
    new_names: tuple[str, ...]  # the game's names by seat, where it gave someone a name that the sheet lacks


def origin_of(sheet: Sheet, sheet_id: str, players: Sequence[int], slot: Slot) -> Origin:
    seats = tuple(Seat(number=sheet.numbers[player], mark=_mark(sheet.names[player])) for player in players)
    return Origin(sheet_id=sheet_id, seats=seats, slot=slot)


def arrive(sheet: Sheet, sheet_id: str, game: Arrival, rules: Rules) -> Arrived:
    """Bringing a game is deliberate, so it replaces its own row whatever the revisions. Raises `Refusal`.

    Where its table has a row from elsewhere, it is added as disputed, unless the two agree.
    """
    if fault := fault_in_row(game.row, rules):
        raise fault
    origin = game.origin if game.origin and game.origin.sheet_id == sheet_id else None
    names, players = _seated(sheet, game.names, origin.seats if origin else ())
    finish = game.row.finish if game.row.after_uma else as_written(game.row.finish, rules)
    slot = origin.slot if origin else Slot(day=sheet.present_day)
    row = game.row._replace(players=players, finish=finish, slot=slot)

    at = _own_row(sheet, row)
    if at < len(sheet.rows):
        was = sheet.rows[at]
        if was.source and row.source:  # so that this copy is the newer in any later merge
            least = was.source.revision + (was._replace(source=row.source) != row)
            row = row._replace(source=Source(row.source.id, max(row.source.revision, least)))
        row = row._replace(slot=was.slot, is_disputed=was.is_disputed)
    else:
        row = row._replace(is_disputed=any(row.is_copy_of(other) for other in sheet.rows))
    check_sheet(changed := sheet._replace(names=names).with_rows(at, at + 1, [row]))
    left_with = {seat.mark for seat in origin.seats} if origin else set()
    is_renamed = any(_mark(game.names[seat]) not in left_with for seat in called_otherwise(changed, at + 1, game.names))
    return Arrived(changed, number=at + 1, was_there=at < len(sheet.rows), new_names=game.names if is_renamed else ())


def called_otherwise(sheet: Sheet, number: int, names: Sequence[str]) -> dict[int, int]:
    """The seats of that game whose `names` are not on the roster, and the player that each is counted as."""
    players = sheet.rows[number - 1].players if 0 < number <= len(sheet.rows) else ()
    known = set(map(name_key, sheet.names)) if names else set()
    seats = enumerate(zip(players, names, strict=False))
    return {seat: player for seat, (player, name) in seats if name_key(name) not in known}


def with_own_player(sheet: Sheet, number: int, seat: int, name: str) -> Sheet:
    """That seat was someone else's, who joins the roster."""
    row = sheet.rows[number - 1]
    players = (*row.players[:seat], len(sheet.names), *row.players[seat + 1 :])
    return sheet._replace(names=(*sheet.names, name)).with_rows(number - 1, number, [row._replace(players=players)])


def _own_row(sheet: Sheet, row: Row) -> int:
    """The row with its id; else one that was typed in with the same scores, or that its table has; else a new one."""
    for at, other in enumerate(sheet.rows):
        if row.source and other.source and other.source.id == row.source.id:
            return at
    scores = dict(zip(row.players, row.finish.scores, strict=True))
    for at, other in enumerate(sheet.rows):
        may_be_it = row.is_copy_of(other) or (not other.source and other.slot == row.slot)
        if may_be_it and dict(zip(other.players, other.finish.scores, strict=True)) == scores:
            return at
    return len(sheet.rows)


def _seated(sheet: Sheet, names: Sequence[str], seats: Sequence[Seat]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    """The roster with any newcomers, and the player of each seat.

    A name that left with the game is that player, whatever the sheet calls them now. Another name of the roster is
    someone who sat in. Any other name is a new one for a player who left, if one is unaccounted for.
    """
    left = [sheet.player_numbered(seat.number) for seat in seats]
    by_mark = {seat.mark: player for seat, player in zip(seats, left, strict=True)}
    by_name = {name_key(name): player for player, name in enumerate(sheet.names)}
    clues = (
        [[by_mark.get(_mark(name))] for name in names],
        [[by_name.get(name_key(name))] for name in names],
        [left[seat : seat + 1] for seat in range(len(names))],
        [left] * len(names),
    )
    found: dict[int, int] = {}
    were_removed = {seat.mark for seat, player in zip(seats, left, strict=True) if player is None}
    for step, candidates in enumerate(clues):
        for seat, players in enumerate(candidates):
            free = [player for player in players if player is not None and player not in found.values()]
            if free and not (step > 1 and _mark(names[seat]) in were_removed):
                found.setdefault(seat, free[0])
    roster = list(sheet.names)
    for seat, name in enumerate(names):
        if seat not in found:
            found[seat] = len(roster)
            roster.append(name)
    return tuple(roster), tuple(found[seat] for seat in range(len(names)))


def _mark(name: str) -> str:
    return f"{crc32(name_key(name).encode()) & 0xFFFF:04x}"
