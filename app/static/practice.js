// The learner's record, kept in this browser, and bringing back the kinds of question that they missed.
const STORE = "fuhan.practice";
const FRESH = { version: 1, streak: 0, right: 0, asked: 0, missed: {}, last: "" };
const MOST_MISSES = 4;

const line = document.getElementById("record");
const intro = line.textContent;
const next = document.getElementById("next");
const marked = document.getElementById("marked");

function load() {
  try {
    return { ...structuredClone(FRESH), ...JSON.parse(localStorage.getItem(STORE)) };
  } catch {
    return structuredClone(FRESH);
  }
}

function save(record) {
  try {
    localStorage.setItem(STORE, JSON.stringify(record));
  } catch {
    // Storage is off; the questions still work.
  }
}

/** A question counts once: not again on a reload, on Back, or for a second try. */
function count(record, { question, tag }, right) {
  question = question.replace(/&lang=\w+/, "");
  if (history.state?.counted || record.last === question) return;
  history.replaceState({ counted: true }, "");
  record.last = question;
  record.asked += 1;
  record.right += right;
  record.streak = right ? record.streak + 1 : 0;
  record.missed[tag] = Math.min((record.missed[tag] ?? 0) + (right ? -1 : 2), MOST_MISSES);
  if (record.missed[tag] <= 0) delete record.missed[tag];
  save(record);
}

/** Each outstanding miss is one ticket in a draw against a few for a fresh question. */
function aim(record) {
  const address = new URL(next.href);
  const kind = address.searchParams.get("kind");
  const tickets = Object.entries(record.missed)
    .filter(([tag]) => kind === "mixed" || tag.startsWith(`${kind}.`))
    .flatMap(([tag, misses]) => Array(misses).fill(tag));
  const again = tickets[Math.floor(Math.random() * (tickets.length + Math.max(3, tickets.length / 2)))];
  if (again) address.searchParams.set("again", again);
  else address.searchParams.delete("again");
  next.href = address;
}

function show(record) {
  const figures = { ...record, percent: Math.round((100 * record.right) / record.asked) };
  line.textContent = record.asked ? line.dataset.text.replace(/{(\w+)}/g, (_, key) => figures[key]) : intro;
  aim(record);
}

const record = load();
if (marked) count(record, marked.dataset, marked.matches(".right"));
show(record);
document.getElementById("reset").addEventListener("click", () => {
  save(FRESH);
  show(FRESH);
});
