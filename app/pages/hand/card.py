"""What a hand's card says."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from app.pages.hand.advice import Advice
from app.pages.hand.why_not import Because, remarks
from app.present.card.content import Card, TileGroup, scored_headline, verdict_headline
from app.present.tile_layout import Pose, Posed, laid
from app.present.wording import Wording
from app.present.working import Explainer, Line
from app.scoring.hand.explanation import explain
from app.scoring.hand.model import READY_SIZE, Hand, Situation
from app.scoring.hand.scorer import HandScore
from app.scoring.tiles import TILES, Tile

_SHOWCASE = "1m 2m 3m 1p 0p 9p 1s 8s 9s 1z 2z 5z 6z 7z"


def winning_card(hand: Hand, result: HandScore, furiten: tuple[Tile, ...], explainer: Explainer) -> Card:
    """The hand in the groups of its best reading, with their fu where fu decide the payment."""
    say, score, rules = explainer.say, result.score, result.rules
    headline = scored_headline(score, explainer)
    remarked = remarks(hand, result, say, furiten)
    if remarked.furiten:
        headline = headline._replace(context=say.t.card.furiten.format(headline.context))
    headline = headline._replace(gloss=remarked.doubt or headline.gloss)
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
        headline=verdict_headline(advice.verdict, advice.context),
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
        return Card(headline=verdict_headline(t.page.hand, t.site.tagline), hand=shown, remark=t.card.invitation)
    missing = READY_SIZE + 1 - hand.full_size
    headline = verdict_headline(t.card.missing.format(missing), t.card.unfinished)
    return Card(headline=headline, hand=_as_held(hand), remark=t.card.invitation)


def _useful(advice: Advice, say: Wording) -> list[TileGroup]:
    words = say.t.card
    if advice.cuts:
        best = advice.cuts[0].rows[0]
        after = _waits(best.useful, advice, say) if best.waits else [TileGroup(_upright(best.useful), words.useful)]
        return [TileGroup(_upright([best.tile]), words.cut), *after]
    if advice.waits:
        return _waits([mark.tile for mark in advice.waits.marks], advice, say)
    return [TileGroup(_upright(draw.tile for draw in advice.draws if draw.left), words.useful)]


def _waits(tiles: Sequence[Tile], advice: Advice, say: Wording) -> list[TileGroup]:
    """Those that cannot simply win say so."""
    found, label = advice.hindrance, say.t.card.waits
    if found and found.dead:
        live = [tile for tile in tiles if tile not in found.dead]
        return [TileGroup(_upright(live), label), TileGroup(_upright(found.dead), say.t.advice.no_yaku)]
    return [TileGroup(_upright(tiles), say.t.advice.but.format(label, found.brief) if found else label)]


def _reason(reason: Because, say: Wording) -> str:
    tiles, instead = (say.tile_list(dict.fromkeys(each)) for each in (reason.tiles, reason.instead))
    return f"{reason.heading}{say.t.say.colon}{reason.sentence.format(tiles=tiles, instead=instead)}"


def _as_held(hand: Hand) -> list[TileGroup]:
    last = [] if hand.win is None else [hand.win]
    groups = [_upright(hand.concealed), _upright(last), *(laid(meld) for meld in hand.melds)]
    return [TileGroup(tiles) for tiles in groups if tiles]


def _indicators(situation: Situation, explainer: Explainer) -> list[TileGroup]:
    shown = {"dora": situation.dora, "ura": situation.ura}
    return [TileGroup(_upright(tiles), explainer.t.why.indicator[kind]) for kind, tiles in shown.items() if tiles]


def _upright(tiles: Iterable[Tile]) -> list[Posed]:
    return [Posed(tile, Pose.UPRIGHT) for tile in tiles]
