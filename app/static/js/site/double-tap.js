// Where a tap takes its own target away, the second half of a double tap would press whatever comes to lie there.
const WITHIN_MS = 400;
const WITHIN_PX = 24;

let first = null;

export function ignoreSecondTap(click) {
  first = click.detail ? click : null; // a key has no place
}

addEventListener(
  "click",
  (click) => {
    if (!first || click.timeStamp - first.timeStamp > WITHIN_MS) return;
    if (Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) > WITHIN_PX) return;
    click.preventDefault();
    click.stopPropagation();
  },
  true,
);
