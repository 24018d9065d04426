// The worker of a visitor who has not asked to keep the site. The server puts tables.js in front of it.
addEventListener("install", () => skipWaiting());

addEventListener("activate", (event) => event.waitUntil(saved.sweep().then(() => clients.claim())));

addEventListener("message", (event) => event.waitUntil(saved.keepTables(event.data)));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(saved.page(request));
  else if (saved.isFile(request)) event.respondWith(saved.file(request));
});
