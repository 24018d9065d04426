"""For search engines. Pages that they should leave out say so themselves, so nothing is disallowed here."""

from flask import Blueprint, Response, request

from app.forms.site import LANGUAGES
from app.web.frame import alternates
from app.web.links import INDEXED, PATHS, absolute
from app.web.rendering import ENVIRONMENTS

blueprint = Blueprint("search", __name__)


@blueprint.get("/robots.txt")
def robots() -> Response:
    sitemap = absolute(request.script_root + PATHS["sitemap"])
    return Response(f"User-agent: *\nDisallow:\nSitemap: {sitemap}\n", mimetype="text/plain")


@blueprint.get(PATHS["sitemap"])
def sitemap() -> Response:
    pages = [alternates(request.script_root + PATHS[page]) for page in INDEXED]
    template = ENVIRONMENTS[LANGUAGES[0]].get_template("sitemap.xml")
    return Response(template.render(pages=pages, languages=LANGUAGES), mimetype="application/xml")
