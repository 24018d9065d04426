"""A hand's query, bound and scored. Its page, its JSON, its pictures and the drills all start here."""

from typing import NamedTuple

from app.forms.hand import HandForm
from app.present.advice import Advice, advise
from app.scoring.hand.model import Hand, Situation
from app.scoring.hand.scorer import HandScore, score_hand
from app.scoring.refusal import Code, Refusal
from app.web.visit import Visit


class Answer(NamedTuple):
    """One of the three is set."""

    result: HandScore | None = None
    advice: Advice | None = None  # for thirteen tiles, or fourteen without a score
    refusal: Refusal | None = None  # the hand is short of tiles, or cannot exist


def require_hand(visit: Visit, form: HandForm | None = None) -> tuple[Hand, Situation]:
    """For a route without a page: raises the query's first problem. The hand may still be illegal."""
    form = form or HandForm(visit.args)
    visit.validate(*form.forms)
    entered = form.read(visit.rules.players)
    if problems := visit.problems_in(*form.forms):
        raise problems[0]
    return entered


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
