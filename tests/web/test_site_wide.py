import re
from pathlib import Path
from string import Formatter
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest

from app.present.language import ENTRIES
from app.web.links import PATHS
from tests.helpers import Page

JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")
APP = Path(__file__).parents[2] / "app"


@pytest.mark.parametrize(("language", "rule"), [("ja", "mleague"), ("en", "tenhou3")])
def test_every_internal_link_opens_in_the_same_language(client, language, rule):
    """From each page, and from a result of each kind."""
    starts = [f"{path}?" for path in PATHS.values() if "." not in path] + [
        "/mahjong/sheet?p=A&p=B&p=C&p=D&",
        "/mahjong/?fu=auto&set1=ankan19&han=3&agari=tsumo&",
        "/mahjong/hand?hand=12334p40688s111s&win=2p&agari=tsumo&dora=1z&",
        "/mahjong/hand?hand=1112345678999p&",
        "/mahjong/hand?hand=123456p24789s99m&win=3s&",
        "/mahjong/game?h=draw.t1&",
        "/mahjong/game?h=draw.t1&end=1&",
        "/mahjong/practice?kind=hand&hand=123456p24789s99m&win=3s&riichi=1&answer=1000&",
    ]
    pages = {}

    def opened(url):
        if url not in pages:
            reply = client.get(url, follow_redirects=True)
            assert reply.status_code == 200, url
            pages[url] = Page(reply) if reply.mimetype == "text/html" else None
        return pages[url]

    for start in (f"{start}rule={rule}&lang={language}" for start in starts):
        for element in opened(start).elements:
            address = element.get("href") or element.get("src")
            if address and not urlsplit(address).scheme and "hreflang" not in element and address != "/mahjong/game":
                url, fragment = urldefrag(urljoin(start, address))
                if page := opened(url):
                    assert page.find(tag="html", lang=language), (start, address)
                    assert not fragment or page.find(id=fragment), (start, address)
    assert len(pages) > 300
    if language == "en":
        assert [url for url, page in pages.items() if page and JAPANESE.search(page.text.replace("日本語", ""))] == []


def flattened(entries, prefix=""):
    for key, entry in entries.items():
        yield from flattened(entry, f"{prefix}{key}.") if isinstance(entry, dict) else [(prefix + key, entry)]


def facts_in(text):
    """The fields of a format, with the blank ones numbered."""
    fields = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
    return {name or str(position) for position, name in enumerate(fields)}


# English takes the same name in lower case, or leaves out the count of kinds, which only Japanese players say.
OTHER_FACTS = {
    "say.rule_value", "say.switched.0", "say.switched.1", "why_not.heading.missed", "why_not.heading.reduced",
    "slip.missed_dora", "advice.useful_count", "advice.best_cut",
}  # fmt: skip


def test_no_string_is_untranslated():
    for key, (japanese, english) in flattened(ENTRIES):
        assert japanese and english, key
        assert key == "site.other_language" or not JAPANESE.search(english), key
        assert key in OTHER_FACTS or facts_in(japanese) == facts_in(english), key
    same = [key for key, (japanese, english) in flattened(ENTRIES) if japanese == english]
    assert [
        key for key in same if not key.startswith(("rule.", "rule_short.", "game.ron_by", "problem.no_hand_there"))
    ] == []


def test_every_refusal_has_a_message():
    sources = "".join(path.read_text(encoding="utf-8") for path in APP.rglob("*.py"))
    reasons = set(re.findall(r'(?:invalid|impossible)\("(\w+)"|Refusal\(Code\.\w+, "(\w+)"', sources))
    assert len(reasons) > 50
    assert {first or second for first, second in reasons} <= set(ENTRIES["problem"])
