import assert from "node:assert/strict";
import { test } from "node:test";
import * as timing from "../../../app/static/js/practice/timing.js";

const { answered, bestOf, clockOf, costliest, elapsed, isWhole, minutes, shown } = timing;

test("only thinking time counts, and a reload does not restart a question", () => {
  let clock = shown(clockOf(null, "7"), 0, 1000);
  clock = answered(shown(clock, 0, 3000), 0, 5000);
  assert.equal(elapsed(clock, 60_000), 4000);
  assert.equal(elapsed(shown(clock, 1, 60_000), 61_000), 5000);
});

test("going back to an answered question changes nothing", () => {
  const clock = shown(answered(shown(clockOf(null, "7"), 0, 0), 0, 2000), 1, 3000);
  assert.deepEqual(answered(shown(clock, 0, 4000), 0, 5000), clock);
});

test("another run starts from nothing, and one joined halfway has no time", () => {
  const clock = answered(shown(clockOf(null, "7"), 9, 0), 9, 2000);
  assert.equal(elapsed(clockOf(clock, "8"), 9000), 0);
  assert.equal(isWhole(clock, 10), false);
});

test("more right answers beat any speed", () => {
  assert.equal(bestOf(["9/20000", "10/90000", "10/100000"]).stored, "10/90000");
  assert.equal(minutes(65_900), "1:05");
});

test("misses cost more than slowness", () => {
  const clock = { spent: [1000, 9000, 2000, 5000, 3000] };
  const topics = [0, 1, 2, 3, 4].map((place) => ({ places: [place], misses: place === 0 ? 1 : 0 }));
  const paces = costliest(topics, clock).map(({ pace }) => pace);
  assert.deepEqual(paces, [1, 9, 5]);
});
