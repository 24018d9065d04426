// The clock and the best of a run of ten, as plain values. Only thinking counts: the clock stops at each answer.
const MOST_TOPICS = 3;

/** The clock of run `id`: `spent` has the milliseconds of each answered question, and `open` the one on screen. */
export const clockOf = (kept, id) => (kept?.id === id ? kept : { id, spent: {}, open: null });

/** A question that is shown again, after a reload or Back, keeps its start. */
export function shown(clock, place, now) {
  if (place in clock.spent || clock.open?.place === place) return clock;
  return { ...clock, open: { place, since: now } };
}

export function answered(clock, place, now) {
  if (clock.open?.place !== place) return clock;
  return { ...clock, spent: { ...clock.spent, [place]: now - clock.open.since }, open: null };
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export const elapsed = (clock, now) => sum(Object.values(clock.spent)) + (clock.open ? now - clock.open.since : 0);

/** A run that was opened halfway, from a link or in another tab, has no time. */
export const isWhole = (clock, length) => Object.keys(clock.spent).length === length;

/** 1:05 */
export function minutes(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Results are stored as "right/milliseconds". More right answers beat any speed. */
export function bestOf(results) {
  const parsed = results.map((each) => each.split("/").map(Number));
  const [best] = parsed.sort(([right, ms], [otherRight, otherMs]) => otherRight - right || ms - otherMs);
  return best && { right: best[0], ms: best[1], stored: best.join("/") };
}

/** Of {places, misses}: all that were missed, and then the slowest. Each gains its `pace` in seconds a question. */
export function costliest(topics, clock) {
  const paceOf = ({ places }) => sum(places.map((place) => clock.spent[place])) / places.length / 1000;
  return topics
    .map((topic) => ({ ...topic, pace: paceOf(topic) }))
    .sort((one, other) => other.misses - one.misses || other.pace - one.pace)
    .filter((topic, rank) => topic.misses > 0 || rank < MOST_TOPICS);
}
