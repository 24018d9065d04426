"""A row of the score sheet as one word: `1_42300.2_28100_y.3_-1200_b1_x20000.5_29800.s1.d20270110.r2t3`.

Each seat is a player and a score, then any marks: `b` busted by that player (0: by nobody), `y` won no hand,
`x` points off the result, and `c` chips. Then come any of: `s` sticks that are still on the table, `u` the figures are
results after uma, `d` the day, `r` the round and `t` the table, `g` its game's id and revision, and `q` disputed.
"""

import re
from datetime import date

from app.game.results import Finish
from app.notation.stamp import ID
from app.scoring.refusal import impossible, invalid
from app.sheet.row import Row, Slot, Source

_MARKS = r"(?:_b(\d\d?))?(_y)?(?:_x(\d{1,5}00))?(?:_c(-?\d{1,4}))?"
_SEAT = re.compile(rf"\.([1-9]\d?)_(0|-?\d{{1,5}}00){_MARKS}(?![^.])", re.ASCII)  # all of one, from its dot
_SLOT = r"(?:\.d(?P<day>\d{8}|0))?(?:\.(?=[rt])(?:r(?P<round>\d{1,3}))?(?:t(?P<table>\d{1,3}))?)?"
_ROW = re.compile(
    rf"(?P<seats>(?:\.\d[^.]*){{3,4}})(?:\.s(?P<sticks>\d{{1,3}}))?(?P<after_uma>\.u)?{_SLOT}"
    rf"(?:\.g(?P<id>{ID.pattern})(?P<revision>\d{{1,10}}))?(?P<disputed>\.q)?",
    re.ASCII,
)


def parse_row(text: str, day: date | None = None) -> Row:
    """`day` is the day of the row before, which a row shares unless it names its own."""
    row = _ROW.fullmatch(f".{text}")
    seats = _SEAT.findall(row["seats"]) if row else []
    if not row or len(seats) != row["seats"].count("."):
        raise invalid("unreadable_row")
    numbers, figures, busted_by, won_nothing, penalties, counts = zip(*seats, strict=True)
    players, scores = tuple([int(number) - 1 for number in numbers]), tuple(map(int, figures))
    if len(set(players)) < len(players):
        raise impossible("player_seated_twice")

    finish = Finish(scores, sticks=int(row["sticks"] or 0))
    if any(busted_by + won_nothing + penalties):
        busters = [(seat, int(number)) for seat, number in enumerate(busted_by) if number]
        finish = finish._replace(
            busts=tuple((seat, _buster(number, seat, scores[seat], players)) for seat, number in busters),
            winless=tuple(seat for seat, mark in enumerate(won_nothing) if mark),
            penalties=tuple((seat, int(points)) for seat, points in enumerate(penalties) if points),
        )
    chips = tuple([int(count or 0) for count in counts]) if any(counts) else ()
    if sum(chips) or (row["after_uma"] and finish != Finish(scores)):
        raise invalid("unreadable_row")
    return Row(
        players=players,
        finish=finish,
        after_uma=bool(row["after_uma"]),
        chips=chips if any(chips) else (),
        slot=_slot(row, day),
        source=Source(row["id"], int(row["revision"])) if row["id"] else None,
        is_disputed=bool(row["disputed"]),
    )


def _buster(number: int, seat: int, score: int, players: tuple[int, ...]) -> int | None:
    if score >= 0 or number - 1 == players[seat] or (number and number - 1 not in players):
        raise impossible("no_such_bust")
    return players.index(number - 1) if number else None


def format_row(row: Row, day: date | None = None) -> str:
    players, finish = row.players, row.finish
    words = [f"{player + 1}_{score}" for player, score in zip(players, finish.scores, strict=True)]
    for seat, winner in finish.busts:
        words[seat] += f"_b{0 if winner is None else players[winner] + 1}"
    for seat in finish.winless:
        words[seat] += "_y"
    for seat, points in finish.penalties:
        words[seat] += f"_x{points}"
    for seat, count in enumerate(row.chips):
        words[seat] += f"_c{count}" if count else ""
    if finish.sticks:
        words.append(f"s{finish.sticks}")
    if row.after_uma:
        words.append("u")
    if slot := format_slot(row.slot, day):
        words.append(slot)
    if row.source:
        words.append(f"g{row.source.id}{row.source.revision}")
    if row.is_disputed:
        words.append("q")
    return ".".join(words)


def parse_slot(text: str) -> Slot:
    """`d20270110.r2t3`, or any part of it."""
    match = re.fullmatch(_SLOT, text and f".{text}", re.ASCII)
    if not match:
        raise invalid("no_such_table")
    return _slot(match, None)


def _slot(match: re.Match[str], day: date | None) -> Slot:
    own_day, round_, table = match.group("day", "round", "table")
    return Slot(parse_day(own_day) if own_day else day, int(round_) if round_ else 0, int(table) if table else 0)


def format_slot(slot: Slot, day: date | None = None) -> str:
    place = (f"r{slot.round}" if slot.round else "") + (f"t{slot.table}" if slot.table else "")
    return place if slot.day == day else f"d{format_day(slot.day)}.{place}".rstrip(".")


def parse_day(text: str) -> date | None:
    """`20270110` or `2027-01-10`; `0` is no day."""
    try:
        return None if text == "0" else date.fromisoformat(text)
    except ValueError:
        raise invalid("not_a_day") from None


def format_day(day: date | None) -> str:
    return day.isoformat().replace("-", "") if day else "0"
