// The learner's record, kept in this browser. Each change starts from what is stored, since other tabs write too.
const STORE = "fuhan.practice";
const MOST_MISSES = 4; // of one topic; a miss adds two, and a right answer takes one away
const MOST_REMEMBERED = 200;
const LEAST_FRESH_TICKETS = 3;

const blank = () => ({ version: 1, streak: 0, right: 0, asked: 0, missed: {}, answered: [] });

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

/** Only the first answer to a question counts. */
export function count({ id, topic, isRight }) {
  const record = loadRecord();
  if (record.answered.includes(id)) return;
  record.answered = [...record.answered, id].slice(-MOST_REMEMBERED);
  record.asked += 1;
  record.right += isRight ? 1 : 0;
  record.streak = isRight ? record.streak + 1 : 0;
  record.missed[topic] = Math.min((record.missed[topic] ?? 0) + (isRight ? -1 : 2), MOST_MISSES);
  if (record.missed[topic] <= 0) delete record.missed[topic];
  save(record);
}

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
    });
  };
}

/** A topic to bring back, or undefined. Each outstanding miss is a ticket in a draw against some for a fresh one. */
export function drawTopic(kind) {
  const tickets = Object.entries(loadRecord().missed)
    .filter(([topic]) => kind === "mixed" || topic.startsWith(`${kind}.`))
    .flatMap(([topic, misses]) => Array(misses).fill(topic));
  const fresh = Math.max(LEAST_FRESH_TICKETS, tickets.length / 2);
  return tickets[Math.floor(Math.random() * (tickets.length + fresh))];
}
