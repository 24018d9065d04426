// The file that carries all that this browser keeps to another. Loading one only ever adds.
import { fromStored, isStored } from "./copy.js";
import { parsed } from "./inbox.js";
import { latestFirst, listed } from "./record.js";

const FORMAT = "fuhan.kept";
const VERSION = 2;
const RELEASED = [1, 2];
// Any page's own progress, such as `fuhan.practice`. The rules and release 1.0's game have ways of their own.
const PROGRESS_KEY = /^fuhan\.(?!rules$|game$)[a-z]+$/;

const isObject = (value) => value?.constructor === Object;
const entriesOf = (value) => (isObject(value) ? Object.entries(value) : []);
const isProgress = ([key, value]) => PROGRESS_KEY.test(key) && isObject(value);

export function progressIn(storage) {
  const keys = Object.keys(storage).filter((key) => PROGRESS_KEY.test(key));
  return Object.fromEntries(keys.map((key) => [key, parsed(storage[key])]).filter(isProgress));
}

export function toFile({ records, rules, progress }) {
  const kept = records.flatMap(listed).sort(latestFirst).map(({ id, rev, ...entry }) => entry);
  const noted = records.filter((record) => Object.keys(record.notes).length);
  const notes = Object.fromEntries(noted.map((record) => [record.id, record.notes]));
  const file = { format: FORMAT, version: VERSION, kept, notes, rules: rules.last, tables: rules.saved, progress };
  return JSON.stringify(file, null, 1);
}

/** Gives {copies, notes, rules, progress}, or null if it is not such a file. A note is {id, name, value}. */
export function fromFile(text) {
  const { format, version, kept, notes, rules, tables = [], progress } = parsed(text) ?? {};
  const isTable = (table) => typeof table?.name === "string" && typeof table.query === "string";
  const areAll = (list, isSound) => Array.isArray(list) && list.every(isSound);
  if (format !== FORMAT || !RELEASED.includes(version)) return null;
  if (!areAll(kept, isStored) || !areAll(tables, isTable)) return null;
  return {
    copies: kept.map(fromStored),
    notes: entriesOf(notes).flatMap(([id, named]) => entriesOf(named).map(([name, value]) => ({ id, name, value }))),
    rules: { last: typeof rules === "string" ? rules : "", saved: tables },
    progress: Object.fromEntries(entriesOf(progress).filter(isProgress)),
  };
}

/** The device's rules in use stand. A table whose name stands for other rules here is numbered. */
export function mergedRules(ours, theirs) {
  const saved = [...ours.saved];
  for (const { name, query } of theirs.saved) {
    const alike = saved.filter((each) => each.name === name || each.name.startsWith(`${name} (`));
    if (alike.some((each) => each.query === query)) continue;
    saved.push({ name: alike.length ? `${name} (${alike.length + 1})` : name, query });
  }
  return { last: ours.last || theirs.last, saved };
}

/** The furthest of each: so loading a file twice, or an older one, changes nothing. */
export function mergedProgress(ours, theirs) {
  if (ours === undefined) return theirs;
  if (ours?.constructor !== theirs?.constructor) return ours;
  if (typeof ours === "number") return Math.max(ours, theirs);
  if (typeof ours === "boolean") return ours || theirs;
  if (Array.isArray(ours)) {
    const known = new Set(ours.map((each) => JSON.stringify(each)));
    return [...theirs.filter((each) => !known.has(JSON.stringify(each))), ...ours];
  }
  if (!isObject(ours) || ours.version !== theirs.version) return ours;
  const merged = Object.entries(theirs).map(([key, value]) => [key, mergedProgress(ours[key], value)]);
  return { ...ours, ...Object.fromEntries(merged) };
}
