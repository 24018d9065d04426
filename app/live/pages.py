"""Rendering a page whose address is a link's, not a query's."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from flask import request
from werkzeug import Response

from app.forms.fields import QueryForm
from app.forms.query import Query, encode
from app.live import PAGE
from app.live.context import chosen_language, plain_visit
from app.live.trouble import Trouble
from app.web.frame import frame_of
from app.web.links import absolute
from app.web.replies import page_reply
from app.web.state import State
from app.web.visit import Visit


def address(path: str, query: Query = (), lang: str | None = None) -> str:
    """In the language that this request chose, unless another is named."""
    lang = lang or chosen_language()
    pairs = (*query, ("lang", lang)) if lang else query
    return f"{path}?{encode(pairs)}" if pairs else path


def render_at(
    path: str, visit: Visit, template: str, *, query: Query = (), forms: Iterable[QueryForm] = (), **context: Any
) -> Response:
    """`visit` has the rules of the game or sheet. They are no part of the address, and cannot be changed here."""
    visit = replace(visit, page=PAGE)
    usual = frame_of(visit, tuple(forms), State(), None)
    here = address(path, query)
    frame = usual._replace(
        here=here if "?" in here else f"{here}?",
        share=absolute(path),
        translations={language: address(path, query, language) for language in usual.translations},
        rules="",
        is_bare=False,
    )
    reply = page_reply(visit, template, frame, context)
    reply.headers["Cache-Control"] = "no-store"
    return reply


def troubled(trouble: Trouble) -> Response:
    path = request.script_root + request.path
    reply = render_at(path, plain_visit(), "live/trouble.html", reason=trouble.reason)
    reply.status_code = trouble.status
    return reply
