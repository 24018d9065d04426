// The device page: keeping the site, its progress, and removing it.
import { call, isDevices, scope } from "../site/keep.js";
import { closeDoor } from "./door.js";

const BUSY = ["checking", "downloading", "preparing"];

const workers = navigator.serviceWorker;
const keep = document.getElementById("keep");
const remove = document.getElementById("remove");
const progress = document.getElementById("progress");
let isKept = false;

function show({ state, percent }) {
  if (state === "outdated") {
    document.getElementById("outdated").hidden = false; // beside the state of the copy, which still works
    return;
  }
  if (state === "downloading") progress.value = percent;
  else progress.removeAttribute("value");
  if (state === keep.dataset.state) return;
  keep.dataset.state = state;
  keep.setAttribute("aria-disabled", [...BUSY, "ready", "unsupported"].includes(state));
  for (const part of document.querySelectorAll("[data-in]")) part.hidden = !part.dataset.in.split(" ").includes(state);
  remove.hidden = !isKept || BUSY.includes(state);
}

async function check() {
  isKept = await call();
  remove.hidden = !isKept;
}

/** A worker that the browser ends while it installs cannot say so itself. */
function watch(installing) {
  installing?.addEventListener("statechange", () => {
    const isCutOff = installing.state === "redundant" && !isKept && BUSY.includes(keep.dataset.state);
    if (isCutOff) show({ state: "interrupted" });
  });
}

async function onKeep() {
  if (keep.getAttribute("aria-disabled") === "true") return;
  show({ state: "downloading", percent: 0 });
  navigator.storage?.persist?.(); // asks the browser to clear other sites first
  try {
    // A repair must come from the server's release, which may no longer be this worker's.
    const known = isKept && (await (await workers.getRegistration(scope)).update().catch(() => null));
    const registration = known || (await workers.register(`${scope}device-worker.js`, { type: "module" }));
    if (registration.installing) watch(registration.installing);
    else registration.active.postMessage("repair");
  } catch {
    show({ state: "interrupted" });
  }
}

/** The light worker takes over. With no signal to fetch it, it is registered on a later visit. */
async function onRemove() {
  const registration = await workers.getRegistration(scope);
  await workers.register(`${scope}worker.js`).catch(() => registration.unregister());
  const isCopy = (name) => name.startsWith(`fuhan ${scope} `) && !/ (tables|watched)$/.test(name);
  await Promise.all((await caches.keys()).filter(isCopy).map((name) => caches.delete(name)));
  await closeDoor();
  isKept = false;
  show({ state: "removed" });
  keep.focus();
}

async function begin() {
  workers.addEventListener("message", ({ data }) => keep.dataset.state === "removed" || show(data));
  workers.addEventListener("controllerchange", check);
  await check();
  const { installing } = await workers.getRegistration(scope);
  const isUnderWay = isDevices(installing);
  if (isUnderWay) watch(installing);
  if (!isKept && keep.dataset.state === "checking") show({ state: isUnderWay ? "preparing" : "absent" });
}

keep.addEventListener("click", onKeep);
remove.addEventListener("click", onRemove);
// Plain HTTP has no service workers, and a browser that stores nothing refuses them.
begin().catch(() => show({ state: "unsupported" }));
