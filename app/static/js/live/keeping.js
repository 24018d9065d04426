// On the scoreboard and the sheet: keeps this device's live links up to date, and does what the Share dialog offers.
import { latest, presentOf } from "../kept/record.js";
import * as store from "../kept/store.js";
import { form, settled, visit } from "../site/live.js";
import { toast } from "../site/toast.js";
import { call, newKey } from "./api.js";
import { draw, drawLists, sayFailed } from "./dialog.js";
import { addressWith, follow } from "./following.js";
import { words } from "./lists.js";
import { offerReport } from "./offer.js";
import { sendReports } from "./outbox.js";
import { repeat } from "./polling.js";
import { bringIntoStep, noteOf, send, setNote } from "./publishing.js";

const EVERY_MS = 2000;

// The link of the game or sheet on screen
const link = { id: null, kind: null, copy: null, note: null, state: "none", message: "", head: null, isOff: false };
const elsewhere = { mayBeUnsent: true };

function update(changes) {
  const before = { ...link };
  Object.assign(link, changes);
  draw(link);
  if (link.note && link.head?.version !== before.head?.version) drawLists(link.note, LIST_ACTIONS);
  const isNews = link.state !== before.state && ["conflict", "deleted"].includes(link.state);
  const isHeld = link.note?.held > (before.note?.held ?? 0);
  if (document.querySelector("#sharing:popover-open")) return;
  if (isNews || isHeld) toast(isNews ? words[link.state] : words.held);
}

async function readStored() {
  const { id, rev } = form.dataset;
  const record = id && (await store.read(id));
  const copy = record && (presentOf(record, { rev }) ?? latest(record));
  const note = copy ? noteOf(record) : null;
  const fresh = id === link.id ? {} : { state: note ? "sending" : "none", head: null };
  const isUnsent = note && copy.rev !== note.rev && link.state === "current";
  update({ id, kind: copy?.kind, copy, note, ...fresh, ...(isUnsent && { state: "sending" }) });
}

async function step() {
  await readStored();
  const { id, note, copy } = link;
  if (note) {
    const outcome = await bringIntoStep(note, copy, (head) => follow(head, copy.rev));
    if (id === link.id) update(outcome);
    await readStored();
  }
  await sendOthers();
  return !["offline", "refused"].includes(link.state);
}

/** A game that ended without a signal is published from whichever game or sheet is opened next. */
async function sendOthers() {
  if (!elsewhere.mayBeUnsent) return;
  elsewhere.mayBeUnsent = false;
  for (const record of await store.everything()) {
    const [note, copy] = [noteOf(record), latest(record)];
    const isUnsent = note && copy && copy.rev !== note.rev && record.id !== link.id;
    const { state } = isUnsent ? await bringIntoStep(note, copy) : {};
    if (state === "offline" || !(await sendReports(record))) elsewhere.mayBeUnsent = true;
  }
}

const stepNow = repeat(step, EVERY_MS);

async function asKeeper(method, path, foldId) {
  const { value, message } = await call(method, path, link.note.key);
  sayFailed(foldId, !value && (message ?? words.failed));
  return value;
}

const LIST_ACTIONS = {
  async decide({ number }, decision) {
    if (await asKeeper("POST", `/reports/${number}/${decision}`, "live-reports")) await stepNow();
  },

  /** The old content under the present stamp is the next revision, which can be taken back in its turn. */
  restore({ query }) {
    const restored = query.replace(/&rev=[^&]*$/, `&rev=${form.dataset.rev}`);
    document.getElementById("sharing").hidePopover();
    visit(addressWith({ kind: link.kind, query: restored }), { push: false });
  },
};

const ACTIONS = {
  async start() {
    await settled();
    await readStored();
    if (!link.copy) throw new Error("nothing is stored");
    update({ state: "starting" });
    await setNote(link.id, (note) => note ?? { key: newKey(), version: 0 });
    store.askToPersist();
    await stepNow();
  },

  async overrule() {
    await send(link.note, link.copy, link.head.version);
    await stepNow();
  },

  async replace() {
    if (!(await asKeeper("POST", "/reporting", "live-reporting"))) return;
    await stepNow();
    document.getElementById("live-replaced").hidden = false;
  },

  async end() {
    if (!(await asKeeper("DELETE", "", "live-end"))) return;
    await setNote(link.id, undefined);
    document.getElementById("live-end").open = false;
    update({ note: null, state: "deleted" });
  },
};

/** The pages are the same whatever the server's settings, since a device makes them too. So the dialog asks. */
async function askIfOff() {
  const { trouble, message } = await call("GET", "/status", "");
  if (trouble === "off") update({ isOff: true, state: "refused", message });
}

document.addEventListener("click", ({ target }) => {
  const action = ACTIONS[target.closest("button")?.dataset.live];
  action?.().catch(() => update({ state: "refused", message: words.unsaved }));
});

function onToggle({ target, newState }) {
  if (newState !== "open" || !target.closest("#sharing")) return;
  draw(link);
  if (target.querySelector(":scope > [data-code]")) target.scrollIntoView(); // a camera should see only this code
  if (link.note?.url) drawLists(link.note, LIST_ACTIONS);
  else if (target.id === "sharing") askIfOff();
}

function onScreen() {
  draw(link);
  offerReport();
  if (form.dataset.id !== link.id) stepNow();
}

document.addEventListener("toggle", onToggle, true);
document.addEventListener("answered", onScreen);
store.onChange(({ id, isOwn }) => {
  if (id !== form.dataset.id) elsewhere.mayBeUnsent = true;
  offerReport();
  if (isOwn) stepNow();
});
onScreen();
if (document.querySelector("#sharing:popover-open")) askIfOff(); // it was opened to load this
