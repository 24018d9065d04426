// The worker of a visitor who keeps the site on the device. docs/device.md describes it.
import "./tables.js";
import { Copy, stateAfter } from "./copy.js";

const HEAD_START_MS = 100; // starting Python holds up this thread, and with it the network's reply
const OUTDATED_HEAD_START_MS = 1500;
const REST_MS = 3_600_000;
const NETWORK_ONLY = /^(\w+\.png|runtime\/.*|[\w-]*worker\.js|live\/.*|photo\/.+|api\/(live|photo)(\/.*)?)$/;

let copy = null;
let repairing = null;
let lastTable = null;
const learning = new Set(); // the languages that have been tried since this worker started
let isOutdated = false; // the page in view is another release's, so the server is asked first

/** Called by the script that the server writes for each release. */
export function serve(site) {
  copy = new Copy(site, announce);
  addEventListener("install", (event) => event.waitUntil(install()));
  addEventListener("activate", (event) => event.waitUntil(activate()));
  addEventListener("message", (event) => event.waitUntil(onMessage(event)));
  addEventListener("fetch", onFetch);
}

async function openPages() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(registration.scope));
}

async function announce(news) {
  for (const page of await openPages()) page.postMessage(news);
}

/** As the application chooses it: from the address, or else from the browser. */
function languageOf(address) {
  const offered = Object.keys(copy.site.languages);
  const wanted = [new URL(address).searchParams.get("lang") ?? "", ...navigator.languages];
  return wanted.map((tag) => tag.slice(0, 2).toLowerCase()).find((each) => offered.includes(each)) ?? offered[0];
}

/** The browser's own, those of the open pages, and those that any release here has. */
async function languagesInUse() {
  const addresses = [registration.scope, ...(await openPages()).map(({ url }) => url)];
  const releases = (await caches.keys()).filter((name) => name.startsWith(saved.cacheName("release ")));
  const kept = await Promise.all(releases.map((name) => copy.languages(name)));
  return [...addresses.map(languageOf), ...kept.flat()];
}

/** Until this has succeeded, the worker before it goes on serving, with all of its own files. */
async function install() {
  await (registration.active?.scriptURL === location.href ? upgrade() : keep());
  await skipWaiting();
}

async function keep() {
  try {
    await copy.store(await languagesInUse(), announce);
  } catch (error) {
    const state = stateAfter(error);
    if (state !== "interrupted") await saved.sweep(); // gives the room back
    await announce({ state });
    throw error;
  }
}

/** Browsers try again at every page, and preparing is seconds of work, so a failure to do that rests for a while. */
async function upgrade() {
  const notes = await caches.open(saved.cacheName("upgrade"));
  const failure = await (await notes.match("failure"))?.json();
  const isResting = failure?.build === copy.site.build && Date.now() < failure.until;
  const wasThere = await caches.has(copy.releaseCache); // only the server's settings have changed
  try {
    if (isResting) throw new Error("this release failed lately");
    await copy.store(await languagesInUse(), () => {});
  } catch (error) {
    await announce({ state: "outdated" });
    if (!wasThere) await caches.delete(copy.releaseCache);
    if (!isResting && stateAfter(error) !== "interrupted") {
      await notes.put("failure", Response.json({ build: copy.site.build, until: Date.now() + REST_MS }));
    }
    throw error;
  }
}

async function activate() {
  await saved.sweep(copy.runtimeCache, copy.releaseCache);
  await clients.claim();
}

async function onMessage(event) {
  if (event.data === "repair") await repair();
  else if (event.data !== "wait") await onVisit(event);
}

function repair() {
  repairing ??= languagesInUse()
    .then((languages) => copy.store(languages, announce))
    .then(() => "ready", stateAfter)
    .then((state) => announce({ state }))
    .finally(() => (repairing = null));
  return repairing;
}

/** A page in view calls every few seconds, which keeps this worker from being stopped. */
async function onVisit({ data, source }) {
  const wasOutdated = isOutdated;
  isOutdated = data.release !== copy.site.release;
  if (isOutdated && !wasOutdated) registration.update().catch(() => {});
  const state = !repairing && (await copy.state());
  if (state) source.postMessage({ state });
  if (data.table !== lastTable) {
    lastTable = data.table; // they are only for when the copy fails, so one try will do
    await saved.keepTables(data);
  }
  if (state === "ready" && !isOutdated) await learn(languageOf(source.url));
}

/** A page in a language that the copy lacks has come from the server. The copy is prepared again with it. */
async function learn(language) {
  const known = await copy.languages();
  if (learning.has(language) || known.includes(language)) return;
  learning.add(language);
  await copy.store([...known, ...learning], () => {}).catch((error) => {
    if (stateAfter(error) === "interrupted") learning.delete(language); // anything else would only fail again
  });
}

function onFetch(event) {
  const { request } = event;
  if (!request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  if (saved.isFile(request)) event.respondWith(file(request));
  else if (!NETWORK_ONLY.test(path)) event.respondWith(reply(request));
  else if (request.mode === "navigate") event.respondWith(saved.page(request));
}

/** A file's address names its release, so no page is given another's. */
async function file(request) {
  const isOwn = request.url.startsWith(`${registration.scope}static/${copy.site.release}/`);
  return (await copy.find(request.url)) ?? (isOwn && copy.running ? reply(request) : saved.file(request));
}

async function reply(request) {
  if (copy.running && !isOutdated) {
    const own = await fromDevice(request).catch(() => null);
    if (own) return own;
  }
  // None of these requests changes anything on the server, so both may be asked.
  const network = fetch(request.method === "POST" ? request.clone() : request);
  const served = network.then(whole);
  const waited = new Promise((resolve) => {
    const timer = setTimeout(resolve, isOutdated ? OUTDATED_HEAD_START_MS : HEAD_START_MS);
    served.then(() => clearTimeout(timer), resolve);
  });
  try {
    return await Promise.any([served, waited.then(() => fromDevice(request))]);
  } catch {
    return request.mode === "navigate" ? saved.page(request, network) : network;
  }
}

async function fromDevice(request) {
  const own = await copy.answer(request);
  if (own.status >= 500) throw new Error("the application failed on the device, or lacks the language");
  return own;
}

/** On a weak signal a reply may begin and never end, so it has not won until it is all here. */
async function whole(served) {
  if (!saved.isFromServer(served)) throw new Error("the server is down");
  await served.clone().arrayBuffer();
  return served;
}
