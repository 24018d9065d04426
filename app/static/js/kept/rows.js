// A copy as a row of a list.
import { addressOf } from "./copy.js";

let format = null; // made on first use: it takes a slow phone 50 ms, and a game in play lists nothing

function when(time) {
  format ??= new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  return format.format(time);
}

export const fromTemplate = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

/** Fills the row's slots with the copy's labels and any further `texts`, and links it to the copy. */
export function fill(row, copy, texts = {}) {
  const all = { title: copy.title, summary: copy.summary, time: when(copy.time), ...texts };
  for (const slot of row.querySelectorAll("[data-slot]")) {
    slot.textContent = all[slot.dataset.slot] ?? "";
    slot.hidden = !slot.textContent;
  }
  row.querySelector("a").href = addressOf(copy);
  return row;
}

/** Leaves the rows alone where nothing has changed, since a finger or the focus may be on one. */
export function showRows(list, rows) {
  const isSame = rows.length === list.children.length && rows.every((row, at) => row.isEqualNode(list.children[at]));
  if (!isSame) list.replaceChildren(...rows);
}
