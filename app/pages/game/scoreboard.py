"""The scoreboard's query, bound and played through. Its page, its JSON and its QR code all start here."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from app.forms.fields import QueryForm
from app.forms.query import Args, Query
from app.game.board import Game
from app.game.course import Course
from app.notation.stamp import Stamp
from app.pages.game import PAGE
from app.pages.game.forms import GameForm, Setup, ViewForm, game_query, removals_query
from app.pages.game.position_form import PositionForm
from app.pages.game.words import GameWords
from app.scoring.refusal import Refusal
from app.web.identity import StampForm, new_stamp, stamp_for
from app.web.page import Page
from app.web.sheet_handover import SheetLink, SheetLinkForm
from app.web.state import State
from app.web.visit import Visit, read_visit


@dataclass(frozen=True, kw_only=True)
class Scoreboard:
    visit: Visit
    form: GameForm
    position: PositionForm
    view: ViewForm
    identity: StampForm
    sheet_form: SheetLinkForm
    sheet: SheetLink  # the score sheet that waits for the result
    game: Game
    course: Course

    @property
    def forms(self) -> tuple[QueryForm, ...]:
        return self.identity, self.form, self.position, self.view, self.sheet_form

    @property
    def problems(self) -> list[Refusal]:
        return self.visit.problems_in(*self.forms)

    @property
    def impossible_record(self) -> Refusal | None:
        """Its message says which record it is."""
        if not (refusal := self.course.refusal):
            return None
        return Refusal(refusal.code, refusal.reason, "h", number=self.course.first_unplayed, **refusal.facts)

    def require(self) -> Self:
        """For a route without a page, which only a game that can be played through has. Raises `Refusal`."""
        for refusal in filter(None, (*self.identity.problems, *self.problems, self.impossible_record)):
            raise refusal
        return self

    @cached_property
    def words(self) -> GameWords:
        return GameWords(self.visit.say, self.game.names, self.visit.rules)

    @cached_property
    def setup(self) -> Setup:
        """An address that says nothing of a game asks for a new one."""
        form = self.form
        has_begun = form.length.given or form.h.given or self.game.ended or self.sheet.private or self.position.query()
        return self.view.setup.data if has_begun else Setup.NEW

    @cached_property
    def state(self) -> State:
        shared = self._shared(self.game)
        return self._state_of(self.game, shared, self._stamp(shared))

    @property
    def as_asked(self) -> Query:
        """For JSON and the QR code, which add no stamp to a query that had none."""
        return self.state.copied if self.identity.stamp else self._shared(self.game)

    def state_of(self, game: Game) -> State:
        """Of the same game after a change."""
        return self.state if game == self.game else self._state_of(game, self._shared(game), self.state.stamp)

    def address(self, game: Game | None = None, screen: Query = ()) -> str:
        """Of this game or a changed one: its board, or the screen that these keys show."""
        return self.visit.links.to("game", self.state_of(game or self.game).showing(*screen).address)

    def _shared(self, game: Game) -> Query:
        return game_query(game) + self.sheet.shared

    def _state_of(self, game: Game, shared: Query, stamp: Stamp | None) -> State:
        # A fourth name waits while the rules are for three, in case that was a slip.
        fourth = self.form.p4.pairs() if self.form.p4.text and len(game.names) == 3 else ()
        private = (*fourth, *removals_query(game), *self.view.lasting, *self.sheet.private)
        return State(shared=shared, private=private, stamp=stamp and stamp_for(self.visit, shared, stamp))

    def _stamp(self, shared: Query) -> Stamp | None:
        """None for a game that cannot be read whole, and for a template: an unstamped address with nothing played."""
        if self.problems:
            return None
        if self.identity.stamp:
            return self.identity.stamp
        action, starts = self.visit.action, self.view.starts.data
        if not (self.game.is_untouched or starts):
            return stamp_for(self.visit, shared, None)
        is_changed = action == "save" if self.setup is Setup.NEW else action or starts
        return new_stamp() if is_changed else None


def read_scoreboard(page: Page = PAGE, args: Args | None = None) -> Scoreboard:
    visit = read_visit(page, args)
    form, position, view = GameForm(visit.args), PositionForm(visit.args), ViewForm(visit.args)
    identity, sheet_form = StampForm(visit.args), SheetLinkForm(visit.args)
    game = form.game(position.read(visit.rules.players))
    return Scoreboard(
        visit=visit,
        form=form,
        position=position,
        view=view,
        identity=identity,
        sheet_form=sheet_form,
        sheet=sheet_form.link,
        game=game,
        course=game.course(visit.rules),
    )
