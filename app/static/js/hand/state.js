// The hand page's state: one value, and the functions that give the next. Nothing here touches the page.
// `controls` is what the form holds now, by name. A function that must also change controls gives {state, edits}.
import * as racks from "./rack.js";

/** `reply` is what the server understood, and `keys` names the controls that go with a hand. */
export const start = ({ rack, table, view }, keys, isUnread) => ({
  keys,
  rack,
  table,
  view,
  mode: "single",
  restingMode: "single", // a meld is one tap, and then this mode returns
  red: null, // a red five waiting for its run
  picking: null, // dora or ura
  past: [], // for Undo: {rack, edits}
  wasWhole: racks.isWhole(rack), // so text that replaces all the tiles is the next hand
  isUnread, // the box has text that the rack does not show yet
  isComposing: false,
  pasted: null, // the box's text, if a paste was the last thing to change it
  beforeWords: null, // during typing, what the controls hold where no word says otherwise
  beforeLink: null, // while a discard or a draw is on its way, what it changes besides the tiles
});

const pick = (controls, names) => Object.fromEntries(names.map((name) => [name, controls[name] ?? ""]));
const differing = (values, others) =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== (others[name] ?? "")));
const remembering = (state, edits) => ({ ...state, past: [...state.past, { rack: state.rack, edits }] });

/** Whether a tap on the tile would do anything in that mode. */
export function fits(state, mode, tile) {
  const tries = (tapped, red) => racks.add(state.rack, state.table, { mode, tile: tapped, red }) !== null;
  if (racks.isRun(mode) && racks.isRed(tile)) return racks.TILES.some((low) => tries(low, tile));
  return tries(tile, mode === state.mode ? state.red : null);
}

export const isUsable = (state, mode) => racks.TILES.some((tile) => fits(state, mode, tile));

export function chooseMode(state, mode) {
  return { ...state, mode, red: null, restingMode: racks.isMeld(mode) ? state.restingMode : mode };
}

const inUsableMode = (state) => (state.red || isUsable(state, state.mode) ? state : chooseMode(state, "single"));

/** The palette serves an unfinished hand, and gives way when the server has answered a whole one. */
function write(state, rack, edits) {
  const isUnfinished = "hand" in edits && racks.room(rack) > 0;
  return {
    state: inUsableMode({ ...state, rack, red: null, beforeWords: null, view: isUnfinished ? "palette" : state.view }),
    edits: "hand" in edits ? { ...edits, edit: isUnfinished ? 1 : "" } : edits,
  };
}

/** A new rack, and other controls set to `values`, as one step of Undo. */
export function change(state, controls, rack, values = {}) {
  const edits = { ...differing(racks.asValues(rack), racks.asValues(state.rack)), ...values };
  return write(remembering(state, pick(controls, Object.keys(edits))), rack, edits);
}

export function undo(state) {
  const last = state.past.at(-1);
  return last ? write({ ...state, past: state.past.slice(0, -1) }, last.rack, last.edits) : { state };
}

export function addTile(state, controls, tile) {
  const { mode, red } = state;
  if (racks.isRun(mode) && racks.isRed(tile)) return { state: { ...state, red: red === tile ? null : tile } };
  const rack = racks.add(state.rack, state.table, { mode, tile, red });
  return rack ? change({ ...state, mode: state.restingMode }, controls, rack) : { state };
}

/** A dora indicator replaces the count of dora. Ura are added to it, and only a hand in riichi has them. */
export function addIndicator(state, controls, tile) {
  const rack = racks.addIndicator(state.rack, state.table, state.picking, tile);
  return rack ? change(state, controls, rack, state.picking === "ura" ? { riichi: 1 } : { dora_count: "" }) : { state };
}

/** A scoreboard that is waiting knows how the hand was won better than the last hand did. */
const blankHand = ({ keys }, controls) => ({ ...keys.ofTheTiles, ...("game" in controls ? {} : keys.ofTheWin) });

export function clear(state, controls) {
  const fresh = { ...chooseMode(state, "single"), wasWhole: false };
  return change(fresh, controls, racks.EMPTY, { hand: "", ...blankHand(state, controls) });
}

/**
 * The box's text has changed; with `isAnew`, none of the old is left. A word that has been deleted no longer holds,
 * so the edits put back all that words have set, to lie under the words that remain.
 */
export function type(before, controls, isAnew) {
  const blanks = blankHand(before, controls);
  const isNextHand = isAnew && before.wasWhole;
  let state = before;
  if (!state.beforeWords || (isNextHand && racks.isWhole(state.rack))) {
    const beforeWords = pick(controls, state.keys.ofTheWords);
    const all = { ...beforeWords, ...pick(controls, Object.keys(blanks)), hand: racks.text(state.rack) };
    state = { ...remembering(state, all), beforeWords };
  }
  if (isAnew) state = { ...state, beforeWords: { ...state.beforeWords, edit: "" } };
  if (isNextHand) state = { ...state, wasWhole: false, beforeWords: { ...state.beforeWords, ...blanks } };
  const edits = state.isComposing ? {} : differing(state.beforeWords, controls);
  return { state: { ...state, isUnread: true }, edits };
}

export const followLink = (state, controls) => ({
  ...state,
  beforeLink: state.beforeLink ?? pick(controls, ["furiten"]),
});

/** After a tap the server's rack is the same as ours. Any other change to it, but for typing, is a step of Undo. */
export function adopt(before, { rack, table, view }, isInBox) {
  const isSame = racks.isSame(before.rack, rack);
  const undone = { ...racks.asValues(before.rack), ...before.beforeLink };
  return inUsableMode({
    ...(isSame || before.isUnread ? before : remembering(before, undone)),
    rack: isSame ? before.rack : rack,
    table,
    view,
    wasWhole: before.wasWhole || racks.isWhole(rack),
    isUnread: false,
    beforeWords: isInBox && before.isUnread ? before.beforeWords : null,
    beforeLink: null,
  });
}
