"""The application as a service worker runs it, under Pyodide. Nothing on the server imports this."""

import gc
import sys
from collections.abc import Iterator
from io import BytesIO
from typing import Protocol
from urllib.parse import unquote, urlsplit

from flask import Response
from werkzeug.test import run_wsgi_app

from app.factory import create_app
from app.forms.site import SiteForm
from app.present.language import browser_language
from app.web.rendering import ENVIRONMENTS
from app.web.visit import request_args

# One request for each kind of work, so that the first real one finds the caches filled and the code specialised.
_REHEARSALS = (
    "?fu=40&han=3",
    "hand?hand=234m567p22s678s34p&win=2p&riichi=1",
    "hand?hand=1378m2459p3468s15z",
    "game",
    "sheet",
    "table",
    "practice?kind=hand",
)

_app = create_app()
_languages: set[str] = set()  # those that this copy has


class JsBytes(Protocol):
    def to_bytes(self) -> bytes: ...


@_app.before_request
def _leave_other_languages_to_the_server() -> Response | None:
    site = SiteForm(request_args())
    return None if (site.lang.data or browser_language()) in _languages else Response(status=503)


def warm_up(languages: list[str]) -> Iterator[None]:
    """All the work that can be done before the memory is stored, in steps between which the worker can answer.

    The files of the templates and the text are not stored with it.
    """
    _languages.update(languages)
    for language in languages:
        environment = ENVIRONMENTS[language]
        for name in environment.list_templates():
            environment.get_template(name)
            yield
        for address in _REHEARSALS:
            answer("GET", f"https://localhost/mahjong/{address}", "", language, "")
            yield
    gc.collect()
    gc.freeze()  # later collections, which would come in the middle of a tap, skip all that is loaded now


def answer(
    method: str, url: str, root: str, languages: str, content_type: str, body: JsBytes | None = None
) -> tuple[int, list[tuple[str, str]], bytes]:
    """The status, headers and body of the reply. `root` is the path under which the site is mounted."""
    address = urlsplit(url)
    content = b"" if body is None else body.to_bytes()
    environ = {
        "REQUEST_METHOD": method,
        "SCRIPT_NAME": unquote(root, "latin-1"),
        "PATH_INFO": unquote(address.path.removeprefix(root), "latin-1"),
        "QUERY_STRING": address.query,
        "HTTP_HOST": address.netloc,
        "HTTP_ACCEPT_LANGUAGE": languages,
        "CONTENT_TYPE": content_type,
        "CONTENT_LENGTH": str(len(content)),
        "wsgi.url_scheme": address.scheme,
        "wsgi.input": BytesIO(content),
        "wsgi.errors": sys.stderr,
    }
    chunks, status, headers = run_wsgi_app(_app, environ, buffered=True)
    return int(status[:3]), headers.to_wsgi_list(), b"".join(chunks)
