// The Flask application under Pyodide.
//
// Importing it and compiling its templates takes seconds, so that is done once, and the interpreter's memory is
// stored. Every later start copies the memory back. Pyodide's options for this are private: its version is pinned.
const ARCHIVE = "/fuhan.zip";
const TEXT = "/text";

// The libraries stay in the archive, where a late import finds them. The application reads its files as it loads.
const LOAD = `
import pathlib, sys, zipfile
languages = sorted(path.stem for path in pathlib.Path("${TEXT}").iterdir())
for path in ("${ARCHIVE}", *(f"${TEXT}/{language}.zip" for language in languages)):
    with zipfile.ZipFile(path) as archive:
        archive.extractall("/fuhan", [name for name in archive.namelist() if name.startswith("app/")])
sys.dont_write_bytecode = True
sys.path[:0] = ["/fuhan", "${ARCHIVE}"]
from app.device import answer, warm_up
from app.web.release import RELEASE
steps = warm_up(languages)
`;

export class Python {
  /** `stored(url)` gives a stored file's reply, or rejects. */
  constructor({ loadPyodide, createPyodideModule, release, runtime, archive }, stored) {
    Object.assign(this, { loadPyodide, createPyodideModule, release, runtime, archive, stored });
    // A worker's requests do not pass through its handler. Pyodide's are told from the downloads by being URL objects.
    const network = fetch;
    self.fetch = (address, options) => {
      const isOwn = address instanceof URL && address.pathname.startsWith(runtime.folder);
      return isOwn ? stored(address) : network(address, options);
    };
  }

  /** `texts` has the stored archive of each language that it is to speak. */
  async makeSnapshot(texts) {
    const pyodide = await this.#load({ _makeSnapshot: true, createPyodideModule: this.createPyodideModule });
    pyodide.FS.mkdir(TEXT);
    for (const [language, { url }] of texts) {
      pyodide.FS.writeFile(`${TEXT}/${language}.zip`, await this.#bytes(url));
    }
    pyodide.runPython(LOAD);
    while (pyodide.runPython("next(steps, 'done')") !== "done") await new Promise((resolve) => setTimeout(resolve));
    // The files under a running server can be replaced before it packs them.
    if (pyodide.globals.get("RELEASE") !== this.release) throw new Error("the archive is another release's");
    return pyodide.makeMemorySnapshot();
  }

  /** Resolves to a function that answers a request, and throws if the interpreter has crashed. */
  async start(snapshot) {
    const createPyodideModule = async (settings) => {
      const module = await this.createPyodideModule(settings);
      module.growMemory((await snapshot).byteLength); // Pyodide restores only what fits its first 30 MB
      return module;
    };
    const pyodide = await this.#load({ _loadSnapshot: snapshot, createPyodideModule });
    const answer = pyodide.globals.get("answer");
    return (request, body) => replyOf(request, answer(...argumentsOf(request, body)));
  }

  async #bytes(url) {
    return new Uint8Array(await (await this.stored(url)).arrayBuffer());
  }

  async #load(options) {
    const indexURL = this.runtime.folder;
    const lockFileContents = this.stored(`${indexURL}pyodide-lock.json`).then((reply) => reply.text());
    const [pyodide, archive] = await Promise.all([
      this.loadPyodide({ indexURL, lockFileContents, ...options }),
      this.#bytes(this.archive.url),
    ]);
    pyodide.FS.writeFile(ARCHIVE, archive, { canOwn: true });
    return pyodide;
  }
}

function argumentsOf(request, body) {
  const root = new URL("..", registration.scope).pathname.slice(0, -1);
  // Most browsers add this header only after the worker has seen the request.
  const languages = request.headers.get("Accept-Language") ?? navigator.languages.join(",");
  return [request.method, request.url, root, languages, request.headers.get("Content-Type") ?? "", body];
}

function replyOf(request, result) {
  const [status, pairs, body] = result.toJs();
  result.destroy();
  const headers = new Headers(pairs);
  // A reply that is made here has no address for a relative one to start from.
  if (headers.has("Location")) headers.set("Location", new URL(headers.get("Location"), request.url));
  return new Response(body.length ? body : null, { status, headers });
}
