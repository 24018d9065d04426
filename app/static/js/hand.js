// The hand page. A tap changes the rack at once and writes it into the text box, which the server reads.
// Typed text goes the other way: the server reads it, and the rack shows what it understood.
import { form, isSettled, set } from "./live.js";
import * as racks from "./rack.js";
import { drawIndicators, drawKeys, drawPicker, drawRack, leaveGap } from "./rack-view.js";
import { toast } from "./toast.js";

const byId = (id) => document.getElementById(id);
const [box, editor] = [byId("hand"), byId("editor")];
const words = byId("palette").dataset;
const understood = () => JSON.parse(byId("understood").dataset.json);

let { rack, table } = understood();
let mode = "single";
let restingMode = mode; // a meld is one tap, and then this mode returns
let red = null; // a red five waiting for its run
let picking = null; // dora or ura
let textBefore = box.defaultValue; // what the box held before the typing that is going on, or null during it
let isUnread = box.value !== box.defaultValue; // the box has text that the rack does not show yet
let isComposing = false;
let waitingTaps = [];
const past = []; // for Undo: {rack, values}

/** Make `next` the rack, and set other controls to `values`, as one step of Undo. */
function change(next, values = {}) {
  const changed = { ...values };
  if (racks.text(next) !== racks.text(rack)) changed.hand = racks.text(next);
  for (const kind of ["dora", "ura"]) if (`${next[kind]}` !== `${rack[kind]}`) changed[kind] = next[kind].join("");
  const now = new FormData(form);
  past.push({ rack, values: Object.fromEntries(Object.keys(changed).map((name) => [name, now.get(name) ?? ""])) });
  write(next, changed);
}

/** The palette serves an unfinished hand, and gives way when the server has answered a whole one. */
function write(next, values) {
  rack = next;
  red = null;
  const isUnfinished = "hand" in values && racks.room(rack) > 0;
  if (isUnfinished) editor.dataset.view = "palette";
  set("hand" in values ? { ...values, edit: isUnfinished ? 1 : "" } : values);
  textBefore = box.value;
}

function fits(inMode, tile) {
  const tries = (tapped, five) => racks.add(rack, table, { mode: inMode, tile: tapped, red: five }) !== null;
  return tries(tile, inMode === mode && !racks.isRed(tile) ? red : null) || (racks.isRed(tile) && tile === red);
}

function hint() {
  if (!racks.room(rack)) return "full";
  if (racks.isRun(mode)) return red ? "red" : "run";
  return mode === "minkan" && rack.melds.some(({ kind }) => kind === "pon") ? "kan" : "add";
}

function drawControls() {
  if (!red && !racks.facts.order.some((tile) => fits(mode, tile))) mode = restingMode = "single";
  const canFinish = racks.room(rack) === (rack.win ? 0 : 1);
  drawKeys({ mode, red, fits, hint: hint(), canUndo: past.length > 0, canFinish });
  drawIndicators(rack, table);
}

function draw() {
  drawRack(rack);
  drawControls();
}

function addTile(tile) {
  if (racks.isRun(mode) && racks.isRed(tile)) {
    red = red === tile ? null : tile;
    return drawControls();
  }
  const next = racks.add(rack, table, { mode, tile, red });
  if (!next) return;
  const replacesText = box.value.trim() && !racks.text(rack);
  mode = restingMode;
  change(next);
  draw();
  if (replacesText) toast(words.replaced, undoer());
}

function chooseMode(chosen) {
  mode = chosen;
  red = null;
  if (!racks.isMeld(mode)) restingMode = mode;
  drawControls();
}

function remove(button) {
  const { part, item } = button.dataset;
  if (!button.isConnected) return;
  change(racks.without(rack, part, item));
  leaveGap(button);
  drawControls();
}

function openPicker(kind) {
  picking = kind;
  const title = byId(`${kind}-shown`).getAttribute("aria-label");
  drawPicker(title, (tile) => racks.addIndicator(rack, table, kind, tile) !== null);
}

/** Indicators replace a count, and only a hand in riichi has ura. */
function addIndicator(tile) {
  const next = racks.addIndicator(rack, table, picking, tile);
  byId("picker").hidePopover();
  if (!next) return;
  change(next, picking === "ura" ? { dora_count: "", riichi: 1 } : { dora_count: "" });
  draw();
}

function undo() {
  const last = past.pop();
  if (!last) return;
  write(last.rack, last.values);
  draw();
}

/** For a toast, whose Undo takes back its own step and any that followed. */
function undoer() {
  const depth = past.length;
  return () => {
    while (past.length >= depth) undo();
  };
}

function clear() {
  mode = restingMode = "single";
  change(racks.EMPTY, Object.fromEntries(["hand", "dora", "ura", ...understood().clears].map((name) => [name, ""])));
  draw();
  toast(words.cleared, undoer());
}

function winOn(tile) {
  const next = racks.winningOn(rack, tile);
  if (racks.text(next) === racks.text(rack)) return;
  change(next);
  draw();
}

function edit() {
  editor.dataset.view = "palette";
  set({ edit: 1 });
  byId("rack").focus({ preventScroll: true });
}

function showBox(isShown) {
  document.body.classList.toggle("typing", isShown);
  byId("type").setAttribute("aria-expanded", isShown);
  if (isShown) box.focus();
}

const TAPS = {
  "#palette [data-tile]": ({ dataset }) => addTile(dataset.tile),
  "#picker [data-tile]": ({ dataset }) => addIndicator(dataset.tile),
  "[data-mode]": ({ dataset }) => chooseMode(dataset.mode),
  "[data-part]": remove,
  "[data-clear]": clear,
  "[name=win]": ({ value }) => winOn(value),
  "#undo": undo,
  "#edit": edit,
  "#done": () => set({ edit: "" }),
};

form.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  if (button.id === "type") return showBox(!document.body.classList.contains("typing"));
  if (button.dataset.indicator) return openPicker(button.dataset.indicator);
  const [, tap] = Object.entries(TAPS).find(([selector]) => button.matches(selector)) ?? [];
  if (!tap) return;
  event.preventDefault();
  box.blur(); // which also ends an IME's composition
  // A tap builds on what was typed, so it waits until that has been read.
  if (isUnread) waitingTaps.push(() => tap(button));
  else tap(button);
});

// Ippatsu and double riichi come and go with riichi.
form.addEventListener("change", ({ target: { name, checked } }) => {
  if (name === "riichi" && !checked) set({ ippatsu: "", double_riichi: "" });
  else if ((name === "ippatsu" || name === "double_riichi") && checked) set({ riichi: 1 });
});

box.addEventListener("input", () => {
  if (textBefore !== null) past.push({ rack, values: { hand: textBefore } });
  textBefore = null;
  isUnread = true;
});
box.addEventListener("focus", () => showBox(true)); // so that it stays when an error that opened it is put right
box.addEventListener("compositionstart", () => (isComposing = true));
box.addEventListener("compositionend", () => (isComposing = false));
box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && box.blur());

// A hand can be pasted anywhere on the page. It is a new hand, so the last one's discards go.
document.addEventListener("paste", ({ target }) => {
  if (target !== box && target.matches?.("input, textarea")) return;
  if (target !== box) {
    showBox(true);
    box.select();
  }
  if (form.elements.furiten.value || form.elements.edit.value) set({ furiten: "", edit: "" });
});

document.addEventListener("answered", ({ detail }) => {
  if (!isSettled() || isComposing) return;
  const reply = understood();
  const wasInEditor = editor.contains(document.activeElement);
  if (editor.dataset.view !== reply.view) editor.dataset.view = reply.view;
  if (wasInEditor && reply.view !== "palette") byId("edit")?.focus({ preventScroll: true });
  if (document.activeElement !== box || !isUnread) textBefore = box.value;
  isUnread = false;
  table = reply.table;
  const isNew = !racks.isSame(rack, reply.rack);
  if (isNew) rack = reply.rack;
  const fitted = detail.edits.some(({ name }) => name === "rule") ? racks.withRedFives(rack, table) : rack;
  const isRefitted = fitted !== rack;
  if (isRefitted) change(fitted);
  if (isNew || isRefitted) drawRack(rack);
  drawControls();
  const taps = waitingTaps;
  waitingTaps = [];
  for (const tap of taps) tap();
});

editor.querySelector(".no-js")?.remove();
draw();
