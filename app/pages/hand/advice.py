"""A hand that has not won, as its page shows it: the headline, and the discards, useful tiles or waits."""

from itertools import groupby
from typing import NamedTuple

from app.pages.hand.waits import Hindrance, WaitList, hindrance, wait_list, wait_names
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
    hand: Hand
    situation: Situation
    furiten: tuple[Tile, ...]  # the tiles discarded or passed
    context: str = ""
    verdict: str = ""
    gloss: str = ""
    is_doubt: bool = False
    hindrance: Hindrance | None = None  # of the waits that the headline is about
    # Thirteen tiles
    shanten: int | None = None
    draws: tuple[Draw, ...] = ()
    waits: WaitList | None = None
    fifth_copy: Gone | None = None
    # Fourteen
    cuts: tuple[CutGroup, ...] = ()
    is_complete: bool = False
    reasons: tuple[Because, ...] = ()
    remedies: tuple[Remedy, ...] = ()
    waiting: Hand | None = None  # the thirteen tiles, where a ron could not be taken

    @property
    def remedies_in_play(self) -> tuple[Remedy, ...]:
        """Those that need no change of the rules."""
        return tuple(remedy for remedy in self.remedies if remedy.change != "kuitan")


def advise(hand: Hand, situation: Situation, rules: Rules, say: Wording, furiten: tuple[Tile, ...] = ()) -> Advice:
    """For thirteen tiles, or fourteen without a score. Raises Refusal for a hand that is short or cannot exist."""
    advice = Advice(hand=hand, situation=situation, furiten=tuple(sorted({KIND[tile] for tile in furiten})))
    return _thirteen(advice, rules, say) if hand.win is None else _fourteen(advice, rules, say)


def _thirteen(advice: Advice, rules: Rules, say: Wording) -> Advice:
    hand, words = advice.hand, say.t.advice
    ahead = prospect(hand, advice.situation, rules)
    outlook, fifth_copy = ahead.outlook, fifth_copy_only(ahead.waits)
    advice = advice._replace(shanten=outlook.shanten)
    if outlook.shanten == READY:
        waits = wait_list(ahead, advice.furiten, say)
        return _ready(advice._replace(waits=waits, fifth_copy=fifth_copy), ahead, say)
    helping = sorted([*outlook.useful, *(Useful(kind, left=0) for kind in outlook.gone)])
    count = words.useful_count.format(kinds=len(outlook.useful), copies=outlook.total)
    return advice._replace(
        context=words.steps.format(outlook.shanten),
        verdict=words.shanten.format(outlook.shanten),
        gloss=words.fifth_copy.concealed_gloss if fifth_copy else count,
        draws=tuple([Draw(tile, left, hand._replace(win=tile) if left else None) for tile, left in helping]),
        fifth_copy=fifth_copy,
    )


def _ready(advice: Advice, ahead: Prospect, say: Wording) -> Advice:
    words = say.t.advice
    kinds = [waiting.kind for waiting in ahead.waits if waiting.gone is not Gone.CONCEALED]
    named = words.waiting_on.format(wait_names(kinds, say))
    advice = advice._replace(
        context=words.ready,
        verdict=named if len(kinds) <= _MOST_NAMED_WAITS else words.many_sided.format(len(kinds)),
        gloss=words.in_all.format(ahead.outlook.total),
    )
    if advice.fifth_copy:
        return advice._replace(context=words.fifth_copy.verdict, gloss=words.fifth_copy.melded_gloss, is_doubt=True)
    if not (found := hindrance(ahead, advice.furiten, say)):
        return advice
    return advice._replace(
        context=words.but.format(words.ready, found.brief),
        gloss=say.t.say.stop.join((advice.gloss, found.sentence)),
        is_doubt=found.is_doubt,
        hindrance=found,
    )


def _fourteen(advice: Advice, rules: Rules, say: Wording) -> Advice:
    shanten, best_first = cuts(advice.hand, advice.situation, rules)
    if shanten == COMPLETE and not advice.situation.tsumo:  # the tile is another player's, so there is no discard
        return _without_yaku(advice, rules, say)
    words, best = say.t.advice, best_first[0]
    advice = advice._replace(cuts=_cut_groups(best_first, advice.furiten, say))
    if shanten == COMPLETE:
        return _without_yaku(advice, rules, say)
    advice = advice._replace(context=words.not_winning, gloss=_best(best, say))
    if shanten != READY:
        return advice._replace(verdict=words.shanten.format(shanten))
    if not (found := hindrance(best.prospect, advice.cuts[0].rows[0].furiten, say)):
        return advice._replace(verdict=words.cut_for_ready)
    return advice._replace(
        verdict=words.but.format(words.cut_for_ready_but, found.brief),
        gloss=words.after_cut.format(say.tiles[best.tile], found.sentence),
        is_doubt=found.is_doubt,
        hindrance=found,
    )


def _cut_groups(best_first: tuple[Cut, ...], furiten: tuple[Tile, ...], say: Wording) -> tuple[CutGroup, ...]:
    words = say.t.advice
    groups: list[CutGroup] = []
    for after, level in groupby(best_first, key=lambda cut: cut.prospect.outlook.shanten):
        heading = words.ready_cuts if after == READY else words.cuts
        rows = tuple([_cut_row(cut, furiten, say) for cut in level])
        groups.append(CutGroup(words.back_to.format(words.shanten.format(after)) if groups else heading, rows))
    return tuple(groups)


def _without_yaku(advice: Advice, rules: Rules, say: Wording) -> Advice:
    hand, situation, words = advice.hand, advice.situation, say.t.advice
    reasons = why_no_yaku(hand, situation, rules)
    main_reason = in_brief(reasons[0], say) if reasons else ""
    if (needed := rules.han_needed(situation.honba)) > 1:
        advice = advice._replace(
            context=words.complete, verdict=words.below_min_han.format(needed), gloss=words.needs_han.format(needed)
        )
    else:
        context = words.complete_closed if hand.closed else words.complete
        advice = advice._replace(context=context, verdict=words.has_no_yaku, gloss=main_reason or words.needs_yaku)
    return advice._replace(
        is_complete=True,
        reasons=tuple([because(reason, say) for reason in reasons]),
        remedies=remedies(hand, situation, rules),
        waiting=None if situation.tsumo else hand._replace(win=None),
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
