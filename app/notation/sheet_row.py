"""A row of the score sheet as one word: `1_42300.2_28100_y.3_-1200_b1_x20000.5_29800.s1`.

Each seat is a player and a score, then any marks: `b` busted by that player (0: by nobody), `y` won no hand,
and `x` points off the result. A last `s` counts the sticks that are still on the table.
"""

import re

from app.game.results import Finish
from app.scoring.refusal import impossible, invalid
from app.sheet.model import Row

_SEAT = re.compile(r"([1-9]\d?)_(0|-?\d{1,5}00)(?:_b(\d\d?))?(_y)?(?:_x(\d{1,5}00))?", re.ASCII)
_STICKS = re.compile(r"s(\d{1,3})", re.ASCII)


def parse_row(text: str) -> Row:
    words = text.split(".")
    sticks = _STICKS.fullmatch(words[-1])
    seats = [match.groups() for match in map(_SEAT.fullmatch, words) if match]
    if len(seats) + bool(sticks) != len(words) or len(seats) not in (3, 4):
        raise invalid("unreadable_row")
    players = tuple([int(seat[0]) - 1 for seat in seats])
    if len(set(players)) < len(players):
        raise impossible("player_seated_twice")

    scores, busts, winless, penalties = [], [], [], []
    for seat, (_, score, busted_by, won_nothing, penalty) in enumerate(seats):
        scores.append(int(score))
        if busted_by:
            busts.append((seat, _buster(int(busted_by), seat, scores[seat], players)))
        if won_nothing:
            winless.append(seat)
        if penalty:
            penalties.append((seat, int(penalty)))
    finish = Finish(
        scores=tuple(scores),
        sticks=int(sticks[1]) if sticks else 0,
        busts=tuple(busts),
        winless=tuple(winless),
        penalties=tuple(penalties),
    )
    return Row(players=players, finish=finish)


def _buster(number: int, seat: int, score: int, players: tuple[int, ...]) -> int | None:
    if score >= 0 or number - 1 == players[seat] or (number and number - 1 not in players):
        raise impossible("no_such_bust")
    return players.index(number - 1) if number else None


def format_row(row: Row) -> str:
    players, finish = row
    words = [f"{player + 1}_{score}" for player, score in zip(players, finish.scores, strict=True)]
    for seat, winner in finish.busts:
        words[seat] += f"_b{0 if winner is None else players[winner] + 1}"
    for seat in finish.winless:
        words[seat] += "_y"
    for seat, points in finish.penalties:
        words[seat] += f"_x{points}"
    if finish.sticks:
        words.append(f"s{finish.sticks}")
    return ".".join(words)
