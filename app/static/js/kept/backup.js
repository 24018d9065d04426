// Saving everything to a file, and loading one.
import { loadRules, saveRules } from "../site/rules-store.js";
import { fromFile, mergedProgress, mergedRules, progressIn, toFile } from "./file.js";
import * as store from "./store.js";

export function hasSettings() {
  const { last, saved } = loadRules();
  return Boolean(last) || saved.length > 0 || Object.keys(progressIn(localStorage)).length > 0;
}

export async function saveFile() {
  const text = toFile({ records: await store.everything(), rules: loadRules(), progress: progressIn(localStorage) });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = `fuhan-${new Date().toLocaleDateString("sv")}.json`; // Swedish writes 2027-01-31
  link.click();
}

/** How many games, sheets, tables and records of progress it added to; null if it is not such a file. */
export async function loadFile(text) {
  const file = fromFile(text);
  if (!file) return null;
  store.askToPersist();
  const added = await store.keepAll(file.copies);
  await Promise.all(file.notes.map(({ id, name, value }) => store.setNote(id, name, (ours) => ours ?? value)));
  return added + addRules(file.rules) + addProgress(file.progress);
}

function addRules(theirs) {
  const ours = loadRules();
  const merged = mergedRules(ours, theirs);
  if (!saveRules(merged)) throw new Error("the rules could not be stored");
  return merged.saved.length - ours.saved.length;
}

function addProgress(theirs) {
  const ours = progressIn(localStorage);
  const texts = Object.keys(theirs).map((key) => [key, JSON.stringify(mergedProgress(ours[key], theirs[key]))]);
  const changed = texts.filter(([key, text]) => text !== JSON.stringify(ours[key]));
  for (const [key, text] of changed) localStorage.setItem(key, text);
  return changed.length;
}
