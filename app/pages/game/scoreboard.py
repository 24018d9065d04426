"""The scoreboard's query, bound and played through. Its page, its JSON and its QR code all start here."""

from dataclasses import dataclass
from functools import cached_property

from app.forms.fields import QueryForm
from app.forms.query import Query
from app.game.board import Game
from app.game.course import Course
from app.notation.stamp import Stamp
from app.pages.game import PAGE
from app.pages.game.entry_forms import migrated
from app.pages.game.forms import (
    GameForm,
    PositionForm,
    Setup,
    ViewForm,
    Viewing,
    game_query,
    removals_query,
    viewing_query,
)
from app.scoring.refusal import Refusal
from app.web.identity import StampForm, new_stamp, stamp_for
from app.web.page import Page
from app.web.state import State
from app.web.visit import Visit, read_visit, request_args


@dataclass(frozen=True, kw_only=True)
class Scoreboard:
    visit: Visit
    form: GameForm
    position: PositionForm
    view: ViewForm
    identity: StampForm
    game: Game
    viewing: Viewing
    course: Course

    @property
    def forms(self) -> tuple[QueryForm, ...]:
        return self.form, self.position, self.view, self.identity

    @property
    def problems(self) -> list[Refusal]:
        return self.visit.problems_in(*self.forms)

    @property
    def impossible_record(self) -> Refusal | None:
        """Its message says which record it is."""
        if not (refusal := self.course.refusal):
            return None
        return Refusal(refusal.code, refusal.reason, "h", number=len(self.course.steps) + 1, **refusal.facts)

    @property
    def setup(self) -> Setup:
        """An address that says nothing of a game asks for a new one."""
        game, form = self.game, self.form
        has_begun = form.length.given or form.h.given or game.ended or self.viewing.sheet or self.position.query()
        return self.view.setup.data if has_begun else Setup.NEW

    @cached_property
    def query(self) -> Query:
        return game_query(self.game)

    @cached_property
    def stamp(self) -> Stamp | None:
        """None for a game that cannot be read whole, and for a template: an unstamped address with nothing played."""
        given = self.identity.stamp
        if self.problems:
            return None
        if given is None and (self.game.is_untouched or self.view.starts.data):
            action = self.visit.action
            is_changed = action == "save" if self.setup is Setup.NEW else action or self.view.starts.data
            if not is_changed:
                return None
            given = new_stamp()
        return stamp_for(self.visit, self.query, given)

    @cached_property
    def state(self) -> State:
        return State(shared=self.query, private=self.private, stamp=self.stamp)

    @property
    def as_asked(self) -> Query:
        """For JSON and the QR code, which add no stamp to a query that had none."""
        return self.state.copied if self.identity.stamp else self.query

    @property
    def query_without_riichi(self) -> Query:
        """For a screen that has controls for them."""
        return tuple(pair for pair in self.query if pair[0] != "riichi")

    @property
    def private(self) -> Query:
        return removals_query(self.game) + viewing_query(self.viewing)

    @property
    def turned(self) -> Query:
        """How the board lies, which outlasts this game and its sheet."""
        return viewing_query(self.viewing._replace(sheet=""))

    def address(self, game: Game | None = None, screen: Query = ()) -> str:
        """Of this game or a changed one: its board, or the screen that these keys show."""
        state = self.state
        if game:
            shared, private = game_query(game), removals_query(game) + viewing_query(self.viewing)
            state = State(
                shared=shared, private=private, stamp=self.stamp and stamp_for(self.visit, shared, self.stamp)
            )
        return self.visit.links.to("game", state.showing(*screen).address)


def read_scoreboard(page: Page = PAGE) -> Scoreboard:
    visit = read_visit(page, migrated(request_args()))
    form, position, view = GameForm(visit.args), PositionForm(visit.args), ViewForm(visit.args)
    identity = StampForm(visit.args)
    visit.validate(form, position, view, identity)
    players = visit.rules.players
    game = form.game(position.position(players))
    return Scoreboard(
        visit=visit,
        form=form,
        position=position,
        view=view,
        identity=identity,
        game=game,
        viewing=view.viewing(players),
        course=game.course(visit.rules),
    )
