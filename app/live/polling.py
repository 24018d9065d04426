"""Answers "has it changed?" before Flask is entered. Nearly every request for a live link is that, and gets a 304."""

import re
from collections.abc import Iterable
from contextlib import suppress
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from app.live import API, PAGE, keys
from app.live.context import etag
from app.live.store import Store
from app.live.trouble import Trouble

_WATCHED = re.compile(f"(?:{API}/|{PAGE.path})({keys.LINK_ID.pattern})")


def answering_polls(application: WSGIApplication, store: Store) -> WSGIApplication:
    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if tag := _unchanged(environ, store):
            start_response("304 Not Modified", [("Cache-Control", "private, no-cache"), ("ETag", tag)])
            return []
        return application(environ, start_response)

    return answer


def _unchanged(environ: WSGIEnvironment, store: Store) -> str | None:
    known = environ.get("HTTP_IF_NONE_MATCH")
    id = known and environ["REQUEST_METHOD"] in ("GET", "HEAD") and _polled_link(environ)
    if not (known and id):
        return None
    with suppress(Trouble):  # the route will say what is wrong
        if (freshness := store.freshness(id)) and (tag := etag(*freshness, environ)) in known:
            return tag
    return None


def _polled_link(environ: WSGIEnvironment) -> str | None:
    if environ["PATH_INFO"] == API:  # by its keeper
        key = keys.bearer(environ.get("HTTP_AUTHORIZATION", ""))
        return key and keys.link_id(key)
    watched = _WATCHED.fullmatch(environ["PATH_INFO"])
    return watched[1] if watched else None
