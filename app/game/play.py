"""One record's effect on the table."""

from collections.abc import Iterable
from typing import NamedTuple

from app.game.calls import Yakuman, value_called
from app.game.record import NOBODY, Outcome, Record, State, Winner
from app.scoring.payment import STICK, Liability, Payment, Win, deltas, holder_of, pay
from app.scoring.refusal import impossible
from app.scoring.rules import Chombo, Rules
from app.scoring.value import Limit, Value


class Payout(NamedTuple):
    winner: Winner
    value: Value
    payment: Payment
    undoubled: Payment  # the same without the wareme, as it is called
    changes: tuple[int, ...]


class Step(NamedTuple):
    before: State
    record: Record
    after: State
    payouts: tuple[Payout, ...] = ()  # of wins and nagashi mangan, in the order that they are paid

    @property
    def changes(self) -> tuple[int, ...]:
        """Riichi deposits included."""
        return tuple(now - then for now, then in zip(self.after.scores, self.before.scores, strict=True))

    @property
    def busted(self) -> tuple[int, ...]:
        """The players whom it takes below zero."""
        scores = enumerate(zip(self.after.scores, self.before.scores, strict=True))
        return tuple(player for player, (now, then) in scores if now < 0 <= then)


def play(state: State, record: Record, rules: Rules) -> Step:
    """Refuses a record that cannot have happened."""
    _check_players(record, rules)
    match record.outcome:
        case Outcome.RON | Outcome.TSUMO:
            return _win(state, record, rules)
        case Outcome.DRAW | Outcome.ABORT:
            return _draw(state, record, rules)
        case Outcome.CHOMBO:
            return Step(state, record, _after_chombo(state, record, rules))
        case Outcome.FIX:
            return Step(state, record, _corrected(state, record, rules))
        case Outcome.PENALTY:
            added = dict(record.points)
            penalties = tuple(lost - added.get(player, 0) for player, lost in enumerate(state.penalties))
            return Step(state, record, state._replace(penalties=penalties))


def with_riichi(state: State, players: tuple[int, ...]) -> State:
    if not players:
        return state
    scores = tuple([score - STICK * (player in players) for player, score in enumerate(state.scores)])
    return state._replace(scores=scores, sticks=state.sticks + len(players))


def winners_in_turn(players: Iterable[int], discarder: int | None, rules: Rules) -> list[int]:
    """The first after the discarder takes the sticks."""
    return sorted(players, key=lambda player: (player - (discarder or 0)) % rules.players)


def counters_for(
    player: int, winners: Iterable[int], table: State, rules: Rules, *, discarder: int | None, riichi: tuple[int, ...]
) -> tuple[int, int]:
    """The honba and the sticks that go to one of a hand's winners. `table` has the hand's own sticks on it."""
    first, *later = winners_in_turn(winners, discarder, rules)
    if not rules.each_winner_collects:
        return (table.honba, table.sticks) if player == first else (0, 0)
    if player == first:
        return table.honba, table.sticks - sum(each in riichi for each in later)
    return table.honba, int(player in riichi)


def _win(state: State, record: Record, rules: Rules) -> Step:
    _check_winners(record, rules)
    table = with_riichi(state, record.riichi)
    winners = {winner.player: winner for winner in record.winners}
    payouts = []
    for player in winners_in_turn(winners, record.loser, rules):
        honba, sticks = counters_for(player, winners, table, rules, discarder=record.loser, riichi=record.riichi)
        payouts.append(_collect(table, winners[player], record, rules, honba=honba, sticks=sticks))
    scores = _sum(table.scores, *(payout.changes for payout in payouts))
    dealer_stays = state.dealer in winners
    after = state._replace(
        scores=scores,
        busted_by=_busted_by(state, scores, winner=payouts[0].winner.player),
        chips=_sum(state.chips, *(_chips(winner, record.loser, rules) for winner in record.winners if winner.chips)),
        won=tuple(won or player in winners for player, won in enumerate(state.won)),
        turn=state.turn + (not dealer_stays),
        honba=state.honba + 1 if dealer_stays else 0,
        sticks=0,
    )
    return Step(state, record, after, tuple(payouts))


def _draw(state: State, record: Record, rules: Rules) -> Step:
    if record.nagashi and not rules.nagashi:
        raise impossible("no_nagashi")
    table = with_riichi(state, record.riichi)
    payouts = tuple(_collect(table, Winner(player, Limit.MANGAN), record, rules) for player in record.nagashi)
    moves = [payout.changes for payout in payouts] or [_noten_payments(record.tenpai, rules)]
    dealer_stays = record.outcome is Outcome.ABORT or (rules.tenpai_keeps_deal and state.dealer in record.tenpai)
    scores = _sum(table.scores, *moves)
    after = state._replace(
        scores=scores,
        busted_by=_busted_by(state, scores),
        turn=state.turn + (not dealer_stays),
        honba=state.honba + 1,
        sticks=table.sticks,
    )
    return Step(state, record, after, payouts)


def _after_chombo(state: State, record: Record, rules: Rules) -> State:
    """The hand is played again, and its sticks go back."""
    assert record.loser is not None
    chombos = tuple(count + (player == record.loser) for player, count in enumerate(state.chombos))
    if rules.chombo is Chombo.MANGAN:
        mangan = _collect(state, Winner(record.loser, Limit.MANGAN), Record(Outcome.TSUMO), rules)
        scores = _sum(state.scores, [-change for change in mangan.changes])
        state = state._replace(scores=scores, busted_by=_busted_by(state, scores))
    return state._replace(chombos=chombos)


def _corrected(state: State, record: Record, rules: Rules) -> State:
    added = dict(record.points)
    if surplus := sum(added.values()) + record.sticks * STICK:
        raise impossible("fix_over" if surplus > 0 else "fix_short", points=abs(surplus))
    if state.sticks + record.sticks < 0:
        raise impossible("fix_takes_sticks")
    scores = tuple(score + added.get(player, 0) for player, score in enumerate(state.scores))
    return state._replace(
        scores=scores,
        busted_by=_busted_by(state, scores, winner=None if record.buster == NOBODY else record.buster),
        turn=state.turn if record.round is None else record.round.turn(rules.players),
        honba=state.honba if record.honba is None else record.honba,
        sticks=state.sticks + record.sticks,
    )


def _collect(state: State, winner: Winner, hand: Record, rules: Rules, *, honba: int = 0, sticks: int = 0) -> Payout:
    """One player's win; a tsumo where nobody discarded."""
    player, discarder = winner.player, hand.loser
    win = Win(dealer=player == state.dealer, tsumo=discarder is None, honba=state.honba)
    value = value_called(winner.call, win, rules)
    liable = None if winner.liable == discarder else winner.liable
    liability = None if liable is None else Liability(multiples=winner.fed, dealer=liable == state.dealer)
    holder = holder_of(hand.wareme, winner=player, dealer=state.dealer, discarder=discarder, liable=liable)
    win = win._replace(honba=honba, sticks=sticks)
    undoubled = pay(value, win, rules, liability)
    payment = pay(value, win._replace(wareme=holder), rules, liability) if holder else undoubled
    changes = deltas(
        payment,
        rules.players,
        winner=player,
        dealer=state.dealer,
        discarder=discarder,
        liable=liable,
        wareme=hand.wareme,
    )
    return Payout(winner=winner, value=value, payment=payment, undoubled=undoubled, changes=changes)


def _chips(winner: Winner, discarder: int | None, rules: Rules) -> list[int]:
    changes = [-winner.chips if discarder in (None, player) else 0 for player in range(rules.players)]
    changes[winner.player] -= sum(changes)
    return changes


def _noten_payments(tenpai: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    ready, players = len(tenpai), rules.players
    if ready in (0, players):
        return (0,) * players
    gain, loss = rules.noten // ready, rules.noten // (players - ready)
    return tuple([gain if player in tenpai else -loss for player in range(players)])


def _busted_by(state: State, scores: tuple[int, ...], winner: int | None = None) -> tuple[int | None, ...]:
    """With who is to thank for any of the new scores that fell below zero."""
    if min(scores) >= 0:
        return state.busted_by
    busted_by = list(state.busted_by)
    for player, (then, now) in enumerate(zip(state.scores, scores, strict=True)):
        if now < 0 <= then:
            busted_by[player] = None if winner == player else winner
    return tuple(busted_by)


def _sum(*by_player: Iterable[int]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*by_player, strict=True)))


def _check_players(record: Record, rules: Rules) -> None:
    named = [record.loser, record.wareme, record.buster, *record.riichi, *record.tenpai, *record.nagashi]
    named += dict(record.points)
    named += [player for winner in record.winners for player in (winner.player, winner.liable)]
    if record.round:
        named.append(record.round.number - 1)
    if rules.players in named:
        raise impossible("no_fourth_player")


def _check_winners(record: Record, rules: Rules) -> None:
    players = [winner.player for winner in record.winners]
    if record.loser in players:
        raise impossible("winner_dealt_in")
    if len(set(players)) < len(players):
        raise impossible("same_winner_twice")
    if len(players) > 1 and record.outcome is Outcome.TSUMO:
        raise impossible("two_tsumo")
    if len(players) > rules.most_winners:
        raise impossible("triple_ron" if rules.multi_ron else "head_bump")
    for winner in record.winners:
        if winner.liable is None:
            continue
        if not rules.pao:
            raise impossible("no_pao")
        if winner.liable == winner.player:
            raise impossible("winner_is_liable")
        if not isinstance(winner.call, Yakuman) or winner.fed > winner.call.multiple:
            raise impossible("liable_for_too_much")
