// The scoreboard's buttons, and the latest game in this browser.
import { address, request } from "./live.js";

const STORE = "fuhan.game";
const shown = document.getElementById("log")?.dataset.game;

function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORE)).query;
  } catch {
    return undefined;
  }
}

function remember(query) {
  try {
    localStorage.setItem(STORE, JSON.stringify({ version: 1, query }));
  } catch {
    // Storage is off; the URL still holds the game.
  }
}

/** Whether `later` is the same game as `earlier`, further on. */
function continues(later, earlier) {
  const [a, b] = [later, earlier].map((query) => new URLSearchParams(query));
  const log = (game) => [...game.getAll("h"), ...game.getAll("end"), ""].join("&");
  const sameTable = ["rule", "length", "p1", "p2", "p3", "p4"].every((key) => a.get(key) === b.get(key));
  return sameTable && log(a) !== log(b) && log(a).startsWith(log(b));
}

function offer(link, query) {
  link.search = query;
  link.classList.add("offered");
}

function arrive() {
  const latest = stored();
  if (!shown) return latest && offer(document.getElementById("resume"), latest);
  // After Back, or in an old tab, the hands recorded since must not be overwritten.
  const behind = Boolean(latest) && continues(latest, shown);
  document.getElementById("later").hidden = !behind;
  if (behind) offer(document.querySelector("#later a"), latest);
  else remember(shown);
}

// Asking first, and moving only on success, keeps the entry on screen when the request fails.
async function act(url) {
  const next = await request(url, () => act(url));
  if (!next) return;
  const target = new URL(next);
  if (target.pathname !== location.pathname) return location.assign(target);
  remember(target.search.slice(1));
  if (target.searchParams.has("edit")) target.hash = "entry"; // a fetched redirect loses its fragment
  // Replacing keeps older states out of the history, so Back cannot drop a hand.
  if (target.search === location.search) location.reload();
  else location.replace(target);
}

document.addEventListener("submit", (event) => {
  const { target, submitter } = event;
  if (submitter?.name !== "do") return;
  if (submitter.value === "save") return shown || remember(""); // a new game, even if it looks like the last one
  event.preventDefault();
  act(address(target, submitter));
});
addEventListener("pageshow", arrive);
