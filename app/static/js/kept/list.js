// The list of this device's games and sheets, on both start pages.
import { toast } from "../site/toast.js";
import { hasSettings, loadFile, saveFile } from "./backup.js";
import { whileBusy } from "./busy.js";
import { firstDifference, latestFirst, listed, logOf } from "./record.js";
import { fill, fromTemplate, showRows } from "./rows.js";
import * as store from "./store.js";

const ROWS_AT_FIRST = 30;
const ROWS_MORE = 200;

const state = { records: [], length: ROWS_AT_FIRST };

const byId = (id) => document.getElementById(id);
const words = () => byId("kept-list").dataset;

export const hasList = () => Boolean(byId("kept-list"));

/** Where this copy parts from another, and what it has there. */
function difference(copy, record) {
  if (copy.removed) return copy.isReplaced ? words().replaced : "";
  const other = listed(record).find((each) => each !== copy);
  if (!other) return "";
  const at = firstDifference(copy, other);
  if (!at) return words().otherSettings;
  const line = at > logOf(copy).length ? words().nothing : (copy.lines[at - 1] ?? "");
  return `${words()[`${copy.kind}Differs`].replace("{}", at)} ${line}`;
}

function rowOf({ copy, record }) {
  const title = copy.title || words().untitled;
  const texts = { title, kind: words()[copy.finished ? "finished" : copy.kind], difference: difference(copy, record) };
  const row = fill(fromTemplate(copy.removed ? "kept-removed-item" : "kept-item"), copy, texts);
  const button = row.querySelector("button");
  Object.assign(button.dataset, { id: copy.id, rev: copy.rev });
  button.ariaLabel = `${button.textContent}: ${title}`;
  return row;
}

/** Draws the list, and gives the copies that are in it. Only so many are drawn, however many there are. */
export function showList(records = state.records) {
  state.records = records;
  const all = records.flatMap((record) => record.copies.map((copy) => ({ copy, record })));
  const kept = all.filter(({ copy }) => !copy.removed).sort((one, other) => latestFirst(one.copy, other.copy));
  const removed = all.filter(({ copy }) => copy.removed).sort((one, other) => other.copy.removed - one.copy.removed);
  const [keptShown, removedShown] = [kept, removed].map((entries) => entries.slice(0, state.length));
  showRows(byId("kept-items"), keptShown.map(rowOf));
  showRows(byId("kept-removed-items"), removedShown.map(rowOf));
  byId("kept-empty").hidden = kept.length > 0;
  byId("kept-more").hidden = kept.length <= state.length;
  byId("kept-removed-more").hidden = removed.length <= state.length;
  byId("kept-removed").hidden = removed.length === 0;
  byId("kept-save").hidden = kept.length === 0 && !hasSettings();
  const resumed = showResume(kept.map(({ copy }) => copy));
  return [...resumed, ...[...keptShown, ...removedShown].map(({ copy }) => copy)];
}

function showResume(copies) {
  const box = byId("kept-resume");
  if (!box) return [];
  const latest = copies.find(({ kind, finished }) => kind === box.dataset.kind && !finished);
  box.hidden = !latest;
  if (latest) fill(box, latest);
  return latest ? [latest] : [];
}

const attempt = (change) => whileBusy(change).catch(() => toast(words().notSaved));

const ACTIONS = {
  async remove(copy) {
    await store.remove(copy);
    toast(words().removed, () => attempt(() => store.restore(copy)));
  },
  restore: store.restore,
  more() {
    state.length += ROWS_MORE;
    document.dispatchEvent(new Event("kept-more"));
  },
  save: saveFile,
  load: () => byId("kept-file").click(),
};

document.addEventListener("click", ({ target }) => {
  const { kept: action, id, rev } = target.closest("#kept-list button")?.dataset ?? {};
  if (!action) return;
  const copy = state.records.find((record) => record.id === id)?.copies.find((each) => each.rev === rev);
  attempt(() => ACTIONS[action](copy));
  if (copy) byId("kept-list").focus({ preventScroll: true }); // the button goes with its row
});

document.addEventListener("change", ({ target }) => {
  const [file] = target.id === "kept-file" ? target.files : [];
  if (!file) return;
  attempt(async () => {
    const text = await file.text();
    target.value = "";
    const added = await loadFile(text);
    showList(); // the file may have held only rules or progress, of which the store says nothing
    toast(added === null ? words().notOurFile : words().loaded.replace("{}", added));
  });
});
