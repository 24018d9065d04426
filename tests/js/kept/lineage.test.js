import assert from "node:assert/strict";
import { test } from "node:test";
import { compare, pastAfter } from "../../../app/static/js/kept/lineage.js";
import { after } from "./states.js";

const LONG = "abcdefghijklmnop";
const OPPOSITE = { newer: "older", older: "newer" };

for (const [one, other, relation, why] of [
  ["abc", "abc", "same", "one state"],
  ["abcb", "ab", "same", "the same content after an undo"],
  ["abc", "ab", "newer", "one more hand"],
  ["abcb", "abc", "newer", "a deletion"],
  ["abc", "abd", "diverged", "two hands from one state"],
  ["abcb", "abcd", "diverged", "a deletion and another hand"],
  ["abcde", "abf", "diverged", "a higher number on another way"],
  ["abd", "abcb", "newer", "a hand against a riichi that was taken back"],
  ["abcef", "abde", "unknown", "ways that parted and met"],
  [LONG, "abcde", "newer", "as far back as a revision tells"],
  [LONG, "abcd", "unknown", "further back than that"],
]) {
  test(`${why}: ${relation}`, () => {
    assert.equal(compare(after(one), after(other)), relation);
    assert.equal(compare(after(other).rev, after(one).rev), OPPOSITE[relation] ?? relation);
  });
}

test("a device that saw every state knows the first of them however long ago it was", () => {
  let state = after("a");
  for (let length = 2; length <= LONG.length; length++) {
    const next = after(LONG.slice(0, length));
    state = { ...next, past: pastAfter(next, state) };
  }
  assert.equal(compare(after("a"), state), "older");
  assert.equal(compare(after("az"), state), "diverged");
});
