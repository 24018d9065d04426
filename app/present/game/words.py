"""Players, rounds and records as the table speaks of them."""

from collections.abc import Iterable
from typing import NamedTuple

from app.forms.names import MAX_NAME, isolated
from app.game.calls import HanFu
from app.game.play import Payout, Step
from app.game.record import Outcome, Record, Round, State
from app.game.sheet import name_key
from app.present.wording import Wording
from app.scoring.payment import Payment
from app.scoring.value import Value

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
    def __init__(self, say: Wording, given_names: tuple[str, ...]) -> None:
        self.say, self.t = say, say.t.game
        self.names = display_names(given_names, say)

    def name(self, player: int) -> str:
        """For use within a sentence."""
        return isolated(self.names[player])

    def players(self, players: Iterable[int]) -> str:
        return str(self.say.t.say.dot.join(map(self.name, players)))

    def round(self, round_: Round) -> str:
        return str(self.t.round.format(self.say.t.wind[round_.wind], round_.number))

    def when(self, state: State) -> str:
        """東3局 2本場"""
        return self.round(state.round) + (self.say.t.say.with_honba.format(state.honba) if state.honba else "")

    def counters(self, state: State) -> str:
        return str(self.t.counters.format(state.honba, state.sticks))

    def figures(self, by_player: Iterable[tuple[int, str]]) -> str:
        return str(self.t.between_players.join(f"{self.name(player)}\u00a0{text}" for player, text in by_player))

    def changes(self, by_player: Iterable[tuple[int, int]]) -> str:
        """田中 −4,500 ／ 佐藤 +5,500"""
        return self.figures((player, self.say.signed(change)) for player, change in by_player if change)

    def limit(self, value: Value) -> str:
        if not value.limit:
            return ""
        return str(self.say.t.yakuman[value.yakuman] if value.yakuman else self.say.t.limit[value.limit])

    def call(self, value: Value, payment: Payment) -> str:
        """The way it is called: a limit by its name, and the rest by their points."""
        return self.limit(value) or self.say.call(payment, honba=False)

    def told(self, step: Step) -> list[Told]:
        """A line for each thing that the record says."""
        record, t = step.record, self.t
        match record.outcome:
            case Outcome.RON | Outcome.TSUMO:
                return [line for payout in step.payouts for line in self._win(payout, record.loser)]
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

    def _win(self, payout: Payout, discarder: int | None) -> list[Told]:
        winner, t = payout.winner, self.t
        name = self.name(winner.player)
        what = t.tsumo_by.format(name) if discarder is None else t.ron_by.format(name, self.name(discarder))
        was_counted = isinstance(winner.call, HanFu)
        size = self.limit(payout.value) or (self.say.size(payout.value) if was_counted else "")
        lines = [Told(what, f"{size} {self.say.call(payout.payment, honba=False)}".strip())]
        return lines if winner.liable is None else [*lines, Told(t.liable_is.format(self.name(winner.liable)))]

    def _draw(self, record: Record) -> list[Told]:
        t = self.t
        if record.nagashi:
            return [Told(t.nagashi, self.players(record.nagashi))]
        lines = [Told(t.kind.draw, self.who_is_tenpai(record))]
        if record.noten_riichi:
            lines.append(Told(t.noten_riichi, self.players(record.noten_riichi)))
        return lines

    def who_is_tenpai(self, record: Record) -> str:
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
        )
        return str(t.between_players.join(filter(None, parts)))
