"""Answers "has it changed?" before Flask is entered. Nearly every request for a live link is that, and gets a 304."""

import re
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from app.live import API, PAGE, keys
from app.live.context import etag
from app.live.store import Store
from app.live.trouble import Trouble

_POLLED = re.compile(f"(?:{API}/|{PAGE.path})({keys.LINK_ID.pattern})")


def answering_polls(application: WSGIApplication, store: Store) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if tag := _unchanged(environ, store):
            start_response("304 Not Modified", [("Cache-Control", "private, no-cache"), ("ETag", tag)])
            return []
        return application(environ, start_response)

    return answer


def _unchanged(environ: WSGIEnvironment, store: Store) -> str | None:
    known = environ.get("HTTP_IF_NONE_MATCH")
    polled = known and environ["REQUEST_METHOD"] in ("GET", "HEAD") and _POLLED.fullmatch(environ["PATH_INFO"])
    if not (known and polled):
        return None
    with suppress(Trouble):  # the route will say what is wrong
        if (freshness := store.freshness(polled[1])) and (tag := etag(*freshness, environ)) in known:
            return tag
    return None
