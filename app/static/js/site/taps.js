// A double tap acts once. Its second half would press the same control again, or whatever has come to lie there,
// even on the next page. Only on tiles, steppers and text boxes does every tap count.
import { recall, remember } from "./tab-memory.js";

const WITHIN_MS = 350;
const WITHIN_PX = 24;
const REPEATS = "[data-repeats], [data-tile], [data-step], textarea, input:not([type=radio], [type=checkbox])";

const taps = { last: recall("tap"), isEcho: false };

const tapOf = (event) => ({ time: performance.timeOrigin + event.timeStamp, x: event.clientX, y: event.clientY });

function isEcho(event) {
  const { last } = taps;
  const { time, x, y } = tapOf(event);
  if (!last?.time || time - last.time > WITHIN_MS || Math.hypot(x - last.x, y - last.y) > WITHIN_PX) return false;
  const isStillThere = last.repeats && last.repeats === document.elementFromPoint(last.x, last.y)?.closest(REPEATS);
  return !(isStillThere && event.target.closest(REPEATS));
}

/** Nor does it open a list or the keyboard. */
function keepFocus(event) {
  if (taps.isEcho && event.target.matches("input, select, textarea")) event.preventDefault();
}

function onClick(event) {
  if (!event.detail) return; // a key has no place
  if (!taps.isEcho) {
    taps.last = { ...tapOf(event), repeats: event.target.closest(REPEATS) };
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

// It is judged as the finger comes down, because a label makes two clicks of one tap.
addEventListener("pointerdown", (event) => (taps.isEcho = isEcho(event)), true);
addEventListener("mousedown", keepFocus, true);
addEventListener("click", onClick, true);
addEventListener("pagehide", () => remember("tap", { ...taps.last, repeats: null }));
