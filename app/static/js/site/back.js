// A game or a sheet takes a pair of history entries: its main screen (`data-board`), and one above it that every
// screen opened by a `data-opens` button reuses. Moving between them comes to the main screen as it is now, so Back
// closes a screen and never drops what was recorded.
import { form } from "./live.js";

let entry = history.state;

function beforeOpening({ submitter }) {
  if (!submitter?.hasAttribute("data-opens")) return;
  submitter.toggleAttribute("data-push", !entry?.isAbove);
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
  const board = new URL(form.dataset.board ?? "", location.href);
  if (!isWithinPair || board.search === location.search) return;
  history.replaceState(entry, "", board);
  dispatchEvent(new PopStateEvent("popstate")); // the page script has already set out for the old address
}

document.addEventListener("submit", beforeOpening, true); // before the page script takes the press
document.addEventListener("answered", noteEntry);
addEventListener("popstate", onHistory);
