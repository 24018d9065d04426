"""What a card says. It holds only the site's own words, never what a user typed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.present.tile_layout import Posed
from app.present.working import Explainer, Headline, Line
from app.scoring.calculator import Score


class TileGroup(NamedTuple):
    tiles: Sequence[Posed]
    caption: str = ""


@dataclass(frozen=True, kw_only=True)
class Card:
    headline: Headline
    indicators: Sequence[TileGroup] = ()
    hand: Sequence[TileGroup] = ()
    # One of these four fills the foot of the card.
    working: Sequence[Line] = ()
    yaku: Sequence[Line] = ()
    useful: Sequence[TileGroup] = ()
    remark: str = ""
    footnote: str = ""


def verdict_headline(words: str, context: str) -> Headline:
    return Headline(context=context, badge="", before="", figure=words, unit="", gloss="")


def scored_headline(score: Score, explainer: Explainer) -> Headline:
    """A card's badge has room for the limit's full name, so the lines round it need not repeat that."""
    joints, limit = explainer.t.say, explainer.say.limit(score.value)
    headline = explainer.headline(score.value, score.payment)
    return headline._replace(
        badge=limit,
        unit=headline.unit or headline.apart,
        context=headline.context.removeprefix(joints.context.format(limit, "")),
        gloss=joints.stop.join(part for part in headline.gloss.split(joints.stop) if part != limit),
    )
