// This page stands in for another at that one's address, so reloading brings the real page back.
const EVERY_MS = 5000;

async function reloadIfReachable() {
  const reply = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (reply && reply.status <= 500) location.reload();
}

if (!location.pathname.endsWith("/offline")) {
  addEventListener("online", reloadIfReachable);
  setInterval(reloadIfReachable, EVERY_MS);
}
