// Enter moves on to the next box for as long as there is one to fill, and only then saves.
import { onEnter } from "../site/enter.js";
import { form, isSettled, set, settled } from "../site/live.js";

onEnter(".entry > .line input:not([type])", (box, boxes) => {
  const next = boxes.slice(boxes.indexOf(box) + 1).find((each) => !each.value) ?? nameBoxAfter(box, boxes);
  const fillsItself = box.inputMode && boxes.filter((each) => !each.value).length === 1;
  return next && !fillsItself ? next.focus() : false;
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

// A date that only the server guessed becomes this phone's today.
function useOwnToday() {
  const box = form.querySelector("[data-today]");
  const now = new Date();
  const today = new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  if (box && box.value !== today && isSettled()) set({ [box.name]: today });
}

// A tap anywhere on a row presses its button. Safari cannot stretch the button over a table's row.
form.addEventListener("click", ({ target }) => {
  target.closest(":is(.games, .standings) tbody td")?.parentNode.querySelector("button")?.click();
});

// The row that is being corrected, or else the newest, is brought into the table's view.
function showRow() {
  const [table, row] = [document.getElementById("table"), document.querySelector("#table .editing")];
  if (row) table.scrollBy(0, row.getBoundingClientRect().top - table.getBoundingClientRect().top - row.offsetHeight);
  else if (table?.matches(".from-end")) table.scrollTop = 0;
}

document.addEventListener("answered", ({ detail }) => {
  if (detail.press || !detail.edits.length) showRow();
  settled().then(useOwnToday);
  // A question pushes Record down, perhaps off the screen.
  const isAnswer = detail.edits.some(({ name }) => /^(order|busted\d|left)$/.test(name));
  if (isAnswer) document.getElementById("save").scrollIntoView({ block: "nearest" });
});
showRow();
