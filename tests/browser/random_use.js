// Runs in the page: a bad signal, a restless user, and a record of what is on screen. All chance comes from Python.

// Each reply is held back for its own time, so replies overtake one another, and some never come.
const realFetch = window.fetch;
window.signal = [];
window.fetch = async (...request) => {
  const { delay = 0, dropped = false } = window.signal.shift() ?? {};
  const [url] = request;
  const reply = await realFetch(url); // without the abort signal, so that a cancelled reply still arrives
  await new Promise((resolve) => setTimeout(resolve, delay));
  if (dropped) throw new TypeError("no signal");
  return reply;
};

const usable = (selector) =>
  [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }));
const pick = (items, chance) => items[Math.floor(chance * items.length)];
const NOT_FOR_TAPPING = "[data-copy], [data-print], [popovertarget], [form], [download], #kept-list *, #saved *";

window.restless = {
  tap([kind, which]) {
    const links = usable("main a[href]").filter((link) => link.pathname === location.pathname);
    const controls = usable("main :is([type=radio], [type=checkbox], button, summary):not(:disabled, .unseen)");
    const groups = [controls, controls, controls.filter((each) => each.matches("button")), links];
    const target = pick(pick(groups, kind).filter((each) => !each.matches(NOT_FOR_TAPPING)), which);
    document.activeElement.blur();
    target?.click();
  },
  type([which, what], words) {
    const box = pick(usable("main input[name]:not([type], [readonly])"), which);
    if (!box) return;
    box.focus();
    box.select();
    document.execCommand("insertText", false, pick(words, what));
  },
  back(_chances, _words, firstEntry) {
    if (navigation.currentEntry.index > firstEntry) history.back();
  },
  reload: () => location.reload(),
  choose([which, what]) {
    const select = pick(usable("main select"), which);
    if (!select) return;
    select.selectedIndex = Math.floor(what * select.options.length);
    select.dispatchEvent(new Event("input", { bubbles: true }));
  },
};

/** All that the address should decide. What the device's store or a page's own script draws is left out. */
window.onScreen = () => {
  const form = document.getElementById("conditions");
  const copy = document.createElement("div");
  copy.append(...["header", "main", "footer"].map((id) => document.getElementById(id).cloneNode(true)));
  for (const each of copy.querySelectorAll("[data-still], [id^=kept]")) each.remove();
  return {
    title: document.title,
    text: copy.textContent.split(/\s+/).filter(Boolean),
    controls: [...new FormData(form)].map((pair) => pair.join("=")),
    links: [...copy.querySelectorAll("a[href]")].map((link) => link.getAttribute("href")),
    rack: [...document.querySelectorAll("#rack use")].map((use) => use.getAttribute("href")).sort(),
  };
};

let calmLooks = 0;
addEventListener("beforeunload", () => (calmLooks = -Infinity));
addEventListener("pageshow", () => (calmLooks = 0));

/** The signal is back. Whether the page has caught up, and stayed so for long enough that it is going nowhere. */
window.recovered = () => {
  window.signal = [];
  document.activeElement?.blur();
  dispatchEvent(new Event("online"));
  const isCalm = document.readyState === "complete" && document.querySelector(":not(.failed) > main:not([aria-busy])");
  calmLooks = isCalm ? calmLooks + 1 : Math.min(calmLooks, 0);
  return calmLooks > 4;
};
