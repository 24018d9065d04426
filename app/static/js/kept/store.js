// This device's games and sheets. Each has a key of its own in localStorage, so no tab can overwrite another's.
//
// A copy is what a page shows: {kind, query, title, summary, finished, lines}. A record is a stored copy, with
// {version, id, family, time, earlier}, and `removed` once it is taken off the list. Writing may throw.
import { KINDS, fingerprint, holdsAllOf, logOf, normal } from "./copies.js";
import { loadRules, saveRules } from "../site/rules-store.js";

const PREFIX = "fuhan.kept.";
const VERSION = 1;
const RELEASED_STORE = "fuhan.game";
const FILE_FORMAT = "fuhan.kept";
const STATES_REMEMBERED = 100;
const ONE_SITTING_MS = 12 * 3600 * 1000;
const REMOVED_KEPT_MS = 30 * 24 * 3600 * 1000;

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const isCopy = (value) => KINDS.includes(value?.kind) && typeof value.query === "string";

function read(id) {
  const record = parsed(localStorage.getItem(PREFIX + id));
  return isCopy(record) && record.version === VERSION ? record : null;
}

function write(record) {
  localStorage.setItem(PREFIX + record.id, JSON.stringify(record));
  return record;
}

function everything() {
  const ids = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  const found = ids.map((key) => read(key.slice(PREFIX.length))).filter(Boolean);
  return found.sort((one, other) => other.time - one.time);
}

/** The latest first. */
export const records = () => everything().filter((record) => !record.removed);
export const removedRecords = () => everything().filter((record) => record.removed);

function tidy({ kind, query, title, summary, finished, lines }) {
  const texts = Array.isArray(lines) ? lines.map((line) => String(line ?? "")) : [];
  const labels = { title: String(title ?? ""), summary: String(summary ?? ""), lines: texts };
  return { kind, query: normal(query), finished: Boolean(finished), ...labels };
}

function create(copy, { family, time = Date.now() } = {}) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return write({ ...copy, version: VERSION, id, family: family ?? id, time, earlier: [] });
}

function update(record, copy, time = Date.now()) {
  const { removed: _, ...listed } = record;
  if (record.query === copy.query) return write({ ...listed, ...copy });
  const earlier = [...record.earlier, fingerprint(record.query)].slice(-STATES_REMEMBERED);
  return write({ ...listed, ...copy, time, earlier });
}

const sameAs = (copy) => everything().find(({ kind, query }) => kind === copy.kind && query === copy.query);

/** The record that has moved on from this copy, unless the copy is a record itself. */
export function laterThan(shown) {
  const copy = tidy(shown);
  const listed = records().filter(({ kind }) => kind === copy.kind);
  if (listed.some(({ query }) => query === copy.query)) return undefined;
  const state = fingerprint(copy.query);
  const wasThere = (record) => record.earlier.includes(state);
  if (logOf(copy).length) return listed.find((record) => wasThere(record) || holdsAllOf(record, copy));
  // The same people's next game, or next evening, starts just as their last one did.
  return listed.find((record) => wasThere(record) && !record.finished && Date.now() - record.time < ONE_SITTING_MS);
}

/** A copy was opened. Gives {record, isNew}, or {later} where the device has a newer copy and so keeps no more. */
export function open(shown) {
  const copy = tidy(shown);
  const same = sameAs(copy);
  if (same) return { record: update(same, copy) };
  const older = records().find((record) => record.kind === copy.kind && holdsAllOf(copy, record));
  if (older) return { record: update(older, copy) };
  const later = laterThan(copy);
  return later ? { later } : { record: create(copy), isNew: true };
}

/** A tab that showed the record `held` has changed it. If another tab got there first, both copies are kept. */
export function change(shown, held) {
  const copy = tidy(shown);
  const stored = held && read(held.id);
  if (stored && holdsAllOf(held, stored) && isStepFrom(stored, copy)) return { record: update(stored, copy) };
  const same = sameAs(copy);
  const family = logOf(copy).length ? stored?.family : undefined;
  return same ? { record: update(same, copy) } : { record: create(copy, { family }), isNew: true };
}

/** Deleting one entry or undoing is a step. A copy with any more missing is the start of another game. */
function isStepFrom(record, copy) {
  const [before, after] = [logOf(record).length, logOf(copy).length];
  if (!after) return before <= 1 && !record.finished;
  return after >= before - 1 || record.earlier.includes(fingerprint(copy.query));
}

export function remove(id) {
  const record = read(id);
  if (record) write({ ...record, removed: Date.now() });
}

export function restore(id) {
  const record = read(id);
  if (record) update(record, tidy(record));
}

/** Takes over the one game that release 1.0 kept, and forgets what was removed long ago. */
export function prepare() {
  const released = parsed(localStorage.getItem(RELEASED_STORE));
  if (typeof released?.query === "string") {
    const finished = new URLSearchParams(released.query).has("end");
    add({ kind: "game", query: released.query, title: released.title, finished });
    localStorage.removeItem(RELEASED_STORE);
  }
  for (const { id, removed } of removedRecords()) {
    if (Date.now() - removed > REMOVED_KEPT_MS) localStorage.removeItem(PREFIX + id);
  }
}

/** Lists a copy from elsewhere, changing none that is here. Whether the list lacked it. */
function add(given) {
  const copy = tidy(given);
  const same = sameAs(copy);
  if (same?.removed) restore(same.id);
  else if (!same) create(copy, { time: new Date(given.time).getTime() || undefined });
  return !same || Boolean(same.removed);
}

/** The same for a table's saved rules. Where its name stands for other rules here, it is numbered. */
function addTable({ name, query }) {
  const { saved } = loadRules();
  if (saved.some((each) => each.query === query && each.name.startsWith(name))) return false;
  const alike = saved.filter((each) => each.name === name || each.name.startsWith(`${name} (`)).length;
  return saveRules({ saved: [...saved, { name: alike ? `${name} (${alike + 1})` : name, query }] });
}

export const hasAnything = () => records().length + loadRules().saved.length > 0;

export function toFile() {
  const kept = records().map((record) => ({ ...tidy(record), time: record.time }));
  return JSON.stringify({ format: FILE_FORMAT, version: VERSION, kept, tables: loadRules().saved }, null, 1);
}

/** How many of the file's games, sheets and tables were new; null if it is not such a file. */
export function fromFile(text) {
  const { format, version, kept, tables = [] } = parsed(text) ?? {};
  const isTable = (table) => typeof table?.name === "string" && typeof table.query === "string";
  const areAll = (list, isSound) => Array.isArray(list) && list.every(isSound);
  if (format !== FILE_FORMAT || version !== VERSION || !areAll(kept, isCopy) || !areAll(tables, isTable)) return null;
  return kept.filter(add).length + tables.filter(addTable).length;
}

/** Safari and others clear an idle site's storage unless they have granted this. */
export const askToPersist = () => navigator.storage?.persist?.().catch(() => false);
