"""Requests that get no ordinary answer."""

from urllib.parse import quote

from flask import Blueprint, current_app, redirect, request
from werkzeug import Response
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import HTTPException, NotFound, SecurityError

from app.pages.site import ERROR
from app.scoring.refusal import Code, Refusal
from app.web.replies import json_error, render
from app.web.visit import Visit, read_visit, request_args

blueprint = Blueprint("errors", __name__)


@blueprint.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> Response:
    """Pages show their own refusals. Every other route raises them, and answers in JSON."""
    return json_error(refusal.code, refusal.field, _plain_visit().say.problem(refusal))


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    if isinstance(error, SecurityError):  # an untrusted Host header, from which no link may be built
        return error.get_response()
    if isinstance(error, NotFound) and (address := _meant_address()):
        return redirect(request.script_root + address, 308)
    visit = read_visit(ERROR, MultiDict()) if error.code == 414 else _plain_visit()
    statuses = visit.say.t.status
    reason = str(error.code) if error.code in statuses else "other"
    if request.path.startswith("/mahjong/api/"):
        response = json_error(Code.INVALID, "", statuses[reason].detail)
    else:
        response = render(visit, "site/error.html", reason=reason)
    response.status_code = error.code or 500
    response.headers.extend(header for header in error.get_headers() if header[0] in ("Allow", "Retry-After"))
    return response


def _plain_visit() -> Visit:
    """Only the rule set and the language are read: the other keys may be the cause."""
    args = request_args()
    return read_visit(ERROR, MultiDict({key: args.getlist(key) for key in ("rule", "lang")}))


def _meant_address() -> str | None:
    """A route's address that came with a slash too many, or with its question mark percent-encoded."""
    path, _, query = request.path.partition("?")
    query = request.query_string.decode(errors="replace") or quote(query, safe="=&%+")
    routes = current_app.url_map.bind("")
    for meant in (path, path.rstrip("/")):
        if meant != request.path and routes.test(meant):
            return f"{quote(meant)}?{query}" if query else quote(meant)
    return None
