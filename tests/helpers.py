from html.parser import HTMLParser

from app.notation.hand import parse_hand, parse_tiles, with_win
from app.scoring.hand.model import Event, Situation, Wind
from app.scoring.hand.scorer import score_hand
from app.scoring.presets import PRESETS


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
        inputs = self.find(tag="input", name=name)
        (sent,) = [each["value"] for each in inputs if "checked" in each or each.get("type") in (None, "hidden")]
        return sent
