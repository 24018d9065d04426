"""Where each wait would finish, for a player who came from the last hand's board."""

from typing import NamedTuple

from app.game.finishes import Finish, Lift, Line, finishes
from app.pages.hand.advice import Advice
from app.present.wording import Wording
from app.scoring.tiles import Tile
from app.web.table_handover import Seated


class Cell(NamedTuple):
    place: str  # or why there is none
    is_better: bool = False  # than the player's place now
    notes: tuple[str, ...] = ()


class Row(NamedTuple):
    tile: Tile
    riichi: str
    cells: list[Cell]


class Finishes(NamedTuple):
    heading: str
    sources: list[str]
    rows: list[Row]  # none until thirteen tiles are ready
    goes_on: bool


def shown_finishes(seated: Seated, advice: Advice | None, say: Wording) -> Finishes:
    """`advice` is there for a legal hand that has not won."""
    table, player, t = seated.table, seated.player, say.t.last_hand
    now = table.sure_place(player, table.state.scores)
    lines: tuple[Line, ...] = ()
    if advice and advice.hand.win is None:
        lines = finishes(table, player, advice.hand, advice.situation, advice.furiten)

    def place(end: Finish | Lift) -> str:
        return str(say.t.game.place[end.place]) + ("†" if end.goes_on else "")

    def cell(finish: Finish) -> Cell:
        if not finish.result:
            return Cell(t.furiten if finish.is_furiten else t.no_yaku)
        lifts = [t.with_ura.format(lift.ura, place(lift)) for lift in finish.lifts]
        called = say.call(finish.result.score.payment, honba=False)
        return Cell(place(finish), is_better=finish.place < now or finish.place == 1, notes=(called, *lifts))

    ends = [finish for line in lines for finish in line.finishes]
    return Finishes(
        heading=t.finishes.format(seated.names[player], say.t.game.place[now]),
        sources=[say.t.option.agari.tsumo, *(seated.names[other] for other in table.opponents(player))],
        rows=[Row(line.tile, t.riichi[int(line.is_riichi)], list(map(cell, line.finishes))) for line in lines],
        goes_on=any(end.goes_on or any(lift.goes_on for lift in end.lifts) for end in ends),
    )
