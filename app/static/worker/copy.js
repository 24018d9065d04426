// This release's copy of the site on the device: storing it, starting it, and what state it is in.
import { download, Interrupted, interrupt } from "./download.js";
import { Python } from "./python.js";

const SNAPSHOT = "snapshot";
const START_WITHIN_MS = 20_000; // Pyodide never settles if its WebAssembly cannot be compiled
const MOST_CRASHES = 3; // until the worker is next stopped

export class Copy {
  /** Answers a request at once. Null unless the application is running. */
  running = null;
  #starting = null;
  #crashes = 0;

  constructor(site, announce) {
    const { runtime, archive, build } = site;
    this.site = site;
    this.announce = announce;
    this.runtimeCache = saved.cacheName(`runtime ${runtime.version}`); // outlives releases
    this.releaseCache = saved.cacheName(`release ${build} ${runtime.version}`);
    this.downloads = [
      { ...archive, cacheName: this.releaseCache },
      ...runtime.files.map((file) => ({ ...file, cacheName: this.runtimeCache })),
    ];
    this.python = new Python(site, (url) => this.#stored(url));
  }

  async find(url) {
    const cacheName = String(url).includes(this.site.runtime.folder) ? this.runtimeCache : this.releaseCache;
    return caches.match(url, { cacheName, ignoreVary: true });
  }

  async #stored(url) {
    return (await this.find(url)) ?? Promise.reject(new Error(`${url} is no longer stored`));
  }

  /** The languages of this copy, or of another release's. */
  async languages(cacheName = this.releaseCache) {
    return (await caches.match(SNAPSHOT, { cacheName }))?.headers.get("Content-Language")?.split(",") ?? [];
  }

  /** Downloads whatever is missing, builds a snapshot that speaks `languages`, and proves it by starting from it. */
  async store(languages, report) {
    const texts = Object.entries(this.site.languages).filter(([language]) => languages.includes(language));
    const files = [...this.downloads, ...texts.map(([, file]) => ({ ...file, cacheName: this.releaseCache }))];
    const cache = await caches.open(this.releaseCache);
    report({ state: "downloading", percent: 0 });
    // A newer server would answer these addresses with its own files. It refuses the archive, which comes next.
    await cache.addAll(this.site.files).catch(interrupt);
    await download(files, (percent) => report({ state: "downloading", percent }));
    await report({ state: "preparing" });
    const headers = { "Content-Language": texts.map(([language]) => language).join(",") };
    await cache.put(SNAPSHOT, new Response(await this.python.makeSnapshot(texts), { headers }));
    await this.#starting?.catch(() => {}); // from the snapshot before
    this.#crashes = 0;
    this.running = null;
    await this.start();
  }

  async #isWhole() {
    const urls = [SNAPSHOT, ...this.downloads.map((file) => file.url)];
    return (await Promise.all(urls.map((url) => this.find(url)))).every(Boolean);
  }

  /** Starts the application if need be. Resolves to ready, missing or crashed. */
  async state() {
    if (!(await this.#isWhole())) return "missing";
    return this.start().then(() => "ready", () => "crashed");
  }

  async start() {
    if (this.running) return;
    this.#starting ??= this.#restore().finally(() => (this.#starting = null));
    await this.#starting;
  }

  async #restore() {
    if (this.#crashes >= MOST_CRASHES || !(await this.#isWhole())) throw new Error("the copy cannot start");
    const snapshot = this.#stored(SNAPSHOT).then((reply) => reply.arrayBuffer());
    const late = new Promise((_, reject) => setTimeout(reject, START_WITHIN_MS, new Error("no start in time")));
    this.running = await Promise.race([this.python.start(snapshot), late]).catch((error) => this.#crash(error));
  }

  /** The application's reply. Rejects if it cannot start, or crashes. */
  async answer(request) {
    const body = request.method === "POST" ? new Uint8Array(await request.clone().arrayBuffer()) : undefined;
    await this.start();
    try {
      return this.running(request, body);
    } catch (error) {
      this.#crash(error);
    }
  }

  #crash(error) {
    console.error(error);
    this.running = null;
    this.#crashes += 1;
    this.announce({ state: "crashed" });
    throw error;
  }
}

/** Logs a failure of `store`, and gives the state that it leaves. */
export function stateAfter(error) {
  console.error(error);
  if (error.name === "QuotaExceededError") return "full";
  return error instanceof Interrupted ? "interrupted" : "unable";
}
