// Framing the hand in the photo: a drag, or a tap on each of two opposite corners.
const LEAST_SIDE = 0.03;

let corner = null; // the first one, in fractions of the photo

const isFraming = () => document.getElementById("reframe")?.getAttribute("aria-pressed") === "true";

function setFraming(isOn) {
  corner = null;
  document.getElementById("reframe").setAttribute("aria-pressed", isOn);
  draw([0, 0, 0, 0]);
}

function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = document.querySelector("#picture image").getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height].map((part) => Math.min(1, Math.max(0, part)));
}

function frameTo([x, y]) {
  return [Math.min(corner[0], x), Math.min(corner[1], y), Math.max(corner[0], x), Math.max(corner[1], y)];
}

function draw([left, top, right, bottom]) {
  const { width, height } = document.getElementById("picture").viewBox.baseVal;
  const box = { x: left * width, y: top * height, width: (right - left) * width, height: (bottom - top) * height };
  for (const [name, value] of Object.entries(box)) document.getElementById("dragged").setAttribute(name, value);
}

/** Calls `use` with left, top, right and bottom, in fractions of the photo. */
export function onFrame(use) {
  document.addEventListener("click", ({ target }) => target.closest("#reframe") && setFraming(!isFraming()));
  document.addEventListener("pointerdown", (event) => {
    if (!isFraming() || !event.target.closest("#picture")) return;
    event.preventDefault();
    corner ??= pointOf(event);
  });
  document.addEventListener("pointermove", (event) => corner && isFraming() && draw(frameTo(pointOf(event))));
  document.addEventListener("pointerup", (event) => {
    if (!corner || !isFraming() || event.target.closest("#reframe")) return;
    const frame = frameTo(pointOf(event));
    const [left, top, right, bottom] = frame;
    if (Math.min(right - left, bottom - top) < LEAST_SIDE) return draw([left, top, left + 0.01, top + 0.01]);
    setFraming(false);
    use(frame);
  });
}
