// Enter moves on to the next box for as long as there is one to fill, and only then saves.
import { form, isSettled } from "../site/live.js";

const BOXES = ".entry > .line input:not([type])";
const ENTER = 13; // the Enter that confirms a conversion has another code, even where Safari says it is not composing

form.addEventListener("keydown", (event) => {
  const { target, keyCode } = event;
  if (keyCode !== ENTER || !target.matches(BOXES)) return;
  const boxes = [...form.querySelectorAll(BOXES)];
  const next = boxes.slice(boxes.indexOf(target) + 1).find((box) => !box.value) ?? nameBoxAfter(target, boxes);
  const fillsItself = target.inputMode === "numeric" && boxes.filter((box) => !box.value).length === 1;
  if (!next || fillsItself) return;
  event.preventDefault();
  next.focus();
});

/** The server adds a box as the last one fills, but a quick typist on a slow signal gets there first. */
function nameBoxAfter(box, boxes) {
  if (isSettled() || !box.value || box !== boxes.at(-1) || !box.closest("#players")) return null;
  const [line, next] = [box.parentNode.cloneNode(), box.cloneNode()];
  const name = `name${boxes.length + 1}`;
  Object.assign(next, { id: name, name, defaultValue: "", value: "", placeholder: "" });
  line.id = `${name}-line`;
  line.append(next);
  box.parentNode.after(line);
  return next;
}

// Once a box has been written to, it keeps its text when the page around a refused paste is updated.
const pasted = document.getElementById("add");
pasted?.setRangeText("", 0, 0);

// A tap anywhere on a row presses its button. Safari cannot stretch the button over a table's row.
form.addEventListener("click", ({ target }) => {
  target.closest(".games tbody td")?.parentNode.querySelector("button").click();
});

// The row that is being corrected, or else the newest, is brought into the table's view.
function showRow() {
  const [table, row] = [document.getElementById("table"), document.querySelector("#table .editing")];
  if (row) table.scrollBy(0, row.getBoundingClientRect().top - table.getBoundingClientRect().top - row.offsetHeight);
  else if (table?.matches(".from-end")) table.scrollTop = 0;
}

document.addEventListener("answered", ({ detail }) => {
  if (detail.press || !detail.edits.length) showRow();
  // A question pushes Record down, perhaps off the screen.
  const isAnswer = detail.edits.some(({ name }) => /^(order|busted\d|left)$/.test(name));
  if (isAnswer) document.getElementById("save").scrollIntoView({ block: "nearest" });
});
showRow();
