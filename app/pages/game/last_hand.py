"""What each player needs in the last hand, as a table with a column for each player who could pay."""

from typing import NamedTuple

from app.game.calls import Offer
from app.game.comeback import Comeback, Way
from app.pages.game.words import GameWords


class Need(NamedTuple):
    is_tsumo: bool
    call: str
    small: str


class NeedRow(NamedTuple):
    name: str
    place: int
    needs: list[Need]  # a player's own column is their tsumo; none where any win at all will do


class LastHand(NamedTuple):
    payers: list[str]
    next_up: list[NeedRow]  # one for each player, from the leader down
    higher: list[NeedRow]
    rare: list[str]  # cheaper wins with unusual fu
    target: str  # where the rules have a target score


def last_hand(comebacks: tuple[Comeback, ...], scores: tuple[int, ...], words: GameWords) -> LastHand:
    next_up: dict[int, NeedRow] = {}
    higher, rare = [], []
    for player, place, ways in sorted(comebacks, key=lambda each: -scores[each.player]):
        by_payer = {player if way.discarder is None else way.discarder: way for way in ways}
        needs = [_need(by_payer[payer], words) for payer in sorted(by_payer)]
        is_easy = all(way.any_win and not way.goes_on for way in ways)
        row = NeedRow(name=words.names[player], place=place, needs=[] if is_easy else needs)
        if next_up.setdefault(player, row) is not row:
            higher.append(row)
        rare += [_rare(player, place, way.discarder, way.rare, words) for way in ways if way.rare]
    rules, t = words.rules, words.t
    target = (t.target if rules.extra_wind else t.dealer_target).format(rules.goal) if rules.goal else ""
    if any(way.goes_on for comeback in comebacks for way in comeback.ways):
        target += f" {t.goes_on_help}"
    payers = [t.ron_from.format(words.name(player)) for player in range(rules.players)]
    return LastHand(payers=payers, next_up=list(next_up.values()), higher=higher, rare=rare, target=target)


def _need(way: Way, words: GameWords) -> Need:
    """A tsumo's figures show what it is, so only a name needs the word beneath it."""
    is_tsumo, t = way.discarder is None, words.t
    small = words.say.t.option.agari.tsumo if is_tsumo else ""
    if not way.likely:
        return Need(is_tsumo, t.out_of_reach, small)
    value, payment, _ = way.likely.cell
    call = t.any_win if way.any_win else words.call(value, payment)
    if not (way.any_win or value.limit):
        small = words.size(value.han, value.fu)
    return Need(is_tsumo, call, f"{small}†" if way.goes_on else small)


def _rare(player: int, place: int, discarder: int | None, offer: Offer, words: GameWords) -> str:
    t, say = words.t, words.say
    source = say.t.option.agari.tsumo if discarder is None else t.ron_from.format(words.name(discarder))
    value, payment, _ = offer.cell
    return str(t.rare_way.format(words.name(player), t.place[place], source, say.call(payment), say.size(value)))
