// Drawing the state: the rack, the indicators and the keys. Every tile is a copy of its key's face.
import { patch } from "../site/patch.js";
import * as racks from "./rack.js";
import { fits, isUsable } from "./state.js";

const INDICATORS = ["dora", "ura"];

export const byId = (id) => document.getElementById(id);
const editor = byId("editor");
export const facts = JSON.parse(editor.dataset.json);
const keysIn = (parent) => new Map([...parent.querySelectorAll("[data-tile]")].map((key) => [key.dataset.tile, key]));
const keys = keysIn(byId("palette"));
const modes = [...document.querySelectorAll("[data-mode]")];
const words = byId("rack").dataset;

const nameOf = (tile) => keys.get(tile).getAttribute("aria-label");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function face(tile, pose) {
  const copy = keys.get(tile).firstElementChild.cloneNode(true);
  if (pose) copy.classList.add(pose);
  return copy;
}

/** A button that takes `item` out of the rack's `part`. */
function removable(part, item, name, ...faces) {
  const button = element("button", part, ...faces);
  button.type = "button";
  button.setAttribute("aria-label", words.remove.replace("{}", name));
  Object.assign(button.dataset, { part, item });
  return button;
}

const tileButton = (part, tile) => removable(part, tile, nameOf(tile), face(tile));

/** They are always in order, so a tile that is in the rack already can be left there, which is far quicker. */
function concealedButtons(tiles) {
  return racks.sorted(tiles).map((tile, at, all) => {
    const id = `concealed-${tile}-${at - all.indexOf(tile)}`;
    const button = byId(id) ? element("button", "") : tileButton("concealed", tile);
    button.toggleAttribute("data-still", Boolean(byId(id)));
    button.id = id;
    return button;
  });
}

function meldButton(meld) {
  const { kind, tiles } = meld;
  const called = modes.find((each) => each.dataset.mode === kind)?.textContent ?? words[kind];
  // A typed meld may have the wrong number of tiles, and is shown so that it can be removed.
  const faces = facts.poses[kind].filter(([at]) => tiles[at]).map(([at, pose]) => face(tiles[at], pose));
  const button = removable("melds", racks.meldText(meld), `${called} ${tiles.map(nameOf).join(" ")}`, ...faces);
  button.classList.add(kind);
  return button;
}

export function drawRack(rack) {
  const { win } = rack;
  const gaps = Array.from({ length: racks.room(rack) - (win ? 0 : 1) }, () => element("span", "gap"));
  const last = win
    ? removable("win", win, words.winning.replace("{}", nameOf(win)), face(win, "won"))
    : element("span", "gap win");
  const concealed = concealedButtons(rack.concealed);
  patch(byId("rack"), element("div", "", ...concealed, ...gaps, ...rack.melds.map(meldButton), last));
  for (const kind of INDICATORS) {
    patch(byId(`${kind}-rack`), element("div", "", ...rack[kind].map((tile) => tileButton(kind, tile))));
  }
}

/** What was removed leaves its place empty, so that a second tap finds the other tiles where they were. */
export function leaveGap(button) {
  const hadFocus = button.matches(":focus-visible");
  const neighbour = button.parentElement.querySelector("button:not(:focus)") ?? byId("undo");
  const { part } = button.dataset;
  button.replaceWith(...Array.from({ length: part === "melds" ? 3 : 1 }, () => element("span", `gap ${part}`)));
  if (hadFocus) neighbour.focus({ preventScroll: true });
}

function enable(button, isEnabled) {
  if (button.disabled === isEnabled) button.disabled = !isEnabled;
}

function press(button, isPressed) {
  if (button.getAttribute("aria-pressed") !== String(isPressed)) button.setAttribute("aria-pressed", isPressed);
}

function hint({ rack, mode, red }) {
  if (!racks.room(rack)) return "full";
  if (racks.isRun(mode)) return red ? "red" : "run";
  return mode === "minkan" && rack.melds.some(({ kind }) => kind === "pon") ? "kan" : "add";
}

function drawKeys(state) {
  const { rack, mode } = state;
  const focused = document.activeElement;
  for (const [tile, key] of keys) {
    enable(key, fits(state, mode, tile));
    if (racks.isRed(tile)) press(key, tile === state.red);
  }
  for (const each of modes) {
    const own = each.dataset.mode;
    press(each, own === mode);
    enable(each, own === mode || isUsable(state, own));
  }
  enable(byId("undo"), state.past.length > 0);
  enable(byId("done"), racks.room(rack) === (rack.win ? 0 : 1));
  for (const each of byId("hint").children) each.classList.toggle("current", each.dataset.hint === hint(state));
  if (focused.disabled) modes.find((each) => each.dataset.mode === mode).focus({ preventScroll: true });
}

export function drawControls(state) {
  const { rack, table } = state;
  for (const kind of INDICATORS) byId(`add-${kind}`).hidden = rack[kind].length >= table.mostIndicators;
  byId("ura-shown").hidden = !rack.ura.length && !(table.ura && racks.isClosed(rack));
  if (state.view === "palette") drawKeys(state);
}

export function drawView({ view }) {
  const hadFocus = editor.contains(document.activeElement);
  if (editor.dataset.view !== view) editor.dataset.view = view;
  if (hadFocus && view !== "palette") byId("edit")?.focus({ preventScroll: true });
}

export function drawPicker({ rack, table, picking }) {
  const grid = document.querySelector("#picker .keys");
  if (!grid.children.length) grid.append(...[...keys.values()].map((key) => key.cloneNode(true)));
  for (const [tile, key] of keysIn(grid)) {
    key.removeAttribute("aria-pressed");
    enable(key, racks.addIndicator(rack, table, picking, tile) !== null);
  }
  byId("picking").textContent = byId(`${picking}-shown`).getAttribute("aria-label");
}
