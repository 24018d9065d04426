"""How each player's game went."""

from typing import NamedTuple

from app.game.course import Course
from app.game.record import Outcome


class Statistics(NamedTuple):
    wins: int
    deal_ins: int  # hands, however many won on the tile
    riichi: int
    average_win: int | None  # without honba and sticks


def statistics(course: Course, player: int) -> Statistics:
    """Nagashi mangan is no win, and a hand that ended in a chombo was never played."""
    hands = [step for step in course.steps if step.record.outcome is not Outcome.CHOMBO]
    payouts = [payout for step in hands if step.record.winners for payout in step.payouts]
    wins = [payout.payment.points for payout in payouts if payout.winner.player == player]
    return Statistics(
        wins=len(wins),
        deal_ins=sum(step.record.loser == player for step in hands),
        riichi=sum(player in step.record.riichi for step in hands),
        average_win=round(sum(wins) / len(wins)) if wins else None,
    )
