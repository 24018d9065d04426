// Saves the live page that is being watched, which the service worker shows when there is no signal.
const MOST_PAGES = 20;

const files = new URL("../../", import.meta.url).href; // of this release
const scope = new URL("../../", files).href;
const isFile = (url) => url.startsWith(`${scope}static/`);

let saving = Promise.resolve();

/**
 * Call it when the page has loaded, and after each change with the unread `reply` that brought it.
 * If it cannot be saved, the last one stays.
 */
export function saveWatched(reply) {
  saving = saving.then(() => save(reply)).catch(() => {});
  return saving;
}

async function save(reply) {
  const cache = await caches.open(`fuhan ${scope} watched`);
  const address = location.origin + location.pathname;
  const page = reply ?? (await fetch(location.href));
  if ([404, 410].includes(page.status)) await cache.delete(address, { ignoreVary: true });
  if (!page.ok || !(await page.clone().text()).includes(new URL(files).pathname)) return;

  // Another release's pages go with their files.
  const before = (await cache.keys()).map(({ url }) => url);
  const isOutdated = before.some((url) => isFile(url) && !url.startsWith(files));
  const gone = isOutdated ? before : before.filter((url) => !isFile(url)).slice(0, -MOST_PAGES);
  await Promise.all(gone.map((url) => cache.delete(url, { ignoreVary: true })));

  const loaded = performance.getEntriesByType("resource").map(({ name }) => name.split("#")[0]);
  await cache.addAll(new Set(loaded.filter((url) => url.startsWith(files) && !before.includes(url))));
  await cache.put(address, page);
}
