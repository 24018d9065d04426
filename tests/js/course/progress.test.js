import assert from "node:assert/strict";
import { test } from "node:test";
import { loadProgress, nextLesson, withDone } from "../../../app/static/js/course/progress.js";

const LESSONS = ["shape", "yaku", "han"];

test("the next step is the first lesson that is not done, whatever was done after it", () => {
  const progress = withDone(withDone(loadProgress(), ["shape"]), ["han"]);
  assert.equal(nextLesson(progress, LESSONS), "yaku");
  assert.equal(nextLesson(withDone(progress, ["yaku"]), LESSONS), undefined);
});

test("what a later release stored is kept", () => {
  const progress = withDone({ version: 1, done: { later: true }, more: 3 }, ["shape"]);
  assert.deepEqual(progress, { version: 1, done: { later: true, shape: true }, more: 3 });
});
