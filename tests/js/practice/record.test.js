import assert from "node:assert/strict";
import { test } from "node:test";
import { counted, drawTopic } from "../../../app/static/js/practice/record.js";

const RECORD = { version: 1, streak: 2, right: 2, asked: 3, missed: { "fu.kan": 1 }, answered: ["a"] };

test("only the first answer to a question counts", () => {
  assert.equal(counted(RECORD, { id: "a", topic: "fu.kan", isRight: false }), RECORD);
});

test("a miss ends the streak and weighs its topic, and right answers wear the weight away", () => {
  const missed = counted(RECORD, { id: "b", topic: "fu.kan", isRight: false });
  assert.deepEqual([missed.streak, missed.asked, missed.missed], [0, 4, { "fu.kan": 3 }]);
  assert.deepEqual(counted(RECORD, { id: "b", topic: "fu.kan", isRight: true }).missed, {});
});

test("a missed topic comes back in its own drill or a mixed one, and not every time", () => {
  const drawn = [drawTopic(RECORD, "fu", 0), drawTopic(RECORD, "mixed", 0), drawTopic(RECORD, "hand", 0)];
  assert.deepEqual(drawn, ["fu.kan", "fu.kan", undefined]);
  assert.equal(drawTopic(RECORD, "fu", 0.5), undefined);
});
