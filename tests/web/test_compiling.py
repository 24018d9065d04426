"""The shortcuts in web/compiling.py reach into Jinja, so they are held to what Jinja itself renders."""

import pytest
from jinja2 import Environment

from app.web import rendering
from tests.browser.test_everyone import PAGES


def stock(ours):
    environment = Environment(
        loader=ours.loader, autoescape=True, undefined=ours.undefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals, environment.filters = ours.globals, ours.filters
    return environment


@pytest.mark.parametrize("language", ["ja", "en"])
def test_stock_jinja_renders_the_same_pages(client, monkeypatch, language):
    # The house rule keeps every remembered fragment out of it.
    addresses = [f"/mahjong/{each}&kazoe=1&lang={language}" for some in PAGES.values() for each in some]
    ours = [client.get(address).text for address in addresses]
    environment = stock(rendering.ENVIRONMENTS[language])
    monkeypatch.setattr(rendering.ENVIRONMENTS, "_made", lambda _: environment)
    for address, html in zip(addresses, ours, strict=True):
        assert client.get(address).text == html, address
