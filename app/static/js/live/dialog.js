// Draws the live link in the Share dialog, and on the printed seating.
import { addressOf } from "../kept/copy.js";
import { call, drawCode } from "./api.js";
import { button, element, line, standingInWords, timeInWords, words } from "./lists.js";

const LONGEST_ADDRESS = 32_000;
const MARKS = { current: "current", starting: "sending", sending: "sending", behind: "sending" };
const DECISIONS = {
  entered: ["undo"],
  disputed: ["undo"],
  held: ["accept", "dismiss"],
  repeated: ["accept"],
  set_aside: ["accept"],
};

const byId = (id) => document.getElementById(id);
const root = document.documentElement;

function statusInWords({ note, state, message }) {
  if (state === "refused") return note ? words.refused.replace("{}", () => message) : message;
  if (state === "current" && note?.held) return words.held;
  return words[state === "behind" ? "sending" : state] ?? "";
}

/** `link` is the state in keeping.js. */
export function draw(link) {
  const { note, state, kind } = link;
  if (note) root.dataset.liveState = (!note.held && MARKS[state]) || "trouble";
  else delete root.dataset.liveState;
  drawTableCodes(note);
  const box = byId("live-link");
  if (!box) return;
  if (!box.firstChild) box.append(byId("live-dialog").content.cloneNode(true));
  const shown = {
    none: !note?.url && !link.isOff,
    linked: note?.url,
    conflict: state === "conflict",
    sheet: kind === "sheet",
  };
  for (const part of box.querySelectorAll("[data-when]")) part.hidden = !shown[part.dataset.when];
  const status = statusInWords(link);
  if (byId("live-status").textContent !== status) byId("live-status").textContent = status;
  if (note?.url) drawLinks(link);
  if (shown.conflict) drawConflict(link);
}

/** Two copies of a sheet can also be merged, as a pasted link is, where both fit in one address. */
function drawConflict({ copy, head }) {
  const theirs = addressOf(head);
  const merged = `${addressOf(copy)}&${new URLSearchParams({ add: theirs })}`;
  byId("live-other").href = theirs;
  byId("live-merge").href = merged;
  byId("live-merge").hidden = copy.kind !== "sheet" || merged.length > LONGEST_ADDRESS;
}

/** Beside the button that was pressed, since the dialog's top may be out of view. */
export function sayFailed(foldId, message) {
  byId(foldId).querySelector(".error")?.remove();
  if (message) byId(foldId).append(element("p", { className: "error", role: "alert" }, message));
}

function drawLinks({ note }) {
  const addresses = { "live-url": note.url, "report-url": note.reportUrl, "pen-url": `${note.url}#pen=${note.key}` };
  for (const [id, address = ""] of Object.entries(addresses)) {
    if (byId(id).value !== address) byId(id).defaultValue = address;
  }
  const day = new Date(note.expires).toLocaleDateString(root.lang, { dateStyle: "long" });
  byId("live-expiry").textContent = words.expires.replace("{}", day);
  if (!byId("sharing").matches(":popover-open")) return;
  for (const box of document.querySelectorAll("[data-code]:not(details:not([open]) *)")) {
    drawOnce(box, note, box.dataset.code);
  }
}

function drawTableCodes(note) {
  for (const box of document.querySelectorAll(".table-code")) {
    if (note?.reportUrl) drawOnce(box, note, "report", box.dataset.table);
    else if (box.dataset.drawn) clear(box);
  }
}

function clear(box) {
  box.replaceChildren();
  delete box.dataset.drawn;
}

async function drawOnce(box, note, which, table = "") {
  const wanted = `${note.url} ${note.reporting} ${table}`;
  if (box.dataset.drawn === wanted) return;
  clear(box);
  box.dataset.drawn = wanted;
  if (!(await drawCode(box, which, note.key, table))) delete box.dataset.drawn;
}

async function fill(fold, key, name, lineFor) {
  const { value, message } = await call("GET", `/${name}`, key);
  const lines = value?.[name].map(lineFor) ?? [element("li", {}, message ?? words.failed)];
  fold.querySelector("ul").replaceChildren(...(lines.length ? lines : [element("li", {}, words.nothing)]));
}

/** Fills the lists that are open. `decide(report, decision)` and `restore(version)` are for their buttons. */
export function drawLists({ key }, { decide, restore }) {
  const reportLine = (report) =>
    line({
      text: report.summary,
      small: `${timeInWords(report.changed)} · ${standingInWords(report.standing)}`,
      wantsALook: ["held", "disputed"].includes(report.standing),
      controls: DECISIONS[report.standing].map((each) => button(words[each], () => decide(report, each))),
    });
  const versionLine = (version, age) =>
    line({
      text: version.summary,
      small: timeInWords(version.changed),
      controls: age ? [button(words.restore, () => restore(version))] : [],
    });
  if (byId("live-reports")?.open) fill(byId("live-reports"), key, "reports", reportLine);
  if (byId("live-versions")?.open) fill(byId("live-versions"), key, "versions", versionLine);
}
