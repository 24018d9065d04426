"""The house-rules page. It carries the state of the page that led to it, and goes back there."""

from flask import Blueprint
from werkzeug import Response

from app.forms.rules import HouseRulesForm, with_typed_values
from app.forms.site import SettingsForm
from app.pages.rules import PAGE
from app.pages.rules.screen import mahjong_soul_switched, settings
from app.scoring.presets import FAMILIES
from app.web.page import PAGES
from app.web.replies import go, render
from app.web.state import State
from app.web.visit import read_visit, request_args

blueprint = Blueprint("rules", __name__)


@blueprint.get(PAGE.path)
def page() -> Response:
    visit = read_visit(PAGE, with_typed_values(request_args()))
    form = SettingsForm(visit.args)
    origin = form.origin.data if form.origin.data in PAGES else None
    state = visit.carried_keys() if origin else ()
    links = visit.links._replace(own=None)
    back = links.to(origin or "score", state)
    if visit.action and not visit.problems_in(form):
        return go(visit, back)
    private = (("for", origin), *state) if origin else ()
    house_rules = visit.house_rules or HouseRulesForm()
    scope = PAGES[origin or PAGE.id].scope
    has_mahjong_soul, local = mahjong_soul_switched(visit.rules)
    others = tuple(pair for pair in links.house_rules if pair[0] != "local")
    switched = links._replace(house_rules=others if local == "0" else (*others, ("local", local)))
    return render(
        visit,
        "rules/page.html",
        forms=[form],
        state=State(private=private),
        carried=(*private, *links.keeping(()).carried),
        back=back,
        is_unofficial=visit.site.rule.data in FAMILIES["private"],
        is_return=bool(origin),
        reset=links.keeping(()).to("rules", private),
        mahjong_soul=(has_mahjong_soul, switched.to("rules", private)),
        settings=settings(house_rules, visit.rules, scope, visit.say, for_sheet=origin == "sheet"),
    )
