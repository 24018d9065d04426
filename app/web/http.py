"""What every request and reply gets: the size limit, revalidation and the security headers."""

from flask import Response, abort, request

from app.present.language import browser_language
from app.web.release import RELEASE

MAX_QUERY_BYTES = 32_000

_SECURITY = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def _etag() -> str:
    # A reply depends on its URL, the release and the browser's language, and on nothing else.
    return f'W/"{RELEASE}-{browser_language()}"'


def answer_early() -> Response | None:
    if len(request.query_string) > MAX_QUERY_BYTES:
        abort(414)
    if (known := request.environ.get("HTTP_IF_NONE_MATCH")) and _etag() in known:
        return Response(status=304)
    return None


def add_headers(response: Response) -> Response:
    headers = dict(_SECURITY)
    if "Cache-Control" not in response.headers:
        if response.status_code in (200, 304):
            headers |= {"Cache-Control": "public, no-cache", "ETag": _etag(), "Vary": "Accept-Language"}
        else:
            headers["Cache-Control"] = "no-store"
    response.headers.extend(headers)
    return response
