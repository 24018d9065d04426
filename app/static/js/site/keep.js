// On every page: registers the service worker, keeps it awake, and passes on what it has to say.
import { recall, remember } from "./tab-memory.js";

const CALL_EVERY_MS = 10_000; // browsers stop a worker that has been idle for 30 seconds
const NOTE_SHOWN_MS = 10_000;
const CONTROLS = ":is(main, footer) :is(a, button, input, label, select, summary, textarea)";

export const scope = new URL("../../../../", import.meta.url).href;
const note = document.getElementById("device-note");
let isKept = true; // nothing is offered until that is known
let registration = null;
let wasSlow = false;

async function register() {
  const found = await navigator.serviceWorker.getRegistration(scope);
  return found?.scope === scope ? found : navigator.serviceWorker.register(`${scope}worker.js`);
}

export const isDevices = (worker) => Boolean(worker?.scriptURL.endsWith("/device-worker.js"));

export async function call() {
  registration = await register();
  const { active, installing } = registration;
  if (isDevices(installing)) installing.postMessage("wait"); // Firefox ends an install that hears nothing for a minute
  isKept = isDevices(active);
  document.documentElement.classList.toggle("can-keep", !isKept);
  if (isKept) import("../device/door.js").then(({ openDoor }) => openDoor()).catch(() => {});
  const { href: table, search } = document.getElementById("to-table");
  const { release } = document.getElementById("conditions").dataset;
  active?.postMessage({ table, offline: `${scope}offline${search}`, release });
  return isKept;
}

/** The offer leaves the screen for the foot of the page as soon as it would lie over any control. */
function makeWay() {
  if (!note || note.hidden || !("isOffer" in note.dataset)) return;
  const { top, bottom } = note.getBoundingClientRect();
  const boxes = [...document.querySelectorAll(CONTROLS)].map((control) => control.getBoundingClientRect());
  if (boxes.some((box) => box.bottom > top && box.top < bottom)) note.style.position = "static";
}

/** Each thing is said once in a visit, and never over another message. */
function say(what) {
  if (!note?.dataset[what] || recall(`said.${what}`) || document.querySelector("#toast.shown")) return;
  remember(`said.${what}`, true);
  note.querySelector("a").textContent = note.dataset[what];
  note.toggleAttribute("data-is-offer", what === "offer");
  note.style.position = "";
  note.hidden = false;
  makeWay();
  setTimeout(() => (note.hidden ||= !note.style.position && !note.matches(":focus-within")), NOTE_SHOWN_MS);
}

if (navigator.serviceWorker) {
  const callIfSeen = () => document.hidden || call().catch(() => {});
  let rules = null;
  addEventListener("pageshow", callIfSeen);
  document.addEventListener("visibilitychange", callIfSeen);
  navigator.serviceWorker.addEventListener("controllerchange", callIfSeen);
  setInterval(() => (isKept || registration?.installing) && callIfSeen(), CALL_EVERY_MS);
  navigator.serviceWorker.onmessage = ({ data }) => say(data.state);
  for (const name of ["slow", "failed"]) document.addEventListener(name, () => (wasSlow = true));
  for (const name of ["scroll", "resize", "toggle"]) addEventListener(name, makeWay, true);
  document.addEventListener("answered", () => {
    makeWay();
    if (wasSlow && !isKept) say("offer"); // now that there is a signal to download with
    const { search } = document.getElementById("to-table");
    if (search !== rules) callIfSeen();
    rules = search;
  });
  note?.querySelector("button").addEventListener("click", () => (note.hidden = true));
}
