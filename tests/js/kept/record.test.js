import assert from "node:assert/strict";
import { test } from "node:test";
import * as records from "../../../app/static/js/kept/record.js";
import { after } from "./states.js";

const LONG = "abcdefghijklmnop";
const DAY = 24 * 3600 * 1000;

const take = (record, contents, options) => records.receive(record, after(contents), { now: DAY, ...options });
const having = (...all) => all.reduce((record, each) => take(record, each).record, records.blank(after("a")));
const removing = (record, contents) => records.amended(record, after(contents).rev, { removed: DAY });

/** The contents of the listed copies, a bar, and those of the restorable ones. */
function shown({ copies }) {
  const contents = (isRemoved) => copies.filter(({ removed }) => Boolean(removed) === isRemoved).map(({ rev }) => rev.at(-1));
  return `${contents(false).sort().join("")}|${contents(true).sort().join("")}`;
}

for (const [why, stored, opened, outcome, expected] of [
  ["a first state", [], "a", "new", "a|"],
  ["playing on", ["ab"], "abc", "newer", "c|"],
  ["an older tab", ["abc"], "ab", "older", "c|"],
  ["an older tab after a deletion", ["abc", "abcb"], "abc", "older", "b|"],
  ["two ways", ["abc"], "abd", "diverged", "cd|"],
  ["playing on in one of two", ["abc", "abd"], "abde", "newer", "ce|"],
  ["correcting one of two into the other", ["abc", "abd"], "abdc", "newer", "c|"],
  ["a much later state", ["ab"], LONG, "newer", "p|b"],
  ["a much earlier state", [LONG], "ab", "older", "p|b"],
  ["a second much earlier state", [LONG, "ab"], "abc", "older", "p|c"],
  ["a much later state of one of two", ["ab", "az"], LONG, "diverged", "bpz|"],
]) {
  test(`${why}: ${outcome}`, () => {
    const received = take(having(...stored), opened);
    assert.deepEqual([received.outcome, shown(received.record)], [outcome, expected]);
  });
}

test("editing a copy that was set aside lists it beside the other", () => {
  const { record, outcome } = take(having(LONG, "ab"), "abz", { isEdit: true });
  assert.deepEqual([outcome, shown(record)], ["diverged", "pz|"]);
});

test("a removed record comes back only by being played on", () => {
  const record = removing(having("abc"), "abc");
  for (const contents of ["abc", "ab"]) assert.equal(take(record, contents).record, record);
  assert.equal(records.noticeFor(record, after("ab")).words, "removed");
  assert.equal(shown(take(record, "abcd").record), "d|");
});

test("what was removed is forgotten after 30 days", () => {
  const record = removing(having("abc", "abd"), "abc");
  assert.equal(shown(records.withoutExpired(record, 31 * DAY)), "d|c");
  assert.equal(shown(records.withoutExpired(record, 31 * DAY + 1)), "d|");
});

test("opening a state again changes its labels but not its place in the list", () => {
  const { record } = records.receive(having("ab"), after("ab", { time: 99, lang: "ja", summary: "東2局" }), {});
  assert.deepEqual(record.copies.map(({ time, summary }) => [time, summary]), [[2, "東2局"]]);
});

test("a page is told of a newer copy, or of another", () => {
  assert.equal(records.noticeFor(having("abc"), after("abc")), null);
  assert.equal(records.noticeFor(having("abc"), after("ab")).words, "later");
  assert.equal(records.noticeFor(having(LONG, "ab"), after("ab")).words, "later");
  assert.equal(records.noticeFor(having("abc", "abd"), after("abc")).other.rev, after("abd").rev);
});

test("a game goes back to the device's sheet unless its own is ahead", () => {
  const present = (record, carried) => records.newestOf(record, carried && after(carried))?.rev.at(-1);
  assert.equal(present(having("abc"), "ab"), "c");
  assert.equal(present(having("abc"), ""), "c");
  assert.equal(present(having("abc"), "abd"), "c");
  assert.equal(present(having("abc", "azyx"), "ab"), "c");
  assert.equal(present(having("abc"), "abcd"), undefined);
});
