"""What the scoreboard's tests share."""

import re
from urllib.parse import parse_qsl, urlsplit

GAME = "/mahjong/game?rule=tenhou&length=south"


def unstamped(address):
    return re.sub("&(id|rev)=[^&]*", "", address)


def keys(page):
    return dict(parse_qsl(urlsplit(page.here).query))
