"""A view's last step: a page, JSON, or the state that an action leads to."""

import json
from collections.abc import Iterable
from typing import Any
from urllib.parse import urlsplit

from flask import current_app, redirect, request
from werkzeug import Response

from app.forms.fields import QueryForm
from app.forms.query import encode
from app.web.frame import Frame, frame_of
from app.web.inline import encoded
from app.web.rendering import ENVIRONMENTS
from app.web.state import State
from app.web.visit import Visit

_STATELESS = State()
_JSON = json.JSONEncoder(ensure_ascii=False, check_circular=False)


def render(
    visit: Visit,
    template: str,
    *,
    forms: Iterable[QueryForm] = (),
    state: State = _STATELESS,
    card: str | None = None,
    **context: Any,
) -> Response:
    """`card` names the route of the page's picture. The errors of `forms` make it a 400."""
    frame = frame_of(visit, tuple(forms), state, card)
    return page_reply(visit, template, frame, context, status=400 if frame.errors else 200)


def page_reply(visit: Visit, template: str, frame: Frame, context: dict[str, Any], *, status: int = 200) -> Response:
    page = ENVIRONMENTS[visit.language].get_template(template)
    html = page.render(visit=visit, rules=visit.rules, links=visit.links, frame=frame, **context)
    return Response(encoded(html), status, content_type="text/html; charset=utf-8")


def go(visit: Visit, address: str) -> Response:
    """After an action. A live update of the same page gets the new state at once, which saves a round trip."""
    if not visit.is_live:
        return redirect(address, 303)
    target = urlsplit(address)
    if target.path != visit.links.path(visit.page.id):
        return Response(ENVIRONMENTS[visit.language].get_template("layout/leave.html").render(address=address))
    environ = request.environ | {"QUERY_STRING": f"{target.query}&{encode(visit.site.part.pairs())}"}
    with current_app.request_context(environ):
        return current_app.make_response(current_app.dispatch_request())


def json_reply(body: dict[str, Any], status: int = 200) -> Response:
    return Response(_JSON.encode(body), status, content_type="application/json")


def json_error(code: str, field: str, message: str, status: int = 400) -> Response:
    return json_reply({"error": {"code": code, "field": field, "message": message}}, status)
