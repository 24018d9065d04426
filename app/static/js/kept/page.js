// Keeps the game or sheet that is on screen in the device's store, and says where it has other copies.
import { areCopies, firstDifference, logOf, namesOf, normal, startsWith } from "./copies.js";
import { addressOf, showList, showSheetsToJoin } from "./list.js";
import * as store from "./store.js";

const HANDED_OVER = "fuhan.kept-tab";

let held = null; // the record that this tab is showing, as it was when shown
let notice = null;

function onScreen() {
  const mark = document.getElementById("kept")?.dataset;
  if (!mark) return null;
  const lines = [];
  for (const line of document.querySelectorAll("[data-kept-line]")) {
    lines[line.dataset.keptLine - 1] = line.dataset.keptText ?? line.textContent.trim().replace(/\s+/g, " ");
  }
  return { ...mark, query: normal(mark.query), finished: "finished" in mark, lines: [...lines] };
}

function handOver(record) {
  if (record) sessionStorage.setItem(HANDED_OVER, JSON.stringify(record));
}

/** The house rules, a merge, a win scored from tiles and an old address each load a page, but make no second copy. */
function handedOver(copy) {
  const record = JSON.parse(sessionStorage.getItem(HANDED_OVER));
  sessionStorage.removeItem(HANDED_OVER);
  const continues = (part) => startsWith(part(copy), part(record));
  return record?.kind === copy.kind && [logOf, namesOf].every(continues) ? record : null;
}

function keep(copy, isEdit) {
  if (isEdit && held?.query === copy.query) return; // only the entry form has changed
  const before = isEdit ? held : handedOver(copy);
  const { record, isNew, later } = isEdit || before ? store.change(copy, before) : store.open(copy);
  if (isEdit) store.askToPersist();
  if (later) {
    held = { ...copy, id: later.id };
    notice = { words: "later", other: later };
    return;
  }
  const other = isNew && store.records().find((each) => areCopies(record, each));
  notice = other ? { words: "differs", other, at: firstDifference(record, other) } : null;
  held = record;
}

function showNotice() {
  const box = document.getElementById("kept-notice");
  if (!box) return;
  box.hidden = !notice;
  if (!notice) return;
  const { words, other, at } = notice;
  const [text, link] = box.children;
  text.textContent = box.dataset[at === 0 ? "otherSettings" : words].replace("{}", at);
  link.hidden = !other;
  if (other) link.href = addressOf(other);
}

function refresh(update) {
  try {
    update();
    showList();
    showSheetsToJoin();
  } catch {
    notice = { words: "notSaved" }; // storage is off or full, and the address still holds everything
  }
  showNotice();
}

function arrive(isEdit) {
  refresh(() => {
    store.prepare();
    const copy = onScreen();
    if (copy) keep(copy, isEdit);
    else held = notice = null;
  });
}

document.addEventListener("answered", ({ detail }) => arrive(Boolean(detail.press || detail.edits.length)));
addEventListener("pageshow", ({ persisted }) => persisted && arrive(false));

// Another tab has written.
addEventListener("storage", () =>
  refresh(() => {
    const later = held && store.laterThan(held);
    if (later) notice = { words: "later", other: later };
  }),
);

// In the capture phase, before the page script takes the link over.
document.addEventListener(
  "click",
  ({ target }) => {
    const link = target.closest("a[href]");
    const listed = link?.dataset.record && store.records().find(({ id }) => id === link.dataset.record);
    handOver(link?.pathname.endsWith("/mahjong/rules") ? held : listed);
  },
  true,
);
document.addEventListener("submit", ({ target, submitter }) => {
  if (target.getAttribute("method") === "post" || submitter?.hasAttribute("data-returns")) handOver(held);
});

arrive(false);
