// A game or a sheet takes a pair of history entries: its main screen (`data-board`), and one above it that every
// screen opened by a `data-opens` button reuses. Moving between them comes to the main screen as it is now, so Back
// closes a screen and never drops what was recorded.
import { form, live } from "./live.js";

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

function onTraverse(event) {
  const isWithinPair = entry?.pair && entry.pair === history.state?.pair;
  entry = history.state;
  if (isWithinPair) history.replaceState(entry, "", form.dataset.board);
  // Back never takes back what is being recorded: its reply takes this place in the history.
  if (live.flight && live.journal.some(({ press, push }) => press && !push)) event.preventDefault();
}

document.addEventListener("submit", beforeOpening, true); // before the page script takes the press
document.addEventListener("answered", noteEntry);
document.addEventListener("traverse", onTraverse);
