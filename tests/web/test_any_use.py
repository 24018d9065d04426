"""A user who works each page's own controls at random, without a browser, and so for many more steps.

WALKS sets how many walks each page gets.
"""

import os
import re
from random import Random
from urllib.parse import urlencode, urlsplit

import pytest

from tests.helpers import Page

MARKUP = "\"'><x-injected>{0}"
WORDS = ["", "1", "250", "-12", "3900", "25000", "A", "B", "東", "123m", "5z", "10-20", "23455m678s pon777z", MARKUP]
TICKED = ("radio", "checkbox")
STARTS = [
    "?fu=auto",
    "?rule=kansai3",
    "hand?hand=234m34567p22678s2p",
    "hand?rule=tenhou3&hand=19m1155p4499s1237z",
    "hand?hand=22z33z.pon555z.pon666z.pon777z&win=3z",
    "game?rule=casual",
    "game?rule=tenhou&length=east&h=ron.d1.w2-3h30f&h=draw.t2&h=draw",
    "game?rule=ema&length=east&h=ron.d1.w2-1y-p3.w3-5h&end=1",
    "sheet?rule=casual&tobi=10&yakitori=10&chip=500&p=A&p=B&p=C&p=D&p=E&g=1_42300.2_28100.3_9600.5_20000",
    "sheet?rule=tenhou3",
    "sheet?p=A&p=B&p=C&p=D&p=E&p=F&p=G&p=H&day=20270110&seats=1.2.3.4_5.6.7.8&seats=1.5.2.6_3.7.4.8",
    "rules?for=game&h=draw",
    "guide/rules?rule=wrc",
    "practice?kind=mixed",
]


def moves(page, rng):
    """The addresses that one tap or one typed word leads to, in groups."""
    action, sent = page.find(id="conditions")[0]["action"], page.sent()

    def sending(name, value, adding=False):
        pairs = [pair for pair in sent if (pair != (name, value) if adding else pair[0] != name)]
        is_unticked = adding and (name, value) in sent
        return f"{action}?{urlencode(pairs if is_unticked else [*pairs, (name, value)])}"

    controls = [each for each in page.elements if "name" in each and not {"disabled", "form"} & each.keys()]
    inputs = [each for each in controls if each["tag"] == "input"]
    links = [each["href"].partition("#")[0] for each in page.find(tag="a") if "href" in each]
    groups = [
        [(each["name"], each["value"], each["type"] == "checkbox") for each in inputs if each.get("type") in TICKED],
        [(each["name"], rng.choice(WORDS)) for each in inputs if "type" not in each],
        [(each["name"], each["value"]) for each in controls if each["tag"] == "button"],
    ]
    addresses = [sending(*rng.choice(group)) for group in groups if group]
    same_page = [link for link in links if urlsplit(link).path == action and len(urlsplit(link).query) > 20]
    return [*addresses, *addresses, *([rng.choice(same_page)] if same_page else ())]


def screen(reply):
    return re.search("<main.*</main>", reply.text, re.DOTALL)[0]


@pytest.mark.parametrize("walk", range(int(os.environ.get("WALKS", 3))))
@pytest.mark.parametrize("start", STARTS)
def test_every_screen_is_what_its_address_gives(client, start, walk):
    rng = Random(f"{start} {walk}")
    page = Page(client.get(f"/mahjong/{start}", follow_redirects=True))
    for _ in range(20):
        address = rng.choice(moves(page, rng) or [f"/mahjong/{start}"])
        reply = client.get(address, follow_redirects=True)
        assert reply.status_code in (200, 400), address
        assert "<x-injected" not in reply.text, address
        page = Page(reply)
        # A drill's verdict and a refused button are events: the address keeps what led up to them.
        if "practice" not in address and not (reply.status_code == 400 and "do=" in address):
            assert screen(client.get(page.here)) == screen(reply), f"{address} gave {page.here}"
