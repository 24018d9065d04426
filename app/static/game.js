// The scoreboard's buttons, and the latest game in this browser.
import { address, request } from "./live.js";

const STORE = "fuhan.game";
const shown = document.getElementById("log")?.dataset.game;

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORE)) ?? {};
  } catch {
    return {};
  }
}

function remember(query, title = "") {
  try {
    localStorage.setItem(STORE, JSON.stringify({ version: 1, query, title }));
  } catch {
    // Storage is off; the URL still holds the game.
  }
}

/** Whether `later` is the game `earlier`, at the same hand or further on. */
function continues(later, earlier) {
  const [a, b] = [later, earlier].map((query) => new URLSearchParams(query));
  const log = (game) => [...game.getAll("h"), ...game.getAll("end")].map((word) => `${word}&`).join("");
  const sameTable = ["rule", "length", "p1", "p2", "p3", "p4"].every((key) => a.get(key) === b.get(key));
  return sameTable && log(a).startsWith(log(b));
}

function offer(link, { query, title }) {
  link.search = query;
  link.classList.add("offered");
  link.querySelector("small")?.replaceChildren(title ?? "");
}

// Playing a game makes it the latest. Looking at one does so only where nothing would be lost.
function arrive() {
  const latest = stored();
  const resume = document.getElementById("resume");
  if (!shown) return resume && latest.query && offer(resume, latest);
  const upToDate = !latest.query || continues(shown, latest.query);
  // A history entry that once held the latest game, and no longer does, has been reached by Back.
  const behind = !upToDate && (history.state?.wasLatest || continues(latest.query, shown));
  document.getElementById("later").hidden = !behind;
  if (behind) offer(document.querySelector("#later a"), latest);
  else if (upToDate || new URLSearchParams(latest.query).has("end")) {
    remember(shown, document.title.replace(/ \| [^|]*$/, ""));
    history.replaceState({ wasLatest: true }, "");
  }
}

function go(address) {
  const target = new URL(address);
  if (target.pathname !== location.pathname) return location.assign(target);
  remember(target.search.slice(1));
  if (target.searchParams.has("edit")) target.hash = "entry"; // a fetched redirect loses its fragment
  // Replacing keeps older states out of the history, so Back cannot drop a hand.
  if (target.search === location.search) location.reload();
  else if (shown) location.replace(target);
  else location.assign(target);
}

// Asking first, and moving only on success, keeps the entry on screen when the request fails.
async function act(url) {
  const next = await request(url, () => act(url));
  if (next) go(next);
}

// Settings that the log cannot follow are explained on a page of their own.
async function applySettings(url) {
  const reply = await fetch(url).catch(() => null);
  if (reply?.redirected) go(reply.url);
  else location.assign(url);
}

document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (submitter?.name !== "do") return;
  event.preventDefault();
  (target.matches("[data-live], #log") ? act : applySettings)(address(target, submitter));
});

// A player in riichi is tenpai at a draw.
document.addEventListener("click", ({ target }) => {
  if (target.name === "riichi") target.form.querySelector(`[name="tenpai"][value="${target.value}"]`).checked = target.checked;
});
addEventListener("pageshow", arrive);
