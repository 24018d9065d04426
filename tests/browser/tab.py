"""One way to drive a page in any browser. Selectors are CSS, and mean the first match that is shown."""

import math
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

PHONE = (390, 664)  # what an iPhone shows between Safari's bars
PATIENCE = 15
DOUBLE_TAP_SECONDS, DOUBLE_TAP_PX = 0.37, 26  # a little more than the site takes for one

_FIND = """(selector, words) => [...document.querySelectorAll(selector)].find((each) =>
  each.checkVisibility({ visibilityProperty: true }) && (each.textContent + each.ariaLabel).includes(words))"""
_AIM = Path(__file__).with_name("aim.js").read_text()
# A page that is about to be replaced looks settled, so it is made to say that it is leaving.
_NOTE_LEAVING = """() => {
  window.onbeforeunload = () => { window.isLeaving = true; };
  window.onpageshow = () => { window.isLeaving = false; };
}"""
_BUSY = "main[aria-busy], html[data-storing]"
IS_IDLE = f"!window.isLeaving && document.readyState === 'complete' && !document.querySelector('{_BUSY}')"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def bottom(self):
        return self.y + self.height


class Tab:
    """Every action waits until the page has caught up, unless it is given `wait=False`."""

    engine = ""
    Interrupted = Exception  # what `evaluate` raises when the page goes away under it

    def __init__(self, site, network):
        self.site, self.network = site, network
        self.taps = 0
        self._last_tap = (0, 0, 0)
        self.scrolls = 0  # taps whose target had to be scrolled to

    def go(self, address, *, wait=True):
        """A path under /mahjong/, or a URL, which may have been copied on another device."""
        if "://" in address:
            address = urlsplit(address)._replace(scheme="", netloc="").geturl()
        self._load(self.site + (address if address.startswith("/") else f"/mahjong/{address}"))
        return self._then(wait)

    def reload(self, *, wait=True):
        self._reload()
        return self._then(wait)

    def back(self, *, wait=True):
        return self._traverse(-1, wait)

    def forward(self, *, wait=True):
        return self._traverse(1, wait)

    def _traverse(self, steps, wait):
        self.evaluate(_NOTE_LEAVING)
        moving = "(steps) => { isLeaving = true; onpopstate = () => { isLeaving = false; }; history.go(steps); }"
        self.evaluate(moving, steps)
        return self._then(wait)

    def tap(self, selector, words="", *, wait=True):
        """A real tap on the middle of the first match that has these words, once nothing covers it."""
        aim = self._aim(selector, words)
        self.scrolls += aim["scrolled"]
        return self.tap_at(aim["x"], aim["y"], wait=wait)

    def _aim(self, selector, words):
        self.evaluate(_NOTE_LEAVING)
        script = f"([selector, words]) => ({_AIM})(({_FIND})(selector, words))"
        return self.until(script, [selector, words], what=f"{selector} {words} cannot be tapped")

    def tap_at(self, x, y, *, wait=True):
        """A tap of its own: where the last one was too near for the site to tell, it comes a moment later."""
        last_x, last_y, last_time = self._last_tap
        if math.dist((x, y), (last_x, last_y)) <= DOUBLE_TAP_PX:
            time.sleep(max(last_time + DOUBLE_TAP_SECONDS - time.monotonic(), 0))
        self.taps += 1
        self._touch(round(x), round(y))
        self._last_tap = (x, y, time.monotonic())
        return self._then(wait)

    def double_tap(self, selector, words="", *, apart=0.15):
        aim = self._aim(selector, words)
        time.sleep(DOUBLE_TAP_SECONDS)
        self._touch_twice(round(aim["x"]), round(aim["y"]), apart)
        self._last_tap = (aim["x"], aim["y"], time.monotonic())
        return self.settle()

    def type(self, selector, text, *, wait=True):
        """Replace a box's text, key by key. Reaching the box counts as no tap."""
        self.on(selector, "(box) => { box.focus(); box.select(); }")
        if text:
            self._keys(text)
        return self._then(wait) if text else self.press("Backspace", wait=wait)

    def press(self, key, *, wait=True):
        """Enter, Tab, Space, Backspace, Escape, ArrowRight and so on."""
        self.evaluate(_NOTE_LEAVING)
        self._key(key)
        return self._then(wait)

    def select(self, selector, value, *, wait=True):
        """Two taps: one opens the list, and one chooses."""
        self.taps += 2
        choose = """(list, value) => {
          list.value = value;
          for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, { bubbles: true }));
        }"""
        self.on(selector, choose, value)
        return self._then(wait)

    def settle(self):
        self.wait_until(self._is_settled, "the page did not settle")
        return self

    def _is_settled(self):
        return self.evaluate(f"new Promise((resolve) => setTimeout(() => resolve({IS_IDLE})))")

    def _then(self, wait):
        return self.settle() if wait else self

    @property
    def url(self):
        return self.evaluate("location.href")

    def text(self, selector):
        """With single spaces."""
        return " ".join(self.on(selector, "(each) => each.innerText").split())

    def value(self, selector):
        return self.on(selector, "(each) => each.value")

    def box(self, selector):
        """From the top left of the viewport."""
        box = self.on(selector, "(each) => each.getBoundingClientRect().toJSON()")
        return Box(x=box["x"], y=box["y"], width=box["width"], height=box["height"])

    def has(self, selector, words=""):
        """Whether a match is shown now, on the first screen or further down."""
        return self.evaluate(f"([selector, words]) => Boolean(({_FIND})(selector, words))", [selector, words])

    def in_view(self, selector):
        box = self.box(selector)
        return box.y >= 0 and box.bottom <= self.evaluate("innerHeight") + 1

    def wait_for(self, selector, words=""):
        self.wait_until(lambda: self.has(selector, words), f"{selector} {words} did not appear")
        return self

    def on(self, selector, function, argument=None):
        """Call a JavaScript function with the element, once it is shown, and the argument."""
        self.wait_for(selector)
        script = f"([selector, argument]) => ({function})(({_FIND})(selector, ''), argument)"
        return self.evaluate(script, [selector, argument])

    def until(self, script, argument=None, *, what=""):
        """The script's first true value."""
        return self.wait_until(lambda: self.evaluate(script, argument), what or f"never true: {script}")

    def wait_until(self, look, what="it never happened"):
        """The first true value of a Python function."""
        deadline, last = time.monotonic() + PATIENCE, None
        while time.monotonic() < deadline:
            try:
                if found := look():
                    return found
            except self.Interrupted as error:
                last = error
            self._pause()
        raise AssertionError(f"{what}, in {self.engine} at {self.url}") from last

    def _pause(self):
        time.sleep(0.03)

    def evaluate(self, script, argument=None):
        """A JavaScript expression, or a function to call with the argument. A promise is awaited."""
        raise NotImplementedError

    def new_tab(self, address):
        """Another tab on the same device."""
        raise NotImplementedError

    def resize(self, width, height):
        raise NotImplementedError
