"""A drill's menu and buttons."""

from typing import NamedTuple

from app.drill.deal import Focus
from app.drill.questions import FOCUSES, Ask
from app.drill.runs import RUN_LENGTH
from app.forms.query import Query
from app.pages.practice.forms import MIXED, DrillForm
from app.present import value_choices
from app.present.value_choices import HanChoices, Option
from app.present.wording import Wording
from app.scoring.hand.model import Hand
from app.scoring.rules import Rules
from app.scoring.table import TABLE_FU
from app.scoring.tiles import in_order
from app.scoring.value import Size

FU_PICKS = [Option(value=str(fu), label=str(fu)) for fu in TABLE_FU]


class MenuItem(NamedTuple):
    name: str
    query: Query
    is_current: bool


class Menu(NamedTuple):
    kind: str
    focus: Focus
    settings: Query
    new_run: Query
    kinds: list[MenuItem]
    focuses: list[MenuItem]


class Run(NamedTuple):
    id: int
    place: int  # of this question, from 0
    length: int = RUN_LENGTH

    @property
    def number(self) -> int:
        return self.place + 1


def run(drill: DrillForm) -> Run | None:
    return Run(id=drill.run.data, place=len(drill.done.data)) if drill.run.data else None


def menu(drill: DrillForm, rules: Rules) -> Menu:
    kind, focus = drill.kind.data, drill.focus.data

    def focuses(kind: str) -> tuple[Focus, ...]:
        return tuple(Focus) if kind == MIXED else FOCUSES[Ask(kind)]

    def query(kind: str, focus: Focus) -> Query:
        return ("kind", kind), ("focus", focus if focus in focuses(kind) else Focus.EVERYDAY)

    kinds = [each for each in drill.kind.choices if rules.counts_fu or each != Ask.FU or each == kind]
    return Menu(
        kind=kind,
        focus=focus,
        settings=drill.settings(),
        new_run=(*drill.settings(), ("run", 1)),
        kinds=[MenuItem(name=each, query=query(each, focus), is_current=each == kind) for each in kinds],
        focuses=[MenuItem(name=each, query=query(kind, each), is_current=each is focus) for each in focuses(kind)],
    )


def han_choices(chosen: Size | None, rules: Rules, say: Wording) -> HanChoices:
    """The calculator's buttons, but the limits go by their han: which limit that makes is part of the question."""
    choices = value_choices.han_choices(chosen, rules, say)
    limits = [each._replace(label=each.small or each.label, small="") for each in choices.limits]
    return choices._replace(limits=limits)


def sorted_in(hand: Hand) -> Hand:
    """With the tile just drawn among the others, since it has won nothing."""
    return Hand(concealed=in_order(hand.unmelded), melds=hand.melds)
