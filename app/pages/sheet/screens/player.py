"""One player's page: places, best and worst, their course, and their record against each opponent."""

from typing import Any, NamedTuple

from app.forms.fields import InRange, NumberField, QueryForm
from app.forms.query import Query
from app.pages.sheet.opened import Opened
from app.pages.sheet.screens.base import Screen
from app.pages.sheet.screens.tables import shown_rounds
from app.pages.sheet.standings import shown_adjustments, shown_chart
from app.pages.sheet.words import slot_in_words, told_apart
from app.present.wording import thousands
from app.scoring.refusal import invalid
from app.sheet.career import career
from app.sheet.model import MOST_PLAYERS
from app.sheet.tally import Game, tally


class PlayerForm(QueryForm):
    player = NumberField(default=1, validators=[InRange(1, MOST_PLAYERS)])


class Played(NamedTuple):
    when: str
    place: int
    score: str  # empty where only the result is known
    result: str


class Player(Screen):
    name = "player"
    has_view = True

    def read(self) -> None:
        form = PlayerForm(self.visit.args)
        if form.player.data > len(self.sheet.names):
            form.player.data = 1
            form.refuse(invalid("no_such_player", "player"))
        self.forms, self.player = (form,), form.player.data - 1

    @classmethod
    def opening(cls, opened: Opened, argument: str) -> Query:
        return (("player", argument),)

    def context(self) -> dict[str, Any]:
        sheet, say, names = self.sheet, self.visit.say, told_apart(self.sheet.names)
        counted = tally(sheet, self.visit.rules, self.opened.period)
        found, total = career(counted, self.player), counted.totals[self.player]
        to_come = [each for each in shown_rounds(sheet, self.visit) if each.out]
        return {
            "player": self.player,
            "per_game": thousands(float(total.average)),
            "shares": [(count, round(100 * count / (total.games or 1))) for count in total.places],
            "best": self._played(found.best) if found.best else None,
            "worst": self._played(found.worst) if found.worst else None,
            "course": shown_chart([(points,) for points in found.course]) if found.games else None,
            "games": [self._played(game) for game in reversed(found.games)],
            "rivalries": [(names[each.opponent], each, thousands(each.lead)) for each in found.rivalries],
            "given": shown_adjustments(total.adjusted, sheet, say),
            "places": [(each.number, each.place_of(self.player + 1)) for each in to_come],
        }

    def _played(self, game: Game) -> Played:
        say, result, slot = self.visit.say, game.results[self.player], game.row.slot
        number = "" if slot.round else say.t.sheet.game.format(game.number)
        return Played(
            when=say.t.sheet.then.join(filter(None, (slot_in_words(slot, say), number))),
            place=result.place,
            score="" if game.row.after_uma else say.number(result.score),
            result=thousands(result.total),
        )
