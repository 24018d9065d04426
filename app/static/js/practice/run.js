// Times a run of ten, and shows at its end the time, the best and what cost most.
import { recall, remember } from "../site/tab-memory.js";
import { fill, keepBest } from "./record.js";
import { answered, clockOf, costliest, elapsed, isWhole, minutes, shown } from "./timing.js";

const CLOCK = "practice.clock";
const TICK_MS = 250;

const clockFor = (element) => clockOf(recall(CLOCK), element.dataset.run);

function drawClock() {
  const strip = document.getElementById("run");
  if (strip) document.getElementById("clock").textContent = minutes(elapsed(clockFor(strip), Date.now()));
}

function drawEnd(end) {
  const clock = clockFor(end);
  const { length, right, drill } = end.dataset;
  if (!isWhole(clock, Number(length))) return;
  const ms = elapsed(clock, Date.now());
  const best = keepBest(drill, `${right}/${ms}`);
  const line = document.getElementById("run-best");
  const figures = { right: best.right, length, time: minutes(best.ms) };
  line.textContent = best.ms === ms ? line.dataset.new : fill(line.dataset.text, figures);
  document.getElementById("run-time").textContent = minutes(ms);
  line.parentNode.hidden = false;

  const list = document.getElementById("topics");
  const topics = [...list.children].map((row) => ({
    row,
    places: row.dataset.places.split(" "),
    misses: Number(row.dataset.misses),
  }));
  for (const { row, pace } of costliest(topics, clock)) {
    row.querySelector(".pace").textContent = fill(list.dataset.text, { seconds: pace.toFixed(1) });
    row.hidden = false;
    list.append(row);
  }
}

export function showRun(isMarked) {
  const strip = document.getElementById("run");
  if (strip) remember(CLOCK, (isMarked ? answered : shown)(clockFor(strip), Number(strip.dataset.place), Date.now()));
  const end = document.getElementById("run-end");
  if (end) drawEnd(end);
  drawClock();
}

setInterval(drawClock, TICK_MS);
