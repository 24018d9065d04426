"""One hand's effect on the table, and when a game would end."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.game.record import Outcome, Record, State, Winner
from app.scoring.payment import STICK, Liability, Payment, Win, deltas, pay
from app.scoring.refusal import Refusal, impossible
from app.scoring.rules import Rules
from app.scoring.value import MANGAN_HAN, Value, why_no_hand


class Payout(NamedTuple):
    player: int
    value: Value
    payment: Payment
    changes: tuple[int, ...]


class Step(NamedTuple):
    before: State
    record: Record
    payouts: tuple[Payout, ...]  # of wins and nagashi mangan
    changes: tuple[int, ...]  # riichi deposits included
    after: State


def replay(records: Iterable[Record], rules: Rules) -> Iterator[Step]:
    """A refusal carries the `number` of the hand that cannot have happened."""
    state = State.opening(rules)
    for number, record in enumerate(records, 1):
        try:
            step = play(state, record, rules)
        except Refusal as refusal:
            raise Refusal(refusal.code, refusal.reason, "h", number=number, **refusal.facts) from None
        state = step.after
        yield step


def play(state: State, record: Record, rules: Rules) -> Step:
    _check(record, rules)
    if record.outcome == Outcome.CHOMBO:  # the hand is played again, and its sticks go back
        chombos = tuple(count + (player == record.loser) for player, count in enumerate(state.chombos))
        return Step(state, record, (), (0,) * rules.players, state._replace(chombos=chombos))

    table = with_riichi(state, record.riichi)
    if record.winners:
        payouts = _wins(table, record, rules)
        moves = [payout.changes for payout in payouts]
        stays = any(winner.player == state.dealer for winner in record.winners)
        honba, sticks = state.honba + 1 if stays else 0, 0
    else:
        payouts = tuple(collect(table, Winner(player, MANGAN_HAN), None, 0, 0, rules) for player in record.nagashi)
        moves = [payout.changes for payout in payouts] or [_noten(record.tenpai, rules)]
        stays = record.outcome == Outcome.ABORT or (rules.tenpai_keeps_deal and state.dealer in record.tenpai)
        honba, sticks = state.honba + 1, table.sticks
    scores = tuple(map(sum, zip(table.scores, *moves, strict=True)))
    changes = tuple(now - before for now, before in zip(scores, state.scores, strict=True))
    return Step(state, record, payouts, changes, State(scores, state.chombos, state.turn + (not stays), honba, sticks))


def with_riichi(state: State, players: tuple[int, ...]) -> State:
    if not players:
        return state
    scores = tuple(score - STICK * (player in players) for player, score in enumerate(state.scores))
    return state._replace(scores=scores, sticks=state.sticks + len(players))


def collect(state: State, winner: Winner, discarder: int | None, honba: int, sticks: int, rules: Rules) -> Payout:
    """One player's win; a tsumo where nobody discarded."""
    liable = None if winner.liable == discarder else winner.liable
    liability = None if liable is None else Liability(winner.fed, liable == state.dealer)
    value = winner.value(rules)
    payment = pay(value, Win(winner.player == state.dealer, discarder is None, honba, sticks), rules, liability)
    changes = deltas(
        payment, rules.players, winner=winner.player, dealer=state.dealer, discarder=discarder, liable=liable
    )
    return Payout(winner.player, value, payment, changes)


def _wins(table: State, record: Record, rules: Rules) -> tuple[Payout, ...]:
    first, *later = sorted(record.winners, key=lambda winner: (winner.player - (record.loser or 0)) % rules.players)
    honba = table.honba if rules.each_winner_collects else 0
    own_sticks = [int(rules.each_winner_collects and winner.player in record.riichi) for winner in later]
    return (
        collect(table, first, record.loser, table.honba, table.sticks - sum(own_sticks), rules),
        *(collect(table, each, record.loser, honba, own, rules) for each, own in zip(later, own_sticks, strict=True)),
    )


def _noten(tenpai: tuple[int, ...], rules: Rules) -> tuple[int, ...]:
    ready, players = len(tenpai), rules.players
    if ready in (0, players):
        return (0,) * players
    return tuple(
        rules.noten // ready if each in tenpai else -rules.noten // (players - ready) for each in range(players)
    )


def _check(record: Record, rules: Rules) -> None:
    winners = [winner.player for winner in record.winners]
    named = [*winners, record.loser, *record.riichi, *record.tenpai, *record.nagashi]
    if rules.players in named + [winner.liable for winner in record.winners]:
        raise impossible("no_fourth_player")
    if record.loser in winners:
        raise impossible("winner_dealt_in", "loser")
    if len(set(winners)) < len(winners):
        raise impossible("same_winner_twice")
    if len(winners) > 1:
        if record.outcome == Outcome.TSUMO:
            raise impossible("two_tsumo")
        if len(winners) > rules.most_winners:
            raise impossible("triple_ron" if rules.multi_ron else "head_bump")
    if record.nagashi and not rules.nagashi:
        raise impossible("no_nagashi")
    for winner in record.winners:
        if reason := why_no_hand(winner.value(rules), record.outcome == Outcome.TSUMO, rules):
            raise impossible("no_such_value", no_hand=reason)
        if winner.liable is not None:
            if not rules.pao:
                raise impossible("no_pao")
            if winner.liable == winner.player:
                raise impossible("winner_is_liable")
            if winner.fed > winner.yakuman:
                raise impossible("liable_for_too_much")


def is_last_hand(state: State, winds: int, rules: Rules) -> bool:
    """Whether the game would normally end with this hand. A table that plays on has one at the end of each wind."""
    return state.turn >= winds * rules.players - 1 and bool(rules.goal or state.number == rules.players)


def why_over(step: Step, winds: int, rules: Rules) -> str | None:
    """The reason that the game would normally end after this hand, if it would."""
    before, after = step.before, step.after
    if rules.bust and min(after.scores) < 0:
        return "bust"
    if not is_last_hand(before, winds, rules):
        return None
    top = max(after.scores)
    if after.turn == before.turn:
        played_out = step.record.outcome not in (Outcome.ABORT, Outcome.CHOMBO)
        leads = after.scores.index(top) == after.dealer
        return "dealer_leads" if rules.goal and top >= rules.goal and leads and played_out else None
    extra_wind_done = after.turn >= (winds + 1) * rules.players
    return "last_hand" if not rules.extra_wind or top >= rules.goal or extra_wind_done else None
