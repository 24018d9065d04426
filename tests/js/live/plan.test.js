import assert from "node:assert/strict";
import { test } from "node:test";
import { canSendAtOnce, planFor } from "../../../app/static/js/live/plan.js";
import { after } from "../kept/states.js";

const rev = (contents) => after(contents).rev;
const LONG = "abcdefghijklmnopq";

// What they had agreed on, the device's copy now, what a keeper last published, the link now, and the plan
const CASES = {
  "nothing has happened": ["ab", "ab", "ab", "ab", "agree"],
  "the keeper has played on": ["ab", "abc", "ab", "ab", "send"],
  "tables have reported": ["ab", "ab", "ab", "abrs", "take"],
  "the keeper has played on while tables reported": ["ab", "abc", "ab", "abrs", "send"],
  "another phone has played on": ["ab", "ab", "abx", "abx", "take"],
  "both phones have played on": ["ab", "abc", "abx", "abx", "conflict"],
  "another phone has published over this one's hand": ["abc", "abc", "abx", "abx", "conflict"],
  "the server has gone back to a backup": ["abc", "abc", "ab", "ab", "send"],
  "a whole game was played without a signal": ["ab", LONG, "ab", "ab", "send"],
  "so was it while another phone played a hand": ["ab", LONG, "abx", "abx", "conflict"],
  "another phone has played a whole game": ["ab", "ab", LONG, LONG, "take"],
};

for (const [name, [agreed, copy, written, link, plan]] of Object.entries(CASES)) {
  test(`${name}: ${plan}`, () => {
    const note = { version: 5, rev: rev(agreed), written: rev(agreed) };
    const head = { version: 6, query: `rev=${rev(link)}`, written_rev: rev(written) };
    assert.equal(planFor(note, { rev: rev(copy) }, head), plan);
  });
}

test("a stale tab's edit is sent where it has only missed reports, and not where it has missed a keeper", () => {
  const edit = { rev: rev("abc") };
  assert.equal(canSendAtOnce({ rev: rev("abrs"), written: rev("ab") }, edit), true);
  assert.equal(canSendAtOnce({ rev: rev("abx"), written: rev("abx") }, edit), false);
});
