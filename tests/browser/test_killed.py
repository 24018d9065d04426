"""A browser that is killed a second after a hand has still kept it.

Neither driver leaves a profile on disk to kill, so each browser is started by itself, and a script in the page plays.
"""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, nullcontext

import pytest

from tests.browser import network as relay
from tests.browser.kept import keys
from tests.browser.launch import CHROMIUM
from tests.browser.scoreboard import NAMED
from tests.browser.webkit import _MINI_BROWSER, _display

PLAYER = b"""
const shown = async (selector) => {
  while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 30));
  return document.querySelector(selector);
};
addEventListener("load", async () => {
  if (document.getElementById("kept-list")) {
    await shown("html:not([data-storing])");
    return navigator.sendBeacon("/fault", `kept ${document.querySelector("#kept-items a")?.href}`);
  }
  for (const selector of ["#draw", "#record", "#draw", "#record"]) (await shown(selector)).click();
  await shown("#draw");
  navigator.sendBeacon("/fault", "played");
});
"""


@contextmanager
def killed_afterwards(engine, profile, address):
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    environment |= dict.fromkeys(("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"), str(profile))
    quiet = ["--headless", "--no-sandbox", "--no-proxy-server", "--disable-background-networking"]
    command = [CHROMIUM, *quiet, "--remote-debugging-port=0", f"--user-data-dir={profile}"]
    with _display() if engine == "webkit" else nullcontext() as display:
        if display:
            command = [_MINI_BROWSER]
            environment |= {"DISPLAY": display, "NO_AT_BRIDGE": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        silent = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*command, address], env=environment, start_new_session=True, **silent) as browser:
            try:
                yield
            finally:
                os.killpg(browser.pid, signal.SIGKILL)


def report_of(network):
    deadline = time.monotonic() + 60
    while not network.faults:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return network.faults.pop()


@pytest.mark.slow
def test_two_hands_outlive_the_browser(engine, request, server, tmp_path, monkeypatch):
    request.getfixturevalue("webkit" if engine == "webkit" else "browser")  # which skips where there is none
    monkeypatch.setattr(relay, "_WATCHER", PLAYER)
    network = relay.Network(server.port, watches_scripts=True)
    request.addfinalizer(network.close)
    with killed_afterwards(engine, tmp_path, f"{network.url}/mahjong/{NAMED}"):
        assert report_of(network) == "played"
        time.sleep(1)
    with killed_afterwards(engine, tmp_path, f"{network.url}/mahjong/game"):
        assert keys(report_of(network)).get("h") == ["draw", "draw"]
