from html.parser import HTMLParser
from importlib import import_module
from urllib.parse import urlencode

from app.notation.hand import parse_hand, parse_tiles, with_win
from app.scoring.hand.model import Event, Situation, Wind
from app.scoring.hand.scorer import score_hand
from app.scoring.presets import PRESETS
from app.web.page import PAGES

import_module("app.factory")  # which declares the pages
# A live link's is declared only once a server has been imported, and is no whole address.
PATHS = {page.id: page.path for page in PAGES.values() if page.id != "live"}


def score(text, rules=PRESETS["tenhou"], events="", seat="S", dora="", ura="", **situation):
    situation = Situation(
        seat=Wind[seat],
        events=frozenset(map(Event, events.split())),
        dora=parse_tiles(dora),
        ura=parse_tiles(ura),
        **situation,
    )
    return score_hand(with_win(parse_hand(text)), situation, rules)


class Page(HTMLParser):
    """A reply's elements and its visible text."""

    def __init__(self, reply):
        super().__init__()
        self.elements, self.texts = [], []
        self.feed(reply.text)
        self.text = " ".join(" ".join(self.texts).split())

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.texts.append(data)

    def find(self, **wanted):
        return [element for element in self.elements if wanted.items() <= element.items()]

    def value(self, name):
        """What the form would send for this key."""
        (sent,) = [value for key, value in self.sent() if key == name]
        return sent

    def sent(self):
        """All that the form would send."""
        pairs, select = [], None
        for each in self.elements:
            is_unticked = each.get("type") in ("radio", "checkbox") and "checked" not in each
            if each["tag"] == "select":
                select = each.get("name")
            elif each["tag"] == "option" and "selected" in each and select:
                pairs.append((select, each["value"]))
            elif each["tag"] == "input" and "name" in each and not is_unticked:
                pairs.append((each["name"], each["value"]))
        return pairs

    def href(self, id):
        (link,) = self.find(tag="a", id=id)
        return link["href"]

    @property
    def here(self):
        """The address that the page script shows."""
        return self.find(id="conditions")[0]["data-here"]


def submit(client, page, **changes):
    """Send a page's form as a browser without JavaScript does, with some controls changed."""
    pairs = [pair for pair in page.sent() if pair[0] not in changes] + list(changes.items())
    action = page.find(id="conditions")[0]["action"]
    return Page(client.get(f"{action}?{urlencode(pairs)}", follow_redirects=True))
