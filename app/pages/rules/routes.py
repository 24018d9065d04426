"""The house-rules page. It carries the state of the page that led to it, and goes back there."""

import re

from flask import Blueprint
from werkzeug import Response

from app.forms.query import Query
from app.forms.rules import RULE_OF, UMA_FOR, HouseRulesForm, with_typed_values
from app.forms.site import SettingsForm
from app.pages.rules import PAGE
from app.pages.rules.screen import mahjong_soul_switched, settings
from app.scoring.presets import FAMILIES
from app.web.page import PAGES
from app.web.replies import go, render
from app.web.state import State
from app.web.visit import Visit, read_visit, request_args

blueprint = Blueprint("rules", __name__)

_OWN_KEYS = {*RULE_OF, "for", "rule", "lang", "part", "do", "example", "own", UMA_FOR}
_PLAIN_KEY = re.compile(r"[a-z0-9_.-]{1,30}")


@blueprint.get(PAGE.path)
def page() -> Response:
    visit = read_visit(PAGE, with_typed_values(request_args()))
    form = SettingsForm(visit.args)
    is_valid = visit.validate(form)
    origin = form.origin.data if form.origin.data in PAGES else None
    state = _state(visit) if origin else ()
    links = visit.links._replace(own=None)
    back = links.to(origin or "score", state)
    if is_valid and visit.action:
        return go(visit, back)
    private = (("for", origin), *state) if origin else ()
    house_rules = visit.house_rules or HouseRulesForm(visit.args)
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


def _state(visit: Visit) -> Query:
    """The other page's keys, which that page reads."""
    pairs = visit.args.items(multi=True)
    return tuple((key, text) for key, text in pairs if key not in _OWN_KEYS and _PLAIN_KEY.fullmatch(key))
