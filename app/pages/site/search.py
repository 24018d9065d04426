"""For search engines. Pages that they should leave out say so themselves, so nothing is disallowed here."""

from flask import Blueprint, Response, request

from app.forms.site import DEFAULT_LANGUAGE, LANGUAGES
from app.pages.site import SITEMAP
from app.web.frame import alternates
from app.web.links import absolute
from app.web.page import PAGES
from app.web.rendering import ENVIRONMENTS

blueprint = Blueprint("search", __name__)


@blueprint.get("/robots.txt")
def robots() -> Response:
    sitemap = absolute(request.script_root + SITEMAP.path)
    return Response(f"User-agent: *\nDisallow:\nSitemap: {sitemap}\n", mimetype="text/plain")


@blueprint.get(SITEMAP.path)
def sitemap() -> Response:
    pages = [alternates(request.script_root + page.path) for page in PAGES.values() if page.is_indexed]
    template = ENVIRONMENTS[DEFAULT_LANGUAGE].get_template("site/sitemap.xml")
    return Response(template.render(pages=pages, languages=LANGUAGES), mimetype="application/xml")
