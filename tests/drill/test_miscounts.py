"""How often the drill names the very mistake that was made. `pytest -s` prints the shares."""

from collections import Counter
from random import Random

import pytest

from app.drill.answer import Answer, call_of
from app.drill.deal import Focus, deal
from app.drill.marking import mark
from app.drill.questions import Ask, ScoreQuestion
from app.scoring.payment import pay
from app.scoring.presets import PRESETS
from app.scoring.value import Size, value_of
from tests.drill.learner import MISTAKES, Learner

HANDS = 600


def answer_of(learner, given, win, rules):
    call = call_of(pay(value_of(learner.han, learner.fu, rules), win, rules))
    answers = {
        "payment": Answer(call=call),
        "everything": Answer(size=Size(han=learner.han), fu=learner.fu, call=call),
        "fu": Answer(fu=learner.fu),
    }
    return answers[given]


def names(slip, learner):
    return slip.cause in MISTAKES[learner.mistake] and (not learner.missed or learner.missed in slip.yaku)


@pytest.mark.parametrize("given", ["payment", "everything", "fu"])
def test_the_actual_miscount_is_named(given):
    rng, tally, unnamed = Random(23), Counter(), Counter()
    for _ in range(HANDS):
        rules = PRESETS[rng.choice(("mleague", "tenhou", "wrc"))]
        dealt = deal(rng, rules, rng.choice((Focus.EVERYDAY, Focus.EVERYDAY, Focus.KANS, Focus.TRAPS)))
        score = dealt.result.score
        if score.value.yakuman:
            continue
        careful = Learner(dealt, rules, rng)
        assert (careful.han, careful.fu) == (score.value.han, score.value.fu)
        problem = ScoreQuestion(ask=Ask.HAND, score=score, dealt=dealt).problem(rules)
        for mistake in MISTAKES:
            learner = Learner(dealt, rules, rng, mistake)
            if learner.han < 1 or (marked := mark(answer_of(learner, given, score.payment.win, rules), problem)).right:
                continue
            is_named = any(names(slip, learner) for slips in marked.slips.values() for slip in slips)
            tally.update(
                wrong=1, named=is_named, first=any(names(slips[0], learner) for slips in marked.slips.values())
            )
            unnamed[mistake] += not is_named
    shares = {key: f"{tally[key] / tally['wrong']:.1%}" for key in ("named", "first")}
    print(f"{given}: {tally['wrong']} wrong answers, {shares}; unnamed: {unnamed.most_common(6)}")
    assert tally["wrong"] > 1000
    assert tally["named"] >= 0.8 * tally["wrong"]
