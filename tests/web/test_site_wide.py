import re
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest

from tests.helpers import PATHS, Page

JAPANESE = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


@pytest.mark.parametrize(("language", "rule"), [("ja", "mleague"), ("en", "tenhou3")])
def test_every_internal_link_opens_in_the_same_language(client, language, rule):
    """From each page, and from a result of each kind."""
    starts = [f"{path}?" for path in PATHS.values() if "." not in path and "/api/" not in path] + [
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
        menu = re.compile("日本語|简体中文")
        assert [url for url, page in pages.items() if page and JAPANESE.search(menu.sub("", page.text))] == []
