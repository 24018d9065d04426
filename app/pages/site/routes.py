"""Routes that belong to no one page: the root, health and static files."""

import mimetypes

from flask import Blueprint, abort, redirect, request
from werkzeug import Response

from app.pages.site import errors, search
from app.web.page import PAGES
from app.web.release import RELEASE, STATIC

blueprint = Blueprint("site", __name__)
blueprint.register_blueprint(errors.blueprint)
blueprint.register_blueprint(search.blueprint)

_TYPES = mimetypes.MimeTypes()  # Python's own table: the system's can be wrong about JavaScript


@blueprint.get("/")
def root() -> Response:
    query = request.query_string.decode(errors="replace")
    return redirect(request.script_root + PAGES["score"].path + (f"?{query}" if query else ""))


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain", headers={"Cache-Control": "no-store"})


@blueprint.get("/mahjong/static/<release>/<path:name>")
def static_file(release: str, name: str) -> Response:
    if name not in STATIC:
        abort(404)
    # A page left open over an upgrade still gets its tiles, but not for keeps.
    keep = "public, max-age=31536000, immutable" if release == RELEASE else "no-store"
    return Response(STATIC[name], mimetype=_TYPES.guess_type(name)[0], headers={"Cache-Control": keep})
