"""Chromium, through Playwright."""

import time

from playwright.sync_api import Error

from tests.browser.tab import PATIENCE, PHONE, Tab

PLAIN_HOST = "fuhan.test"  # loopback under a name that the browser does not treat as secure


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

    def evaluate(self, script, argument=None):
        return self.page.evaluate(script, argument)

    def new_tab(self, address):
        return ChromiumTab(self.page.context, self.site, self.network).go(address)

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def screenshot(self):
        return self.page.screenshot()

    def _pause(self):
        self.page.wait_for_timeout(30)  # unlike a sleep, this lets events through

    def _load(self, url):
        self.page.goto(url)

    def _reload(self):
        self.page.reload()

    def _touch(self, x, y):
        self.page.touchscreen.tap(x, y)

    def _touch_twice(self, x, y, apart):
        """The touches carry their own times, so a busy machine cannot make two taps of them."""
        session, start = self.page.context.new_cdp_session(self.page), time.time()
        for at in (start, start + apart):
            time.sleep(max(at - time.time(), 0))
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": at})
        session.detach()

    def _keys(self, text):
        self.page.keyboard.type(text)

    def _key(self, key):
        self.page.keyboard.press(key)
