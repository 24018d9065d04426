"""The photo page. It carries the hand page's keys, a waiting game among them, and goes back there."""

import re
from typing import Any

from flask import g
from werkzeug import Response

from app.forms.query import Query
from app.forms.rules import RULE_OF
from app.web.replies import render
from app.web.state import State
from app.web.visit import Visit

_SITE_KEYS = {*RULE_OF, "rule", "lang", "part", "do", "example", "own"}
_HAND_PAGE_KEY = re.compile(r"(?!part\d|lie\d|won$)[a-z0-9_.-]{1,30}")
_REPLACED = ("hand", "win", "edit")


def hand_page_keys(visit: Visit) -> Query:
    pairs = visit.args.items(multi=True)
    return tuple((key, text) for key, text in pairs if key not in _SITE_KEYS and _HAND_PAGE_KEY.fullmatch(key))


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
