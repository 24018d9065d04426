"""Players, rounds and records as the table speaks of them."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from app.forms.names import MAX_NAME, isolated
from app.game.calls import Call, HanFu, Points, Yakuman
from app.game.play import Payout
from app.game.record import NOBODY, Outcome, Record, Round, State, Winner
from app.present.names import short_names
from app.present.value_choices import Option
from app.present.wording import Wording
from app.scoring.payment import Payment
from app.scoring.rules import Rules, Wareme
from app.scoring.value import Value
from app.sheet.model import name_key

_SEAT_MARKS = "①②③④"


class Told(NamedTuple):
    what: str  # 佐藤 ← 田中
    worth: str = ""  # 満貫 8,000


def display_names(given: tuple[str, ...], say: Wording) -> tuple[str, ...]:
    """Everyone has a name, and those who share one are told apart by their seats."""
    names = [name or say.t.game.player[seat] for seat, name in enumerate(given, 1)]
    keys = [name_key(name) for name in names]
    return tuple(
        f"{_SEAT_MARKS[seat]}{name}"[:MAX_NAME] if keys.count(keys[seat]) > 1 else name
        for seat, name in enumerate(names)
    )


class GameWords:
    def __init__(self, say: Wording, given_names: tuple[str, ...], rules: Rules) -> None:
        self.say, self.t, self.rules = say, say.t.game, rules
        self.names = display_names(given_names, say)
        self.short_names = short_names(self.names)

    def name(self, player: int, *, short: bool = False) -> str:
        """For use within a sentence. A log from other rules may name a fourth player at a table of three."""
        names = self.short_names if short else self.names
        return isolated(names[player] if player < len(names) else self.t.player[player + 1])

    @property
    def everyone(self) -> str:
        return self.players(range(len(self.names)))

    def options(self, chosen: Container[int | None], without: Container[int | None] = ()) -> list[Option]:
        """A button for each player."""
        names = [(player, name) for player, name in enumerate(self.short_names) if player not in without]
        return [Option(str(player + 1), name, checked=player in chosen) for player, name in names]

    def players(self, players: Iterable[int]) -> str:
        return str(self.say.t.say.dot.join(map(self.name, players)))

    def round(self, round_: Round) -> str:
        return str(self.t.round.format(self.say.t.wind[round_.wind], round_.number))

    def when(self, state: State) -> str:
        """東3局 2本場"""
        return self.round(state.round) + (self.say.t.say.with_honba.format(state.honba) if state.honba else "")

    def title(self, record: Record, before: State) -> str:
        """What a record is referred to as."""
        return self.when(before) if record.outcome.is_hand else str(self.t.kind[record.outcome])

    def counters(self, state: State) -> list[str]:
        """Those that are on the table, and the minimum of han that holds."""
        least_han = self.rules.han_needed(state.honba)
        counts = (
            (self.t.honba_count, state.honba),
            (self.t.sticks_count, state.sticks),
            (self.t.least_han, least_han if least_han > 1 else 0),
        )
        return [words.format(count) for words, count in counts if count]

    def figures(self, by_player: Iterable[tuple[int, str]]) -> str:
        return str(self.t.between_players.join(f"{self.name(player)}\u00a0{text}" for player, text in by_player))

    def changes(self, by_player: Iterable[tuple[int, int]]) -> str:
        """田中 −4,500 ／ 佐藤 +5,500"""
        moved = [(self.name(player, short=True), self.say.signed(change)) for player, change in by_player if change]
        return str(self.t.between_players.join(f"{name}\u00a0{change}" for name, change in moved))

    def chips(self, count: int, *, tsumo: bool) -> str:
        return str((self.t.chips_from_each if tsumo else self.t.chips_count).format(count))

    def limit(self, value: Value) -> str:
        if not value.limit:
            return ""
        return str(self.say.t.yakuman[value.yakuman] if value.yakuman else self.say.t.limit[value.limit])

    def size(self, han: int, fu: int | None) -> str:
        """30符3翻, without the fu where they do not count."""
        words = self.say.t.say
        return str((words.fu_han if fu and self.rules.counts_fu else words.han).format(han, fu=fu))

    def call(self, value: Value, payment: Payment) -> str:
        """The way it is called: a limit by its name, and the rest by their points."""
        return self.limit(value) or self.say.call(payment, honba=False)

    def told(self, record: Record, payouts: tuple[Payout, ...] = ()) -> list[Told]:
        """A line for each thing that the record says. One that could not be played has no `payouts`."""
        t = self.t
        match record.outcome:
            case Outcome.RON | Outcome.TSUMO:
                worths = {each.winner: self._paid(each) for each in payouts}
                worths = worths or {winner: self._unpaid(winner.call) for winner in record.winners}
                lines = [line for winner, worth in worths.items() for line in self._win(winner, worth, record.loser)]
                return lines + self._wareme(record)
            case Outcome.DRAW:
                return self._draw(record)
            case Outcome.FIX:
                return [Told(t.kind.fix, self._correction(record))]
            case Outcome.PENALTY:
                ((player, points),) = record.points
                return [Told(t.penalty_on.format(self.name(player)), self.say.thousands(points))]
            case Outcome.CHOMBO if record.loser is not None:
                return [Told(t.chombo_by.format(self.name(record.loser)))]
        return [Told(t.kind.abort)]

    def _win(self, winner: Winner, worth: str, discarder: int | None) -> list[Told]:
        name, t = self.name(winner.player), self.t
        what = t.tsumo_by.format(name) if discarder is None else t.ron_by.format(name, self.name(discarder))
        lines = [Told(what, worth)]
        if winner.liable is not None:
            lines.append(Told(t.liable_is.format(self.name(winner.liable))))
        if winner.chips:
            lines.append(Told("", self.chips(winner.chips, tsumo=discarder is None)))
        return lines

    def _wareme(self, record: Record) -> list[Told]:
        if self.rules.wareme is Wareme.NONE:
            return []
        return [Told(self.t.wareme_on.format(self.t.not_marked if record.wareme is None else self.name(record.wareme)))]

    def _paid(self, payout: Payout) -> str:
        call = payout.winner.call
        size = self.limit(payout.value) or (self.size(call.han, call.fu) if isinstance(call, HanFu) else "")
        return f"{size} {self.say.call(payout.undoubled, honba=False)}".strip()

    def _unpaid(self, call: Call) -> str:
        t = self.say.t
        match call:
            case Points(figures, from_each):
                points = t.say.between.join(map(self.say.number, figures))
                return str(t.say.all.format(points) if from_each else points)
            case HanFu(han, fu):
                return self.size(han, fu)
            case Yakuman(multiple):
                return str(t.yakuman[multiple])
        return str(t.limit[call])

    def _draw(self, record: Record) -> list[Told]:
        t = self.t
        if record.nagashi:
            return [Told(t.nagashi, self.players(record.nagashi)), *self._wareme(record)]
        lines = [Told(t.kind.draw, self._who_is_tenpai(record))]
        if record.noten_riichi:
            lines.append(Told(t.noten_riichi, self.players(record.noten_riichi)))
        return lines

    def _who_is_tenpai(self, record: Record) -> str:
        if len(record.tenpai) == len(self.names):
            return str(self.t.all_tenpai)
        return str(self.t.tenpai_are.format(self.players(record.tenpai)) if record.tenpai else self.t.all_noten)

    def _correction(self, record: Record) -> str:
        t = self.t
        parts = (
            self.changes(record.points),
            t.sticks_change.format(self.say.signed(record.sticks)) if record.sticks else "",
            self.round(record.round) if record.round else "",
            "" if record.honba is None else t.honba_count.format(record.honba),
            "" if record.buster in (None, NOBODY) else t.tobi_to.format(self.name(record.buster or 0)),
        )
        return str(t.between_players.join(filter(None, parts)))
