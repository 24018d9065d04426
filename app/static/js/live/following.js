// Moves a keeper's screen on to the link's copy, when tables have reported or another phone has the pen.
import { addressOf, shownIn } from "../kept/copy.js";
import { compare } from "../kept/lineage.js";
import { form, isSettled, settled, visit } from "../site/live.js";
import { revisionOf } from "./plan.js";

const QUIET_MS = 2000;
const ABOUT_THE_OLD_STATE = /^(undo|removed|lang$)/;

let lastTouched = 0;

function onTouch({ target }) {
  if (!target.closest("#live-link")) lastTouched = Date.now();
}

for (const type of ["pointerdown", "keydown"]) addEventListener(type, onTouch, true);

/** Nothing may jump under a finger, and a correction or a half-entered hand must stay on the state that it is for. */
function isGoodMoment({ kind }) {
  const { value, defaultValue } = document.activeElement;
  const isTyping = defaultValue !== undefined && value !== defaultValue;
  const here = new URL(form.dataset.here, location.href).searchParams;
  const isMidway = kind === "game" ? !["board", "results"].includes(form.dataset.screen) : here.has("edit");
  return isSettled() && !document.hidden && Date.now() - lastTouched > QUIET_MS && !isTyping && !isMidway;
}

/** Another state of the game or sheet on screen, with what is half entered or open. */
export function addressWith({ kind, query }) {
  const stored = new URLSearchParams(`${form.dataset.kept}&${query}`);
  const here = [...new URL(form.dataset.here, location.href).searchParams];
  const own = here.filter(([key]) => !stored.has(key) && !ABOUT_THE_OLD_STATE.test(key));
  return addressOf({ kind, query, view: String(new URLSearchParams(own)) });
}

/** Gives the copy that is then shown. `rev` is the one that the link's was compared with. */
export async function follow(head, rev) {
  const isStillThat = ["same", "older"].includes(compare(form.dataset.rev ?? "", rev));
  if (!isStillThat || !isGoodMoment(head)) return null;
  visit(addressWith(head), { push: false });
  const shown = (await settled()) && shownIn(document);
  return shown && ["same", "newer"].includes(compare(shown, revisionOf(head))) ? shown : null;
}
