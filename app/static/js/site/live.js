// Keeps the screen, the address and the links in agreement. The server does all the scoring and sends HTML.
//
// All that the user does goes into one journal, and leaves it only when a reply has shown it. An entry is one of:
//   {edit}    a control was changed. Edits are sent together, and a newer one cancels the request for the older.
//   {press}   a button was pressed. It is sent with the edits before it, and is never cancelled.
//   {visit}   another state of this page is opened. One that is `held` stands in the address bar while it waits.
//   {follow}  a link was tapped. Its address is read once all before it is answered.
import { writeAddress } from "./address.js";
import { applyToForm, applyToQuery, editOf, hasControl, stepped } from "./controls.js";
import {
  editedEarly, form, frameShown, parse, scrollToPart, show, showAnswerFirst, showState, stopTyping, typeIn,
} from "./screen.js";

export { form };

const HOLD_AFTER_MS = 100; // by then the address has the edits, so that a reload keeps them
const SLOW_AFTER_MS = 400;
const PATIENCE_MS = 8000;

const isStandIn = "standIn" in form.dataset; // an error page, at the address of another

let journal = [];
let flight = null; // the one request under way
let sent = new URLSearchParams(new FormData(form)); // the form as the server last wrote it
let shown = new URL(form.dataset.here, location.href);
let failed = false;
let waiters = [];

const edits = (entries = journal) => entries.filter((entry) => entry.edit).map((entry) => entry.edit);
const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

export const isSettled = () => journal.length === 0;

/** Resolves to true once the screen has caught up, or to false when the server cannot be reached. */
export function settled() {
  if (isSettled() || !flight) return Promise.resolve(isSettled());
  return new Promise((resolve) => waiters.push(resolve));
}

/** Take the page over, at `address` if it should have come up there, with what was changed before the script came. */
export function start(address) {
  const early = editedEarly();
  if (address) {
    writeAddress(address);
    showState("slow");
    add({ visit: new URL(address, location.href), held: true });
  } else if (!isStandIn) writeAddress(shown + location.hash);
  for (const control of early) onEdit({ target: control });
}

/** Change controls, given as {name: value}, as if the user had. */
export function set(values) {
  const entries = Object.entries(values).map(([name, value]) => ({ edit: { name, value: String(value) } }));
  stopTyping([]);
  for (const { edit } of entries) applyToForm(form, edit);
  add(...entries);
}

/** Send these values with the words that are being typed, which may override them. The controls wait for the reply. */
export function underWords(values) {
  journal.push(...Object.entries(values).map(([name, value]) => ({ edit: { name, value }, isWords: true })));
}

/** Open another state of this page, or another page, after all that is pending. */
export function visit(address, { push = true } = {}) {
  stopTyping(edits());
  add({ visit: new URL(address, location.href), push });
}

function add(...entries) {
  // To do something else after a failure, such as correct a value or cancel, is to give up the action that failed.
  if (failed && !flight) journal = journal.filter((entry) => entry.edit || entry.held);
  journal.push(...entries);
  if (flight?.isPreview && !entries[0]?.follow) cancel();
  if (!flight) advance();
}

function cancel() {
  flight?.controller.abort();
  flight = null;
}

function advance() {
  if (journal[0]?.follow) resolveLink();
  if (isSettled()) return finish("settled");
  if (journal[0].visit && !isThisPage(journal[0].visit)) return leave(journal[0].visit);
  // A visit goes alone. Edits go together, with the press that follows them; but words, which set other controls,
  // go before a later edit, so that it has the last say.
  const end = journal.findIndex((entry, at) => !entry.edit || (journal[at - 1]?.isWords && !entry.isWords));
  const count = end < 0 ? journal.length : end + (journal[end].press || end === 0 ? 1 : 0);
  request(journal.slice(0, count));
}

function finish(state) {
  failed = state === "failed";
  showState(state);
  for (const resolve of waiters) resolve(!failed);
  waiters = [];
}

function isThisPage({ pathname, searchParams }) {
  return !isStandIn && pathname === shown.pathname && searchParams.get("lang") === shown.searchParams.get("lang");
}

function leave(address) {
  journal = [];
  finish("settled");
  location.assign(address);
}

function addressOf(entries) {
  const { visit } = entries[0];
  const changes = visit ? entries.slice(1) : entries;
  if (!changes.length) return visit;
  const query = new URLSearchParams(visit?.search ?? sent);
  for (const { edit, press } of changes) applyToQuery(query, edit ?? press);
  const given = [...query].filter(([, value]) => value !== "");
  return new URL(`?${new URLSearchParams(given)}`, shown);
}

async function request(batch) {
  const mine = { controller: new AbortController(), isPreview: batch.every((entry) => entry.edit) };
  flight = mine;
  const later = (delay, action) => setTimeout(() => flight === mine && action(), delay);
  const timers = [
    later(HOLD_AFTER_MS, holdEdits),
    later(SLOW_AFTER_MS, () => {
      showState("slow");
      announce("slow");
    }),
    later(PATIENCE_MS, () => mine.controller.abort()),
  ];
  showState("waiting");
  const html = await fetchPart(addressOf(batch), mine.controller.signal).catch(() => "");
  for (const timer of timers) clearTimeout(timer);
  if (flight === mine && mine.isPreview) await showAnswerFirst(html);
  if (flight !== mine) return;
  flight = null;
  const reply = parse(html);
  if (isOurs(reply)) answer(batch, reply);
  else fail();
}

async function fetchPart(address, signal) {
  const url = new URL(address);
  url.searchParams.set("part", `result.${frameShown()}`);
  return (await fetch(url, { signal })).text();
}

/** A reply may be a Wi-Fi login or a proxy's error. */
function isOurs(reply) {
  const here = reply.getElementById("conditions")?.dataset.here;
  return reply.getElementById("leave") || here?.startsWith(`${shown.pathname}?`);
}

function holdEdits() {
  const end = journal.findIndex((entry) => !entry.edit && !entry.held);
  if (end !== 0) writeAddress(addressOf(end < 0 ? journal : journal.slice(0, end)));
}

function answer(batch, reply) {
  const last = batch.at(-1);
  const elsewhere = reply.getElementById("leave")?.getAttribute("href");
  const fresh = reply.getElementById("conditions");
  if (elsewhere) holdEdits();
  // After an upgrade, the new release's HTML needs its own scripts and styles.
  if (elsewhere || fresh.dataset.release !== form.dataset.release) return leave(elsewhere ?? fresh.dataset.here);

  sent = new URLSearchParams(new FormData(fresh));
  shown = new URL(fresh.dataset.here, location.href);
  journal = journal.slice(batch.length).filter((entry) => stillApplies(entry, fresh));
  if (!last.edit && isSettled()) typeIn(null);
  show(reply, edits());
  writeAddress(shown, { push: last.push });
  if (last.visit?.hash) scrollToPart(last.visit.hash);
  announce("answered", { edits: edits(batch), press: last.press, traversed: Boolean(last.traversed) });
  if (!flight) advance();
}

function stillApplies({ edit, press }, fresh) {
  if (edit) return hasControl(fresh, edit.name);
  return !press || [...fresh.elements].some(({ name, value }) => name === press.name && value === press.value);
}

function fail() {
  if (journal[0]?.press) writeAddress(shown); // which Back may have left meanwhile
  holdEdits();
  const link = journal.findLast((entry) => entry.follow)?.follow;
  journal = journal.filter((entry) => !entry.follow);
  finish("failed");
  announce("failed");
  if (link?.closest("header, #failure")) location.assign(withoutServer(link));
}

/** A menu link carries only the rule set and the language, and the address has the latest of both. */
function withoutServer(link) {
  const url = new URL(link.hreflang ? location.href : link.href);
  const rule = new URLSearchParams(location.search).get("rule");
  if (link.hreflang) url.searchParams.set("lang", link.hreflang);
  else if (rule && rule !== shown.searchParams.get("rule")) url.searchParams.set("rule", rule);
  return url;
}

/** A reply may have reused a link's element for another, so it is found again by its name. */
function resolveLink() {
  const { follow, name, push } = journal.shift();
  const link = [follow, ...document.links].find((each) => each.isConnected && nameOf(each) === name);
  if (link) journal.unshift({ visit: new URL(link.href), push });
  else if (journal[0]?.follow) resolveLink();
}

/** Its id, or its words; in a grid, whose figures change, its place. */
function nameOf(link) {
  const cell = link.closest("[data-grid] td");
  if (cell) return `${cell.parentNode.rowIndex} ${cell.cellIndex}`;
  return link.id || `${link.pathname} ${link.textContent} ${link.getAttribute("aria-label")}`;
}

function onEdit({ target, isComposing, type }) {
  if (!target.name || target.form !== form) return;
  const isText = target.matches("input:not([type=radio], [type=checkbox], [type=hidden]), textarea");
  if (!isText) stopTyping(edits());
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
  const last = journal.at(-1)?.press;
  if (!button?.name || (last?.name === button.name && last.value === button.value)) {
    return flight || advance(); // a double tap is one press
  }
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
  if (failed && link.closest("header, #failure")) return location.assign(withoutServer(link));
  if (journal.at(-1)?.visit?.href === link.href) return flight || advance();
  stopTyping(edits());
  add({ follow: link, name: nameOf(link), push: !("replace" in link.dataset) });
}

function onHistory() {
  if (isSettled() && location.search === shown.search) return;
  // On a game or a sheet, Back never takes back what is being recorded: its reply takes this place in the history.
  const isRecording = flight && "board" in form.dataset && journal.some(({ press, push }) => press && !push);
  if (isRecording) return;
  cancel();
  journal = [];
  typeIn(null);
  add({ visit: new URL(location.href), held: true, traversed: true });
}

const retry = () => failed && !flight && advance();

form.addEventListener("input", onEdit);
form.addEventListener("change", onEdit);
form.addEventListener("compositionend", ({ target }) => onEdit({ target, type: "input" }));
form.addEventListener("focusout", () => stopTyping(edits()));
document.addEventListener("submit", onSubmit);
document.addEventListener("click", onClick);
document.querySelector("#failure button").addEventListener("click", retry);
addEventListener("online", retry);
addEventListener("popstate", onHistory);
addEventListener("pageshow", ({ persisted }) => persisted && onHistory());
