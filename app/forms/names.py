"""Players' names, as the scoreboard and the score sheet take them."""

import re
import unicodedata
from functools import lru_cache

from app.notation.text import LONGEST_NORMALISED
from app.scoring.refusal import invalid

MAX_NAME = 20

# Marks that set the direction of what follows, and spaces that cannot be seen. Emoji need the joiner, so it stays.
_UNSEEN = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def read_name(text: str, longest: int = MAX_NAME) -> str:
    name = " ".join(_UNSEEN.sub("", text).split())
    name = unicodedata.normalize("NFC", name[:LONGEST_NORMALISED])
    if len(name) > longest:
        raise invalid("too_long", limit=longest)
    if not name.isprintable() and any(unicodedata.category(char) == "Cc" for char in name):
        raise invalid("control_character")
    return name


@lru_cache(maxsize=256)  # a page names each player many times
def isolated(name: str) -> str:
    """For plain text, where there is no <bdi>: a right-to-left name must not reorder the figures around it."""
    is_right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name
