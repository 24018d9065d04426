"""Which of the sheet's screens is open."""

from enum import StrEnum

from app.forms.fields import ChoiceField, QueryField, QueryForm, SwitchField, named

MOST_PASTED = 60_000  # characters: the largest sheet as a spreadsheet's rows, or as two links


class Panel(StrEnum):
    SCORES = "scores"
    PLAYERS = "players"
    CHIPS = "chips"
    PASTE = "paste"


class PanelForm(QueryForm):
    show = ChoiceField(named(Panel), default=Panel.SCORES)
    check = SwitchField()  # saving was tried, so whatever prevents it is an error


class PasteForm(QueryForm):
    add = QueryField[str](default="", limit=MOST_PASTED)  # links to other sheets, or a spreadsheet's rows
