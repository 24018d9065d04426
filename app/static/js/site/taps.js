// Part of every page's head, as early.js is, since a double tap's second half can come before any other script.
//
// A double tap acts once. Its second half would press the same control again, or whatever has come to lie there,
// even on the next page. Only on tiles, steppers and text boxes does every tap count.
{
  const WITHIN_MS = 350;
  const WITHIN_PX = 24;
  const REPEATS = "[data-repeats], [data-tile], [data-step], textarea, input:not([type=radio], [type=checkbox])";
  const LAST_TAP = "fuhan.tap";

  const taps = { last: null, repeating: null, isEcho: false };
  const tapOf = (event) => ({ time: performance.timeOrigin + event.timeStamp, x: event.clientX, y: event.clientY });

  // Where storage is off, only the next page goes unguarded.
  const inStorage = (use) => {
    try {
      return use(sessionStorage);
    } catch {
      return null;
    }
  };

  const isEcho = (event) => {
    const last = inStorage((storage) => JSON.parse(storage.getItem(LAST_TAP))) ?? taps.last;
    const { time, x, y } = tapOf(event);
    if (!last || Math.abs(time - last.time) > WITHIN_MS || Math.hypot(x - last.x, y - last.y) > WITHIN_PX) return false;
    const there = document.elementFromPoint(last.x, last.y)?.closest(REPEATS);
    return !(there && there === taps.repeating && event.target.closest(REPEATS));
  };

  // Nor does it open a list or the keyboard.
  const keepFocus = (event) => taps.isEcho && event.target.matches("input, select, textarea") && event.preventDefault();

  const onClick = (event) => {
    if (!event.detail) return; // a key has no place
    if (taps.isEcho) {
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    taps.last = tapOf(event);
    taps.repeating = event.target.closest(REPEATS);
    inStorage((storage) => storage.setItem(LAST_TAP, JSON.stringify(taps.last)));
  };

  // It is judged as the finger comes down, because a label makes two clicks of one tap.
  addEventListener("pointerdown", (event) => (taps.isEcho = isEcho(event)), true);
  addEventListener("mousedown", keepFocus, true);
  addEventListener("click", onClick, true);
}
