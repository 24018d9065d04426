// The hand page. A tap changes the rack at once and writes it into the text box, which the server reads.
// Typed text goes the other way: the server reads it, and the rack shows what it understood.
import { form, isSettled, set, underWords } from "../site/live.js";
import { toast } from "../site/toast.js";
import * as racks from "./rack.js";
import * as steps from "./state.js";
import { byId, drawControls, drawPicker, drawRack, drawView, facts, leaveGap } from "./view.js";

const box = byId("hand");
const words = byId("palette").dataset;
const understood = () => JSON.parse(byId("understood").dataset.json);
const controls = () => Object.fromEntries(new FormData(form));
const waitingTaps = [];

let state = steps.start(understood(), facts.keys, box.value !== box.defaultValue);

function note(changes) {
  state = { ...state, ...changes };
}

/** Take one of the steps that also change controls. */
function take(step, ...details) {
  const next = step(state, controls(), ...details);
  state = next.state;
  if (next.edits) set(next.edits);
}

function draw() {
  drawView(state);
  drawRack(state.rack);
  drawControls(state);
}

/** A toast's Undo takes back its own step and any that followed. */
function offerUndo(message) {
  const depth = state.past.length;
  toast(message, () => {
    while (state.past.length >= depth) take(steps.undo);
    draw();
  });
}

function addTile({ dataset }) {
  const replacesText = box.value.trim() && !racks.text(state.rack);
  take(steps.addTile, dataset.tile);
  drawRack(state.rack);
  if (racks.room(state.rack)) drawControls(state); // a full hand's keys are about to go
  if (replacesText && racks.text(state.rack)) offerUndo(words.replaced);
}

function addIndicator({ dataset }) {
  const replacesCount = state.picking === "dora" && controls().dora_count > 0;
  byId("picker").hidePopover();
  take(steps.addIndicator, dataset.tile);
  draw();
  if (replacesCount) offerUndo(words.recounted);
}

function chooseMode({ dataset }) {
  state = steps.chooseMode(state, dataset.mode);
  drawControls(state);
}

function remove(button) {
  take(steps.change, racks.without(state.rack, button.dataset.part, button.dataset.item));
  drawView(state);
  leaveGap(button);
  drawControls(state);
}

function clear() {
  take(steps.clear);
  draw();
  offerUndo(words.cleared);
}

function winOn({ value }) {
  const rack = racks.winningOn(state.rack, value);
  if (!racks.isSame(rack, state.rack)) take(steps.change, rack);
  draw();
}

function undo() {
  take(steps.undo);
  draw();
}

function edit() {
  note({ view: "palette" });
  set({ edit: 1 });
  draw();
  byId("rack").focus({ preventScroll: true });
}

function showBox(isShown) {
  document.body.classList.toggle("typing", isShown);
  byId("type").setAttribute("aria-expanded", isShown);
  if (isShown) box.focus();
}

const TAPS = {
  "#palette [data-tile]": addTile,
  "#picker [data-tile]": addIndicator,
  "[data-mode]": chooseMode,
  "[data-part]": remove,
  "[data-clear]": clear,
  "[name=win]": winOn,
  "#undo": undo,
  "#edit": edit,
  "#done": () => set({ edit: "" }),
};

form.addEventListener("click", (event) => {
  const isTileLink = event.target.closest("#advice a")?.pathname === location.pathname;
  if (isTileLink) state = steps.followLink(state, controls());
  const button = event.target.closest("button");
  if (!button) return;
  if (button.id === "type") return showBox(!document.body.classList.contains("typing"));
  if (button.dataset.indicator) {
    note({ picking: button.dataset.indicator });
    return drawPicker(state);
  }
  const [, tap] = Object.entries(TAPS).find(([selector]) => button.matches(selector)) ?? [];
  if (!tap) return;
  event.preventDefault();
  box.blur(); // which also ends an IME's composition
  // A tap builds on what was typed or discarded, so it waits until that has been answered.
  const { item } = button.dataset;
  const mustWait = state.isUnread || (state.beforeLink && !isSettled());
  if (mustWait) waitingTaps.push(() => button.isConnected && button.dataset.item === item && tap(button));
  else tap(button);
});

// What only a hand in riichi can have comes and goes with it.
form.addEventListener("change", ({ target: { name, checked } }) => {
  const { ofRiichi } = state.keys;
  if (name === "riichi" && !checked) set(ofRiichi);
  else if (name in ofRiichi && checked) set({ riichi: 1 });
});

function typed(isAnew) {
  const next = steps.type(state, controls(), isAnew);
  state = next.state;
  underWords(next.edits);
}

box.addEventListener("input", ({ data, inputType }) => {
  note({ pasted: inputType === "insertFromPaste" ? box.value : null });
  typed(box.value.length <= (data ?? "").length);
});
box.addEventListener("blur", () => note({ beforeWords: null }));
box.addEventListener("focus", () => showBox(true)); // so that it stays when an error that opened it is put right
box.addEventListener("compositionstart", () => note({ isComposing: true }));
box.addEventListener("compositionend", () => {
  note({ isComposing: false });
  typed(false);
});
box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && box.blur());

// A hand can be pasted anywhere on the page. It replaces an earlier paste, but adds to typing.
document.addEventListener("paste", ({ target }) => {
  if (target !== box && target.matches?.("input, textarea")) return;
  if (target !== box || box.value === state.pasted) {
    showBox(true);
    box.select();
  }
});

document.addEventListener("slow", () => drawControls(state));
document.addEventListener("failed", () => {
  note({ beforeLink: null });
  drawControls(state);
});
document.addEventListener("answered", ({ detail }) => {
  if (!isSettled() || state.isComposing) return;
  const { rack } = state;
  const wasEdited = (names) => detail.edits.some(({ name }) => names.includes(name));
  state = steps.adopt(state, understood(), document.activeElement === box);
  const fitted = wasEdited(["rule"]) ? racks.withRedFives(state.rack, state.table) : state.rack;
  if (fitted !== state.rack) take(steps.change, fitted);
  drawView(state);
  // The gaps that a tap left stay until something else is answered.
  if (state.rack !== rack || !wasEdited(["hand", "dora", "ura"])) drawRack(state.rack);
  drawControls(state);
  for (const tap of waitingTaps.splice(0)) tap();
});

document.querySelector("#editor .no-js")?.remove();
draw();
