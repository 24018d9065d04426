// Brings one game or sheet and its live link into step. It starts from what is stored, so it never delays a tap.
import { describe } from "../kept/copy.js";
import * as store from "../kept/store.js";
import { call, newKey } from "./api.js";
import { agreed, canSendAtOnce, factsOf, planFor, revisionOf } from "./plan.js";

const NOTE = "live";
const PEN = "fuhan.pen";

const lastRead = new Map(); // by key: the reply that a 304 stands for

export const noteOf = (record) => record?.notes[NOTE];
export const setNote = (id, value) => store.setNote(id, NOTE, value);

/** Names this browser to the server. It is no part of a saved file, which may be loaded on another. */
function pen() {
  if (!localStorage.getItem(PEN)) localStorage.setItem(PEN, newKey());
  return localStorage.getItem(PEN);
}

/** Unless the link was deleted or made anew meanwhile. */
function amend(id, { key }, changes) {
  return setNote(id, (present) => (present?.key === key ? { ...present, ...changes } : present));
}

export async function readHead(key) {
  const reply = await call("GET", "", key, { etag: lastRead.get(key)?.etag });
  if (reply.value) lastRead.set(key, reply);
  return reply.isUnchanged ? lastRead.get(key) : reply;
}

/** Publishes a copy in place of the version `after`. */
export async function send(note, copy, after) {
  const body = { kind: copy.kind, query: copy.query, after, pen: pen(), reporting: note.reporting };
  const reply = await call("PUT", "", note.key, { body });
  if (reply.value) await amend(copy.id, note, agreed(copy.rev, reply.value));
  return reply;
}

/**
 * Gives {state, head, message}. The state is current, behind, conflict, deleted, offline or refused.
 * `show(head)` puts the link's copy on screen and gives it as shown, or gives nothing if this is not the moment.
 */
export async function bringIntoStep(note, copy, show = () => null) {
  let reply = canSendAtOnce(note, copy) ? await send(note, copy, note.version) : null;
  if (reply?.value) return afterSending(note, copy, reply.value, show);
  if (!reply || reply.trouble === "conflict") reply = await readHead(note.key);
  const head = reply.value;
  const plan = head ? planFor(note, copy, head) : reply.trouble === "unknown" && "send";
  if (plan === "send") {
    reply = await send(note, copy, head?.version ?? note.version);
    if (reply.value) return afterSending(note, copy, reply.value, show);
  }
  if (reply.trouble) return inTrouble(copy.id, note, reply);
  await amend(copy.id, note, factsOf(head));
  if (plan === "conflict") return keepBoth(copy, head);
  if (plan === "take") return take(note, copy, head, show);
  await amend(copy.id, note, agreed(copy.rev, head));
  return { state: "current", head };
}

function afterSending(note, copy, head, show) {
  return revisionOf(head) === copy.rev ? { state: "current", head } : take(note, copy, head, show);
}

async function take(note, copy, head, show) {
  const shown = await show(head);
  if (!shown) return { state: "behind", head };
  await store.keep(shown, { supersedes: [copy.rev] });
  await amend(copy.id, note, agreed(revisionOf(head), head));
  return { state: "current", head };
}

/** The link's copy is listed after ours, so that ours stays the one to go on with. */
async function keepBoth(copy, head) {
  const isKept = (await store.read(copy.id)).copies.some(({ rev }) => rev === revisionOf(head));
  const theirs = !isKept && (await describe(head));
  if (theirs) await store.keep({ ...theirs, time: copy.time - 1 });
  return { state: "conflict", head };
}

async function inTrouble(id, note, { trouble, message }) {
  if (trouble === "offline" || trouble === "conflict") return { state: trouble === "offline" ? trouble : "behind" };
  const isDeleted = ["gone", "deleted"].includes(trouble);
  if (isDeleted || !note.url) await setNote(id, (present) => (present?.key === note.key ? undefined : present));
  return { state: isDeleted ? "deleted" : "refused", message };
}
