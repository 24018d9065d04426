"""What a marked question's template needs, to show why its answer is right."""

from collections.abc import Sequence
from typing import NamedTuple

from app.drill.answer import Answer, call_of
from app.drill.course.cards import Card, Choice
from app.drill.course.hands import FIRST_YAKU
from app.drill.marking import mark
from app.drill.plans import Tiles
from app.drill.questions import Ask, ScoreQuestion
from app.drill.waits import WaitsMark, cover, mark_waits
from app.drill.yaku import Finding, finding
from app.present.marking import parts
from app.present.wording import Wording
from app.scoring.hand.explanation import Explained, LaidGroup, explain, lay_out
from app.scoring.hand.shanten import outlook
from app.scoring.payment import Payment
from app.scoring.rules import Rules


class Reasons(NamedTuple):
    """Each kind of question has only some."""

    found: Sequence[Finding] = ()
    groups: Sequence[LaidGroup | Tiles] = ()
    left_over: Tiles = ()
    waits: WaitsMark | None = None
    reading: Explained | None = None
    slips: Sequence[str] = ()


def reasons(card: Card, picked: Choice | None, rules: Rules, say: Wording) -> Reasons:
    """`picked` is None for "I don't know"."""
    concerned = list(dict.fromkeys(each for each in (picked, card.right) if each is not None))
    if card.chance:
        groups = lay_out(card.chance.hand, card.chance.by_ron[0])
        return Reasons(found=card.chance.findings(among=FIRST_YAKU), groups=groups)
    if card.hand and card.ask == "shape":
        sets, left_over = cover(card.hand.concealed)
        return Reasons(groups=sorted(sets), left_over=left_over)
    if card.hand and card.ask == "wait":
        tiles = frozenset(each for each in concerned if isinstance(each, int))
        return Reasons(waits=mark_waits(tiles, card.hand, outlook(card.hand)))
    if not card.dealt:
        return Reasons()
    hand, result = card.dealt.hand, card.dealt.result
    return Reasons(
        reading=explain(hand, result, rules)[0],
        found=[finding(each, result.readings) for each in concerned if isinstance(each, str)],
        slips=_slips(card, picked, rules, say),
    )


def _slips(card: Card, picked: Choice | None, rules: Rules, say: Wording) -> list[str]:
    """The drills' diagnosis, once the learner has the words for it."""
    if card.ask == "fu" and isinstance(picked, int):
        answer = Answer(fu=picked)
    elif card.ask == "whole" and isinstance(picked, Payment):
        answer = Answer(call=call_of(picked))
    else:
        return []
    assert card.dealt
    question = ScoreQuestion(ask=Ask.HAND, score=card.dealt.result.score, dealt=card.dealt)
    (part,) = parts(mark(answer, question.problem(rules)), question, rules, say)
    return part.slips
