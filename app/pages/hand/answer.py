"""What there is to say of a hand: its score, advice, or why there is neither."""

from typing import NamedTuple

from app.pages.hand.advice import Advice, advise
from app.scoring.hand.model import Hand, Situation
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.refusal import Code, Refusal
from app.web.visit import Visit


class Answer(NamedTuple):
    """One of the three is set."""

    result: HandScore | None = None
    advice: Advice | None = None  # for thirteen tiles, or fourteen without a score
    refusal: Refusal | None = None  # the hand is short of tiles, or cannot exist


def answer_hand(visit: Visit, hand: Hand, situation: Situation, furiten: tuple[int, ...] = ()) -> Answer:
    try:
        if hand.win is not None:
            return Answer(result=score_hand(hand, situation, visit.rules))
    except Refusal as refusal:
        if refusal.code not in (Code.NOT_WINNING, Code.NO_YAKU):
            return Answer(refusal=refusal)
    try:
        return Answer(advice=advise(hand, situation, visit.rules, visit.say, furiten))
    except Refusal as refusal:
        return Answer(refusal=refusal)
