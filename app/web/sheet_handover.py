"""A game's trip from a score sheet to the scoreboard, and back as a row. Neither page knows more of the other."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.forms.fields import ListField, QueryField, QueryForm
from app.forms.names import read_name
from app.forms.query import Query, encode
from app.forms.sheet import sheet_query
from app.game.results import Finish
from app.notation.sheet_row import format_row, format_slot, parse_row, parse_slot
from app.notation.sheet_token import pack, unpack
from app.notation.stamp import ID, Stamp
from app.scoring.refusal import invalid
from app.sheet.arrival import Arrival, Origin, Seat, origin_of
from app.sheet.model import Sheet
from app.sheet.row import Row, Slot, Source, as_written, fault_in
from app.web.http import MAX_QUERY_BYTES
from app.web.identity import new_stamp
from app.web.state import State
from app.web.visit import Visit

_ORIGIN = re.compile(rf"({ID.pattern})((?:_[0-9a-f]{{4}}\d{{1,3}}){{3,4}})(?:\.(.+))?", re.ASCII)
_MARK = 4  # characters, before each seat's number


def parse_origin(text: str) -> Origin:
    """`k3fqx2ab_9d1c1_07e22_b3a03_55f15.d20270110.r2t3`"""
    match = _ORIGIN.fullmatch(text)
    if not match:
        raise invalid("link_unreadable")
    seats = tuple(Seat(number=int(word[_MARK:]), mark=word[:_MARK]) for word in match[2].split("_")[1:])
    return Origin(sheet_id=match[1], seats=seats, slot=parse_slot(match[3] or ""))


def format_origin(origin: Origin) -> str:
    seats = "".join(f"_{seat.mark}{seat.number}" for seat in origin.seats)
    return f"{origin.sheet_id}{seats}.{format_slot(origin.slot)}".rstrip(".")


class SheetLink(NamedTuple):
    """What a game carries of its sheet."""

    origin: Origin | None = None
    snapshot: str = ""  # the sheet as it left, packed, for a browser that keeps none

    @property
    def shared(self) -> Query:
        """Part of the game, wherever it is copied or kept."""
        return (("of", format_origin(self.origin)),) if self.origin else ()

    @property
    def private(self) -> Query:
        return (("sheet", self.snapshot),) if self.snapshot else ()


class SheetLinkForm(QueryForm):
    of = QueryField[Origin | None](parse_origin, spell=format_origin)
    sheet = QueryField[str](default="", limit=MAX_QUERY_BYTES)

    @property
    def link(self) -> SheetLink:
        return SheetLink(origin=self.of.data, snapshot=self.sheet.data)


class ArrivalForm(QueryForm):
    """The keys that bring a game to a sheet. They can follow any sheet's address."""

    row = QueryField[Row | None](parse_row, spell=format_row, name="game")
    names = ListField(read_name, most=4, name="game-p")
    origin = QueryField[Origin | None](parse_origin, spell=format_origin, name="game-of")

    def check_together(self) -> None:
        row, names = self.row.data, self.names.data
        if not (self.problems or (row and all(names) and row.players == tuple(range(len(names))))):
            raise invalid("unreadable_row", "game")

    @property
    def arrival(self) -> Arrival:
        assert self.row.data
        return Arrival(names=self.names.data, row=self.row.data, origin=self.origin.data)


def arrival_query(game: Arrival) -> Query:
    return ArrivalForm(data=game._asdict()).query()


class SheetOffer(NamedTuple):
    add: str  # to append to any sheet's address, after an &
    start: str  # the address of a new sheet with just this game
    sheet_id: str  # of the sheet that the game came from, if any
    back: str  # that sheet's address as it left, with `add`; empty where the game has no snapshot


def scoreboard_address(
    visit: Visit, sheet: Sheet, stamp: Stamp, players: Sequence[int], slot: Slot, *, leads_back: bool = True
) -> str:
    """A new game for these players, from the first dealer. `stamp` is the sheet's."""
    snapshot = pack(visit.links.unspoken(State(sheet_query(sheet), stamp=stamp).copied)) if leads_back else ""
    link = SheetLink(origin=origin_of(sheet, stamp.id, players, slot), snapshot=snapshot)
    names = tuple((f"p{seat}", sheet.names[player]) for seat, player in enumerate(players, 1))
    game = State(shared=(("length", "south"), *names, *link.shared), private=link.private, stamp=new_stamp())
    return visit.links.to("game", game.address)


def sheet_offer(
    visit: Visit, link: SheetLink, *, names: Sequence[str], finish: Finish, stamp: Stamp, chips: Sequence[int] = ()
) -> SheetOffer | None:
    """For a finished game. There is none where its scores do not add up, as after a start from given scores."""
    rules, links = visit.rules, visit.links
    if fault_in(finish, rules):
        return None
    row = Row(
        players=tuple(range(rules.players)),
        finish=finish,
        chips=tuple(chips) if any(chips) else (),
        source=Source(id=stamp.id, revision=stamp.number),
    )
    add = encode(arrival_query(Arrival(names=tuple(names), row=row, origin=link.origin)))
    alone = Sheet(names=tuple(names), rows=(row._replace(finish=as_written(finish, rules)),))
    snapshot = unpack(link.snapshot)
    return SheetOffer(
        add=add,
        start=links.to("sheet", sheet_query(alone)),
        sheet_id=link.origin.sheet_id if link.origin else "",
        back=f"{links.back_to('sheet', snapshot)}&{add}" if snapshot else "",
    )
