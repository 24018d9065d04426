"""An entry held against its game: the record that it makes, or what has still to be asked."""

from dataclasses import replace
from typing import NamedTuple

from app.game.board import MAX_RECORDS, Game, Position
from app.game.calls import HanFu
from app.game.claim import Basis, Claim, following
from app.game.course import Course
from app.game.entry import Entry, Kind, tidied
from app.game.play import Step, play, with_riichi
from app.game.record import Outcome, Record, State, Winner
from app.scoring.refusal import Code, Refusal, impossible
from app.scoring.rules import Rules, Wareme


class Draft(NamedTuple):
    entry: Entry  # tidied, with its counted values brought up to date
    before: State  # as the hand began
    bases: tuple[Basis | None, ...]  # for each claim
    busted: tuple[int, ...] = ()  # whom a correction takes below zero, where somebody may be owed tobi for it
    step: Step | None = None
    refusal: Refusal | None = None  # why there is no step

    @property
    def table(self) -> State:
        """As the players see it, with this hand's sticks out."""
        return with_riichi(self.before, self.entry.riichi)


def draft_of(entry: Entry, game: Game, course: Course, rules: Rules) -> Draft:
    before = course.before(entry.replaces) if entry.replaces else course.state
    original = game.records[entry.replaces - 1] if entry.replaces else None
    entry = tidied(entry, before, rules)
    valued = [_valued(claim, entry, original, before, rules) for claim in entry.claims]
    entry = replace(entry, claims=tuple(claim for claim, _ in valued))
    draft = Draft(entry=entry, before=before, bases=tuple(basis for _, basis in valued))
    try:
        if len(game.records) == MAX_RECORDS and not entry.replaces:
            raise impossible("game_is_full", most=MAX_RECORDS)
        step = play(before, _record(draft, rules), rules)
    except Refusal as refusal:
        return draft._replace(refusal=refusal)
    if entry.kind is Kind.FIX and rules.tobi and step.busted:
        return _with_buster(draft._replace(busted=step.busted), step.record, rules)
    return draft._replace(step=step)


def entering(game: Game, entry: Entry) -> Game:
    """A new hand's riichi and wareme are the table's own, and stay if the entry is given up."""
    return game if entry.replaces else replace(game, riichi=entry.riichi, wareme=entry.wareme)


def _valued(
    claim: Claim, entry: Entry, original: Record | None, before: State, rules: Rules
) -> tuple[Claim, Basis | None]:
    if entry.kind is not Kind.WIN or claim.player is None:
        return claim, None
    claim, basis = following(claim, entry.situation(claim, before, rules), rules)
    if basis is None and original and _is_for_another_win(claim, entry, original):
        return claim, Basis.RECORDED
    return claim._replace(is_confirmed=False), basis


def _is_for_another_win(claim: Claim, entry: Entry, original: Record) -> bool:
    """Whether han and fu are still as recorded, although the winner, their riichi or the way of winning is not."""
    holders = [winner.player for winner in original.winners if winner.call == claim.said]
    if not (holders and isinstance(claim.said, HanFu)):
        return False
    was = (original.outcome is Outcome.TSUMO, claim.player in original.riichi)
    return claim.player not in holders or was != (entry.is_tsumo, claim.player in entry.riichi)


def _record(draft: Draft, rules: Rules) -> Record:
    entry = draft.entry
    hand = Record(Outcome.ABORT, riichi=entry.riichi, wareme=entry.wareme)
    match entry.kind:
        case Kind.WIN:
            outcome = Outcome.TSUMO if entry.is_tsumo else Outcome.RON
            record = hand._replace(outcome=outcome, winners=_winners(draft), loser=entry.discarder)
        case Kind.DRAW:
            ready = {*entry.tenpai, *entry.riichi} - set(entry.noten).intersection(entry.riichi)
            record = hand._replace(outcome=Outcome.DRAW, tenpai=tuple(sorted(ready)), nagashi=entry.nagashi)
        case Kind.ABORT:
            return hand
        case Kind.CHOMBO:
            return hand._replace(outcome=Outcome.CHOMBO, loser=_chosen(entry.offender, "offender"))
        case Kind.PENALTY:
            offender = _chosen(entry.offender, "offender")
            return Record(Outcome.PENALTY, points=((offender, -_chosen(entry.penalty, "penalty")),))
        case Kind.FIX:
            return _correction(draft.table, entry.wanted)
    if rules.wareme is not Wareme.NONE and (record.winners or record.nagashi):
        _chosen(entry.wareme, "wareme")
    return record


def _winners(draft: Draft) -> tuple[Winner, ...]:
    entry, winners = draft.entry, list[Winner]()
    _chosen(entry.claims[0].player, "winner")
    _chosen(entry.payer, "payer")
    for claim, basis in zip(entry.claims[: len(entry.winners)], draft.bases, strict=False):
        if claim.winner is None:
            raise _still_to_choose("next_value" if winners else "value")
        if basis is Basis.NO_SCORE:
            raise _still_to_choose("recount")
        if basis is Basis.RECORDED and not claim.is_confirmed:
            raise _still_to_choose("value_again")
        winners.append(claim.winner)
    return tuple(winners)


def _correction(table: State, wanted: Position) -> Record:
    pairs = enumerate(zip(table.scores, wanted.scores, strict=False))
    record = Record(
        Outcome.FIX,
        points=tuple((player, new - old) for player, (old, new) in pairs if new is not None and new != old),
        sticks=0 if wanted.sticks is None else wanted.sticks - table.sticks,
        honba=None if wanted.honba == table.honba else wanted.honba,
        round=None if wanted.round == table.round else wanted.round,
    )
    if record == Record(Outcome.FIX):
        raise _still_to_choose("correction")
    return record


def _with_buster(draft: Draft, correction: Record, rules: Rules) -> Draft:
    buster = draft.entry.buster
    if buster is None or buster in draft.busted:
        return draft._replace(refusal=_still_to_choose("buster"))
    return draft._replace(step=play(draft.before, correction._replace(buster=buster), rules))


def _chosen(choice: int | None, what: str) -> int:
    if choice is None:
        raise _still_to_choose(what)
    return choice


def _still_to_choose(what: str) -> Refusal:
    return Refusal(Code.INCOMPLETE, f"choose_{what}")
