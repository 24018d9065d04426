"""The record being entered: its forms, and what it would do to the table."""

from app.forms.fields import QueryField, QueryForm
from app.forms.game import MAX_RECORDS, PositionForm
from app.forms.game_entry import FIX_PREFIX, TSUMO, WINNER_PREFIXES, EntryForm, Kind, WinnerForm
from app.forms.query import Query
from app.game.board import Position
from app.game.calls import offers
from app.game.play import Step, play, with_riichi
from app.game.record import Outcome, Record, State, Winner
from app.scoring.payment import Win
from app.scoring.refusal import Code, Refusal, impossible, invalid
from app.web.scoreboard import Scoreboard


def _still_to_choose(what: str) -> Refusal:
    return Refusal(Code.INCOMPLETE, f"choose_{what}")


class Draft:
    """A choice that later ones have made meaningless is dropped, so that no error points at a hidden control."""

    def __init__(self, board: Scoreboard) -> None:
        visit = board.visit
        self.board, self.rules = board, visit.rules
        self.form = form = EntryForm(visit.args)
        self.slots = [WinnerForm(visit.args, prefix=each) for each in WINNER_PREFIXES[: self.rules.most_winners]]
        self.fix = PositionForm(visit.args, prefix=FIX_PREFIX)
        visit.validate(*self.forms)
        if form.edit.data > min(len(board.game.records), len(board.course.steps) + 1):
            form.refuse(invalid("no_such_hand", "edit"))
            form.edit.data = 0
        self.replaces = form.edit.data
        self.kind = form.entry.data = form.entry.data or Kind.WIN
        self.state = board.course.before(self.replaces) if self.replaces else board.course.state
        self._drop_what_cannot_be()
        self.riichi = form.declared.data if self.replaces else board.game.riichi
        self.table = with_riichi(self.state, self.riichi)  # as the players see it
        if self.kind is Kind.FIX:
            self.fix.fill(self.table)
        self.preview: Step | None = None
        self.refusal: Refusal | None = None  # why there is no preview
        try:
            self.preview = play(self.state, self._record(), self.rules)
        except Refusal as refusal:
            self.refusal = refusal

    @property
    def forms(self) -> tuple[QueryForm, ...]:
        return self.form, *self.slots, self.fix

    @property
    def boxes(self) -> tuple[QueryField[int | None], ...]:
        """Those on this screen that are typed in."""
        if self.kind is Kind.FIX:
            return self.fix.scores[: self.rules.players]
        return (self.form.penalty,) if self.kind is Kind.PENALTY else ()

    @property
    def query(self) -> Query:
        return self.form.query() + self.winners_query + (self.fix.query() if self.kind is Kind.FIX else ())

    @property
    def winners_query(self) -> Query:
        first, *later = self.slots
        chosen = [first, *(slot for slot in later if slot.player.data is not None)]
        return tuple(pair for slot in chosen for pair in slot.query())

    @property
    def is_tsumo(self) -> bool:
        return self.form.payer.data == TSUMO

    @property
    def discarder(self) -> int | None:
        return None if self.is_tsumo else self.form.payer.data

    @property
    def winners(self) -> dict[int, WinnerForm]:
        return {slot.player.data: slot for slot in self.slots if slot.player.data is not None}

    def win_by(self, player: int | None) -> Win:
        return Win(dealer=player == self.state.dealer, tsumo=self.is_tsumo)

    def _drop_what_cannot_be(self) -> None:
        form, players = self.form, self.rules.players
        form.declared.limit_to(players if self.replaces else 0)
        form.tenpai.limit_to(players)
        form.noten.limit_to(players)
        form.nagashi_by.limit_to(players if self.rules.nagashi else 0)
        for field in (form.payer, form.offender, *(each for slot in self.slots for each in (slot.player, slot.pao))):
            if field.data == players:
                field.data = None
        if form.payer.data == self.slots[0].player.data:
            form.payer.data = None
        if self.is_tsumo:
            del self.slots[1:]
        taken = [form.payer.data]
        for slot in self.slots:
            if slot.player.data in taken or None in taken[1:]:  # there is no third winner without a second
                slot.player.data = None
            taken.append(slot.player.data)
            if slot.pao.data == slot.player.data or not self.rules.pao:
                slot.pao.data = None
            if slot.call.data not in [offer.call for offer in offers(self.win_by(slot.player.data), self.rules)]:
                slot.call.data = None

    def _record(self) -> Record:
        form = self.form
        if len(self.board.game.records) == MAX_RECORDS and not self.replaces:
            raise impossible("game_is_full", most=MAX_RECORDS)
        match self.kind:
            case Kind.WIN:
                return self._win()
            case Kind.DRAW:
                ready = set(form.tenpai.data).union(self.riichi) - set(form.noten.data).intersection(self.riichi)
                tenpai = tuple(sorted(ready))
                return Record(Outcome.DRAW, riichi=self.riichi, tenpai=tenpai, nagashi=form.nagashi_by.data)
            case Kind.ABORT:
                return Record(Outcome.ABORT, riichi=self.riichi)
            case Kind.FIX:
                return _correction(self.table, self.fix.position(self.rules.players))
        if form.offender.data is None:
            raise _still_to_choose("offender")
        if self.kind is Kind.CHOMBO:
            return Record(Outcome.CHOMBO, loser=form.offender.data, riichi=self.riichi)
        if not form.penalty.data:
            raise _still_to_choose("penalty")
        return Record(Outcome.PENALTY, points=((form.offender.data, -form.penalty.data),))

    def _win(self) -> Record:
        if self.slots[0].player.data is None:
            raise _still_to_choose("winner")
        if self.form.payer.data is None:
            raise _still_to_choose("payer")
        winners = tuple(self._winner(player, slot) for player, slot in self.winners.items())
        outcome = Outcome.TSUMO if self.is_tsumo else Outcome.RON
        return Record(outcome, winners=winners, loser=self.discarder, riichi=self.riichi)

    def _winner(self, player: int, slot: WinnerForm) -> Winner:
        if slot.said is None:
            raise _still_to_choose("value" if slot is self.slots[0] else "next_value")
        return slot.winner(player, slot.said)


def _correction(table: State, wanted: Position) -> Record:
    pairs = enumerate(zip(table.scores, wanted.scores, strict=True))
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


def is_entering(board: Scoreboard) -> bool:
    """A seat's button sends only the winner. After the end, or an impossible record, there is only editing."""
    args = board.visit.args
    if args.get("edit", "0") != "0":
        return True
    return ("entry" in args or "w1-player" in args) and not (board.game.ended or board.course.refusal)
