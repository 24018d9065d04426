"""Why a complete hand has no yaku, or less than expected, in words."""

from typing import NamedTuple

from app.pages.hand.waits import open_question, wait_names
from app.present.wording import Wording, capitalised
from app.scoring.hand.advice import prospect
from app.scoring.hand.model import Hand
from app.scoring.hand.scorer import HandScore
from app.scoring.hand.why_not import Reason, Why, why_not_more
from app.scoring.tiles import Tile

_HEADINGS = {Why.LESS_WHEN_OPEN: "reduced", Why.GUEST_WIND: "value_tile", Why.ONLY_A_PAIR: "value_tile"}


class Because(NamedTuple):
    heading: str
    yaku: str  # its id, for the guide
    sentence: str  # with {tiles} and {instead} left in it, to become pictures or names
    tiles: tuple[Tile, ...]
    instead: tuple[Tile, ...]


class Remarks(NamedTuple):
    """On a hand that scored."""

    reasons: tuple[Because, ...]
    furiten: tuple[Tile, ...]  # the marked waits that bar this ron
    doubt: str


def remarks(hand: Hand, result: HandScore, say: Wording, furiten: tuple[Tile, ...] = ()) -> Remarks:
    barring: tuple[Tile, ...] = ()
    if furiten and not result.situation.tsumo:
        barring = prospect(hand._replace(win=None), result.situation, result.rules).furiten(furiten)
    return Remarks(
        reasons=tuple([because(reason, say) for reason in why_not_more(result)]),
        furiten=barring,
        doubt=say.t.advice.furiten_doubt if barring else open_question(result, say),
    )


def in_brief(reason: Reason, say: Wording) -> str:
    """In words alone, or empty for a reason that has no short form."""
    sentence: str = say.t.why_not.brief.get(reason.why, "").format(
        yaku=say.t.yaku[reason.yaku].lower(), tile=say.tiles[reason.tiles[0]], instead=wait_names(reason.instead, say)
    )
    return capitalised(sentence)


def because(reason: Reason, say: Wording) -> Because:
    words, yaku = say.t.why_not, say.t.yaku[reason.yaku]
    wait = say.t.fu[reason.wait].lower() if reason.wait else ""
    return Because(
        heading=words.heading[_HEADINGS.get(reason.why, "missed")].format(yaku, lower=yaku.lower()),
        yaku=reason.yaku,
        sentence=words.because[reason.why].format(yaku=yaku.lower(), wait=wait, tiles="{tiles}", instead="{instead}"),
        tiles=reason.tiles,
        instead=reason.instead,
    )
