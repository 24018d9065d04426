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

_SEAT = r"([1-9]\d?)_(0|-?\d{1,5}00)(_[^.]+)?"
_ROW = re.compile(rf"{_SEAT}\.{_SEAT}\.{_SEAT}(?:\.{_SEAT})?(\.[a-z].*)?", re.ASCII)
_MARKS = re.compile(r"(?:_b(\d\d?))?(_y)?(?:_x(\d{1,5}00))?(?:_c(-?\d{1,4}))?", re.ASCII)
_SLOT = r"(?:\.d(?P<day>\d{8}|0))?(?:\.(?=[rt])(?:r(?P<round>\d{1,3}))?(?:t(?P<table>\d{1,3}))?)?"
_ENDING = re.compile(
    rf"(?:\.s(?P<sticks>\d{{1,3}}))?(?P<after_uma>\.u)?{_SLOT}"
    rf"(?:\.g(?P<id>{ID.pattern})(?P<revision>\d{{1,10}}))?(?P<disputed>\.q)?",
    re.ASCII,
)


def parse_row(text: str, day: date | None = None) -> Row:
    """`day` is the day of the row before, which a row shares unless it names its own."""
    *seats, ending = _whole(_ROW, text).groups("")
    numbers, figures, marks = filter(None, seats[0::3]), filter(None, seats[1::3]), seats[2::3]
    players = tuple([int(number) - 1 for number in numbers])
    if len(set(players)) < len(players):
        raise impossible("player_seated_twice")
    row = Row(players=players, finish=Finish(tuple(map(int, figures))), slot=Slot(day))
    if any(marks):
        row = _with_marks(row, marks[: len(players)])
    return _with_ending(row, ending) if ending else row


def _whole(pattern: re.Pattern[str], text: str) -> re.Match[str]:
    if not (match := pattern.fullmatch(text)):
        raise invalid("unreadable_row")
    return match


def _with_marks(row: Row, marks: list[str]) -> Row:
    scores, busts, winless, penalties, chips = row.finish.scores, [], [], [], []
    for seat, written in enumerate(marks):
        busted_by, won_nothing, penalty, count = _whole(_MARKS, written).groups()
        chips.append(int(count or 0))
        if busted_by:
            busts.append((seat, _buster(int(busted_by), seat, scores[seat], row.players)))
        if won_nothing:
            winless.append(seat)
        if penalty:
            penalties.append((seat, int(penalty)))
    if sum(chips):
        raise invalid("unreadable_row")
    finish = Finish(scores=scores, busts=tuple(busts), winless=tuple(winless), penalties=tuple(penalties))
    return row._replace(finish=finish, chips=tuple(chips) if any(chips) else ())


def _with_ending(row: Row, ending: str) -> Row:
    match = _whole(_ENDING, ending)
    finish = row.finish._replace(sticks=int(match["sticks"])) if match["sticks"] else row.finish
    if match["after_uma"] and finish != Finish(finish.scores):
        raise invalid("unreadable_row")
    return Row(
        players=row.players,
        finish=finish,
        after_uma=bool(match["after_uma"]),
        chips=row.chips,
        slot=_slot(match, row.slot.day),
        source=Source(match["id"], int(match["revision"])) if match["id"] else None,
        is_disputed=bool(match["disputed"]),
    )


def _buster(number: int, seat: int, score: int, players: tuple[int, ...]) -> int | None:
    if score >= 0 or number - 1 == players[seat] or (number and number - 1 not in players):
        raise impossible("no_such_bust")
    return players.index(number - 1) if number else None


def format_row(row: Row, day: date | None = None) -> str:
    players, finish = row.players, row.finish
    words = [f"{players[seat] + 1}_{score}" for seat, score in enumerate(finish.scores)]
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
