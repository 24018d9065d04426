"""The page that asks for a photo, and the tap that confirms what was read."""

from flask import Blueprint, redirect
from werkzeug import Response

from app.forms.hand import tiles_query
from app.pages.photo import PAGE, READ
from app.pages.photo.forms import ConfirmForm
from app.pages.photo.screen import hand_page_keys, show, situation_keys
from app.web.visit import read_visit

blueprint = Blueprint("photo", __name__)


@blueprint.get(PAGE.path)
def page() -> Response:
    visit = read_visit(PAGE)
    form = ConfirmForm(visit.args)
    if visit.action == "confirm" and not visit.problems_in(form):
        return redirect(visit.links.to("hand", tiles_query(form.hand(visit.rules)) + situation_keys(visit)), 303)
    return show(visit)


@blueprint.get(READ.path)
def reopened() -> Response:
    """The address of a reading, without its photo."""
    visit = read_visit(PAGE)
    return redirect(visit.links.to(PAGE.id, hand_page_keys(visit)), 303)
