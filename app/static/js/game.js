// What the scoreboard needs of the browser: a screen that stays on, and a Back button that never drops a hand.
import { form } from "./live.js";

let wakeLock = null;

/** The browser lets go of the lock whenever the tab is hidden, and Safari grants one only after a tap. */
async function keepAwake() {
  const isWanted = "awake" in form.dataset && !document.hidden;
  const held = await wakeLock;
  if (!isWanted) held?.release();
  else if (!held || held.released) wakeLock = navigator.wakeLock?.request("screen").catch(() => null);
}

for (const type of ["answered", "visibilitychange"]) document.addEventListener(type, keepAwake);
keepAwake();

// A game takes two history entries: the board, and one above it that every other screen reuses. Back closes such
// a screen, and comes to the board as it is now.
let isOpening = false;

document.addEventListener(
  "submit",
  ({ submitter }) => {
    submitter?.closest("[popover]")?.hidePopover();
    if (!submitter?.hasAttribute("data-opens")) return;
    isOpening = history.state !== "above";
    submitter.toggleAttribute("data-push", isOpening);
    if (isOpening) history.replaceState("board", "");
  },
  true,
);

document.addEventListener("answered", () => {
  if (isOpening && history.state === null) history.replaceState("above", "");
  isOpening &&= history.state !== "above";
});

addEventListener("popstate", () => history.state && history.replaceState(history.state, "", form.dataset.board), true);

// Enter goes on to the next box, and after the last one puts the keyboard away.
form.addEventListener("keydown", (event) => {
  const isEnter = event.key === "Enter" && !event.isComposing && event.keyCode !== 229;
  if (!isEnter || event.target.enterKeyHint !== "next") return;
  event.preventDefault();
  const boxes = [...event.target.closest(".names, .scores-given").querySelectorAll("input")];
  const next = boxes[boxes.indexOf(event.target) + 1];
  if (next) next.focus();
  else event.target.blur();
});
