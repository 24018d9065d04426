import assert from "node:assert/strict";
import { test } from "node:test";
import { fromFile, mergedProgress, mergedRules, progressIn, toFile } from "../../../app/static/js/kept/file.js";
import { waiting } from "../../../app/static/js/kept/inbox.js";
import { after } from "./states.js";

const DRILLS = { version: 1, right: 3, asked: 5, missed: { fu: 2 }, answered: ["x"] };

test("a file holds the listed copies, every note, the rules and the progress", () => {
  const copy = after("ab", { title: "A", summary: "", finished: false, past: ["aaaaaa"] });
  const records = [
    { id: copy.id, copies: [copy, after("ac", { removed: 1 })], notes: { live: { key: "k" } } },
    { id: "bbbbbbbb", copies: [], notes: { report: 1 } },
  ];
  const rules = { last: "rule=wrc", saved: [{ name: "Friday", query: "rule=ema" }] };
  const progress = progressIn({ "fuhan.practice": JSON.stringify(DRILLS), "fuhan.rules": "{}", "other.site": "{}" });
  assert.deepEqual(fromFile(toFile({ records, rules, progress })), {
    copies: [copy],
    notes: [{ id: copy.id, name: "live", value: { key: "k" } }, { id: "bbbbbbbb", name: "report", value: 1 }],
    rules,
    progress: { "fuhan.practice": DRILLS },
  });
});

test("other files are refused, and a file writes only keys of progress", () => {
  const file = (more) => JSON.stringify({ format: "fuhan.kept", version: 2, kept: [], ...more });
  for (const text of ["", "null", "[]", file({ version: 99 }), file({ kept: [{ kind: "../x", query: "" }] })]) {
    assert.equal(fromFile(text), null);
  }
  assert.deepEqual(fromFile(file({ progress: { "fuhan.rules": {}, theirs: {}, "fuhan.course": 1 } })).progress, {});
});

test("progress takes the furthest of each, however often it is loaded", () => {
  const theirs = { version: 1, right: 4, asked: 4, missed: { han: 1 }, answered: ["y", "x"] };
  const merged = mergedProgress(DRILLS, theirs);
  assert.deepEqual(merged, { version: 1, right: 4, asked: 5, missed: { fu: 2, han: 1 }, answered: ["y", "x"] });
  assert.deepEqual(mergedProgress(merged, theirs), merged);
  assert.deepEqual(mergedProgress(DRILLS, { ...theirs, version: 2 }), DRILLS);
});

test("the device's rules stand, and a table whose name is taken is numbered once", () => {
  const rules = (query) => ({ last: query, saved: [{ name: "Friday", query }] });
  const merged = mergedRules(rules("rule=wrc"), rules("rule=ema"));
  assert.deepEqual([merged.last, merged.saved.map(({ name }) => name)], ["rule=wrc", ["Friday", "Friday (2)"]]);
  assert.deepEqual(mergedRules(merged, rules("rule=ema")), merged);
  assert.equal(mergedRules({ last: "", saved: [] }, merged).last, "rule=wrc");
});

test("earlier releases' games wait with their removal, and what cannot be read is left alone", () => {
  const found = waiting({
    "fuhan.game": JSON.stringify({ version: 1, query: "h=draw&end=1", title: "East 1" }),
    "fuhan.kept.1-2": JSON.stringify({ version: 1, kind: "sheet", query: "p=A", time: 5, removed: 7 }),
    "fuhan.kept.3-4": "{",
  });
  const told = found.map(({ key, copy }) => [key, copy.kind, copy.finished, copy.removed]);
  assert.deepEqual(told, [["fuhan.kept.1-2", "sheet", false, 7], ["fuhan.game", "game", true, undefined]]);
});
