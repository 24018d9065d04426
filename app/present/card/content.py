"""What a card says. It holds only the site's own words, never what a user typed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from app.present.advice import Advice
from app.present.tile_layout import Pose, Posed, laid
from app.present.why_not import Because, remarks
from app.present.wording import Wording
from app.present.working import Explainer, Headline, Line
from app.scoring.calculator import Score
from app.scoring.hand.explanation import explain
from app.scoring.hand.model import READY_SIZE, Hand, Situation
from app.scoring.hand.scorer import HandScore
from app.scoring.rules import Rules
from app.scoring.tiles import TILES, Tile
from app.scoring.value import why_no_hand

_SHOWCASE = "1m 2m 3m 1p 0p 9p 1s 8s 9s 1z 2z 5z 6z 7z"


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


def score_card(score: Score, doubts: Sequence[str], rules: Rules, explainer: Explainer) -> Card:
    """`doubts` say why no real hand has this value."""
    if doubts:
        return _doubtful_card(score, doubts, rules, explainer)
    say, count = explainer.say, score.fu_count
    counted = [Line(say.t.why.fu_heading, say.t.why.fu.format(count.fu), say.fu_sum(count))] if count else []
    return Card(
        headline=_headline(score, explainer),
        working=[*counted, *explainer.lines(score.value, score.payment, rules)],
    )


def _doubtful_card(score: Score, doubts: Sequence[str], rules: Rules, explainer: Explainer) -> Card:
    """As on the page, the verdict stands in place of the payment, which is only a footnote."""
    say, words = explainer.say, explainer.t.score
    verdict = words.no_hand if why_no_hand(score.value, score.payment.win.tsumo, rules) else words.short
    return Card(
        headline=_verdict(verdict, explainer.headline(score.value, score.payment).context),
        remark=" ".join(doubts),
        footnote=words.formula_only.format(say.price(score.payment)),
    )


def winning_card(hand: Hand, result: HandScore, furiten: tuple[Tile, ...], explainer: Explainer) -> Card:
    """The hand in the groups of its best reading, with their fu where fu decide the payment."""
    say, score, rules = explainer.say, result.score, result.rules
    headline = _headline(score, explainer)
    if doubt := remarks(hand, result, say, furiten).doubt:
        headline = headline._replace(context=say.t.card.furiten.format(headline.context), gloss=doubt)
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


def advice_card(advice: Advice, explainer: Explainer) -> Card:
    """A hand that has not won: its waits or useful tiles, its best discard, or why it has no yaku."""
    say = explainer.say
    card = Card(
        headline=_verdict(advice.verdict, advice.context),
        indicators=_indicators(advice.situation._replace(ura=()), explainer),
        hand=_as_held(advice.hand),
    )
    if advice.is_complete:
        reasons = [_reason(reason, say) for reason in advice.reasons]
        return replace(card, remark=advice.gloss, footnote=reasons[0] if reasons else "")
    useful = [group for group in _useful(advice, say) if group.tiles]
    return replace(card, useful=useful, footnote=advice.gloss) if useful else replace(card, remark=advice.gloss)


def unfinished_card(hand: Hand, say: Wording) -> Card:
    """A hand that is short of tiles. With none at all, it is the hand page's own picture."""
    t = say.t
    if not hand.tiles:
        shown = [TileGroup(_upright(TILES[code] for code in _SHOWCASE.split()))]
        return Card(headline=_verdict(t.page.hand, t.site.tagline), hand=shown, remark=t.card.invitation)
    missing = READY_SIZE + 1 - hand.size - (hand.win is not None)
    headline = _verdict(t.card.missing.format(missing), t.card.unfinished)
    return Card(headline=headline, hand=_as_held(hand), remark=t.card.invitation)


def _useful(advice: Advice, say: Wording) -> list[TileGroup]:
    words = say.t.card
    if advice.cuts:
        best = advice.cuts[0].rows[0]
        label = words.waits if best.waits else words.useful
        return [TileGroup(_upright([best.tile]), words.cut), TileGroup(_upright(best.useful), label)]
    if advice.waits:
        return [TileGroup(_upright(mark.tile for mark in advice.waits.marks), words.waits)]
    return [TileGroup(_upright(draw.tile for draw in advice.draws if draw.left), words.useful)]


def _reason(reason: Because, say: Wording) -> str:
    tiles, instead = (say.tile_list(dict.fromkeys(each)) for each in (reason.tiles, reason.instead))
    return f"{reason.heading}{say.t.say.colon}{reason.sentence.format(tiles=tiles, instead=instead)}"


def _as_held(hand: Hand) -> list[TileGroup]:
    last = [] if hand.win is None else [hand.win]
    groups = [_upright(hand.concealed), _upright(last), *(laid(meld) for meld in hand.melds)]
    return [TileGroup(tiles) for tiles in groups if tiles]


def _verdict(words: str, context: str) -> Headline:
    return Headline(context=context, badge="", before="", figure=words, unit="", gloss="")


def _headline(score: Score, explainer: Explainer) -> Headline:
    """A card's badge has room for the limit's full name, so the lines round it need not repeat that."""
    joints, limit = explainer.t.say, explainer.say.limit(score.value)
    headline = explainer.headline(score.value, score.payment)
    return headline._replace(
        badge=limit,
        context=headline.context.removeprefix(joints.context.format(limit, "")),
        gloss=joints.stop.join(part for part in headline.gloss.split(joints.stop) if part != limit),
    )


def _indicators(situation: Situation, explainer: Explainer) -> list[TileGroup]:
    shown = {"dora": situation.dora, "ura": situation.ura}
    return [TileGroup(_upright(tiles), explainer.t.why.indicator[kind]) for kind, tiles in shown.items() if tiles]


def _upright(tiles: Iterable[Tile]) -> list[Posed]:
    return [Posed(tile, Pose.UPRIGHT) for tile in tiles]
