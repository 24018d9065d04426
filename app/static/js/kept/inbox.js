// Copies that wait in localStorage to enter the database: those of releases 1.0 and 1.1, and any whose page was
// closed while it was being written.
import { fromStored, isStored } from "./copy.js";

const RELEASE_1_0 = "fuhan.game";
const RELEASE_1_1 = "fuhan.kept.";
const UNDER_WAY = "fuhan.writing.";

export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A storage that is off or full only means that the copy is not noted. Gives a function that takes the note away. */
export function noteWriting(copy) {
  const key = `${UNDER_WAY}${copy.id}.${copy.rev}`;
  try {
    localStorage.setItem(key, JSON.stringify(copy));
    return () => localStorage.removeItem(key);
  } catch {
    return () => {};
  }
}

function entryOf(key, text) {
  const entry = parsed(text);
  if (key !== RELEASE_1_0) return entry;
  return { ...entry, kind: "game", finished: new URLSearchParams(entry?.query).has("end") };
}

/** Each {key, copy} that waits in `storage`, oldest first. */
export function waiting(storage) {
  const isOurs = (key) => key === RELEASE_1_0 || key.startsWith(RELEASE_1_1) || key.startsWith(UNDER_WAY);
  return Object.keys(storage)
    .filter(isOurs)
    .map((key) => ({ key, entry: entryOf(key, storage[key]) }))
    .filter(({ entry }) => isStored(entry))
    .map(({ key, entry }) => ({ key, copy: { ...fromStored(entry), removed: entry.removed } }))
    .sort((one, other) => one.copy.time - other.copy.time);
}
