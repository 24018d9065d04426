// What the scoreboard needs of the browser: a screen that stays on, a safe Back button and a harmless Enter.
import { form } from "./live.js";

let wakeLock = Promise.resolve(null);

/** The browser lets go of the lock whenever the tab is hidden, and Safari grants one only after a tap. */
function keepAwake() {
  const renew = (held) => {
    if (!("awake" in form.dataset) || document.hidden) return held?.release();
    return held && !held.released ? held : navigator.wakeLock?.request("screen");
  };
  wakeLock = wakeLock.then(renew).catch(() => null);
}

// A game takes a pair of history entries: the board, and one above it that every other screen reuses. Moving
// between them comes to the board as it is now, so Back closes a screen and never drops a hand.
let entry = history.state;

function beforeOpening(button) {
  button.toggleAttribute("data-push", !entry?.isAbove);
  if (entry?.isAbove) return;
  entry = { pair: Date.now(), isOpening: true };
  history.replaceState({ pair: entry.pair }, "");
}

function noteEntry({ detail }) {
  if (entry?.isOpening && !detail.press) return; // an earlier edit was answered first
  if (entry?.isOpening && !history.state) history.replaceState({ pair: entry.pair, isAbove: true }, "");
  entry = history.state;
}

function onHistory() {
  const isWithinPair = entry?.pair && entry.pair === history.state?.pair;
  entry = history.state;
  const board = new URL(form.dataset.board, location.href);
  if (!isWithinPair || board.search === location.search) return;
  history.replaceState(entry, "", board);
  dispatchEvent(new PopStateEvent("popstate")); // the page script has already set out for the old address
}

function onSubmit({ submitter }) {
  submitter?.closest("[popover]")?.hidePopover();
  if (submitter?.hasAttribute("data-opens")) beforeOpening(submitter);
}

/** Enter goes on to the next box, and after the last one puts the keyboard away. */
function onKey(event) {
  // Safari ends a composition before it reports the Enter that did so, with only this code to show for it.
  const isComposing = event.isComposing || event.keyCode === 229;
  if (event.key !== "Enter" || isComposing || event.target.enterKeyHint !== "next") return;
  event.preventDefault();
  const boxes = [...event.target.closest(".names, .scores-given").querySelectorAll("input")];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (next) next.focus();
  else event.target.blur();
}

document.addEventListener("submit", onSubmit, true); // before the page script takes the press
addEventListener("popstate", onHistory);
form.addEventListener("keydown", onKey);
document.addEventListener("answered", noteEntry);
document.addEventListener("answered", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
