"""Which state the hand page is in, and which of its controls apply."""

from enum import StrEnum
from typing import NamedTuple

from app.forms.fields import QueryField
from app.pages.hand.forms import HandPageForm
from app.present.wording import Wording
from app.scoring.hand.explanation import Explained, lay_out
from app.scoring.hand.legality import check, under_rules
from app.scoring.hand.model import READY_SIZE, RON_EVENTS, TSUMO_EVENTS, Event, Hand, Situation, Wind
from app.scoring.hand.scorer import HandScore, readings_of
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules

_FOLDED_EVENTS = tuple(event for event in Event if event is not Event.IPPATSU)
_FOLDED_KEYS = frozenset({"round", "honba", "sticks", "double_riichi", "from", "pao", *_FOLDED_EVENTS})
_SEATS = tuple(Wind.__members__)


class View(StrEnum):
    PALETTE = "palette"  # the rack and the palette
    RACK = "rack"  # the rack, and advice
    GROUPS = "groups"  # a complete hand, with its fu


class Offered(NamedTuple):
    """A control that does not apply is left out, unless it holds a value."""

    seats: tuple[str, ...]
    other_seats: tuple[str, ...]
    events: list[Event]
    wrong_events: list[QueryField[bool]]
    riichi: bool
    ippatsu: bool
    kita: bool
    pao: bool
    opens_fold: bool


def view_of(form: HandPageForm, hand: Hand, reading: Explained | None) -> View:
    if hand.size < READY_SIZE or form.edit.data or form.hand.errors:
        return View.PALETTE
    return View.GROUPS if reading else View.RACK


def unscored_reading(hand: Hand, situation: Situation, rules: Rules) -> Explained | None:
    """A complete hand stays in its groups without a yaku, or while a choice is wrong, so that nothing moves."""
    if hand.win is None or hand.size < READY_SIZE:
        return None
    try:
        check(hand, Situation(), rules)
    except Refusal:
        return None
    plain = Situation(tsumo=situation.tsumo, seat=situation.seat, round=situation.round)
    readings = readings_of(hand, plain, rules)
    return Explained(readings[0], lay_out(hand, readings[0]), payment=None, lost_by="no_yaku") if readings else None


def offered(form: HandPageForm, hand: Hand, situation: Situation, rules: Rules, result: HandScore | None) -> Offered:
    seats = _SEATS[: rules.players]
    wrong = {field.name: field for each in form.forms for field in each if field.errors}
    events = _events(situation, rules) | wrong.keys()
    has_liable_yaku = bool(result and any(each.id in rules.pao for each in result.score.yaku))
    return Offered(
        seats=seats,
        other_seats=seats[: situation.seat] + seats[situation.seat + 1 :],
        events=[event for event in _FOLDED_EVENTS if event in events],
        wrong_events=[wrong[name] for name in ("double_riichi", *_FOLDED_EVENTS) if name in wrong],
        riichi=hand.closed or bool(situation.riichi) or "double_riichi" in wrong,
        ippatsu=(hand.closed and rules.use_ippatsu) or Event.IPPATSU in events,
        kita=rules.players == 3 or bool(situation.kita) or "kita" in wrong,
        pao=has_liable_yaku or situation.liable is not None or "pao" in wrong,
        opens_fold=not _FOLDED_KEYS.isdisjoint(wrong) or bool(situation.events - {Event.IPPATSU}),
    )


def _events(situation: Situation, rules: Rules) -> frozenset[Event]:
    barred = {Event.CHIIHOU, Event.RENHOU} if situation.seat is Wind.E else {Event.TENHOU}
    if not rules.renhou:
        barred.add(Event.RENHOU)
    return (TSUMO_EVENTS if situation.tsumo else RON_EVENTS) - barred | situation.events


def folded_words(situation: Situation, say: Wording) -> str:
    """What the closed fold holds: 東場・0本場・ほかの条件"""
    t = say.t
    words = [t.hand.round.format(t.wind[situation.round]), t.why.honba.format(situation.honba)]
    if situation.sticks:
        words.append(t.hand.sticks.format(situation.sticks))
    if situation.discarder is not None:
        words.append(t.hand.dealt_in.format(t.seat[situation.discarder]))
    if situation.liable is not None:
        words.append(t.hand.liable.format(t.seat[situation.liable]))
    words += [t.field[event] for event in _FOLDED_EVENTS if event in situation.events]
    return str(t.hand.dot.join([*words, t.hand.more]))


def ignored_in(hand: Hand, situation: Situation, rules: Rules, result: HandScore | None) -> tuple[str, ...]:
    return result.ignored if result else under_rules(hand, situation, rules)[1]
