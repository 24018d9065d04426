// Network first. It keeps the static files, one rule's score tables and the offline page, and never an answer.
// The server puts RELEASE and FILES in front of this script.
const CACHE = `fuhan ${registration.scope} ${RELEASE}`;
const PATIENCE_MS = 3000;

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const outdated = (name) => name !== CACHE && name.startsWith(`fuhan ${registration.scope} `);
  const sweep = async () => Promise.all((await caches.keys()).filter(outdated).map((name) => caches.delete(name)));
  event.waitUntil(sweep().then(() => clients.claim()));
});

// A page names the tables and the offline page for the rule in use. They replace the last rule's.
let keeping = Promise.resolve();
addEventListener("message", (event) => {
  keeping = keeping.then(() => keep(Object.values(event.data))).catch(() => {});
  event.waitUntil(keeping);
});

async function keep(pages) {
  const cache = await caches.open(CACHE);
  await cache.addAll(pages);
  const wanted = [...FILES, ...pages].map((path) => new URL(path, location).href);
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (FILES.includes(new URL(request.url).pathname)) event.respondWith(fetch(request).catch(() => kept(request)));
});

const kept = (request, options) => caches.match(request, { cacheName: CACHE, ignoreVary: true, ...options });

async function page(request) {
  // Another query can be another rule's tables, so only the exact address will do.
  const saved = await kept(request);
  const reply = fetch(request);
  const late = new Promise((resolve) => saved && setTimeout(resolve, PATIENCE_MS, saved));
  try {
    return await Promise.race([reply, late]);
  } catch {
    return saved ?? (await kept("offline", { ignoreSearch: true })) ?? reply;
  }
}
