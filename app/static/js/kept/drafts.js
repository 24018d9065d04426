// What was entered on a game or a sheet and has not reached the server, so that a reload or a closed tab keeps it.
import { applyToForm, editOf, isEdited } from "../site/controls.js";
import { form } from "../site/live.js";
import { parsed } from "./inbox.js";

const KEY = "fuhan.unsent.edits"; // one screen's, the last to have had any

const state = { owner: ownerNow() }; // the game or sheet that this tab last noted

function ownerNow() {
  return `${location.pathname} ${form.dataset.id ?? ""}`;
}

/** Edits mean the same only on the same screen of the same state. */
const placeNow = () => `${form.dataset.rev ?? ""} ${form.dataset.screen}`;

const controls = () => [...document.querySelectorAll("main :is(input, select, textarea)[name]:not([type=hidden])")];
const stored = () => parsed(localStorage.getItem(KEY));

function note() {
  const edits = controls().filter((each) => isEdited(each) && (each.checked || each.type !== "radio")).map(editOf);
  const owners = [state.owner, ownerNow()];
  state.owner = ownerNow();
  if (edits.length) localStorage.setItem(KEY, JSON.stringify({ owner: state.owner, place: placeNow(), edits }));
  else if (owners.includes(stored()?.owner)) localStorage.removeItem(KEY);
}

function enter(edit) {
  const named = controls().filter(({ name }) => name === edit.name);
  const control = named.find(({ value }) => value === edit.value) ?? named[0];
  const isPostedAlready = control?.form !== form && control?.value;
  if (!control || isPostedAlready) return;
  applyToForm(control.form, edit);
  if (!isEdited(control)) return;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

function restore() {
  const draft = stored();
  if (draft?.owner === state.owner && draft.place === placeNow()) draft.edits.forEach(enter);
  note();
}

const ifStorageAllows = (action) => () => {
  try {
    action();
  } catch {
    // It is off or full. The address still has all that a reply has shown.
  }
};

for (const name of ["input", "answered"]) document.addEventListener(name, ifStorageAllows(note));
addEventListener("pagehide", ifStorageAllows(note));
ifStorageAllows(restore)();
