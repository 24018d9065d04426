"""Routes that belong to no one page: the root, health, static files and offline support."""

import json
import mimetypes

from flask import Blueprint, Response, abort, redirect, request
from werkzeug import Response as BaseResponse

from app.web.links import PATHS, static
from app.web.old_visit import Visit
from app.web.release import RELEASE, STATIC

blueprint = Blueprint("site", __name__)

_TYPES = mimetypes.MimeTypes()  # Python's own table: the system's can be wrong about JavaScript


@blueprint.get("/")
def root() -> BaseResponse:
    query = request.query_string.decode(errors="replace")
    return redirect(request.script_root + PATHS["score"] + (f"?{query}" if query else ""))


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


@blueprint.get(PATHS["worker"])
def worker() -> Response:
    """Served from here to have the whole site as its scope. Naming the release makes browsers replace it."""
    files = [static(name) for name in sorted(STATIC) if name.endswith((".css", ".js", ".svg"))]
    settings = f"const RELEASE = {json.dumps(RELEASE)};\nconst FILES = {json.dumps(files)};\n"
    return Response(settings.encode() + STATIC["worker.js"], mimetype="text/javascript")


@blueprint.get(PATHS["manifest"])
def manifest() -> Response:
    visit = Visit("manifest")
    t = visit.say.t
    icons = [
        {
            "src": static(f"img/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    return visit.json(
        {
            "id": "./",
            "name": t.site.name,
            "description": t.site.about,
            "start_url": visit.links.to("score"),
            "scope": "./",
            "display": "standalone",
            "background_color": "#f6f4ee",
            "theme_color": "#14634a",
            "icons": icons,
        }
    )


@blueprint.get(PATHS["offline"])
def offline() -> Response:
    return Visit("offline").render("offline.html")
