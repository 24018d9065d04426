"""The record being entered: its forms, and what it would do to the table."""

from enum import StrEnum

from werkzeug.datastructures import MultiDict

from app.forms.fields import QueryField, QueryForm
from app.forms.hand import HandForm
from app.forms.query import Query, encode, read_query
from app.forms.score import MAX_HAN, CounterForm, spell_agari
from app.game.board import Position
from app.game.calls import counted, offers
from app.game.play import Step, play, with_riichi
from app.game.record import Outcome, Record, State, Winner
from app.pages.game.entry_forms import FIX_PREFIX, TSUMO, WINNER_PREFIXES, EntryForm, Kind, WinnerForm
from app.pages.game.forms import MAX_RECORDS, PositionForm
from app.pages.game.scoreboard import Scoreboard
from app.scoring.calculator import count_shape
from app.scoring.hand.least_han import Least, least_han
from app.scoring.hand.model import DOUBLE_RIICHI, RIICHI
from app.scoring.hand.scorer import score_hand
from app.scoring.payment import Win
from app.scoring.refusal import Code, Refusal, impossible, invalid
from app.scoring.rules import Rules
from app.scoring.value import FIXED_FU, Size, Value

Held = dict[str, str]  # the keys of the hand page or the fu counter, as a winner's entry holds them

# Among the counter's keys once its score is taken. Its untouched sets would otherwise pass for any 30 fu.
USED = "used"
_NEED_RIICHI = ("double_riichi", "ippatsu", "ura")
_NEED_OTHER_WIN = {True: ("houtei", "chankan", "renhou"), False: ("haitei", "rinshan", "tenhou", "chiihou")}
_ONLY_FOR_PAYMENT = ("from", "pao")


class Basis(StrEnum):
    """How a winner's han and fu stand to the tiles or the counted sets that the entry holds."""

    TILES = "tiles"
    SETS = "sets"
    OUTDATED = "outdated"  # they were set by hand, so they could not follow a change
    NO_SCORE = "no_score"  # what they came from has no score as the win now stands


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
        self.bases = {player: self._recount(player, slot) for player, slot in self.winners.items()}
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

    def tiles_now(self, player: int) -> Held:
        """A winner's tiles, with what the game says of the win. It may include keys that `applicable` drops."""
        held = _held(self.winners[player].tiles)
        if held.get("riichi") == str(DOUBLE_RIICHI):
            held["double_riichi"] = "1"  # so that it outlasts a slip on the riichi row
        return held | {
            "agari": spell_agari(self.is_tsumo),
            "seat": self.state.seat(player).name,
            "round": self.state.wind.name,
            "riichi": str(RIICHI) if player in self.riichi else "",
        }

    def _recount(self, player: int, slot: WinnerForm) -> Basis | None:
        """A value that came from tiles or sets follows the win, since tsumo, riichi and the winds change it."""
        if self.kind is not Kind.WIN or not slot.by.data or slot.said is None or slot.problems:
            return None
        tiles, sets = _held(slot.tiles), _held(slot.counter)
        scored = _value_of_tiles(tiles, self.rules)
        if scored and counted(scored.size, scored.fu) == slot.said:
            return self._follow_tiles(player, slot)
        if USED in sets and (basis := self._follow_sets(slot, sets)):
            return basis
        if scored and _value_of_tiles(self.tiles_now(player), self.rules) != scored:
            return Basis.OUTDATED
        return None

    def _follow_tiles(self, player: int, slot: WinnerForm) -> Basis:
        tiles = self.tiles_now(player)
        value = _value_of_tiles(tiles, self.rules)
        if value is None:
            return Basis.NO_SCORE
        slot.han.data, slot.fu.data = value.size, value.fu or FIXED_FU
        slot.tiles.data = encode((key, text) for key, text in tiles.items() if text)
        return Basis.TILES

    def _follow_sets(self, slot: WinnerForm, sets: Held) -> Basis | None:
        assert slot.han.data
        was_tsumo = sets.get("agari") == spell_agari(True)
        before = _count_sets(sets, was_tsumo, self.rules)
        if before is None:
            return None
        fu_before, least_before = before
        if counted(slot.han.data, fu_before) != slot.said:
            return None if was_tsumo == self.is_tsumo else Basis.OUTDATED
        if was_tsumo == self.is_tsumo:
            return Basis.SETS
        after = _count_sets(sets, self.is_tsumo, self.rules)
        if after is None:
            return Basis.NO_SCORE
        fu, least = after
        size = _resized(slot.han.data, least_before, least)
        if size is None:
            return Basis.NO_SCORE
        slot.han.data, slot.fu.data = size, fu
        slot.counter.data = encode((sets | {"agari": spell_agari(self.is_tsumo)}).items())
        return Basis.SETS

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
        if self.bases[player] is Basis.NO_SCORE:
            raise _still_to_choose("recount")
        return slot.winner(player, slot.said)


def _held(field: QueryField[str]) -> Held:
    return dict(read_query(field.data).items())


def applicable(tiles: Held) -> Held:
    """Without what needs a riichi, or the other kind of win."""
    dropped: tuple[str, ...] = _NEED_OTHER_WIN[tiles.get("agari") == spell_agari(True)]
    if not tiles.get("riichi"):
        dropped += _NEED_RIICHI
    return {key: text for key, text in tiles.items() if key not in dropped}


def _value_of_tiles(tiles: Held, rules: Rules) -> Value | None:
    if "hand" not in tiles:
        return None
    form = HandForm(MultiDict({key: text for key, text in applicable(tiles).items() if key not in _ONLY_FOR_PAYMENT}))
    for each in form.forms:
        each.validate()
    hand, situation = form.read(rules.players)
    if hand.win is None or any(each.problems for each in form.forms):
        return None
    try:
        return score_hand(hand, situation, rules).score.value
    except Refusal:
        return None


def _count_sets(sets: Held, tsumo: bool, rules: Rules) -> tuple[int, Least] | None:
    """Their fu, and the yaku that they make by themselves."""
    form = CounterForm(MultiDict(sets))
    form.tsumo = tsumo
    if not form.validate():
        return None
    shape = form.described()
    try:
        return count_shape(shape, tsumo, rules).fu, least_han(shape, tsumo, rules)
    except Refusal:
        return None


def _resized(size: Size, before: Least, after: Least) -> Size | None:
    """The sets gain or lose yaku such as menzen tsumo, and the other han stay. None where that leaves no answer."""
    if before.size.yakuman != after.size.yakuman:
        return after.size if after.size.yakuman else None
    if size.yakuman:
        return size
    gained = sum(each.han for each in after.yaku) - sum(each.han for each in before.yaku)
    han = min(size.han + gained, MAX_HAN)
    return Size(han=han) if han > 0 else None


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
