"""A hand's query, bound. The hand page's JSON and pictures, and the drills, start here."""

from app.forms.hand import HandForm
from app.scoring.hand.model import Hand, Situation
from app.web.visit import Visit


def require_hand(visit: Visit, form: HandForm | None = None) -> tuple[Hand, Situation]:
    """For a route without a page: raises the query's first problem. The hand may still be illegal."""
    form = form or HandForm(visit.args)
    entered = form.read(visit.rules.players)
    visit.require(*form.forms)
    return entered
