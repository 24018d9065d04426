// Which lessons are done, kept in this browser. Each change starts from what is stored, since other tabs write too.
const STORE = "fuhan.course";

const blank = () => ({ version: 1, done: {} });

export function loadProgress() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORE));
    return { ...blank(), ...stored, done: { ...stored?.done } };
  } catch {
    return blank();
  }
}

function save(progress) {
  try {
    localStorage.setItem(STORE, JSON.stringify(progress));
  } catch {
    // Storage is off; the lessons still work.
  }
}

export function withDone(progress, lessons) {
  return { ...progress, done: { ...progress.done, ...Object.fromEntries(lessons.map((name) => [name, true])) } };
}

export const markDone = (lessons) => save(withDone(loadProgress(), lessons));

/** The first of `lessons` that is not done, or undefined. */
export const nextLesson = (progress, lessons) => lessons.find((name) => !progress.done[name]);

/** Returns a function that brings the progress back. */
export function clearProgress() {
  const before = Object.keys(loadProgress().done);
  save(blank());
  return () => markDone(before);
}
