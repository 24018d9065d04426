// Keeps what a finished quiz has shown to be known, and leads on past the lessons that are done already.
import { loadProgress, markDone, nextLesson } from "../course/progress.js";

function onScreen() {
  const known = document.querySelector("[data-known]")?.dataset.known;
  if (known) markDone(known.split(" "));

  const steps = [...document.querySelectorAll("#steps > *")];
  const names = steps.map((step) => step.dataset.onward);
  const next = nextLesson(loadProgress(), names);
  for (const step of steps) step.hidden = step.dataset.onward !== next;
}

document.addEventListener("answered", onScreen);
onScreen();
