// What is on screen: putting a reply there, and saying when it is out of date.
import { applyToForm, isEdited, revert } from "./controls.js";
import { patch } from "./patch.js";

export const form = document.getElementById("conditions");
const main = document.getElementById("main");
const failure = document.getElementById("failure");

const LONGEST_FRAME_MS = 100;
const ANSWER = /<div id="answer".*?<\/div>/s;

let typing = null; // the box being typed in, whose text a reply must not rewrite under the cursor

export function typeIn(box) {
  typing = box;
}

/** Show the server's own spelling of what was typed, unless one of `edits` has not reached it yet. */
export function stopTyping(edits) {
  if (typing && !edits.some(({ name }) => name === typing.name)) revert(typing);
  typing = null;
}

/** Controls that were changed before this script arrived. */
export function editedEarly() {
  return [...form.elements].filter((each) => each.name && isEdited(each) && (each.checked || each.type !== "radio"));
}

/** Tells the server which menu, footer and list of rule sets are here already, so that it can leave them out. */
export const frameShown = () => (document.getElementById("rule") ? form.dataset.frame : "none");

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const ruleSets = template.content.querySelector("#rule:empty");
  if (ruleSets) ruleSets.innerHTML = document.getElementById("rule").innerHTML;
  return template.content;
}

/** A slow phone takes twice as long over the rest of a page as over its answer, so that is read and painted first. */
export async function showAnswerFirst(html) {
  const shown = document.getElementById("answer");
  const fresh = parse(html.match(ANSWER)?.[0] ?? "").firstChild;
  if (!shown || !fresh || shown.isEqualNode(fresh)) return;
  patch(shown, fresh);
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS); // a hidden tab has no frames
  });
}

/** Patch the page to a reply, and put back the `edits` that were made after it was asked for. */
export function show(reply, edits) {
  const screen = form.dataset.screen;
  document.title = reply.querySelector("title").textContent;
  for (const id of ["header", "main", "footer"]) {
    const fresh = reply.getElementById(id);
    if (!fresh.hasAttribute("data-still")) patch(document.getElementById(id), fresh);
  }
  for (const control of form.elements) if (control.name && control !== typing) revert(control);
  for (const edit of edits) applyToForm(form, edit);
  if (form.dataset.screen === screen) return;
  scrollTo(0, 0);
  const first = form.querySelector("[autofocus]");
  if (first || document.activeElement === document.body) (first ?? main).focus({ preventScroll: true });
}

/** `state` is settled, waiting, slow or failed. */
export function showState(state) {
  if (state === "waiting" || state === "slow") main.setAttribute("aria-busy", "true");
  else main.removeAttribute("aria-busy");
  // Waiting changes no style, so a quick reply costs no extra layout, and a failure stays until a reply ends it.
  if (state === "waiting") return;
  document.body.classList.toggle("slow", state === "slow");
  if (state === "slow") return;
  document.body.classList.toggle("failed", state === "failed");
  failure.hidden = state !== "failed";
  // It takes the withdrawn answer's place, where it covers no control.
  const home = (!failure.hidden && document.getElementById("bar")) || document.body;
  if (failure.parentNode !== home) home.append(failure);
}

export function scrollToPart(hash) {
  const part = document.getElementById(decodeURIComponent(hash.slice(1)));
  if (!part) return;
  part.closest("details")?.setAttribute("open", "");
  part.scrollIntoView();
  const control = part.closest(".field")?.querySelector("input:not([type=radio]), textarea, :checked");
  if (!control && !part.hasAttribute("tabindex")) part.tabIndex = -1;
  (control ?? part).focus({ preventScroll: true });
}
