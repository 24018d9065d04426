// What the scoreboard needs of the browser: a screen that stays on, a menu that closes and a harmless Enter.
import { form } from "../site/live.js";

let wakeLock = Promise.resolve(null);

/** The browser lets go of the lock whenever the tab is hidden, and Safari grants one only after a tap. */
function keepAwake() {
  const renew = (held) => {
    if (!("awake" in form.dataset) || document.hidden) return held?.release();
    return held && !held.released ? held : navigator.wakeLock?.request("screen");
  };
  wakeLock = wakeLock.then(renew).catch(() => null);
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

form.addEventListener("submit", ({ submitter }) => submitter?.closest("[popover]")?.hidePopover());
form.addEventListener("keydown", onKey);
document.addEventListener("answered", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
