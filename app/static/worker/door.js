// Leads `/` and `/mahjong` into the site when the server cannot. It answers no other request, and stores nothing.
const PATIENCE_MS = 2000;

const home = new URL(".", location);
const DOORS = [new URL("..", home).pathname, home.pathname.slice(0, -1)];

/** The server has the first say, since `/` may have been given to another site. */
async function enter(request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fetch(request), late]).catch(() => null);
  return reply && reply.status <= 500 ? reply : Response.redirect(home + new URL(request.url).search);
}

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event;
  const isVisit = request.mode === "navigate" && request.method === "GET";
  if (isVisit && DOORS.includes(new URL(request.url).pathname)) event.respondWith(enter(request));
});
