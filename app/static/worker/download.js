// Fetches large files into a cache. Each is stored whole or not at all, so another try asks only for the rest.
const STALLED_MS = 30_000;

export class Interrupted extends Error {}

/** Each of `files` is {cacheName, url, bytes, type}. `onProgress` is given the percentage whenever it changes. */
export async function download(files, onProgress) {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  let percent = null;
  function advance(bytes) {
    done += bytes;
    const now = Math.floor((100 * done) / total);
    if (now !== percent) onProgress(now);
    percent = now;
  }
  for (const file of files) {
    const cache = await caches.open(file.cacheName);
    if (await cache.match(file.url)) advance(file.bytes);
    else await cache.put(file.url, await fetchWhole(file, advance).catch(interrupt));
  }
}

export function interrupt(cause) {
  throw cause.name === "QuotaExceededError" ? cause : new Interrupted("a download did not finish", { cause });
}

async function fetchWhole({ url, bytes, type }, advance) {
  const controller = new AbortController();
  const watch = () => setTimeout(() => controller.abort(), STALLED_MS);
  let timer = watch();
  const counter = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = watch();
      advance(chunk.length);
      stream.enqueue(chunk);
    },
  });
  // Not through the browser's own cache, which would hold a second copy.
  const reply = await fetch(url, { cache: "no-store", signal: controller.signal });
  const body = await new Response(reply.body.pipeThrough(counter)).arrayBuffer();
  clearTimeout(timer);
  if (!reply.ok || body.byteLength !== bytes) throw new Error(`${url} is not the file that this release named`);
  return new Response(body, { headers: { "Content-Type": type } });
}
