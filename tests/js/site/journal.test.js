import assert from "node:assert/strict";
import { test } from "node:test";
import { addressOf, heldPart, nextBatch } from "../../../app/static/js/site/journal.js";

const edit = (name, value, more) => ({ edit: { name, value }, ...more });
const press = { press: { name: "do", value: "record" } };
const visit = { visit: new URL("https://fuhan.test/mahjong/?han=2") };
const page = { sent: new URLSearchParams("rule=wrc&han=1&honba="), shown: new URL("https://fuhan.test/mahjong/") };

test("edits go together, with the press that follows them", () => {
  const journal = [edit("han", "2"), edit("fu", "40"), press, edit("han", "3")];
  assert.deepEqual(nextBatch(journal), journal.slice(0, 3));
  assert.deepEqual(nextBatch(journal.slice(0, 2)), journal.slice(0, 2));
});

test("a visit goes alone", () => {
  assert.deepEqual(nextBatch([visit, edit("fu", "40")]), [visit]);
  assert.deepEqual(nextBatch([edit("fu", "40"), visit]), [edit("fu", "40")]);
});

test("words are answered before a later edit", () => {
  const words = edit("hand", "123m tsumo", { isWords: true });
  assert.deepEqual(nextBatch([words, edit("agari", "ron")]), [words]);
});

test("a press never waits in the address bar, where a reload would repeat it", () => {
  assert.deepEqual(heldPart([edit("han", "2"), press, edit("han", "3")]), [edit("han", "2")]);
  assert.deepEqual(heldPart([press]), []);
});

test("an address has the latest value of each key, and no blanks", () => {
  assert.equal(addressOf([edit("han", "2"), edit("han", "3"), press], page).search, "?rule=wrc&han=3&do=record");
  assert.equal(addressOf([visit, edit("fu", "40")], page).search, "?han=2&fu=40");
});
