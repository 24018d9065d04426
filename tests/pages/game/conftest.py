from urllib.parse import parse_qsl

import pytest

from tests.helpers import Page, submit


@pytest.fixture
def play(client):
    """Opens an address, and sends its form once for each step, as a browser without JavaScript does."""

    def play_(start, *steps):
        page = start if isinstance(start, Page) else Page(client.get(start, follow_redirects=True))
        for step in steps:
            page = submit(client, page, **dict(parse_qsl(step, keep_blank_values=True)))
        return page

    return play_
