// Counts an answer when it is given, shows the record, and brings back the topics that were missed.
import { form, isSettled, visit } from "../site/live.js";
import { recall, remember } from "../site/tab-memory.js";
import { toast } from "../site/toast.js";
import { clearRecord, count, drawTopic, fill, loadRecord } from "./record.js";
import { showRun } from "./run.js";

// The address never holds an answer, so this tab keeps its own, to show again after Back, a reload or "EN".
const ANSWERS = "practice.answers";
const MOST_ANSWERS = 50;

const learner = { isTyping: false }; // whoever typed the last answer finds the cursor in the next box

const keyOf = (drill) => `${drill.dataset.id} ${form.dataset.rules}`;

const answers = () => recall(ANSWERS) ?? [];

function keepAnswer(drill) {
  remember(ANSWERS, [[keyOf(drill), drill.dataset.given], ...answers()].slice(0, MOST_ANSWERS));
}

function showAnswerAgain(drill) {
  const [, given] = answers().find(([key]) => key === keyOf(drill)) ?? [];
  if (given && isSettled()) visit(`${drill.dataset.address}&${given}`, { push: false });
}

function showRecord() {
  const record = loadRecord();
  const line = document.getElementById("record");
  const figures = { ...record, percent: Math.round((100 * record.right) / record.asked) };
  if (line) line.textContent = record.asked ? fill(line.dataset.text, figures) : "";
  document.getElementById("clear").disabled = !record.asked;
  if (!document.getElementById("run")) steerNext(record); // runs are all dealt alike, so that their times compare
}

function steerNext(record) {
  const next = document.getElementById("next");
  if (!next) return;
  const address = new URL(next.href);
  const topic = drawTopic(record, address.searchParams.get("kind"), Math.random());
  if (topic) address.searchParams.set("again", topic);
  else address.searchParams.delete("again");
  next.href = address;
}

/** `press` is the button that led here, if one did. A link that holds an answer counts for nothing. */
function onScreen({ press, edits = [] }) {
  const drill = document.querySelector(".drill[data-id]");
  if (drill?.matches(".marked")) {
    if (press || "posted" in drill.dataset) {
      count({ id: drill.dataset.id, topic: drill.dataset.topic, isRight: "right" in drill.dataset });
      keepAnswer(drill);
      learner.isTyping = press?.name === "do" && new URLSearchParams(drill.dataset.given).has("typed");
    }
  } else if (drill) {
    showAnswerAgain(drill);
    if (learner.isTyping && !edits.length) document.getElementById("typed")?.focus({ preventScroll: true });
  }
  showRun(Boolean(document.querySelector(".marked")));
  showRecord();
}

form.addEventListener("click", ({ target }) => {
  if (target.id !== "clear") return;
  const undo = clearRecord();
  showRecord();
  toast(target.dataset.done, () => {
    undo();
    showRecord();
  });
});
document.addEventListener("answered", ({ detail }) => onScreen(detail));
addEventListener("storage", showRecord);
onScreen({});
