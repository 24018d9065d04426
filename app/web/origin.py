"""Where a request was addressed. Werkzeug's own `host` is empty for a name with an underscore, such as home_nas."""

import re
from wsgiref.types import WSGIEnvironment

_HOST = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?")
_USUAL_PORT = {"http": "80", "https": "443"}


def host_and_port(environ: WSGIEnvironment) -> tuple[str, str | None] | None:
    """None where the Host header is not an address, so that no link may be built from it."""
    given = environ.get("HTTP_HOST")
    if not given:  # HTTP/1.0, as some health checks speak
        name = environ["SERVER_NAME"]
        return f"[{name}]" if ":" in name else name, environ["SERVER_PORT"]
    match = _HOST.fullmatch(given.lower())
    return (match[1], match[2]) if match else None


def origin(environ: WSGIEnvironment) -> str:
    """https://example.org, or http://home_nas:8000"""
    scheme = environ["wsgi.url_scheme"]
    host, port = host_and_port(environ) or ("localhost", None)
    return f"{scheme}://{host}" if port in (None, _USUAL_PORT.get(scheme)) else f"{scheme}://{host}:{port}"
