// The hand page. A tap changes the rack at once and writes it into the text box, which the server reads.
// Typed text goes the other way: the server reads it, and the rack shows what it understood.
import { ignoreSecondTap } from "../site/double-tap.js";
import { form, isSettled, set, underWords } from "../site/live.js";
import * as racks from "./rack.js";
import { drawIndicators, drawKeys, drawPicker, drawRack, leaveGap } from "./rack-view.js";
import { toast } from "../site/toast.js";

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
let beforeWords = null; // during typing, what the controls that its words can set held before it
let beforeLink = null; // while a discard or a draw is on its way, what it changes besides the tiles
let pasted = null; // the box's text, if a paste was the last thing to change it
const waitingTaps = [];
const past = []; // for Undo: {rack, values}

/** Make `next` the rack, and set other controls to `values`, as one step of Undo. */
function change(next, values = {}) {
  const before = racks.asValues(rack);
  const differences = Object.entries(racks.asValues(next)).filter(([name, value]) => value !== before[name]);
  const changed = { ...Object.fromEntries(differences), ...values };
  remember(Object.keys(changed));
  write(next, changed);
}

function valuesOf(names) {
  const now = new FormData(form);
  return Object.fromEntries(names.map((name) => [name, now.get(name) ?? ""]));
}

/** Keep the rack and these controls for Undo. */
function remember(names) {
  past.push({ rack, values: valuesOf(names) });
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
  if (racks.isRun(inMode) && racks.isRed(tile)) return racks.facts.order.some((low) => tries(low, tile));
  return tries(tile, inMode === mode ? red : null);
}

function hint() {
  if (!racks.room(rack)) return "full";
  if (racks.isRun(mode)) return red ? "red" : "run";
  return mode === "minkan" && rack.melds.some(({ kind }) => kind === "pon") ? "kan" : "add";
}

function drawControls() {
  drawIndicators(rack, table);
  if (editor.dataset.view !== "palette") return;
  if (!red && !racks.facts.order.some((tile) => fits(mode, tile))) mode = restingMode = "single";
  const canFinish = racks.room(rack) === (rack.win ? 0 : 1);
  drawKeys({ mode, red, fits, hint: hint(), canUndo: past.length > 0, canFinish });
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
  drawRack(rack);
  if (racks.room(rack)) drawControls(); // a full hand's keys are about to go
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

const blank = (names) => Object.fromEntries(names.map((name) => [name, ""]));
// A scoreboard that is waiting knows the riichi, the sticks and the payers better than the last hand did.
const ofThisHand = () => [...racks.facts.ofTheTiles, ...(form.elements.game ? [] : racks.facts.ofTheWin)];

function clear() {
  mode = restingMode = "single";
  change(racks.EMPTY, blank(["hand", ...ofThisHand()]));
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
  drawControls();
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
  const isTileLink = event.target.closest("#advice a")?.pathname === location.pathname;
  if (isTileLink) beforeLink ??= valuesOf(["furiten"]);
  if (isTileLink || event.target.closest("#picker")) ignoreSecondTap(event);
  const button = event.target.closest("button");
  if (!button) return;
  if (button.id === "type") return showBox(!document.body.classList.contains("typing"));
  if (button.dataset.indicator) return openPicker(button.dataset.indicator);
  const [, tap] = Object.entries(TAPS).find(([selector]) => button.matches(selector)) ?? [];
  if (!tap) return;
  event.preventDefault();
  box.blur(); // which also ends an IME's composition
  // A tap builds on what was typed or discarded, so it waits until that has been answered.
  const { item } = button.dataset;
  const mustWait = isUnread || (beforeLink && !isSettled());
  if (mustWait) waitingTaps.push(() => button.isConnected && button.dataset.item === item && tap(button));
  else tap(button);
});

// Ippatsu and double riichi come and go with riichi.
form.addEventListener("change", ({ target: { name, checked } }) => {
  if (name === "riichi" && !checked) set({ ippatsu: "", double_riichi: "" });
  else if ((name === "ippatsu" || name === "double_riichi") && checked) set({ riichi: 1 });
});

/** A word that has been deleted no longer holds, so all that words have set is put back under the rest. */
function withdrawWords() {
  const now = valuesOf(racks.facts.ofTheWords);
  beforeWords ??= now;
  underWords(Object.fromEntries(Object.entries(beforeWords).filter(([name, value]) => value !== now[name])));
}

box.addEventListener("input", ({ inputType }) => {
  if (textBefore !== null) past.push({ rack, values: { ...valuesOf(racks.facts.ofTheWords), hand: textBefore } });
  textBefore = null;
  isUnread = true;
  pasted = inputType === "insertFromPaste" ? box.value : null;
  if (!isComposing) withdrawWords();
});
box.addEventListener("blur", () => (beforeWords = null));
box.addEventListener("focus", () => showBox(true)); // so that it stays when an error that opened it is put right
box.addEventListener("compositionstart", () => (isComposing = true));
box.addEventListener("compositionend", () => {
  isComposing = false;
  withdrawWords();
});
box.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && box.blur());

// A hand can be pasted anywhere on the page. Over a whole one it is the next hand, with its own riichi and dora.
document.addEventListener("paste", ({ target }) => {
  if (target !== box && target.matches?.("input, textarea")) return;
  if (target !== box || box.value === pasted) {
    showBox(true);
    box.select();
  }
  if (box.selectionEnd - box.selectionStart < box.value.length) return;
  if (racks.room(rack) <= 1) {
    remember(["hand", ...ofThisHand(), ...racks.facts.ofTheWords]);
    textBefore = beforeWords = null;
    set(blank(["edit", ...ofThisHand()]));
  } else if (form.elements.edit.value) set({ edit: "" });
  box.select(); // again, since setting a control respells what was typed
});

function showView(view) {
  const hadFocus = editor.contains(document.activeElement);
  if (editor.dataset.view !== view) editor.dataset.view = view;
  if (hadFocus && view !== "palette") byId("edit")?.focus({ preventScroll: true });
}

/** The server's rack is the same as ours after a tap, and then its gaps stay where they are. */
function adopt(theirs) {
  if (racks.isSame(rack, theirs)) return;
  if (!isUnread) past.push({ rack, values: { ...racks.asValues(rack), ...beforeLink } });
  rack = theirs;
  drawRack(rack);
}

function fitRedFives() {
  const fitted = racks.withRedFives(rack, table);
  if (fitted === rack) return;
  change(fitted);
  drawRack(rack);
}

document.addEventListener("slow", drawControls);
document.addEventListener("failed", () => {
  beforeLink = null;
  drawControls();
});
document.addEventListener("answered", ({ detail }) => {
  if (!isSettled() || isComposing) return;
  const reply = understood();
  table = reply.table;
  showView(reply.view);
  adopt(reply.rack);
  if (document.activeElement !== box || !isUnread) [textBefore, beforeWords] = [box.value, null];
  isUnread = false;
  beforeLink = null;
  if (!detail.edits.some(({ name }) => name in racks.asValues(rack))) drawRack(rack); // which closes its gaps
  if (detail.edits.some(({ name }) => name === "rule")) fitRedFives();
  drawControls();
  for (const tap of waitingTaps.splice(0)) tap();
});

editor.querySelector(".no-js")?.remove();
draw();
