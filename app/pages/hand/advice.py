"""A hand that has not won, as its page shows it: the headline, and the discards, useful tiles or waits."""

from itertools import groupby
from typing import NamedTuple

from app.pages.hand.waits import WaitList, wait_list, wait_names
from app.pages.hand.why_not import Because, because, in_brief
from app.present.wording import Wording
from app.scoring.hand.advice import Cut, Prospect, Remedy, cuts, prospect, remedies
from app.scoring.hand.model import Hand, Situation
from app.scoring.hand.shanten import COMPLETE, READY, Useful
from app.scoring.hand.waiting import Gone, fifth_copy_only
from app.scoring.hand.why_not import why_no_yaku
from app.scoring.rules import Rules
from app.scoring.tiles import KIND, Tile

_MOST_NAMED_WAITS = 3  # more do not fit the answer bar


class Headline(NamedTuple):
    context: str
    verdict: str
    gloss: str
    is_doubt: bool = False


class Draw(NamedTuple):
    tile: Tile
    left: int
    hand: Hand | None  # after drawing it, where a copy is left


class CutRow(NamedTuple):
    tile: Tile
    hand: Hand  # after discarding it
    furiten: tuple[Tile, ...]  # all that has then been let go
    useful: tuple[Tile, ...]
    total: int
    waits: WaitList | None


class CutGroup(NamedTuple):
    """The discards that leave one shanten."""

    heading: str
    rows: tuple[CutRow, ...]


class Advice(NamedTuple):
    context: str
    verdict: str
    gloss: str
    is_doubt: bool
    hand: Hand
    situation: Situation
    furiten: tuple[Tile, ...]  # the tiles discarded or passed
    # Thirteen tiles
    draws: tuple[Draw, ...] = ()
    waits: WaitList | None = None
    fifth_copy: Gone | None = None
    # Fourteen
    cuts: tuple[CutGroup, ...] = ()
    is_complete: bool = False
    reasons: tuple[Because, ...] = ()
    remedies: tuple[Remedy, ...] = ()


def advise(hand: Hand, situation: Situation, rules: Rules, say: Wording, furiten: tuple[Tile, ...] = ()) -> Advice:
    """For thirteen tiles, or fourteen without a score. Raises Refusal for a hand that is short or cannot exist."""
    advice = Advice(
        context="",
        verdict="",
        gloss="",
        is_doubt=False,
        hand=hand,
        situation=situation,
        furiten=tuple(sorted({KIND[tile] for tile in furiten})),
    )
    return _thirteen(advice, rules, say) if hand.win is None else _fourteen(advice, rules, say)


def _thirteen(advice: Advice, rules: Rules, say: Wording) -> Advice:
    hand, words = advice.hand, say.t.advice
    ahead = prospect(hand, advice.situation, rules)
    outlook, fifth_copy = ahead.outlook, fifth_copy_only(ahead.waits)
    if outlook.shanten == READY:
        waits = wait_list(ahead, advice.furiten, say)
        return advice._replace(**_ready(ahead, waits, say)._asdict(), waits=waits, fifth_copy=fifth_copy)
    helping = sorted([*outlook.useful, *(Useful(kind, left=0) for kind in outlook.gone)])
    count = words.useful_count.format(kinds=len(outlook.useful), copies=outlook.total)
    return advice._replace(
        context=words.steps.format(outlook.shanten),
        verdict=words.shanten.format(outlook.shanten),
        gloss=words.fifth_copy.concealed_gloss if fifth_copy else count,
        draws=tuple([Draw(tile, left, hand._replace(win=tile) if left else None) for tile, left in helping]),
        fifth_copy=fifth_copy,
    )


def _ready(ahead: Prospect, waits: WaitList, say: Wording) -> Headline:
    words, left = say.t.advice, ahead.outlook.total
    kinds = [waiting.kind for waiting in ahead.waits if waiting.gone is not Gone.CONCEALED]
    named = words.waiting_on.format(wait_names(kinds, say))
    verdict = named if len(kinds) <= _MOST_NAMED_WAITS else words.many_sided.format(len(kinds))
    if fifth_copy_only(ahead.waits):
        return Headline(words.fifth_copy.verdict, verdict, words.fifth_copy.melded_gloss, is_doubt=True)
    if not left:
        return Headline(words.ready, verdict, words.all_gone, is_doubt=True)
    if waits.barring:
        return Headline(words.ready, verdict, words.furiten_doubt, is_doubt=True)
    values = [value for waiting in ahead.waits for value in waiting.values]
    if not any(value.ron.result for value in values):
        if ahead.hand.closed:
            return Headline(words.ready, verdict, words.needs_riichi.format(left))
        if not any(value.tsumo.result for value in values):
            return Headline(words.ready, verdict, words.cannot_win.format(left), is_doubt=True)
    return Headline(words.ready, verdict, words.in_all.format(left))


def _fourteen(advice: Advice, rules: Rules, say: Wording) -> Advice:
    hand, situation, words = advice.hand, advice.situation, say.t.advice
    shanten, best_first = cuts(hand, situation, rules)
    groups: list[CutGroup] = []
    for after, level in groupby(best_first, key=lambda cut: cut.prospect.outlook.shanten):
        heading = words.ready_cuts if after == READY else words.cuts
        rows = tuple([_cut_row(cut, advice.furiten, say) for cut in level])
        groups.append(CutGroup(words.back_to.format(words.shanten.format(after)) if groups else heading, rows))
    advice = advice._replace(cuts=tuple(groups))
    if shanten != COMPLETE:
        verdict = words.cut_for_ready if shanten == READY else words.shanten.format(shanten)
        return advice._replace(context=words.not_winning, verdict=verdict, gloss=_best(best_first[0], say))
    reasons = why_no_yaku(hand, situation, rules)
    main_reason = in_brief(reasons[0], say) if reasons else ""
    return advice._replace(
        context=words.complete_closed if hand.closed else words.complete,
        verdict=words.has_no_yaku,
        gloss=main_reason or words.needs_yaku,
        is_complete=True,
        reasons=tuple([because(reason, say) for reason in reasons]),
        remedies=remedies(hand, situation, rules),
    )


def _cut_row(cut: Cut, furiten: tuple[Tile, ...], say: Wording) -> CutRow:
    let_go, outlook = tuple(sorted({*furiten, KIND[cut.tile]})), cut.prospect.outlook
    return CutRow(
        tile=cut.tile,
        hand=cut.prospect.hand,
        furiten=let_go,
        useful=tuple([each.tile for each in outlook.useful]),
        total=outlook.total,
        waits=wait_list(cut.prospect, let_go, say) if cut.prospect.waits else None,
    )


def _best(cut: Cut, say: Wording) -> str:
    outlook, words = cut.prospect.outlook, say.t.advice
    kinds = [each.tile for each in outlook.useful]
    names_waits = outlook.shanten == READY and 0 < len(kinds) <= _MOST_NAMED_WAITS
    sentence: str = words.best_wait if names_waits else words.best_cut
    return sentence.format(
        tile=say.tiles[cut.tile], waits=wait_names(kinds, say), kinds=len(kinds), copies=outlook.total
    )
