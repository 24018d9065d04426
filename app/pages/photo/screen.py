"""The photo page. It carries the hand page's keys, a waiting game among them, and goes back there."""

import re
from typing import Any

from flask import g
from werkzeug import Response

from app.forms.query import Query
from app.web.replies import render
from app.web.state import State
from app.web.visit import Visit

_OWN_KEY = re.compile(r"part\d|lie\d|won$")
_REPLACED = ("hand", "win", "edit")


def hand_page_keys(visit: Visit) -> Query:
    return tuple(pair for pair in visit.carried_keys() if not _OWN_KEY.match(pair[0]))


def situation_keys(visit: Visit) -> Query:
    return tuple(pair for pair in hand_page_keys(visit) if pair[0] not in _REPLACED)


def show(visit: Visit, *, result: Any = None, problem: str = "") -> Response:
    """`result` is what the server made of a photo, and `problem` why it made nothing of it."""
    keys = hand_page_keys(visit)
    response = render(
        visit,
        "photo/page.html",
        state=State(private=keys),
        back=visit.links.to("hand", keys),
        upload=visit.links.to("photo_read", keys),
        kept=(("rule", visit.links.rule), *situation_keys(visit), *visit.links.carried),
        result=result,
        problem=problem,
    )
    if not visit.is_live:  # the photo is kept nowhere, so it can only be shown from within the page
        g.content_policy = g.content_policy.replace("img-src", "img-src data:")
    return response
