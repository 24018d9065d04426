import assert from "node:assert/strict";
import { test } from "node:test";
import * as racks from "../../../app/static/js/hand/rack.js";
import * as steps from "../../../app/static/js/hand/state.js";

const table = { lacks: [], oneRed: true, setAside: [], barred: [], ura: true, mostIndicators: 5 };
const keys = {
  ofTheTiles: { dora: "", ura: "", dora_count: "", furiten: "" },
  ofTheWin: { riichi: "", agari: "ron" },
  ofTheWords: ["seat", "agari", "riichi"],
};
const WHOLE = { ...racks.EMPTY, concealed: "2m 3m 4m 3p 4p 5p 6p 7p 2s 2s 6s 7s 8s".split(" "), win: "2p" };
const WON = { seat: "W", agari: "tsumo", riichi: "1", furiten: "5p", dora_count: "2" };

const reply = (rack) => ({ rack, table, view: "palette" });
const started = (rack = racks.EMPTY) => steps.start(reply(rack), keys, false);

function tapping(taps, from = started()) {
  const tap = (state, each) =>
    racks.TILES.includes(each) ? steps.addTile(state, {}, each).state : steps.chooseMode(state, each);
  return taps.split(" ").reduce(tap, from);
}

test("a meld is one tap, and then the earlier mode returns", () => {
  const state = tapping("run 2m pon 7z 9s");
  assert.equal(racks.text(state.rack), "2m3m4m7s8s9s.pon7z7z7z");
  assert.equal(state.mode, "run");
});

test("a red five waits for its run, and a second tap lets it go", () => {
  assert.equal(racks.text(tapping("chi 0p 3p").rack), "chi3p4p0p");
  assert.equal(racks.text(tapping("chi 0p 0p 3p").rack), "chi3p4p5p");
  assert.equal(steps.fits(tapping("run 0p"), "run", "6p"), false);
});

test("the fourth five is the red one, but a fourth white dragon is itself", () => {
  assert.equal(racks.text(tapping("ankan 5m ankan 5z").rack), "ankan0m5m5m5m.ankan5z5z5z5z");
  assert.equal(steps.fits(tapping("ankan 5z"), "single", "5z"), false);
});

test("a mode that nothing fits gives way, and the last tile tapped wins", () => {
  const state = tapping("run 1m 4m 7m 1p");
  assert.equal(state.mode, "single");
  const { edits } = steps.addTile(tapping("9s", state), {}, "1z");
  assert.deepEqual(edits, { hand: "1m2m3m4m5m6m7m8m9m1p2p3p9s +1z", edit: "" });
});

test("Undo brings back all that Clear took", () => {
  const controls = { ...WON, hand: "the tiles" };
  const cleared = steps.clear(started(WHOLE), controls);
  assert.deepEqual([cleared.edits.agari, cleared.edits.riichi, cleared.edits.seat], ["ron", "", undefined]);
  const { state, edits } = steps.undo(cleared.state);
  assert.deepEqual([state.rack, state.past], [WHOLE, []]);
  assert.deepEqual([edits.hand, edits.agari, edits.furiten], ["the tiles", "tsumo", "5p"]);
});

test("a waiting game keeps how the hand was won", () => {
  const { edits } = steps.clear(started(WHOLE), { ...WON, game: "rule=mleague" });
  assert.deepEqual([edits.agari, edits.riichi, edits.furiten], [undefined, undefined, ""]);
});

test("only a dora indicator replaces the count", () => {
  const adding = (picking) => steps.addIndicator({ ...started(WHOLE), picking }, WON, "1z").edits;
  assert.deepEqual(adding("ura"), { ura: "1z", riichi: 1 });
  assert.deepEqual(adding("dora"), { dora: "1z", dora_count: "" });
});

test("a box emptied key by key starts the next hand", () => {
  const first = steps.type(started(WHOLE), WON, false);
  assert.deepEqual(first.edits, {});
  const nearlyEmpty = steps.adopt(first.state, reply(racks.EMPTY), true);
  const { state, edits } = steps.type(nearlyEmpty, WON, true);
  assert.deepEqual(edits, { agari: "ron", riichi: "", furiten: "", dora_count: "" });
  assert.deepEqual(steps.undo(state).state.rack, WHOLE);
});

test("a false start keeps what was set for this hand", () => {
  assert.deepEqual(steps.type(tapping("1m"), WON, true).edits, {});
});

test("what a word set goes back under the next key", () => {
  const typing = steps.type(started(), { agari: "ron" }, false).state;
  const answered = steps.adopt(typing, reply(WHOLE), true);
  assert.deepEqual(steps.type(answered, { agari: "tsumo" }, false).edits, { agari: "ron" });
  assert.deepEqual(steps.type({ ...answered, isComposing: true }, { agari: "tsumo" }, false).edits, {});
});

test("a discard is a step of Undo, with the furiten from before it", () => {
  const discarded = steps.adopt(steps.followLink(started(WHOLE), {}), reply({ ...WHOLE, win: null }), false);
  const { state, edits } = steps.undo(discarded);
  assert.deepEqual([state.rack, edits.furiten], [WHOLE, ""]);
});
