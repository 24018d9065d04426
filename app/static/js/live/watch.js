// Keeps a watcher's page up to date, and says so when it cannot.
import { saveWatched } from "../device/watched.js";
import { patch } from "../site/patch.js";
import { ageInWords } from "./age.js";
import { ask, repeat } from "./polling.js";

const EVERY_MS = 1500;
const STYLES = /<style>.*?<\/style>/s; // another page's would break this one's content policy, even unused

const watched = document.getElementById("watched");
const pulse = document.getElementById("pulse");
const [signal, time] = [pulse.querySelector("b"), pulse.querySelector("time")];
const releaseOf = (page) => page.getElementById("conditions").dataset.release;

const state = {
  etag: watched.dataset.etag,
  clockAhead: 0, // of the server's; a wall screen's clock can be far out
};

function show(condition) {
  const seconds = (Date.now() - state.clockAhead - Date.parse(time.dateTime)) / 1000;
  time.textContent = ageInWords(seconds, document.documentElement.lang, pulse.dataset.now);
  if (signal.textContent !== pulse.dataset[condition]) signal.textContent = pulse.dataset[condition];
  pulse.classList.toggle("stale", condition !== "live");
  return condition === "live";
}

async function poll() {
  const address = location.href;
  const reply = await ask(address, { headers: state.etag ? { "If-None-Match": state.etag } : {} });
  if (!reply) return show("lost");
  state.clockAhead = Date.now() - Date.parse(reply.headers.get("Date")) || 0;
  if (reply.status === 304) return show("live");
  const html = await reply.clone().text().catch(() => "");
  const page = new DOMParser().parseFromString(html.replace(STYLES, ""), "text/html");
  const isDeleted = page.querySelector("#trouble[data-reason=gone]");
  if (!page.getElementById("watched") && !isDeleted) return show(reply.ok ? "lost" : "down"); // or a Wi-Fi login
  if (address !== location.href) return true;
  if (isDeleted || releaseOf(page) !== releaseOf(document)) return saveWatched(reply).then(() => location.reload());
  replaceWith(page);
  saveWatched(reply);
  return show("live");
}

function replaceWith(page) {
  state.etag = page.getElementById("watched").dataset.etag;
  time.dateTime = page.querySelector("#pulse time").dateTime;
  document.title = page.title;
  for (const id of ["header", "watched"]) patch(document.getElementById(id), page.getElementById(id));
}

const pollNow = repeat(poll, EVERY_MS);

// Choosing a seat keeps the place on the page, and loses nothing where there is no signal.
watched.addEventListener("click", async (event) => {
  const link = event.target.closest("a[data-views]");
  if (!link || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  history.replaceState(null, "", link.href);
  state.etag = null;
  await pollNow();
  document.getElementById("my-table")?.scrollIntoView({ block: "nearest" });
});

// Its screen should stay on, as the scoreboard's does.
const keepAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", keepAwake);
keepAwake();

async function takePen() {
  if (location.hash.startsWith("#pen=")) (await import("./pen.js")).take(watched.dataset.link);
}

addEventListener("hashchange", takePen);
takePen();

show("live");
pollNow();
saveWatched();
