// What the device knows of one game or sheet, and how that changes. Nothing here touches storage.
//
// A record is {id, kind, copies, notes}. It has more than one copy only where its states have diverged.
// A copy is {id, kind, rev, query, view, finished, lang, title, summary, lines, time, past}; lineage.js has the last.
// One that is off the list has the time at which it was `removed`, and `isReplaced` if the user did not remove it.
import { compare, numberOf, pastAfter } from "./lineage.js";

const REMOVED_KEPT_MS = 30 * 24 * 3600 * 1000;
const LOG_KEY = { game: "h", sheet: "g" };

export const KINDS = Object.keys(LOG_KEY);
export const blank = ({ id, kind }) => ({ id, kind, copies: [], notes: {} });
export const latestFirst = (one, other) => other.time - one.time;

export const listed = (record) => (record?.copies ?? []).filter((copy) => !copy.removed).sort(latestFirst);
export const latest = (record) => listed(record)[0];

const without = (record, gone) => ({ ...record, copies: record.copies.filter((copy) => !gone.includes(copy)) });
const adding = (record, copy) => ({ ...record, kind: copy.kind, copies: [...record.copies, copy] });

/** With some fields of the copy that has this revision changed. */
export function amended(record, rev, fields) {
  return { ...record, copies: record.copies.map((copy) => (copy.rev === rev ? { ...copy, ...fields } : copy)) };
}

export const labelsOf = ({ lang, title, summary, lines }) => ({ lang, title, summary, lines });
export const restored = (record, rev) => amended(record, rev, { removed: undefined, isReplaced: undefined });
export const setAside = (record, rev, now) => amended(record, rev, { removed: now, isReplaced: true });
export const forgetting = (record, rev) => without(record, record.copies.filter((copy) => copy.rev === rev));

export function withoutExpired(record, now) {
  const expired = record.copies.filter(({ removed }) => removed && now - removed > REMOVED_KEPT_MS);
  return expired.length ? without(record, expired) : record;
}

/** The stored copies to which `copy` is same, newer, older, diverged or unknown, with the listed ones first. */
function beside(record, copy, relation) {
  const copies = [...listed(record), ...record.copies.filter(({ removed }) => removed)];
  return copies.filter((stored) => compare(copy, stored) === relation);
}

/**
 * Takes in a copy that was opened or, with `isEdit`, just made here. Gives {record, outcome}.
 * The outcome is new, same, newer, older, diverged or removed. Only a copy's own descendant ever deletes it.
 */
export function receive(record, copy, { now, isEdit = false }) {
  const ancestors = beside(record, copy, "newer");
  const [same] = beside(record, copy, "same");
  const [descendant] = beside(record, copy, "older");
  const continued = ancestors.find((ancestor) => isEdit || !ancestor.isReplaced);
  if (continued) {
    const rest = without(record, [...ancestors, same]);
    const outcome = continued.removed && latest(rest) ? "diverged" : "newer";
    return { record: adding(rest, { ...copy, past: pastAfter(copy, continued) }), outcome };
  }
  if (same) return { record: seenAgain(record, same, copy), outcome: same.removed ? "removed" : "same" };
  if (descendant) return { record, outcome: descendant.removed ? "removed" : "older" };
  return unrelated(without(record, ancestors), copy, now);
}

/** The content is the same, but it may have come by a longer way, or be shown in another. */
function seenAgain(record, stored, copy) {
  const fields = {};
  if (numberOf(copy) > numberOf(stored)) {
    Object.assign(fields, { rev: copy.rev, query: copy.query, past: pastAfter(copy, stored) });
  }
  if (copy.time > stored.time) {
    if (copy.view !== stored.view) fields.view = copy.view;
    if (copy.lang !== stored.lang || copy.lines.length > stored.lines.length) Object.assign(fields, labelsOf(copy));
  }
  return Object.keys(fields).length ? amended(record, stored.rev, fields) : record;
}

/** Where the lineage cannot be checked, the higher number is listed and the other stays restorable. */
function unrelated(record, copy, now) {
  const unchecked = beside(record, copy, "unknown");
  const isBehind = unchecked.some((stored) => numberOf(stored) > numberOf(copy));
  const added = adding(record, copy);
  if (isBehind) return { record: setAside(added, copy.rev, now), outcome: "older" };
  const [only, ...others] = listed(record);
  if (!only) return { record: added, outcome: "new" };
  const replaces = !others.length && unchecked.includes(only) && numberOf(only) < numberOf(copy);
  if (replaces) return { record: setAside(added, only.rev, now), outcome: "newer" };
  return { record: added, outcome: "diverged" };
}

/** The stored copy that stands for a state: itself, or what it has become since. */
export function presentOf(record, state) {
  const ahead = beside(record, state, "unknown").filter((stored) => numberOf(stored) > numberOf(state));
  const candidates = [...beside(record, state, "same"), ...beside(record, state, "older"), ...ahead];
  return candidates.find(({ removed }) => !removed) ?? candidates[0];
}

/** The stored copy to go on with in place of `state`, if that is given; none where `state` is ahead of them all. */
export function newestOf(record, state) {
  if (!record) return undefined;
  if (!state) return latest(record) ?? record.copies.toSorted(latestFirst)[0];
  return presentOf(record, state) ?? beside(record, state, "diverged").find(({ removed }) => !removed);
}

/** What a page that shows this state should say, if anything: {words, other}, where `other` is a stored copy. */
export function noticeFor(record, state) {
  const present = record && presentOf(record, state);
  if (!present) return null;
  if (present.removed) return { words: "removed", other: present };
  if (compare(state, present) !== "same") return { words: "later", other: present };
  const other = listed(record).find((copy) => copy !== present);
  return other ? { words: "differs", other } : null;
}

export const logOf = ({ kind, query }) => new URLSearchParams(query).getAll(LOG_KEY[kind]);

/** The first hand or game that differs, from 1; 0 where only the names, rules or chips do. */
export function firstDifference(one, other) {
  const [ours, theirs] = [logOf(one), logOf(other)];
  const longer = ours.length > theirs.length ? ours : theirs;
  return longer.findIndex((_, index) => ours[index] !== theirs[index]) + 1;
}
