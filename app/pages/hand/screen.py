"""Which state the hand page is in, and which of its controls apply."""

from enum import StrEnum
from typing import NamedTuple

from app.forms.fields import QueryField
from app.forms.hand import RareForm
from app.pages.hand.forms import HandPageForm
from app.present.value_choices import Option
from app.present.wareme import asks_wareme, wareme_choices
from app.present.wording import Wording
from app.scoring.hand.explanation import Explained, lay_out
from app.scoring.hand.legality import check, events_lacking, under_rules
from app.scoring.hand.model import READY_SIZE, RIICHI_EVENTS, RON_EVENTS, TSUMO_EVENTS, Event, Hand, Situation, Wind
from app.scoring.hand.scorer import HandScore, readings_of, win_of
from app.scoring.refusal import Refusal
from app.scoring.rules import Rules, Wareme
from app.web.visit import Visit

_FOLDED_EVENTS = tuple(event for event in Event if event is not Event.IPPATSU)
_FOLDED_KEYS = frozenset({"round", "honba", "sticks", "double_riichi", "from", "pao", "from_riichi", *_FOLDED_EVENTS})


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
    counts: list[QueryField[int]]  # kita, and what the table has of its own
    from_riichi: bool
    wareme: list[Option]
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


def offered(visit: Visit, form: HandPageForm, hand: Hand, situation: Situation, result: HandScore | None) -> Offered:
    rules = visit.rules
    seats = tuple(Wind.__members__)[: rules.players]
    wrong = {field.name: field for each in form.forms for field in each if field.errors}
    events = _events(hand, situation, rules) | wrong.keys()
    has_liable_yaku = bool(result and any(each.id in rules.pao for each in result.score.yaku))
    return Offered(
        seats=seats,
        other_seats=seats[: situation.seat] + seats[situation.seat + 1 :],
        events=[event for event in _FOLDED_EVENTS if event in events],
        wrong_events=[wrong[name] for name in ("double_riichi", *_FOLDED_EVENTS) if name in wrong],
        riichi=hand.closed or bool(situation.riichi) or "double_riichi" in wrong,
        ippatsu=(hand.closed and rules.use_ippatsu) or Event.IPPATSU in events,
        counts=_counts(form.rare_controls, rules),
        from_riichi=situation.is_open_riichi_ron or "from_riichi" in wrong,
        wareme=_wareme(visit, form, situation, result),
        pao=has_liable_yaku or situation.liable is not None or "pao" in wrong,
        opens_fold=not _FOLDED_KEYS.isdisjoint(wrong) or bool(situation.events - {Event.IPPATSU}),
    )


def _events(hand: Hand, situation: Situation, rules: Rules) -> frozenset[Event]:
    barred = {Event.CHIIHOU, Event.RENHOU} if situation.seat is Wind.E else {Event.TENHOU}
    possible = frozenset(Event) - (RON_EVENTS if situation.tsumo else TSUMO_EVENTS) - RIICHI_EVENTS - barred
    if hand.closed:
        possible |= {Event.OPEN_RIICHI}
    return possible - events_lacking(rules) | situation.events


def _counts(rare: RareForm, rules: Rules) -> list[QueryField[int]]:
    played = (
        (rare.kita, rules.players == 3),
        (rare.extra_dora, rules.own_dora),
        (rare.extra_han, rules.own_yaku),
        (rare.extra_yakuman, rules.own_yaku),
    )
    return [field for field, is_played in played if is_played or field.data or field.errors]


def _wareme(visit: Visit, form: HandPageForm, situation: Situation, result: HandScore | None) -> list[Option]:
    is_mistyped = bool(form.rare_controls.wareme_on.errors)
    if not (is_mistyped or situation.wareme or asks_wareme(visit.rules, game_waits=form.game_waits)):
        return []
    has_liable = bool(result and result.liability)
    win = result.score.payment.win if result and visit.rules.wareme is not Wareme.NONE else win_of(situation)
    return wareme_choices(win, visit.say, is_mistyped=is_mistyped, has_liable=has_liable)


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
