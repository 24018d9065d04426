// The list of this device's games and sheets, its file, and the sheets that a finished game can join.
import { areCopies, firstDifference, logOf, namesOf } from "./copies.js";
import * as store from "./store.js";
import { toast } from "../site/toast.js";

const MOST_SHEETS_OFFERED = 3;

const byId = (id) => document.getElementById(id);
const when = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

/** The scoreboard and the sheet are in one folder, under any prefix. */
export function addressOf({ kind, query }, more = {}) {
  const url = new URL(`${kind}?${query}`, location.href);
  const lang = new URLSearchParams(location.search).get("lang");
  for (const [key, value] of Object.entries(lang ? { ...more, lang } : more)) url.searchParams.set(key, value);
  return url.href;
}

const copyOf = (id) => byId(id).content.firstElementChild.cloneNode(true);

function fill(item, texts) {
  for (const slot of item.querySelectorAll("[data-slot]")) {
    slot.textContent = texts[slot.dataset.slot] ?? "";
    slot.hidden = !slot.textContent;
  }
  return item;
}

/** Where this copy parts from another, and what it has there. */
function difference(record, listed, words) {
  const other = listed.find((each) => areCopies(record, each));
  if (!other) return "";
  const at = firstDifference(record, other);
  if (!at) return words.otherSettings;
  const line = at > logOf(record).length ? words.nothing : (record.lines[at - 1] ?? "");
  return `${words[`${record.kind}Differs`].replace("{}", at)} ${line}`;
}

function item(record, listed, words) {
  const made = fill(copyOf(record.removed ? "kept-removed-item" : "kept-item"), {
    kind: words[record.finished ? "finished" : record.kind],
    title: record.title || words.untitled,
    summary: record.summary,
    time: when.format(record.time),
    difference: difference(record, listed, words),
  });
  made.dataset.id = record.id;
  linkTo(record, made);
  const button = made.querySelector("button");
  button.ariaLabel = `${button.textContent}: ${record.title}`;
  return made;
}

export function showList() {
  const list = byId("kept-list");
  if (!list) return;
  const [listed, removed] = [store.records(), store.removedRecords()];
  byId("kept-items").replaceChildren(...listed.map((record) => item(record, listed, list.dataset)));
  byId("kept-removed-items").replaceChildren(...removed.map((record) => item(record, [], list.dataset)));
  byId("kept-empty").hidden = listed.length > 0;
  byId("kept-save").hidden = !store.hasAnything();
  byId("kept-removed").hidden = removed.length === 0;
  if (byId("kept-resume")) showResume(byId("kept-resume"), listed);
}

function showResume(box, listed) {
  const latest = listed.find(({ kind, finished }) => kind === box.dataset.kind && !finished);
  box.hidden = !latest;
  if (latest) linkTo(latest, fill(box, { ...latest, time: when.format(latest.time) }));
}

function linkTo(record, item, more = {}) {
  const link = item.querySelector("a");
  link.href = addressOf(record, more);
  link.dataset.record = record.id;
}

export function showSheetsToJoin() {
  const list = byId("kept-sheets");
  if (!list) return;
  const { add, from } = list.dataset;
  // The sheet that this game came from may have had rows added since.
  const home = from && (store.laterThan({ kind: "sheet", query: from }) ?? { kind: "sheet", query: from });
  if (home) byId("to-own-sheet").href = addressOf(home, { add });
  const players = new Set(namesOf({ query: add }));
  const known = (sheet) => namesOf(sheet).filter((name) => players.has(name)).length;
  const sheets = home ? [] : store.records().filter(({ kind }) => kind === "sheet");
  const offered = sheets.sort((one, other) => known(other) - known(one)).slice(0, MOST_SHEETS_OFFERED);
  list.replaceChildren(
    ...offered.map((sheet) => {
      const made = fill(copyOf("kept-sheet"), { ...sheet, time: when.format(sheet.time) });
      linkTo(sheet, made, { add });
      return made;
    }),
  );
}

/** Runs a change to the store, and shows the list as it then is. */
function attempt(change) {
  try {
    change();
  } catch {
    toast(byId("kept-list").dataset.notSaved);
  }
  showList();
}

function saveFile() {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([store.toFile()], { type: "application/json" }));
  link.download = `fuhan-${new Date().toLocaleDateString("sv")}.json`; // Swedish writes 2027-01-31
  link.click();
}

async function loadFile(input) {
  const text = await input.files[0].text();
  const words = byId("kept-list").dataset;
  input.value = "";
  attempt(() => {
    const added = store.fromFile(text);
    toast(added === null ? words.notOurFile : words.loaded.replace("{}", added));
    store.askToPersist();
  });
}

const ACTIONS = {
  remove(id) {
    store.remove(id);
    toast(byId("kept-list").dataset.removed, () => attempt(() => store.restore(id)));
  },
  restore: store.restore,
  save: saveFile,
  load: () => byId("kept-file").click(),
};

document.addEventListener("click", ({ target }) => {
  const action = ACTIONS[target.closest("[data-kept]")?.dataset.kept];
  const id = target.closest("li")?.dataset.id;
  if (!action) return;
  attempt(() => action(id));
  if (id) byId("kept-list").focus({ preventScroll: true }); // the button has gone with its row
});
document.addEventListener("change", ({ target }) => target.id === "kept-file" && target.files[0] && loadFile(target));
