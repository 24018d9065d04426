// What a keeper's device should do about the difference between its copy and the link's. Nothing here has effects.
//
// `head` is the server's reply to its keeper. `note` is what the device remembers of when they last agreed:
//   version   the link's version then
//   rev       the revision of the device's copy then
//   written   the revision that a keeper had last published; the link's own may be later, by the tables' reports
import { compare } from "../kept/lineage.js";

export const revisionOf = ({ query }) => new URLSearchParams(query).get("rev") ?? "";

/** Whether there is something to send that, for all the device knows, follows from the link's state. */
export function canSendAtOnce(note, copy) {
  if (copy.rev === note.rev) return false;
  return !note.written || !["older", "diverged"].includes(compare(copy, note.written));
}

/** "agree", "send" our copy, "take" the link's, or "conflict". */
export function planFor(note, copy, head) {
  if (copy.rev === revisionOf(head)) return "agree";
  if (!head.written_rev) return "conflict"; // a program has published something with no stamp
  if (copy.rev === note.rev) {
    const ifUnknown = head.version < note.version ? "send" : "take";
    const plans = { same: "take", older: "take", newer: "send", diverged: "conflict", unknown: ifUnknown };
    return plans[compare(note.written, head.written_rev)]; // newer, where the server has gone back to a backup
  }
  if (compare(copy, revisionOf(head)) === "older") return "take";
  const ifUnknown = head.written_rev === note.written ? "send" : "conflict";
  const plans = { same: "send", newer: "send", older: "take", diverged: "conflict", unknown: ifUnknown };
  return plans[compare(copy, head.written_rev)];
}

/** What the note keeps so that the dialog can be shown without a signal. */
export function factsOf({ url, expires, reporting, report_url: reportUrl, held }) {
  return { url, expires, reporting, reportUrl, held };
}

/** What the note says once the device's copy `rev` and the link are known to be in step. */
export const agreed = (rev, head) => ({ version: head.version, rev, written: head.written_rev, ...factsOf(head) });
