// The address bar. Browsers refuse or ignore history writes that come too fast, so a refused one is made again.
const RETRY_MS = 500;

let retry = null;

export function writeAddress(address, { push = false } = {}) {
  clearTimeout(retry);
  const target = new URL(address, location.href).href;
  if (location.href === target) return;
  try {
    if (push) history.pushState(null, "", target);
    else history.replaceState(history.state, "", target);
  } catch {
    // Safari allows 100 writes in 10 seconds.
  }
  if (location.href !== target) retry = setTimeout(() => writeAddress(target, { push }), RETRY_MS);
}

addEventListener("popstate", () => clearTimeout(retry));
