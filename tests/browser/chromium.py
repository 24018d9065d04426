"""Chromium, through Playwright."""

import asyncio
import time
from contextlib import suppress

from playwright.async_api import CDPSession
from playwright.sync_api import Error

from tests.browser.tab import PATIENCE, PHONE, Tab

PLAIN_HOST = "fuhan.test"  # loopback under a name that the browser does not treat as secure
_LONGEST_TOUCH = 5


def new_phone(browser, site, faults, **options):
    """A context with nothing stored. Script errors, CSP reports and requests to other sites go into `faults`."""
    phone = {"viewport": {"width": PHONE[0], "height": PHONE[1]}, "locale": "ja", "has_touch": True}
    context = browser.new_context(**{**phone, "service_workers": "block", **options})
    context.set_default_timeout(PATIENCE * 1000)
    own = (site, "blob:", "data:")
    context.on("weberror", lambda fault: faults.append(str(fault.error)))
    context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    return context


class ChromiumTab(Tab):
    engine = "chromium"
    Interrupted = Error

    def __init__(self, context, site, network):
        super().__init__(site, network)
        self.page = context.new_page()
        self._session = context.new_cdp_session(self.page)

    def evaluate(self, script, argument=None):
        return self.page.evaluate(script, argument)

    def new_tab(self, address):
        return ChromiumTab(self.page.context, self.site, self.network).go(address)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def _pause(self):
        self.page.wait_for_timeout(30)  # unlike a sleep, this lets events through

    def _load(self, url):
        self.page.goto(url)

    def _reload(self):
        self.page.reload()

    def _touch(self, x, y):
        self._touch_at(x, y, [time.time()])

    def _touch_twice(self, x, y, apart):
        start = time.time()
        self._touch_at(x, y, [start, start + apart])

    def _touch_at(self, x, y, times):
        """The touches carry their own times, so a busy machine cannot make two taps of a double tap."""
        for at in times:
            time.sleep(max(at - time.time(), 0))
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                self._dispatch({"type": kind, "touchPoints": points, "timestamp": at})

    def _dispatch(self, touch):
        """Chromium never answers for a touch on a page that it is just replacing, and `send` has no time limit."""
        sending = CDPSession(self._session._impl_obj).send("Input.dispatchTouchEvent", touch)
        with suppress(TimeoutError):
            self._session._sync(asyncio.wait_for(sending, _LONGEST_TOUCH))

    def _keys(self, text):
        self.page.keyboard.type(text)

    def _key(self, key):
        self.page.keyboard.press(key)
