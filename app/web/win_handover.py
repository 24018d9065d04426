"""A win's trip from the scoreboard to the hand page or the fu counter, and back.

The game waits in their `game` key, which only the scoreboard reads. What was entered comes back in `counted`.
"""

from typing import NamedTuple

from app.forms.fields import QueryField, QueryForm
from app.forms.hand import HandForm, hand_query
from app.forms.query import Query, encode, read_query
from app.forms.score import CounterForm, ScoreForm, score_query
from app.game.counting import Source, Tiles
from app.scoring.calculator import Conditions
from app.scoring.hand.model import Hand, Situation
from app.web.http import MAX_QUERY_BYTES
from app.web.links import Links
from app.web.visit import Visit

_LONGEST_SOURCE = 1000
USE, LEAVE = "use", "leave"  # the scoreboard's `do`, on the way back


class WayBack(NamedTuple):
    private: Query  # keeps the game waiting
    use: str | None  # the scoreboard with this score entered
    leave: str  # and with its value as it was


class _WaitingForm(QueryForm):
    game = QueryField[str](default="", limit=MAX_QUERY_BYTES)


def source_field() -> QueryField[Source | None]:
    return QueryField(_read_source, spell=lambda source: encode(_source_query(source)), limit=_LONGEST_SOURCE)


def way_out(links: Links, source: Source, game: Query) -> str:
    waiting = ("game", links.unspoken(game))
    if isinstance(source, Tiles):
        return links.to("hand", (*_source_query(source), waiting))
    return links.to("score", (*_source_query(source), ("raise_han", 1), waiting))


def back_with_tiles(visit: Visit, hand: Hand, situation: Situation, *, is_scored: bool) -> WayBack | None:
    """None unless a game is waiting."""
    return _way_back(visit, Tiles(hand, situation), is_scored) if "game" in visit.args else None


def back_with_sets(visit: Visit, conditions: Conditions, *, is_scored: bool) -> WayBack | None:
    """None unless a game is waiting."""
    return _way_back(visit, conditions, is_scored) if "game" in visit.args else None


def _way_back(visit: Visit, source: Source, is_scored: bool) -> WayBack:
    form = _WaitingForm(visit.args)
    address = visit.links.back_to("game", form.game.data, ("counted", encode(_source_query(source))))
    return WayBack(
        private=form.query(), use=f"{address}&do={USE}" if is_scored else None, leave=f"{address}&do={LEAVE}"
    )


def _source_query(source: Source) -> Query:
    """The canonical query of the page that it was entered on."""
    return hand_query(source.hand, source.situation) if isinstance(source, Tiles) else score_query(source)


def _read_source(text: str) -> Source | None:
    """None for anything else: it has no control, so an error could not be put right."""
    args = read_query(text)
    if "fu" in args:
        score = ScoreForm(args)
        counter = CounterForm(args, tsumo=score.agari.data)
        return None if score.problems or counter.problems else score.conditions(counter.described())
    form = HandForm(args)
    hand, situation = form.read(players=4)  # which matters only to words among the tiles
    return None if any(each.problems for each in form.forms) else Tiles(hand, situation)
