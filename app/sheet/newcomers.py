"""Pasted names that are not on the roster, and the players whom they resemble."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from app.scoring.refusal import invalid
from app.sheet.model import MOST_PLAYERS, name_key

MOST_NEWCOMERS = MOST_PLAYERS * 4  # a name may have several spellings

_KATAKANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_OLD_FORMS = str.maketrans(
    "邊邉齋齊斉髙﨑嵜澤濱濵廣國嶋櫻眞惠藏德瀨龍冨", "辺辺斎斎斎高崎崎沢浜浜広国島桜真恵蔵徳瀬竜富"
)
_DECORATION = re.compile(
    r"^(?:起家|親|[東南西北][家 ]|#?\d{1,2}[.)位着]|[①-④]|[【\[(（].{1,3}[】\])）])|\W(?<![(（ ])"
    r"|(?: ?[(（].*[)）]| (?:起家|親|[東南西北]家?)|さん|くん|君|ちゃん|様|プロ)$"
)


class Newcomer(NamedTuple):
    name: str
    key: str
    resembles: str | None
    taken_for: str | None  # None for a new player


def plain_key(name: str) -> str:
    """Equal for one name with and without a dealer's mark, a medal or an honorific, and in either form of its kanji."""
    return name_key(_DECORATION.sub("", name) or name).translate(_OLD_FORMS).translate(_KATAKANA)


def is_decorated(name: str) -> bool:
    return any(found not in " .-'’・" for found in _DECORATION.findall(name))


def newcomers_among(pasted: Sequence[str], roster: Sequence[str], chosen: Mapping[str, str]) -> list[Newcomer]:
    """Unless `chosen` says otherwise, a name is taken for the one player who has its `plain_key`."""
    known = set(map(name_key, roster))
    spellings = {name_key(name): name for name in reversed(dict.fromkeys(pasted))}
    order = [key for key in dict.fromkeys(map(name_key, dict.fromkeys(pasted))) if key not in known]
    if len(order) > MOST_NEWCOMERS:
        raise invalid("too_many_players", most=MOST_PLAYERS)
    players = {name: plain_key(name) for name in roster}
    found = {}
    for key in sorted(order, key=len):  # so that Ann is a player before 🥇Ann is looked at
        name = spellings[key]
        plain = plain_key(name)
        same = [player for player, other in players.items() if other == plain]
        taken_for = chosen.get(key, same[0] if len(same) == 1 else "")
        resembles = same[0] if same else _nearest(plain, {players[each]: each for each in roster})
        found[key] = Newcomer(name, key, resembles, taken_for=taken_for if taken_for in players else None)
        if taken_for not in players:
            players[name] = plain
    return [found[key] for key in order]


def _nearest(plain: str, by_plain_key: Mapping[str, str]) -> str | None:
    within = [other for other in by_plain_key if len(other) > 1 and (other in plain or plain in other)]
    close = within or get_close_matches(plain, by_plain_key, n=1, cutoff=0.5)
    return by_plain_key[close[0]] if close else None
