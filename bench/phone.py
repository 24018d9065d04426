"""A slow phone in Chromium, with a stopwatch from a tap to its answer."""

from statistics import quantiles

from playwright.sync_api import Browser, Page

SLOWDOWN = 4
_PACE_MS = 150  # between a quick player's taps
# A lap ends when the frame that holds the answer has been painted: the bar's, or the whole reply's where that is first.
# A plain timer would queue behind the page's own, which goes on to patch the rest after that frame.
_INSTRUMENTS = """
addEventListener("click", (event) => {
  window.lap = new Promise((resolve) => {
    const stop = () => resolve(performance.now() - event.timeStamp);
    const stopOncePainted = () => requestAnimationFrame(() => scheduler.postTask(stop, { priority: "user-blocking" }));
    document.addEventListener("answered", stopOncePainted, { once: true });
    const watch = new MutationObserver(() => {
      watch.disconnect();
      stopOncePainted();
    });
    const answer = document.getElementById("answer");
    if (answer) watch.observe(answer, { subtree: true, childList: true, characterData: true });
  });
}, true);
window.shift = 0;
new PerformanceObserver((list) => {
  for (const entry of list.getEntries()) window.shift += entry.value;
}).observe({ type: "layout-shift", buffered: true });
"""


def phone(browser: Browser, *, latency_ms: int = 0, bytes_a_second: int = -1) -> Page:
    """A slowed network does not reach a service worker's requests, so then there is no worker."""
    is_slowed = latency_ms > 0 or bytes_a_second > 0
    context = browser.new_context(
        viewport={"width": 390, "height": 664},
        locale="ja",
        has_touch=True,
        service_workers="block" if is_slowed else "allow",
    )
    page = context.new_page()
    page.add_init_script(_INSTRUMENTS)
    session = context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    if is_slowed:
        speeds = {"downloadThroughput": bytes_a_second, "uploadThroughput": bytes_a_second}
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, "latency": latency_ms, **speeds})
    return page


def lap(page: Page, selector: str) -> float:
    """Tap the first match that is shown, and give the milliseconds until its answer is."""
    target = page.locator(selector).locator("visible=true").first
    target.tap(trial=True)  # scrolls to it, and waits until nothing covers it
    box = target.bounding_box()
    assert box
    page.wait_for_timeout(_PACE_MS)
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    milliseconds = float(page.evaluate("lap"))
    page.wait_for_selector("main:not([aria-busy])")
    return milliseconds


def percentiles(laps: list[float]) -> str:
    cuts = quantiles(laps, n=20, method="inclusive")
    return f"median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms, of {len(laps)}"


def calculator_laps(page: Page, site: str, count: int = 60) -> list[float]:
    page.goto(f"{site}/mahjong/")
    return [lap(page, f'[name=han][value="{2 + tap % 3}"]') for tap in range(count)]


def hand_laps(page: Page, site: str, hands: list[list[str]]) -> list[float]:
    """Each hand is its fourteen tile codes, tapped one by one."""
    page.goto(f"{site}/mahjong/hand?rule=tenhou&agari=tsumo")
    laps = []
    for codes in hands:
        laps += [lap(page, f'#palette [data-tile="{code}"]') for code in codes]
        lap(page, "#next-hand")
    return laps


def record_laps(page: Page, site: str, count: int = 20) -> list[float]:
    """The tap on Record alone, for wins that leave the dealer in place."""
    page.goto(f"{site}/mahjong/game?rule=mleague&length=south")
    laps = []
    for hand in range(count):
        for selector in ("#win-1", f'[name=payer][value="{2 + hand % 3}"]', '[name=w1-call][value="1500"]'):
            lap(page, selector)
        laps.append(lap(page, "#record"))
    return laps
