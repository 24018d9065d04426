"""Keeping a live link in a browser."""

import json
from urllib.request import ProxyHandler, build_opener

LIVE_API = "/mahjong/api/live"


def go_live(tab):
    """Gives the link, and leaves the Share dialog open."""
    tab.tap("#open-sharing").tap("#go-live").wait_for("#live-code svg")
    return tab.value("#live-url")


def close_dialog(tab):
    tab.tap("#sharing h2 button")


def wait_until_marked(tab, mark):
    """The mark on the Share button: current, sending or trouble."""
    tab.until("(mark) => document.documentElement.dataset.liveState === mark", mark, what=f"never marked {mark}")


def link_in(tab, fold, box):
    return tab.tap(f"{fold} summary").wait_for(f"{fold} svg").value(box)


def published(server, link):
    """What the game's or the sheet's own JSON says of the link's present state."""

    def get(path):
        with build_opener(ProxyHandler({})).open(server.url + path) as reply:
            return json.load(reply)

    head = get(f"{LIVE_API}/{link.rpartition('/')[2]}")
    return get(f"/mahjong/api/{head['kind']}?{head['query']}")
