"""What every page carries in its head, so that a link's answer is painted without waiting for another file."""

import re
from base64 import b64encode
from functools import cache
from hashlib import sha256

from flask import g
from markupsafe import Markup
from rcssmin import cssmin

from app.web.http import policy_allowing
from app.web.release import STATIC

_SITE_STYLES = ("site/base.css", "site/bar.css", "site/controls.css", "site/working.css")
_PLACE = Markup("<inlined>")
_COMMENT_OR_INDENT = re.compile(r"^\s*(//.*\n)?", re.MULTILINE)
_EARLY_SCRIPT = _COMMENT_OR_INDENT.sub("", (STATIC["js/site/taps.js"] + STATIC["js/site/early.js"]).decode())


def inlined(page_styles: tuple[str, ...]) -> Markup:
    """Marks their place for `encoded`. The reply's content policy then allows just these, by their hashes."""
    g.inlined, g.content_policy = _head(page_styles)
    return _PLACE


def encoded(html: str) -> bytes:
    """The styles are half of a page, so they go in last, as bytes that are made only once."""
    head = g.pop("inlined", None)  # a live update has none
    return html.encode().replace(_PLACE.encode(), head, 1) if head else html.encode()


@cache
def _head(page_styles: tuple[str, ...]) -> tuple[bytes, str]:
    styles = "".join(cssmin(STATIC[f"css/{name}"].decode()) for name in (*_SITE_STYLES, *page_styles))
    markup = f"<script>{_EARLY_SCRIPT}</script><style>{styles}</style>".encode()
    return markup, policy_allowing(script=_hash_of(_EARLY_SCRIPT), style=_hash_of(styles))


def _hash_of(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
