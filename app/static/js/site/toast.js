// A short message, with a button where there is something to undo or to do next. It lies where it covers no control.
const SHOWN_MS = 2500;
const WITH_BUTTON_MS = 10_000;
const STEP_PX = 8;

const box = document.getElementById("toast");
const [text, button] = box.children;
let hiding = null;

export function toast(message, action, label = box.dataset.undo) {
  clearTimeout(hiding);
  text.textContent = message;
  button.textContent = label;
  button.hidden = !action;
  button.onclick = () => {
    hide();
    action();
  };
  box.classList.add("shown");
  requestAnimationFrame(place); // once the caller has drawn what it reports
  hiding = setTimeout(hide, action ? WITH_BUTTON_MS : SHOWN_MS);
}

function hide() {
  box.classList.remove("shown");
  text.textContent = "";
  button.hidden = true;
}

/** As near the foot of the screen as it can be without covering a control, or else where it covers least. */
function place() {
  if (!box.classList.contains("shown")) return;
  const { left, right, height } = box.getBoundingClientRect();
  const controls = [...document.querySelectorAll("a[href], button, input, select, textarea, summary, .options label")]
    .filter((each) => each !== button && each.checkVisibility?.() !== false)
    .map((each) => each.getBoundingClientRect())
    .filter((each) => each.right > left && each.left < right);
  const overlap = (top, each) => Math.max(Math.min(top + height, each.bottom) - Math.max(top, each.top), 0);
  const covered = (top) => controls.reduce((sum, each) => sum + overlap(top, each), 0);
  let best = innerHeight - height - STEP_PX;
  for (let top = best; top >= 0; top -= STEP_PX / 2) if (covered(top) < covered(best)) best = top;
  box.style.top = `${best}px`;
}

document.addEventListener("answered", place);
addEventListener("scrollend", place);
