// Keeps the screen, the address and the links in agreement. The server does all the scoring and sends HTML.
// All that the user does goes into the journal (see journal.js), and leaves it only when a reply has shown it.
import { writeAddress } from "./address.js";
import { applyToForm, hasControl } from "./controls.js";
import { addressOf, editsOf, heldPart, isHeld, nextBatch } from "./journal.js";
import { linkNamed, withoutServer } from "./links.js";
import {
  form, frameShown, parse, scrollToPart, show, showAnswerFirst, showState, stopTyping, typeIn,
} from "./screen.js";

export { form };

const HOLD_AFTER_MS = 100; // by then the address has the edits, so that a reload keeps them
const SLOW_AFTER_MS = 400;
const PATIENCE_MS = 8000;

const isStandIn = "standIn" in form.dataset; // an error page, at the address of another

/** Other modules only read it. */
export const live = {
  journal: [],
  flight: null, // the one request under way
  sent: new URLSearchParams(new FormData(form)), // the form as the server last wrote it
  shown: new URL(form.dataset.here, location.href),
  hasFailed: false,
  waiters: [],
};

const announce = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

export const isSettled = () => live.journal.length === 0;
export const endTyping = () => stopTyping(editsOf(live.journal));

/** Resolves to true once the screen has caught up, or to false when the server cannot be reached. */
export function settled() {
  if (isSettled() || !live.flight) return Promise.resolve(isSettled());
  return new Promise((resolve) => live.waiters.push(resolve));
}

/** Take the page over, at `address` if it should have come up there. */
export function start(address) {
  if (address) {
    writeAddress(address);
    showState("slow");
    add({ visit: new URL(address, location.href), held: true });
  } else if (!isStandIn) writeAddress(live.shown + location.hash);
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
  live.journal.push(...Object.entries(values).map(([name, value]) => ({ edit: { name, value }, isWords: true })));
}

/** Open another state of this page, or another page, after all that is pending. */
export function visit(address, { push = true } = {}) {
  endTyping();
  add({ visit: new URL(address, location.href), push });
}

/** Give up all that is pending, and show what the address bar says. */
export function followAddress() {
  if (isSettled() && location.search === live.shown.search) return;
  cancel();
  live.journal = [];
  typeIn(null);
  add({ visit: new URL(location.href), held: true, traversed: true });
}

export function add(...entries) {
  // To do something else after a failure, such as correct a value or cancel, is to give up the action that failed.
  if (live.hasFailed && !live.flight) live.journal = live.journal.filter(isHeld);
  live.journal.push(...entries);
  if (live.flight?.isPreview && !entries[0]?.follow) cancel();
  advance();
}

function cancel() {
  live.flight?.controller.abort();
  live.flight = null;
}

/** Send what is next, unless a request is under way. */
export function advance() {
  if (live.flight) return;
  while (live.journal[0]?.follow) resolveLink();
  if (isSettled()) return finish("settled");
  const { visit } = live.journal[0];
  if (visit && !isThisPage(visit)) return leave(visit);
  request(nextBatch(live.journal));
}

function resolveLink() {
  const { follow, name, push } = live.journal.shift();
  const link = linkNamed(name, follow);
  if (link) live.journal.unshift({ visit: new URL(link.href), push });
}

function finish(outcome) {
  live.hasFailed = outcome === "failed";
  showState(outcome);
  for (const resolve of live.waiters.splice(0)) resolve(!live.hasFailed);
}

export function isThisPage({ pathname, searchParams }) {
  const { shown } = live;
  return !isStandIn && pathname === shown.pathname && searchParams.get("lang") === shown.searchParams.get("lang");
}

function leave(address) {
  live.journal = [];
  finish("settled");
  location.assign(address);
}

async function request(batch) {
  const mine = { controller: new AbortController(), isPreview: batch.every((entry) => entry.edit) };
  live.flight = mine;
  const later = (delay, action) => setTimeout(() => live.flight === mine && action(), delay);
  const timers = [
    later(HOLD_AFTER_MS, holdEdits),
    later(SLOW_AFTER_MS, () => {
      showState("slow");
      announce("slow");
    }),
    later(PATIENCE_MS, () => mine.controller.abort()),
  ];
  showState("waiting");
  const html = await fetchPart(addressOf(batch, live), mine.controller.signal).catch(() => "");
  for (const timer of timers) clearTimeout(timer);
  if (live.flight === mine && mine.isPreview) await showAnswerFirst(html);
  if (live.flight !== mine) return;
  live.flight = null;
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
  return reply.getElementById("leave") || here?.startsWith(`${live.shown.pathname}?`);
}

function holdEdits() {
  const held = heldPart(live.journal);
  if (held.length) writeAddress(addressOf(held, live));
}

function answer(batch, reply) {
  const last = batch.at(-1);
  const elsewhere = reply.getElementById("leave")?.getAttribute("href");
  const fresh = reply.getElementById("conditions");
  if (elsewhere) holdEdits();
  // After an upgrade, the new release's HTML needs its own scripts and styles.
  if (elsewhere || fresh.dataset.release !== form.dataset.release) return leave(elsewhere ?? fresh.dataset.here);

  live.sent = new URLSearchParams(new FormData(fresh));
  live.shown = new URL(fresh.dataset.here, location.href);
  live.journal = live.journal.slice(batch.length).filter((entry) => stillApplies(entry, fresh));
  if (!last.edit && isSettled()) typeIn(null);
  show(reply, editsOf(live.journal));
  const part = last.visit?.hash ?? "";
  writeAddress(live.shown + part, { push: last.push });
  if (part) scrollToPart(part);
  announce("answered", { edits: editsOf(batch), press: last.press, traversed: Boolean(last.traversed) });
  advance();
}

function stillApplies({ edit, press }, fresh) {
  if (edit) return hasControl(fresh, edit.name);
  return !press || [...fresh.elements].some(({ name, value }) => name === press.name && value === press.value);
}

function fail() {
  if (live.journal[0]?.press) writeAddress(live.shown); // which Back may have left meanwhile
  holdEdits();
  const link = live.journal.findLast((entry) => entry.follow)?.follow;
  live.journal = live.journal.filter((entry) => !entry.follow);
  finish("failed");
  announce("failed");
  const address = link && withoutServer(link, live.shown);
  if (address) location.assign(address);
}
