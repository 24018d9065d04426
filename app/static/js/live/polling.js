// Asking again and again, for as long as someone is looking.
const PATIENCE_MS = 8000;
const SLOWEST_MS = 5000;

/** A reply, or null where the signal is lost. */
export const ask = (address, options) =>
  fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS), ...options }).catch(() => null);

/**
 * Calls `step` every so often while the tab is in view, and less often while it gives false.
 * Returns a function that asks for a step at once, in view or not. Two steps never overlap.
 */
export function repeat(step, everyMs) {
  const loop = { timer: null, wait: everyMs, running: null, isWanted: false };

  async function run() {
    do {
      loop.isWanted = false;
      const isWell = await step().catch(() => false);
      loop.wait = isWell ? everyMs : Math.min(loop.wait * 1.5, SLOWEST_MS);
    } while (loop.isWanted);
    loop.running = null;
    loop.timer = setTimeout(ifSeen, loop.wait);
  }

  function now() {
    clearTimeout(loop.timer);
    loop.isWanted = true;
    loop.running ??= run();
    return loop.running;
  }

  const ifSeen = () => document.hidden || now();
  document.addEventListener("visibilitychange", ifSeen);
  addEventListener("online", now);
  loop.timer = setTimeout(ifSeen, everyMs);
  return now;
}
