// The journal: all that the user has done and no reply has yet shown. An entry is one of:
//   {edit}    a control was changed. Edits are sent together, and a newer one cancels the request for the older.
//   {press}   a button was pressed. It is sent with the edits before it, and is never cancelled.
//   {visit}   another state of this page is opened. One that is `held` stands in the address bar while it waits.
//   {follow}  a link was tapped. Its address is read once all before it is answered.
import { applyToQuery } from "./controls.js";

export const editsOf = (entries) => entries.filter((entry) => entry.edit).map((entry) => entry.edit);

/** Whether the entry only describes a state, so that it can wait in the address bar. A press would act again. */
export const isHeld = (entry) => Boolean(entry.edit || entry.held);

/**
 * What the next request carries. A visit goes alone. Edits go together, with the press that follows them; but words,
 * which set other controls, go before a later edit, so that it has the last say.
 */
export function nextBatch(journal) {
  const end = journal.findIndex((entry, at) => !entry.edit || (journal[at - 1]?.isWords && !entry.isWords));
  if (end < 0) return journal.slice();
  return journal.slice(0, journal[end].press || end === 0 ? end + 1 : end);
}

/** The entries that a reload should keep. */
export function heldPart(journal) {
  const end = journal.findIndex((entry) => !isHeld(entry));
  return end < 0 ? journal : journal.slice(0, end);
}

/** Where the entries lead from the page at `shown`, whose form was written as `sent`. */
export function addressOf(entries, { sent, shown }) {
  const { visit } = entries[0];
  const changes = visit ? entries.slice(1) : entries;
  if (!changes.length) return visit;
  const query = new URLSearchParams(visit?.search ?? sent);
  for (const { edit, press } of changes) applyToQuery(query, edit ?? press);
  const given = [...query].filter(([, value]) => value !== "");
  return new URL(`?${new URLSearchParams(given)}`, shown);
}
