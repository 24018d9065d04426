// Keeps the game or sheet that is on screen in the device's store, and shows what the store has.
import { whileBusy } from "./busy.js";
import { addressOf, isUnstamped, shownIn } from "./copy.js";
import "./drafts.js";
import { hasList, showList } from "./list.js";
import { firstDifference, noticeFor } from "./record.js";
import { hasOffers, showOffers } from "./sheets.js";
import * as store from "./store.js";

const state = {
  shown: null, // the copy on screen
  isSaved: true,
  isPlayingOn: false, // another copy is mentioned on arriving and on parting from it, not after every hand
  notice: null,
  drawing: null, // the drawing that waits its turn
  asked: new Set(), // the copies whose labels have been asked for
};

async function arrive({ isEdit }) {
  const [before, shown] = [state.shown, shownIn(document)];
  state.shown = shown;
  const isUnchanged = isEdit && state.isSaved && shown?.query === before?.query && shown?.view === before?.view;
  if (shown && !isUnchanged) {
    if (isEdit) store.askToPersist();
    const { outcome } = await store.keep(shown, { isEdit }).catch(() => ({}));
    state.isSaved = Boolean(outcome); // if not, storage is off or full, and the address still holds everything
    state.isPlayingOn = isEdit && outcome !== "diverged";
  }
  await draw();
}

/** Many changes at once, as from a file, are drawn once. */
function draw() {
  state.drawing ??= whileBusy(async () => {
    await null;
    state.drawing = null;
    await Promise.all([drawNotice(), drawLists()]);
  });
  return state.drawing;
}

async function drawNotice() {
  const { shown } = state;
  const record = shown && (await store.read(shown.id).catch(() => undefined));
  const box = document.getElementById("kept-notice");
  if (!box || shown !== state.shown) return;
  const notice = state.isSaved ? noticeFor(record, shown) : { words: "notSaved" };
  state.notice = notice;
  box.hidden = !notice || (notice.words === "differs" && state.isPlayingOn);
  if (box.hidden) return;
  const { words, other } = notice;
  const at = words === "differs" && firstDifference(shown, other);
  const [text, link, button] = box.children;
  text.textContent = box.dataset[at === 0 ? "otherSettings" : words].replace("{}", at);
  button.hidden = words !== "removed";
  link.hidden = !other || !button.hidden;
  if (other) link.href = addressOf(other);
}

async function drawLists() {
  if (!hasList() && !hasOffers()) return;
  const records = await store.everything().catch(() => []);
  relabel([...(hasList() ? showList(records) : []), ...(hasOffers() ? showOffers(records) : [])]);
}

/** Until its page has answered, a copy is shown with the labels that it has. */
function relabel(copies) {
  const nameOf = ({ id, rev }) => `${id} ${rev}`;
  const isDue = (copy) => isUnstamped(copy) || copy.lang !== document.documentElement.dataset.language;
  const due = [...new Set(copies)].filter((copy) => isDue(copy) && !state.asked.has(nameOf(copy)));
  for (const copy of due) state.asked.add(nameOf(copy));
  if (due.length) store.relabel(due).catch(() => {});
}

const onArrival = (isEdit) => whileBusy(() => arrive({ isEdit }));

document.addEventListener("answered", ({ detail }) => onArrival(Boolean(detail.press || detail.edits.length)));
document.addEventListener("kept-more", draw);
document.addEventListener("click", ({ target }) => {
  if (target.matches("#kept-notice button")) whileBusy(() => store.restore(state.notice.other)).catch(() => {});
});
addEventListener("pageshow", ({ persisted }) => persisted && onArrival(false));
store.onChange(draw);
onArrival(false);
