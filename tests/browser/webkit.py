"""WebKitGTK's MiniBrowser, through Selenium, on a display of its own."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium.common import JavascriptException, WebDriverException
from selenium.webdriver import ActionChains, Keys, Remote, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.tab import IS_IDLE, PATIENCE, PHONE, Tab

_DRIVER = shutil.which("WebKitWebDriver")
_MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
HAS_WEBKIT = bool(_DRIVER and _MINI_BROWSER and shutil.which("Xvfb"))

# The toolbar keeps the window wider than a phone until its buttons are squeezed.
_NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; }"
_EVALUATE = """
const [argument, done] = arguments;
(async () => {
  const value = (%s);
  return typeof value === "function" ? value(argument) : value;
})().then((value) => done({ value }), (error) => done({ thrown: String(error) }));
"""


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def launch_webkit(*, dark=False):
    with _display() as display, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        style = Path(home, "gtk-3.0", "gtk.css")
        style.parent.mkdir()
        style.write_text(_NARROW_TOOLBAR)
        environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
        environment |= dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), home)
        environment |= {
            "DISPLAY": display,
            "GTK_THEME": "Adwaita:dark" if dark else "Adwaita",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # there is no GPU, and imitating one is slow
        }
        options = WebKitGTKOptions()
        options.binary_location = str(_MINI_BROWSER)
        options.add_argument("--automation")
        # Selenium's WebKitGTK class does the same, but warns of its own deprecated call.
        service = WebKitGTKService(_DRIVER, env=environment)
        service.start()
        connection = RemoteConnection(client_config=ClientConfig(service.service_url))
        with ExitStack() as cleanup:
            cleanup.callback(service.stop)
            driver = cleanup.enter_context(Remote(connection, options=options))
            driver.set_script_timeout(4 * PATIENCE)
            driver.set_page_load_timeout(2 * PATIENCE)
            yield driver


class WebKitTab(Tab):
    engine = "webkit"
    Interrupted = WebDriverException

    def __init__(self, driver, site, network, size=PHONE):
        super().__init__(site, network)
        driver.switch_to.window(driver.window_handles[0])  # the first stays blank, and keeps the browser open
        driver.switch_to.new_window("window")
        self._driver, self._handle = driver, driver.current_window_handle
        driver.shown_handle = self._handle
        self.opened = [self]
        self.resize(*size)

    @property
    def driver(self):
        """Selenium's own, turned to this tab."""
        if self._driver.shown_handle != self._handle:
            self._driver.switch_to.window(self._handle)
            self._driver.shown_handle = self._handle
        return self._driver

    def evaluate(self, script, argument=None):
        outcome = self.driver.execute_async_script(_EVALUATE % script, argument) or {}
        if "thrown" in outcome:
            raise JavascriptException(outcome["thrown"])
        return outcome.get("value")

    def new_tab(self, address):
        tab = WebKitTab(self._driver, self.site, self.network)
        tab.opened = self.opened
        self.opened.append(tab)
        return tab.go(address)

    def resize(self, width, height):
        def fits():
            inner_width, inner_height = self.evaluate("[innerWidth, innerHeight]")
            if (inner_width, inner_height) == (width, height):
                return True
            outer = self.driver.get_window_size()
            self.driver.set_window_size(width, outer["height"] + height - inner_height)
            return False

        self.wait_until(fits, f"the window cannot be {width} x {height}")

    def close(self):
        for tab in self.opened:
            tab.driver.close()

    def _is_settled(self):
        """With no timer: the driver waits for ever for one in a page that has just been frozen for Back."""
        return self.evaluate(IS_IDLE) and self.evaluate(IS_IDLE)

    def _load(self, url):
        self.driver.get(url)

    def _reload(self):
        self.driver.refresh()

    def _touch(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def _touch_twice(self, x, y, apart):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click().pause(apart).click()
        actions.perform()

    def _keys(self, text):
        if text.isascii():
            ActionChains(self.driver, duration=0).send_keys(text).perform()
        else:  # no key has these, so they arrive as from an input method
            self.evaluate("(text) => document.execCommand('insertText', false, text)", text)

    def _key(self, key):
        name = re.sub("(?<=.)([A-Z])", r"_\1", key).upper()
        ActionChains(self.driver, duration=0).send_keys(getattr(Keys, name)).perform()
