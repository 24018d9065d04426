// The site's own worker cannot answer for `/` and `/mahjong`, which lie outside its folder. worker/door.js does.
const home = new URL("../../../../", import.meta.url).href;
const root = new URL("..", home).href;
const withoutSlash = home.slice(0, -1);
const SCRIPT = `${home}door-worker.js`;

const workers = navigator.serviceWorker;

/** It never takes an address from another site's worker, and takes the root only if that leads here. */
export async function openDoor() {
  if (await workers.getRegistration(withoutSlash)) return;
  const { url, status } = await fetch(root, { method: "HEAD", mode: "same-origin" });
  if (status <= 500) await workers.register(SCRIPT, { scope: url.startsWith(home) ? root : withoutSlash });
}

export async function closeDoor() {
  const found = await workers.getRegistration(withoutSlash);
  if ((found?.active ?? found?.installing)?.scriptURL === SCRIPT) await found.unregister();
}
