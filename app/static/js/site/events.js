// Turns what the user does into entries of the journal.
import { writeAddress } from "./address.js";
import { editOf, stepped } from "./controls.js";
import { nameOf, withoutServer } from "./links.js";
import { add, advance, endTyping, followAddress, form, isSettled, isThisPage, live, set, settled } from "./live.js";
import { scrollToPart, typeIn } from "./screen.js";

export function onEdit({ target, isComposing, type }) {
  if (!target.name || target.form !== form) return;
  const isText = target.matches("input:not([type=radio], [type=checkbox], [type=hidden]), textarea");
  if (!isText) endTyping();
  else if (type === "input") typeIn(target);
  const isDue = target.matches("[data-on-change]") ? type !== "input" : type !== "change";
  if (isDue && !isComposing) add({ edit: editOf(target), isWords: "words" in target.dataset });
}

/** A box marked `data-on-change` is sent when it is left, which a tap on an iPhone does not always do. */
function leaveBox() {
  if (document.activeElement.matches("[data-on-change]")) document.activeElement.blur();
}

function onSubmit(event) {
  const button = event.submitter;
  if (event.target !== form) return postpone(event, () => event.target.requestSubmit(button));
  event.preventDefault();
  leaveBox();
  if (button?.dataset.step) {
    const { name, value } = stepped(button);
    return set({ [name]: value });
  }
  const last = live.journal.at(-1)?.press;
  // Pressing again while the reply is slow is still one press.
  if (!button?.name || (last?.name === button.name && last.value === button.value)) return advance();
  add({ press: { name: button.name, value: button.value }, push: "push" in button.dataset });
}

/** Sending another form or saving a file is left to the browser, once its address is up to date. */
function postpone(event, again) {
  if (isSettled()) return;
  event.preventDefault();
  settled().then((isReady) => isReady && again());
}

function onClick(event) {
  const link = event.target.closest("a[href]");
  const isPlain = !(event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || link.origin !== location.origin || link.target) return;
  if (link.getAttribute("href").startsWith("#")) {
    event.preventDefault();
    // A jump is no new state, so Back undoes it only on a page that is for reading.
    if (link.closest("[data-reading]")) writeAddress(link.href, { push: true });
    return scrollToPart(link.hash);
  }
  leaveBox();
  if (link.download) return postpone(event, () => link.click());
  if (isSettled() && !isThisPage(new URL(link.href))) return;
  event.preventDefault();
  const address = live.hasFailed && withoutServer(link, live.shown);
  if (address) return location.assign(address);
  if (live.journal.at(-1)?.visit?.href === link.href) return advance();
  endTyping();
  add({ follow: link, name: nameOf(link), push: !("replace" in link.dataset) });
}

/** A page may say where Back and Forward lead: it listens for `traverse`, and rewrites the address or cancels it. */
function onHistory() {
  if (document.dispatchEvent(new Event("traverse", { cancelable: true }))) followAddress();
}

const retry = () => live.hasFailed && advance();

form.addEventListener("input", onEdit);
form.addEventListener("change", onEdit);
form.addEventListener("compositionend", ({ target }) => onEdit({ target, type: "input" }));
form.addEventListener("focusout", endTyping);
document.addEventListener("submit", onSubmit);
document.addEventListener("click", onClick);
document.querySelector("#failure button").addEventListener("click", retry);
addEventListener("online", retry);
addEventListener("popstate", onHistory);
addEventListener("pageshow", ({ persisted }) => persisted && onHistory());
