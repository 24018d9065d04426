// What the scoreboard needs of the browser: a screen that stays on, a menu that closes and a harmless Enter.
import { onEnter } from "../site/enter.js";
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

/** After the last name or the last score, the keyboard is put away. */
function toNextBox(box, boxes) {
  const next = boxes[boxes.indexOf(box) + 1];
  if (next) next.focus();
  else box.blur();
}

form.addEventListener("submit", ({ submitter }) => submitter?.closest("[popover]")?.hidePopover());
onEnter(".names input", toNextBox);
onEnter(".scores-given input", toNextBox);
document.addEventListener("answered", keepAwake);
document.addEventListener("visibilitychange", keepAwake);
keepAwake();
