"""From the last hand's board to the hand page, which then says where each wait would finish.

The table is one word, such as `south.p2.t7.h1.s1.r3.b4.25000_31000_19000_24000`: the game's length, the player, how
often the deal has passed, honba, sticks, who is in riichi, who has the wareme, and the scores.
"""

import re
from typing import NamedTuple

from app.forms.fields import ListField, QueryField, QueryForm
from app.forms.names import read_name
from app.forms.query import Query
from app.game.course import Length
from app.game.record import State
from app.game.table import Table
from app.web.http import MAX_QUERY_BYTES
from app.web.links import Links
from app.web.visit import Visit

_TABLE = re.compile(
    r"(?P<length>south|east)\.p(?P<player>[1-4])\.t(?P<turn>\d{1,3})\.h(?P<honba>\d{1,3})\.s(?P<sticks>\d{1,3})"
    r"\.r(?P<riichi>[1-4]{0,4})\.b(?P<wareme>[1-4]?)\.(?P<scores>-?\d{1,9}(?:_-?\d{1,9}){2,3})",
    re.ASCII,
)


class Seated(NamedTuple):
    table: Table
    player: int
    names: tuple[str, ...]


class AtTheTable(NamedTuple):
    seated: Seated
    private: Query  # keeps the table waiting
    back: str


class _TableForm(QueryForm):
    table = QueryField[str](default="")
    seated = ListField(read_name, most=4)
    board = QueryField[str](default="", limit=MAX_QUERY_BYTES)  # which only the scoreboard reads


def to_tiles(links: Links, seated: Seated, game: Query) -> str:
    table, player = seated.table, seated.player
    state = table.state
    situation: Query = (("seat", state.seat(player).name), ("round", state.wind.name))
    if player in table.riichi:
        situation += (("riichi", 1),)
    waiting = (("table", _spell(seated)), *(("seated", name) for name in seated.names))
    return links.to("hand", (*situation, *waiting, ("board", links.unspoken(game))))


def at_the_table(visit: Visit) -> AtTheTable | None:
    """None unless a table is waiting that fits the rules. Its keys have no controls, so an error would be stuck."""
    if "table" not in visit.args:
        return None
    form = _TableForm(visit.args)
    if form.problems or not (seated := _read(form, visit)):
        return None
    return AtTheTable(seated=seated, private=form.query(), back=visit.links.back_to("game", form.board.data))


def _spell(seated: Seated) -> str:
    table, state = seated.table, seated.table.state
    riichi = "".join(str(player + 1) for player in table.riichi)
    wareme = "" if table.wareme is None else table.wareme + 1
    counters = f"t{state.turn}.h{state.honba}.s{state.sticks}"
    return f"{table.length}.p{seated.player + 1}.{counters}.r{riichi}.b{wareme}.{'_'.join(map(str, state.scores))}"


def _read(form: _TableForm, visit: Visit) -> Seated | None:
    match, rules = _TABLE.fullmatch(form.table.data), visit.rules
    if not match:
        return None
    scores = tuple(map(int, match["scores"].split("_")))
    named = match["player"] + match["riichi"] + match["wareme"]
    if not len(scores) == len(form.seated.data) == rules.players or int(max(named)) > rules.players:
        return None
    table = Table(
        state=State.opening(rules, scores, **{name: int(match[name]) for name in ("turn", "honba", "sticks")}),
        length=Length(match["length"]),
        rules=rules,
        riichi=tuple(int(digit) - 1 for digit in match["riichi"]),
        wareme=int(match["wareme"]) - 1 if match["wareme"] else None,
    )
    return Seated(table=table, player=int(match["player"]) - 1, names=form.seated.data)
