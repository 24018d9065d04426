"""The score tables."""

from flask import Blueprint
from werkzeug import Response

from app.forms.score import TableForm
from app.pages.tables import PAGE
from app.present.tables import shown_table
from app.present.wording import capitalised
from app.scoring.payment import Win
from app.scoring.table import score_table
from app.web.replies import render
from app.web.state import State
from app.web.visit import read_visit

blueprint = Blueprint("tables", __name__)

_WINS = [Win(dealer=dealer, tsumo=tsumo) for dealer in (False, True) for tsumo in (False, True)]


@blueprint.get(PAGE.path)
def page() -> Response:
    visit = read_visit(PAGE)
    form = TableForm(visit.args)
    tables = [score_table(win, visit.rules) for win in _WINS]
    in_force = visit.say.rules.summary(visit.rules, visit.changes_on("table"))
    return render(
        visit,
        "tables/page.html",
        forms=[form],
        state=State(shared=form.query()),
        form=form,
        shown=[shown_table(table, visit.say, form.all.data) for table in tables],
        gaps=[gap for gap in visit.say.t.no_hand if any(gap in table.gaps for table in tables)],
        in_force=capitalised(in_force),
    )
