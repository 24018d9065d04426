"""From the scoreboard to the fu counter or the hand page, and back. The game travels in their `game` key."""

from typing import NamedTuple

from werkzeug.datastructures import MultiDict

from app.forms.fields import QueryField, QueryForm
from app.forms.query import Args, Query, encode, read_query
from app.forms.score import MAX_COUNTERS, spell_agari, spell_han
from app.game.calls import size_said
from app.game.play import counters_for
from app.pages.game.draft import USED, Draft, applicable
from app.pages.game.entry_forms import WINNER_PREFIXES, WinnerForm, migrated
from app.pages.game.forms import MAX_CARRIED, PLAYERS
from app.scoring.calculator import Score
from app.scoring.hand.model import Wind
from app.scoring.value import FIXED_FU
from app.web.visit import Visit


class HandoverForm(QueryForm):
    game = QueryField[str](default="", limit=MAX_CARRIED)


class WayBack(NamedTuple):
    private: Query  # keeps the game waiting
    use: str | None  # the scoreboard with this score entered
    leave: str  # and with its value as it was


def to_counter(draft: Draft, slot: WinnerForm) -> str:
    size = size_said(slot.said)
    known = _facts(draft, slot)
    known |= {
        "fu": "auto",
        "raise_han": 1,
        USED: "",
        "han": spell_han(size) if size else "",
        "oya": int(slot.player.data == draft.state.dealer),
    }
    return _way_out(draft, slot, "score", dict(read_query(slot.counter.data).items()) | known)


def to_tiles(draft: Draft, slot: WinnerForm) -> str:
    def seat(player: int | None) -> str:
        return "" if player is None else draft.state.seat(player).name

    assert slot.player.data is not None
    tiles = applicable(draft.tiles_now(slot.player.data))
    known = _facts(draft, slot) | {"from": seat(draft.discarder), "pao": seat(slot.pao.data)}
    return _way_out(draft, slot, "hand", tiles | known)


def _facts(draft: Draft, slot: WinnerForm) -> dict[str, str | int]:
    assert slot.player.data is not None
    counters = counters_for(
        slot.player.data, draft.winners, draft.table, draft.rules, discarder=draft.discarder, riichi=draft.riichi
    )
    honba, sticks = (min(count, MAX_COUNTERS) or "" for count in counters)
    return {"agari": spell_agari(draft.is_tsumo), "honba": honba, "sticks": sticks}


def _way_out(draft: Draft, slot: WinnerForm, page: str, conditions: dict[str, str | int]) -> str:
    board, links = draft.board, draft.board.visit.links
    prefix = slot.player.name.removesuffix("player")
    waiting_for = (("slot", prefix), ("seated", conditions.get("seat", "")))
    game = links.query((*board.query, *board.private, *draft.query, *waiting_for))
    given = tuple((key, value) for key, value in conditions.items() if value != "" and key.isidentifier())
    return links.to(page, (*given, ("game", game)))


def way_back(visit: Visit, query: Query, score: Score | None, *, fed: int = 0) -> WayBack | None:
    """None unless a game is waiting. `query` is the page's own, and `fed` the multiples under liability."""
    if "game" not in visit.args:
        return None
    form = HandoverForm(visit.args)
    form.validate()
    game = MultiDict(migrated(read_query(form.game.data)))
    prefix, seated = game.pop("slot", ""), game.pop("seated", "")
    is_for_a_winner = prefix in WINNER_PREFIXES and game.get(f"{prefix}player") in PLAYERS
    counter = f"{prefix}counter"
    is_counted = is_for_a_winner and ("fu", "auto") in query
    used = encode((*query, (USED, 1)))
    if is_counted:  # a second look leaves the value standing on its sets
        game[counter] = used if USED in read_query(game.get(counter, "")) else encode(query)
    elif is_for_a_winner and visit.page.id == "hand":
        game[f"{prefix}tiles"] = encode(query)
    leave, use = _address(visit, game), None
    if is_for_a_winner and score:
        _enter_score(game, prefix, score)
        if is_counted:
            game[counter] = used
        if visit.page.id == "hand":
            # The winner sits where the game says, even if another seat was tried on the hand page.
            hand = dict(query) | ({"seat": seated} if seated in Wind.__members__ else {})
            _enter_situation(game, prefix, hand, fed=fed, players=visit.rules.players)
        use = _address(visit, game)
    return WayBack(private=form.query(), use=use, leave=leave)


def _enter_score(game: Args, prefix: str, score: Score) -> None:
    value = score.value
    game[f"{prefix}by"], game[f"{prefix}han"] = "han", spell_han(value.size)
    game[f"{prefix}fu"] = str(value.fu or FIXED_FU)
    game.poplist(f"{prefix}call")
    if score.payment.win.tsumo and prefix == WINNER_PREFIXES[0]:
        game["payer"] = "tsumo"
    elif game.get("payer") == "tsumo":
        game.poplist("payer")


def _enter_situation(game: Args, prefix: str, hand: dict[str, str | int], *, fed: int, players: int) -> None:
    winner = game[f"{prefix}player"]

    def player_at(key: str) -> str:
        seats_on = Wind[str(hand[key])] - Wind[str(hand["seat"])]
        return str((PLAYERS[winner] + seats_on) % players + 1)

    if "from" in hand:
        game["payer"] = player_at("from")
    is_liable = fed and "pao" in hand
    game[f"{prefix}pao"], game[f"{prefix}fed"] = (player_at("pao"), str(fed)) if is_liable else ("", "")
    riichi = "declared" if "edit" in game else "riichi"
    others = [player for player in game.getlist(riichi) if player != winner]
    game.setlist(riichi, [*others, winner] if hand.get("riichi") else others)


def _address(visit: Visit, game: Args) -> str:
    """In the language that the visitor is reading now."""
    pairs = [(key, text) for key, text in game.items(multi=True) if text and key != "lang"]
    return visit.links.raw("game", [*pairs, ("lang", visit.links.lang)] if visit.links.lang else pairs)
