"""What the calculator's card says."""

from app.pages.score.calculation import Calculation
from app.present.card.content import Card, scored_headline, verdict_headline
from app.present.working import Explainer, Line
from app.scoring.rules import Rules


def score_card(asked: Calculation, rules: Rules, explainer: Explainer) -> Card:
    say, score = explainer.say, asked.require()
    if doubts := asked.notes(say):
        # As on the page, the verdict stands in place of the payment, which is only a footnote.
        return Card(
            headline=verdict_headline(asked.verdict(say), explainer.headline(score.value, score.payment).context),
            remark=" ".join(doubts),
            footnote=say.t.score.formula_only.format(say.price(score.payment)),
        )
    count = score.fu_count
    counted = [Line(say.t.why.fu_heading, say.t.why.fu.format(count.fu), say.fu_sum(count))] if count else []
    return Card(
        headline=scored_headline(score, explainer),
        working=[*counted, *explainer.lines(score.value, score.payment, rules)],
    )
