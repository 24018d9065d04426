// The palette. Taps change the rack at once and write it into the text boxes, which the server reads.
import { form, settled, update } from "./live.js";
import { patch } from "./patch.js";
import * as racks from "./rack.js";

const byId = (id) => document.getElementById(id);
const keys = new Map([...document.querySelectorAll("[data-tile]")].map((key) => [key.dataset.tile, key]));
const modes = [...document.querySelectorAll("[data-mode]")];
const words = byId("rack").dataset;
const understood = () => JSON.parse(byId("understood").dataset.tiles);
const OF_ONE_HAND = [
  ...Object.entries({ riichi: "0", dora_count: "0", kita: "0", from: "", pao: "" }).map(([key, blank]) => [form.elements[key], blank]),
  ...[...byId("events").querySelectorAll("input")].map((flag) => [flag]),
];

let rack = understood();
let mode = "single";
let restingMode = mode; // a meld or an indicator is one tap, and then this mode returns
let red = null; // a red five waiting for its run
let typing = false;
let unread = false; // text has been typed that the rack does not show yet
const past = [];

function table() {
  const { players, aka } = form.elements.rule.selectedOptions[0].dataset;
  const kita = players === "3" ? Math.min(Math.max(parseInt(form.elements.kita.value, 10) || 0, 0), 4) : 0;
  return { players: Number(players), aka: form.elements.aka.value || aka, kita };
}

function change(next, restore) {
  past.push({ rack, restore });
  write(next);
}

function write(next) {
  rack = next;
  typing = unread = false;
  form.elements.hand.value = racks.handText(rack);
  form.elements.dora.value = racks.written(rack.dora);
  form.elements.ura.value = racks.written(rack.ura);
  if (form.elements.win) form.elements.win.value = "";
  update();
  draw();
}

async function tap(tile) {
  if (unread) await settled(); // a tap adds to what was typed, so it waits for that
  if (unread) return;
  if (racks.isRun(mode) && racks.isRed(tile)) {
    red = red === tile ? null : tile;
    return draw();
  }
  const next = racks.add(rack, mode, tile, table(), red);
  if (!next) return;
  red = null;
  // With a full hand only more indicators can follow, so that mode stays.
  if (!racks.isIndicator(mode) || racks.size(next) < racks.FULL) mode = restingMode;
  change(next);
}

function chooseMode(chosen) {
  mode = chosen;
  red = null;
  if (!racks.isMeld(mode) && !racks.isIndicator(mode)) restingMode = mode;
  draw();
}

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const slot = (tile, pose = "") => element("span", `slot ${pose}`, keys.get(tile).firstElementChild.cloneNode(true));
const name = (tile) => keys.get(tile).getAttribute("aria-label");

/** `key` is the list that a tap removes from; without one, the tap chooses the winning tile. */
function button(content, label, key, index, className = "") {
  const made = element("button", className, content);
  made.type = "button";
  made.ariaLabel = (key ? words.remove : words.choose).replace("{}", label);
  Object.assign(made.dataset, { key, index });
  return made;
}

function meldButton({ kind, tiles }, index) {
  const poses = { ankan: ["back", "", "", "back"], kakan: ["sideways", "stacked"] }[kind] ?? ["sideways"];
  const laid = kind === "ankan" ? [tiles.at(-1), ...tiles.slice(0, -1)] : tiles; // a red five stays in view
  const label = `${modes.find((each) => each.dataset.mode === kind).textContent} ${tiles.map(name).join(" ")}`;
  return button(element("span", "tiles", ...laid.map((tile, at) => slot(tile, poses[at]))), label, "melds", index, "apart");
}

function drawRack() {
  const full = racks.size(rack) === racks.FULL;
  const last = rack.concealed.length - 1;
  const waiting = full ? rack.concealed.slice(0, last) : rack.concealed;
  const items = racks.sorted(waiting).map((tile) => button(slot(tile), name(tile), full ? "" : "concealed", waiting.indexOf(tile)));
  for (let filled = racks.size(rack); filled < racks.FULL - 1; filled++) items.push(element("span", "empty"));
  items.push(...rack.melds.map(meldButton));
  const win = rack.concealed[last];
  items.push(
    full
      ? button(slot(win, "won"), words.winning.replace("{}", name(win)), "concealed", last, "apart")
      : element("span", "empty apart"),
  );
  const extra = rack.melds.reduce((sum, meld) => sum + meld.tiles.length - 3 + 0.65, 0);
  byId("rack").style.setProperty("--tiles", racks.FULL + 0.4 + extra);
  patch(byId("rack"), element("div", "", ...items));
  for (const key of ["dora", "ura"]) {
    patch(byId(`${key}-rack`), element("div", "", ...rack[key].map((tile, index) => button(slot(tile), name(tile), key, index))));
  }
}

function drawKeys() {
  const rules = table();
  const focused = document.querySelector(":focus-visible");
  for (const [tile, key] of keys) {
    const arms = racks.isRun(mode) && racks.isRed(tile);
    const tries = arms ? [3, 4, 5].map((low) => [low + tile[1], tile]) : [[tile, red]];
    key.disabled = !tries.some(([tapped, five]) => racks.add(rack, mode, tapped, rules, five));
    if (racks.isRed(tile)) key.setAttribute("aria-pressed", tile === red);
  }
  for (const each of modes) {
    each.setAttribute("aria-pressed", each.dataset.mode === mode);
    each.disabled = each.dataset.mode === "chi" && rules.players === 3;
  }
  byId("undo").disabled = !past.length;
  if (focused?.disabled) modes.find((each) => each.dataset.mode === mode).focus({ preventScroll: true });

  const full = racks.size(rack) === racks.FULL;
  const hint = racks.isIndicator(mode) ? "indicator" : full ? "full" : red ? "red" : racks.isRun(mode) ? "run" : "add";
  for (const each of byId("hint").children) each.classList.toggle("shown", each.dataset.hint === hint);
}

function draw() {
  drawRack();
  drawKeys();
}

for (const [tile, key] of keys) key.addEventListener("click", () => tap(tile));
for (const each of modes) each.addEventListener("click", () => chooseMode(each.dataset.mode));
byId("palette").addEventListener("click", ({ target }) => {
  const { key, index } = target.closest("[data-index]")?.dataset ?? {};
  if (!index) return;
  change(key ? racks.without(rack, key, Number(index)) : racks.winningOn(rack, Number(index)));
  if (document.activeElement === document.body) byId("undo").focus({ preventScroll: true }); // its button is gone
});
byId("undo").addEventListener("click", () => {
  const last = past.pop();
  last.restore?.();
  write(last.rack);
});
byId("clear").addEventListener("click", () => {
  mode = restingMode;
  red = null;
  // What belonged to the last hand must not count in the next. The table's winds and honba stay.
  const before = OF_ONE_HAND.map(([field]) => [field, field.value, field.checked]);
  for (const [field, value] of OF_ONE_HAND) Object.assign(field, field.type === "checkbox" ? { checked: false } : { value });
  change(racks.EMPTY, () => before.forEach(([field, value, checked]) => Object.assign(field, { value, checked })));
});

// Typed text goes the other way: the server reads it, and the rack shows what it understood.
form.addEventListener("input", ({ target }) => {
  if (["hand", "win", "dora", "ura"].includes(target.name)) {
    if (!typing) past.push({ rack });
    typing = unread = true;
  }
  const fitted = ["rule", "aka"].includes(target.name) ? racks.withRedFives(rack, table()) : rack;
  if (fitted !== rack) change(fitted);
  drawKeys();
});
document.addEventListener("answered", () => {
  if (!unread) return;
  unread = false;
  rack = understood();
  draw();
});
draw();
