"""The roster's screen: names are added, changed, taken off, and merged where two are one person."""

from typing import Any, NamedTuple

from app.forms.fields import QueryField, QueryForm
from app.forms.names import read_name
from app.forms.sheet import read_player, spell_player
from app.pages.sheet.screens.base import Screen, numbered
from app.pages.sheet.undo import Change, Note
from app.scoring.refusal import Refusal, invalid
from app.sheet.model import MOST_PLAYERS, Sheet, check_sheet

_SPARE_NAME_BOXES = 2
_STAND_INS = "ABCD"


class NamesForm(QueryForm):
    """`name1` and so on. An empty box leaves its player's name as it is."""

    def names(self, sheet: Sheet) -> tuple[str, ...]:
        typed = [field.data for field in self]
        renamed = [new or old for new, old in zip(typed, sheet.names, strict=False)]
        return (*renamed, *filter(None, typed[len(renamed) :]))


for _number in range(1, MOST_PLAYERS + 1):
    setattr(NamesForm, f"name{_number}", QueryField[str](read_name, default=""))


class JoinForm(QueryForm):
    join = QueryField[int | None](read_player, spell=spell_player)
    into = QueryField[int | None](read_player, spell=spell_player)


class NameBox(NamedTuple):
    field: QueryField[str]
    name: str  # as it stands
    text: str
    can_leave: bool


class Players(Screen):
    name = "players"

    def read(self) -> None:
        self.forms = self.form, self.joining = NamesForm(self.visit.args), JoinForm(self.visit.args)
        seats = self.visit.rules.players
        self.renamed = self.sheet._replace(names=self.form.names(self.sheet) or tuple(_STAND_INS[:seats]))
        try:
            check_sheet(self.renamed)
            if len(self.renamed.names) < seats:
                raise invalid("players_needed", count=seats)
        except Refusal as refusal:
            self.problem = refusal

    def act(self, verb: str, argument: str) -> str | None:
        opened, count = self.opened, len(self.sheet.names)
        match verb:
            case "join":
                player, heir = self.joining.join.data, self.joining.into.data
                if player is None or heir is None or player == heir or max(player, heir) >= count:
                    raise invalid("two_players_needed")
                return opened.changed_to(self.sheet.without_player(player, heir), Note(Change.JOINED))
            case "save" | "drop" if self.problem:
                return self.again()
            case "save":
                return opened.changed_to(self.renamed, private=self.held)
            case "drop" if (player := numbered(argument, count)) is not None:
                return opened.changed_to(self.renamed.without_player(player), private=(("show", self.name),))
        return None

    def context(self) -> dict[str, Any]:
        sheet, fields, recorded = self.sheet, list(self.form), self.sheet.recorded
        last_typed = max((number for number, field in enumerate(fields, 1) if field.given), default=0)
        count = max(last_typed, len(sheet.names), self.visit.rules.players - 1) + _SPARE_NAME_BOXES
        names = [*sheet.names, *[""] * MOST_PLAYERS]
        # A filled box sends its name a second time, which a full roster's address has no room for.
        is_filled = len(sheet.names) <= MOST_PLAYERS // 2
        boxes = [
            NameBox(
                field=field,
                name=names[player],
                text=field.text or (names[player] if is_filled else ""),
                can_leave=bool(names[player]) and player not in recorded,
            )
            for player, field in enumerate(fields[:count])
        ]
        return {"boxes": boxes, "joining": self.joining if len(recorded) > self.visit.rules.players else None}
