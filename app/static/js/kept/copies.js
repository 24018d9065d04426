// How two copies of a game or a sheet stand to each other, judged from their queries alone.
const LOG_KEY = { game: "h", sheet: "g" };
// Playing on only ever adds to these keys. A change to any other makes a different copy.
const GROWING = new Set(["h", "end", "riichi", "g", "p", "chips"]);
const VIEW_KEYS = new Set(["facing", "near"]); // how the board is turned, which is no part of the game
const NAME_KEYS = ["p", "p1", "p2", "p3", "p4"];
const SURELY_ONE_GAME = 4; // this many entries in common are no coincidence, whatever the names

export const KINDS = Object.keys(LOG_KEY);

/** One spelling for each state, in any language and with its keys in any order. */
export function normal(query) {
  const keys = new URLSearchParams(query);
  keys.delete("lang");
  keys.sort();
  return String(keys);
}

export const logOf = ({ kind, query }) => new URLSearchParams(query).getAll(LOG_KEY[kind]);

export function namesOf({ query }) {
  const keys = new URLSearchParams(query);
  return NAME_KEYS.flatMap((key) => keys.getAll(key));
}

export const startsWith = (list, start) => start.every((each, index) => each === list[index]);
const areEqual = (one, other) => one.length === other.length && startsWith(one, other);

/** Whether `later` holds everything that `earlier` does. */
export function holdsAllOf(later, earlier) {
  const [ours, theirs] = [later, earlier].map(({ query }) => new URLSearchParams(query));
  const hasPlayedOn = logOf(later).length > logOf(earlier).length;
  if (hasPlayedOn && earlier.finished) return false;
  if (hasPlayedOn) theirs.delete("riichi"); // the sticks of a hand that has been recorded since
  const agrees = (key) => (GROWING.has(key) ? startsWith : areEqual)(ours.getAll(key), theirs.getAll(key));
  return [...new Set([...ours.keys(), ...theirs.keys()])].every((key) => VIEW_KEYS.has(key) || agrees(key));
}

/** Whether two records are one game or sheet that has gone two ways. */
export function areCopies(one, other) {
  if (one.kind !== other.kind || one.id === other.id) return false;
  if (one.family === other.family) return true;
  const [shorter, longer] = [logOf(one), logOf(other)].sort((a, b) => a.length - b.length);
  const entries = new Set(longer);
  const shared = new Set(shorter.filter((entry) => entries.has(entry))).size;
  if (!shared || shared * 2 < shorter.length) return false;
  return shared >= SURELY_ONE_GAME || areEqual(namesOf(one), namesOf(other));
}

/** The first hand or game that differs, from 1; 0 where only the names, rules or chips do. */
export function firstDifference(one, other) {
  const [ours, theirs] = [logOf(one), logOf(other)];
  const longer = ours.length > theirs.length ? ours : theirs;
  return longer.findIndex((_, index) => ours[index] !== theirs[index]) + 1;
}

/** A short stand-in for a query (FNV-1a), so that a record can recognise its own past states. */
export function fingerprint(query) {
  let hash = 0x811c9dc5;
  for (const char of query) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}
