"""What a card says. It holds only the site's own words, never what a user typed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.present.tile_layout import Pose, Posed
from app.present.working import Explainer, Headline, Line
from app.scoring.calculator import Score
from app.scoring.hand.explanation import explain
from app.scoring.hand.model import Hand, Situation
from app.scoring.hand.scorer import HandScore
from app.scoring.rules import Rules
from app.scoring.tiles import Tile


class TileGroup(NamedTuple):
    tiles: Sequence[Posed]
    caption: str = ""


@dataclass(frozen=True, kw_only=True)
class Card:
    headline: Headline
    indicators: Sequence[TileGroup] = ()
    hand: Sequence[TileGroup] = ()
    # One of these three fills the foot of the card.
    working: Sequence[Line] = ()
    yaku: Sequence[Line] = ()
    useful: Sequence[TileGroup] = ()
    footnote: str = ""


def score_card(score: Score, doubts: Sequence[str], rules: Rules, explainer: Explainer) -> Card:
    """`doubts` say why no real hand has this value."""
    say, count = explainer.say, score.fu_count
    counted = [Line(say.t.why.fu_heading, say.t.why.fu.format(count.fu), say.fu_sum(count))] if count else []
    headline = _headline(score, explainer)
    return Card(
        headline=headline._replace(context=say.t.card.no_such_hand.format(headline.context)) if doubts else headline,
        working=[*counted, *explainer.lines(score.value, score.payment, rules)],
        footnote=" ".join(doubts),
    )


def winning_card(hand: Hand, result: HandScore, rules: Rules, explainer: Explainer) -> Card:
    """The hand in the groups of its best reading, with their fu where fu decide the payment."""
    say, score = explainer.say, result.score
    headline = _headline(score, explainer)
    count = score.fu_count if score.value.formula and rules.counts_fu else None
    return Card(
        headline=headline,
        indicators=_indicators(result.situation, explainer),
        hand=[
            TileGroup(group.tiles, f"{say.t.why.fu.format(group.fu)} {group.name}" if count and group.name else "")
            for group in explainer.captioned(explain(hand, result, rules)[0])
        ],
        yaku=[Line(say.t.yaku[each.id], say.worth(each)) for each in score.yaku],
        footnote=say.t.say.stop.join(filter(None, (count and say.fu_sum(count), headline.gloss))),
    )


def _headline(score: Score, explainer: Explainer) -> Headline:
    """A card has room for the limit's full name, and then need not say a yakuman twice."""
    say, value = explainer.say, score.value
    headline = explainer.headline(value, score.payment)
    repeated = say.t.say.context.format(say.limit(value), "")
    return headline._replace(badge=say.limit(value), context=headline.context.removeprefix(repeated))


def _indicators(situation: Situation, explainer: Explainer) -> list[TileGroup]:
    shown = {"dora": situation.dora, "ura": situation.ura}
    return [TileGroup(_upright(tiles), explainer.t.why.indicator[kind]) for kind, tiles in shown.items() if tiles]


def _upright(tiles: Iterable[Tile]) -> list[Posed]:
    return [Posed(tile, Pose.UPRIGHT) for tile in tiles]
