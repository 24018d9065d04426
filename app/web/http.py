"""What every request and reply gets: the size limit, revalidation and the security headers."""

from hashlib import sha256
from urllib.parse import urlsplit

from flask import Response, abort, g, request
from werkzeug.datastructures import Headers
from werkzeug.routing import RequestRedirect

from app.present.language import browser_language
from app.web.device_files import is_offered
from app.web.origin import origin
from app.web.release import RELEASE

MAX_QUERY_BYTES = 32_000

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
SECURITY_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_READING = ("GET", "HEAD")
# These may hold players' names, and have no <head> in which to say noindex.
_UNINDEXED_TYPES = ("application/json", "text/csv")


def policy_allowing(*, script: str, style: str) -> str:
    """The content policy of a page that has these inline, given as hashes."""
    return _POLICY.replace("script-src", f"script-src {script}").replace("style-src", f"style-src {style}")


def answer_early() -> Response | None:
    if len(request.query_string) > MAX_QUERY_BYTES:
        abort(414)
    if isinstance(request.routing_exception, RequestRedirect):  # a missing slash; the router would name the host
        address = urlsplit(request.routing_exception.new_url)._replace(scheme="", netloc="")
        return Response(status=308, headers={"Location": address.geturl()})
    if (known := request.environ.get("HTTP_IF_NONE_MATCH")) and request.method in _READING and _etag() in known:
        return Response(status=304)
    return None


def add_headers(response: Response) -> Response:
    """A header that the view has set stands."""
    own = dict(response.headers.items())
    headers = dict(SECURITY_HEADERS)
    if response.status_code == 304:  # the browser would put this policy in place of its page's
        del headers["Content-Security-Policy"]
    elif "content_policy" in g:
        headers["Content-Security-Policy"] = g.content_policy
    if "Cache-Control" not in own:
        headers |= _caching(response)
    if own.get("Content-Type", "").startswith(_UNINDEXED_TYPES):
        headers["X-Robots-Tag"] = "noindex"
    response.headers = Headers([*(headers | own).items()])
    return response


def _caching(response: Response) -> dict[str, str]:
    if response.status_code in (200, 304) and request.method in _READING:
        return {"Cache-Control": "public, no-cache", "ETag": _etag(), "Vary": "Accept-Language"}
    return {"Cache-Control": "no-store"}


def _etag() -> str:
    """All that a reply depends on. The whole address is in it, so only one that has had a 200 can get a 304."""
    environ = request.environ
    address = (origin(environ), environ.get("SCRIPT_NAME"), environ.get("PATH_INFO"))
    facts = (RELEASE, browser_language(), is_offered(), *address)
    return f'W/"{sha256(ascii(facts).encode() + request.query_string).hexdigest()[:20]}"'
