// This device's games and sheets: all that reads or changes them. docs/storage.md describes it. Any call may reject.
import { describe, isUnstamped } from "./copy.js";
import * as database from "./database.js";
import { noteWriting, waiting } from "./inbox.js";
import * as records from "./record.js";

const listeners = [];
const otherTabs = new BroadcastChannel("fuhan.kept");
const isFull = (error) => error?.name === "QuotaExceededError";

/** `listener({id, isOwn})` hears of each record that has changed, in this tab or another. */
export const onChange = (listener) => listeners.push(listener);

function announce(ids, isOwn) {
  for (const id of ids) for (const listener of listeners) listener({ id, isOwn });
}

function tell(ids) {
  if (ids.length) otherTabs.postMessage(ids);
  announce(ids, true);
}

otherTabs.onmessage = ({ data }) => announce(data, false);

const hasNotes = (record) => Object.keys(record.notes).length > 0;
const unlessEmpty = (record) => (record.copies.length || hasNotes(record) ? record : undefined);

async function dropRemoved({ sparing }) {
  const isSpare = (record) => record && !records.latest(record) && !hasNotes(record) && !sparing.includes(record.id);
  const ids = (await database.everything()).filter(isSpare).map(({ id }) => id);
  tell(await database.update(ids, (record) => (isSpare(record) ? undefined : record)));
}

/** Where there is no room, what was removed is given up to make some. */
async function update(ids, change) {
  const changed = await database.update(ids, change).catch(async (error) => {
    if (!isFull(error)) throw error;
    await dropRemoved({ sparing: ids });
    return database.update(ids, change);
  });
  tell(changed);
}

/** Gives each copy's {record, outcome}. `andThen(record, copy)` may change the record further. */
async function receiveAll(copies, { isEdit, andThen = (record) => record } = {}) {
  const byId = new Map(copies.map(({ id }) => [id, []]));
  for (const copy of copies) byId.get(copy.id).push(copy);
  const results = new Map();
  await update([...byId.keys()], (stored, id) => {
    let record = stored ?? records.blank(byId.get(id)[0]);
    for (const copy of byId.get(id)) {
      const received = records.receive(record, copy, { now: Date.now(), isEdit });
      record = andThen(received.record, copy);
      results.set(copy, { record, outcome: received.outcome });
    }
    return record;
  });
  return copies.map((copy) => results.get(copy));
}

async function emptyInbox() {
  const found = waiting(localStorage);
  if (!found.length) return;
  await receiveAll(found.map(({ copy }) => copy));
  for (const { key } of found) localStorage.removeItem(key);
}

const opened = emptyInbox().catch(() => {}); // they wait for the next page

export const read = (id) => opened.then(() => database.read(id));

/** What was removed long ago is forgotten on the way. */
export async function everything() {
  await opened;
  const all = await database.everything();
  const fresh = (record) => record && unlessEmpty(records.withoutExpired(record, Date.now()));
  const expired = all.filter((record) => fresh(record) !== record);
  if (expired.length) await update(expired.map(({ id }) => id), fresh).catch(() => {});
  return all.map(fresh).filter(Boolean);
}

/**
 * Takes in a copy, as `receive` in record.js does, and gives {record, outcome}.
 * `supersedes` has the revisions of other copies that were merged into it.
 */
export async function keep(copy, { isEdit = false, supersedes = [] } = {}) {
  const done = noteWriting(copy);
  const others = supersedes.filter((rev) => rev !== copy.rev);
  const andThen = (record) => others.reduce((rest, rev) => records.setAside(rest, rev, Date.now()), record);
  try {
    await opened;
    return (await receiveAll([copy], { isEdit, andThen }))[0];
  } finally {
    if (!document.hidden) done(); // a page that is being left may have its transaction aborted
  }
}

/** Takes in copies from a file, and gives how many of them the list lacked. */
export async function keepAll(copies) {
  const stamped = await Promise.all(copies.map((copy) => (isUnstamped(copy) ? withStamp(copy) : copy)));
  const wereListed = new Set((await everything()).filter(records.latest).map(({ id }) => id));
  const andThen = (record, copy) =>
    records.latest(record) ? record : records.restored(record, records.presentOf(record, copy).rev);
  const wasLacking = ({ record, outcome }) => !wereListed.has(record.id) || ["newer", "diverged"].includes(outcome);
  return (await receiveAll(stamped, { andThen })).filter(wasLacking).length;
}

async function withStamp(copy) {
  const described = await describe(copy);
  return described ? { ...described, time: copy.time } : copy;
}

/** Has their own pages label these copies in this page's language, and stamp those from before there were stamps. */
export async function relabel(copies) {
  const answers = await Promise.all(copies.map(describe));
  const adopt = (copy, described) => described && (isUnstamped(copy) ? takeStamp : takeLabels)(copy, described);
  await Promise.all(copies.map((copy, at) => adopt(copy, answers[at])));
}

function takeLabels({ id, rev }, described) {
  return update([id], (record) => record && records.amended(record, rev, records.labelsOf(described)));
}

async function takeStamp({ id }, described) {
  const [stored] = (await read(id))?.copies ?? []; // it may have been removed meanwhile
  if (!stored) return;
  await receiveAll([{ ...described, time: stored.time, removed: stored.removed }]);
  await update([id], () => undefined);
}

/** It can be restored for a while, unless there is no room even to note that. */
export async function remove({ id, rev }) {
  try {
    await update([id], (record) => record && records.amended(record, rev, { removed: Date.now() }));
  } catch (error) {
    if (!isFull(error)) throw error;
    await update([id], (record) => (record?.copies.length > 1 ? records.forgetting(record, rev) : undefined));
  }
}

export const restore = (copy) => receiveAll([copy], { andThen: (record) => records.restored(record, copy.rev) });

/** Keeps any JSON beside a record, under a name. `value` may be a function of the present one; undefined deletes it. */
export async function setNote(id, name, value) {
  await opened;
  await update([id], (stored) => {
    const record = stored ?? records.blank({ id });
    const { [name]: before, ...others } = record.notes;
    const after = typeof value === "function" ? value(before) : value;
    if (JSON.stringify(after) === JSON.stringify(before)) return stored;
    return unlessEmpty({ ...record, notes: after === undefined ? others : { ...others, [name]: after } });
  });
}

/** Safari and others clear an idle site's storage unless they have granted this. */
export const askToPersist = () => navigator.storage?.persist?.().catch(() => false);
