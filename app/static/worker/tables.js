// What both service workers do: keep one rule's score tables and the offline page, with the files that they name,
// and show those, or a live page that js/device/watched.js has saved, when there is no signal.
// It has no import or export, because the light worker is a classic script and the device's is a module.
self.saved = (() => {
  const PATIENCE_MS = 3000;
  const STATIC_FILE = /(?<=")[^"]*\/mahjong\/static\/[^"]+\.(?:css|js|svg|png)(?=")/g;

  const cacheName = (name) => `fuhan ${registration.scope} ${name}`;
  const TABLES = cacheName("tables");
  const WATCHED = cacheName("watched");
  const find = (address, options) => caches.match(address, { cacheName: TABLES, ignoreVary: true, ...options });
  const findWatched = (address) => find(address, { cacheName: WATCHED, ignoreSearch: true });

  /** A proxy answers for a server that is down. 500 is the application's own error page. */
  const isFromServer = (reply) => reply.status <= 500;

  /** Deletes this site's caches, except the saved pages and those named. */
  async function sweep(...wanted) {
    const isUnwanted = (name) => name.startsWith(cacheName("")) && ![TABLES, WATCHED, ...wanted].includes(name);
    await Promise.all((await caches.keys()).filter(isUnwanted).map((name) => caches.delete(name)));
  }

  async function replaceTables({ table, offline, release }) {
    if ((await (await find(offline))?.text())?.includes(`data-release="${release}"`)) return;
    const addresses = [table, offline];
    const pages = await Promise.all(addresses.map((address) => fetch(address)));
    if (!pages.every((page) => page.ok)) return;
    const texts = await Promise.all(pages.map((page) => page.clone().text()));
    const files = new Set(texts.join("").match(STATIC_FILE));
    // Files first and the old ones last, so that a saved page is never without its own.
    const cache = await caches.open(TABLES);
    await cache.addAll(files);
    for (const [index, address] of addresses.entries()) await cache.put(address, pages[index]);
    const wanted = [...files, ...addresses].map((address) => new URL(address, location).href);
    for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
  }

  let keeping = Promise.resolve();

  /** A page names the tables and the offline page for the rule in use. If they cannot be had, the last ones stay. */
  function keepTables(message) {
    keeping = keeping.then(() => replaceTables(message)).catch(() => {});
    return keeping;
  }

  /** The network's page, or a saved one in its place. */
  async function page(request, reply = fetch(request)) {
    // Another query can be another rule's tables, so only the exact address will do.
    const standIn = (await find(request.url)) ?? (await findWatched(request.url));
    const late = new Promise((resolve) => standIn && setTimeout(resolve, PATIENCE_MS, standIn));
    const first = await Promise.race([reply, late]).catch(() => null);
    if (first && isFromServer(first)) return first;
    return standIn ?? (await find("offline", { ignoreSearch: true })) ?? reply;
  }

  const isFile = (request) => request.url.startsWith(`${registration.scope}static/`);
  const file = async (request) => (await find(request.url)) ?? (await findWatched(request.url)) ?? fetch(request);

  return { cacheName, isFromServer, sweep, keepTables, page, isFile, file };
})();
