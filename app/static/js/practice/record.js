// The learner's record, kept in this browser. Each change starts from what is stored, since other tabs write too.
import { bestOf } from "./timing.js";

const STORE = "fuhan.practice";
const MOST_MISSES = 4; // of one topic; a miss adds two, and a right answer takes one away
const MOST_REMEMBERED = 200;
const LEAST_FRESH_TICKETS = 3;

const blank = () => ({ version: 1, streak: 0, right: 0, asked: 0, missed: {}, answered: [], best: {} });

export function loadRecord() {
  try {
    return { ...blank(), ...JSON.parse(localStorage.getItem(STORE)) };
  } catch {
    return blank();
  }
}

function save(record) {
  try {
    localStorage.setItem(STORE, JSON.stringify(record));
  } catch {
    // Storage is off; the questions still work.
  }
}

/** The record after an answer. Only the first to a question counts. */
export function counted(record, { id, topic, isRight }) {
  if (record.answered.includes(id)) return record;
  const { [topic]: before = 0, ...otherTopics } = record.missed;
  const misses = Math.min(before + (isRight ? -1 : 2), MOST_MISSES);
  return {
    ...record,
    answered: [...record.answered, id].slice(-MOST_REMEMBERED),
    asked: record.asked + 1,
    right: record.right + (isRight ? 1 : 0),
    streak: isRight ? record.streak + 1 : 0,
    missed: misses > 0 ? { ...otherTopics, [topic]: misses } : otherTopics,
  };
}

export const count = (answer) => save(counted(loadRecord(), answer));

/** The best of a drill's runs. It is stored in a list, since loading a saved file joins two devices' lists. */
export function keepBest(drill, result) {
  const record = loadRecord();
  const best = bestOf([...(record.best[drill] ?? []), result]);
  save({ ...record, best: { ...record.best, [drill]: [best.stored] } });
  return best;
}

/** Put figures into a text's {named} places. */
export const fill = (text, figures) => text.replace(/{(\w+)}/g, (_, key) => figures[key]);

/** Returns a function that brings the record back, with whatever has been answered meanwhile. */
export function clearRecord() {
  const before = loadRecord();
  save({ ...blank(), answered: before.answered });
  return () => {
    const since = loadRecord();
    save({
      ...before,
      answered: since.answered,
      streak: since.streak === since.asked ? before.streak + since.streak : since.streak,
      right: before.right + since.right,
      asked: before.asked + since.asked,
      missed: { ...before.missed, ...since.missed },
      best: { ...since.best, ...before.best },
    });
  };
}

/** A topic to bring back, or undefined. Each outstanding miss is a ticket in a draw against some for a fresh one. */
export function drawTopic(record, kind, chance) {
  const tickets = Object.entries(record.missed)
    .filter(([topic]) => kind === "mixed" || topic.startsWith(`${kind}.`))
    .flatMap(([topic, misses]) => Array(misses).fill(topic));
  const fresh = Math.max(LEAST_FRESH_TICKETS, tickets.length / 2);
  return tickets[Math.floor(chance * (tickets.length + fresh))];
}
