"""From the scoreboard to a calculator and back. The game travels in the calculator's `game` key."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from app.forms.game import WINNER_PREFIXES, winner_query
from app.forms.hand import situation_query
from app.forms.old_score import MAX_COUNTERS, score_query, spell_agari
from app.game.record import State
from app.scoring.calculator import Conditions, Score, Shape
from app.scoring.hand.model import Situation
from app.scoring.hand.scorer import HandScore
from app.scoring.payment import Win
from app.web.old_visit import Visit


class WayBack(NamedTuple):
    address: str
    scored: bool


def way_out(
    visit: Visit, page: str, prefix: str, state: State, winner: int, discarder: int | None, tsumo: bool, riichi: bool
) -> str:
    """The fu counter or the tile page, filled in for this winner. `state` has this hand's sticks on the table."""
    honba, sticks = min(state.honba, MAX_COUNTERS), min(state.sticks, MAX_COUNTERS)
    if page == "score":  # the counter starts on pinfu, which has two han by tsumo
        query = score_query(Conditions(Shape(), 1 + tsumo, 0, Win(winner == state.dealer, tsumo, honba, sticks)))
    else:
        dealt_in = None if discarder in (None, winner) else state.seat(discarder or 0)
        situation = Situation(tsumo, state.seat(winner), state.wind, int(riichi), honba=honba, sticks=sticks)
        query = situation_query(situation._replace(discarder=dealt_in))
    game = visit.links.query((*visit.query, *visit.context, ("slot", prefix)))
    return visit.links.to(page, (*query, ("game", game)))


def way_back(visit: Visit, score: Score | None = None, result: HandScore | None = None) -> WayBack | None:
    """The game's address, with the value in its entry form once there is one."""
    game = dict(visit.context).get("game")
    if not game:
        return None
    pairs = parse_qsl(str(game))
    keys = dict(pairs)
    prefix = keys.get("slot", "")
    number = keys.get(f"{prefix}player")
    pairs = [pair for pair in pairs if pair[0] != "slot"]
    if not score or prefix not in WINNER_PREFIXES or number not in ("1", "2", "3", "4"):
        return WayBack(visit.links.raw("game", pairs), scored=False)

    player, liable, fed = int(number) - 1, None, 1
    entered = {"outcome": spell_agari(score.payment.win.tsumo)}
    if result:
        s = result.situation
        player_at = [(player + seat - s.seat) % visit.rules.players for seat in range(visit.rules.players)]
        if result.liability and s.liable is not None:
            liable, fed = player_at[s.liable], result.liability.multiples
        if s.discarder is not None:
            entered["loser"] = str(player_at[s.discarder] + 1)
        pairs = [pair for pair in pairs if pair != ("riichi", number)] + [("riichi", number)] * bool(s.riichi)
    value = score.value
    winner = winner_query(prefix, player, value.han, value.fu, value.yakuman, liable, fed)
    kept = [(key, text) for key, text in pairs if not key.startswith(prefix) and key not in entered]
    address = visit.links.raw("game", [*kept, *entered.items(), *((key, str(text)) for key, text in winner)])
    return WayBack(f"{address}#entry", scored=True)
