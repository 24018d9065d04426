// Ticks off the lessons that are done, and points the first button at the next step.
import { clearProgress, loadProgress, nextLesson } from "../course/progress.js";
import { form } from "../site/live.js";
import { toast } from "../site/toast.js";

const START = document.querySelector("#next-step small").textContent;

function showProgress() {
  const progress = loadProgress();
  const rows = new Map([...document.querySelectorAll("#lessons li")].map((row) => [row.dataset.lesson, row]));
  const next = nextLesson(progress, [...rows.keys()]);
  for (const [name, row] of rows) {
    row.toggleAttribute("data-done", Boolean(progress.done[name]));
    row.firstElementChild.ariaCurrent = name === next ? "step" : null;
  }
  const hasBegun = Object.keys(progress.done).length > 0;
  document.getElementById("keeping").hidden = !hasBegun;

  const step = document.getElementById("next-step");
  const [label, title] = step.children;
  if (next) {
    step.href = rows.get(next).firstElementChild.href;
    label.textContent = hasBegun ? step.dataset.continue : START;
    title.textContent = rows.get(next).querySelector(".title").textContent;
  } else {
    step.href = document.getElementById("drill-hand").href;
    label.textContent = step.dataset.finished;
    title.textContent = step.dataset.drill;
  }
}

form.addEventListener("click", ({ target }) => {
  if (target.id !== "start-over") return;
  const undo = clearProgress();
  showProgress();
  toast(target.dataset.done, () => {
    undo();
    showProgress();
  });
});
document.addEventListener("answered", showProgress);
addEventListener("storage", showProgress);
addEventListener("pageshow", showProgress);
showProgress();
