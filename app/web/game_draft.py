"""The hand being entered on the scoreboard, and the buttons that change the game."""

from app.forms.game import MAX_HANDS, WINNER_PREFIXES, EntryForm, GameForm, WinnerForm, entry_query, log_query
from app.game.play import Step, play, with_riichi
from app.game.record import Outcome, Record, State
from app.scoring.refusal import impossible, invalid
from app.web.handover import way_out
from app.web.links import Query
from app.web.old_visit import Visit

_CALCULATORS = {"count": "score", "tiles": "hand"}


class Draft:
    def __init__(self, visit: Visit, game: GameForm, steps: list[Step], state: State) -> None:
        self.visit, self.game = visit, game
        self.form = form = visit.bind(EntryForm)
        later = [prefix for prefix in WINNER_PREFIXES[1:] if visit.args.get(f"{prefix}player")]
        self.winners = {prefix: visit.bind(WinnerForm, prefix) for prefix in (WINNER_PREFIXES[0], *later)}
        visit.context = form.query() + tuple(pair for each in self.winners.values() for pair in each.query())
        if visit.context == (("outcome", Outcome.RON),):
            visit.context = ()

        self.riichi = tuple({player for player in form.riichi.data if player < visit.rules.players})
        self.replaces = form.edit.data  # the number of the hand being corrected
        if self.replaces > len(steps):
            form.edit.problem, self.replaces = invalid("no_such_hand", "edit"), 0
        self.state = steps[self.replaces - 1].before if self.replaces else state
        self.preview: Step | None = None
        with visit.attempt():
            if not visit.problems:
                self.preview = play(self.state, form.record(list(self.winners.values())), visit.rules)

    def carry_out(self, action: str) -> str | None:
        """The address after a `do`, or None if there was none or it cannot be done yet."""
        if action:
            with self.visit.attempt():
                return self._address_after(action)
        return None

    def _address_after(self, action: str) -> str | None:
        records = list(self.game.h.data)
        verb, _, target = action.partition("-")
        if action == "record":
            return self._record(records)
        if action == "preview":
            return self._address(records, self.visit.context) + "#record"
        if action in ("save", "end", "resume"):
            return self._address(records, ended={"end": True, "resume": False}.get(action))
        if action == "undo" and records:  # the hand goes back into the form, so that nothing is lost
            return self._address(records[:-1], entry_query(records[-1]))
        if action == "delete" and self.replaces:
            del records[self.replaces - 1]
            return self._address(records)
        if verb == "edit" and target in map(str, range(1, len(records) + 1)):
            return self._address(records, (("edit", target), *entry_query(records[int(target) - 1]))) + "#entry"
        if verb in _CALCULATORS and f"{target}-" in WINNER_PREFIXES:
            return self._calculator(_CALCULATORS[verb], f"{target}-")
        raise invalid("bad_action", "do")

    def _record(self, records: list[Record]) -> str | None:
        if not self.preview:
            return None
        if self.replaces:
            records[self.replaces - 1] = self.preview.record
        elif len(records) == MAX_HANDS:
            raise invalid("game_is_full", "do", most=MAX_HANDS)
        else:
            records.append(self.preview.record)
        return self._address(records)

    def _calculator(self, page: str, prefix: str) -> str:
        winner = self.winners[prefix].player.data if prefix in self.winners else None
        if winner is None or winner >= self.visit.rules.players:
            raise impossible("choose_player", f"{prefix}player")
        table = with_riichi(self.state, self.riichi)
        tsumo = self.form.outcome.data == Outcome.TSUMO
        return way_out(self.visit, page, prefix, table, winner, self.form.loser.data, tsumo, winner in self.riichi)

    def _address(self, records: list[Record], draft: Query = (), ended: bool | None = None) -> str:
        settings = self.game.settings(self.visit.rules.players)
        return self.visit.links.to(
            "game", settings + log_query(records, self.game.end.data if ended is None else ended) + draft
        )
