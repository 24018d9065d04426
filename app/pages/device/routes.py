"""Using the site without a signal: the two service workers, what they download, and their pages."""

import gzip
import json
from pathlib import Path, PurePath

from flask import Blueprint, abort, request
from werkzeug import Response

from app.forms.site import LANGUAGES
from app.pages.device import MANIFEST, OFFLINE, PAGE, WORKER
from app.web import device_files
from app.web.device_files import COMMON, PYODIDE_VERSION, find_runtime, is_offered
from app.web.links import static
from app.web.release import RELEASE, STATIC
from app.web.replies import json_reply, render
from app.web.visit import read_visit

blueprint = Blueprint("device", __name__)

_RUNTIME = "/mahjong/runtime"
_TYPES = {
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".zip": "application/zip",
    ".wasm": "application/wasm",
}
_WORKER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'"
_WORKER = """\
import {{ loadPyodide }} from "{folder}pyodide.mjs";
import createPyodideModule from "{folder}pyodide.asm.mjs";
import {{ serve }} from "{script}";

serve({{ loadPyodide, createPyodideModule, ...{site} }});
"""


@blueprint.get(PAGE.path)
def page() -> Response:
    return render(read_visit(PAGE), "device/page.html", is_offered=is_offered())


@blueprint.get(OFFLINE.path)
def offline() -> Response:
    return render(read_visit(OFFLINE), "device/offline.html", is_offered=is_offered())


@blueprint.get(MANIFEST.path)
def manifest() -> Response:
    visit = read_visit(MANIFEST)
    home, language = visit.links.path("score"), visit.links.lang
    icons = [
        {
            "src": static(f"img/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    return json_reply(
        {
            "id": home,  # browsers resolve it against the origin, not against this file
            "name": visit.say.t.site.name,
            "description": visit.say.t.site.about,
            "start_url": f"{home}?lang={language}" if language else home,  # no rule, so the device's last one applies
            "scope": home,
            "display": "standalone",
            "background_color": "#f8f7f2",
            "theme_color": "#0f4d3a",
            "icons": icons,
        }
    )


@blueprint.get(WORKER.path)
def light_worker() -> Response:
    """Workers are served from here to have the whole site as their scope."""
    return Response(STATIC["worker/tables.js"] + STATIC["worker/light.js"], mimetype="text/javascript")


@blueprint.get("/mahjong/door-worker.js")
def door_worker() -> Response:
    """It answers for the two addresses that lead to the site from outside its folder."""
    headers = {"Service-Worker-Allowed": f"{request.script_root}/"}
    return Response(STATIC["worker/door.js"], mimetype="text/javascript", headers=headers)


@blueprint.get("/mahjong/device-worker.js")
def device_worker() -> Response:
    """It names the build and the runtime, so browsers replace it whenever either changes."""
    headers = {"Content-Security-Policy": _WORKER_POLICY, "Cache-Control": "no-cache"}
    runtime = find_runtime()
    # Without this, a device would run its last release for ever once the server had stopped offering any.
    script = _worker_script(runtime) if runtime else light_worker().get_data()
    return Response(script, mimetype="text/javascript", headers=headers)


@blueprint.get(f"{_RUNTIME}/{PYODIDE_VERSION}/<name>")
def runtime_file(name: str) -> Response:
    runtime = find_runtime()
    if not runtime or name not in (*device_files.SCRIPTS, *device_files.DATA):
        abort(404)
    return _download(name, device_files.compressed(runtime / name))


@blueprint.get(f"{_RUNTIME}/<part>-<build>.zip")
def archive(part: str, build: str) -> Response:
    if not find_runtime() or part not in (COMMON, *LANGUAGES) or build != device_files.build():
        abort(404)
    return _download(f"{part}.zip", device_files.compressed_archive(part))


def _worker_script(runtime: Path) -> str:
    root = request.script_root + _RUNTIME
    folder = f"{root}/{PYODIDE_VERSION}/"
    files = [_described(folder + name, (runtime / name).stat().st_size) for name in device_files.DATA]
    archives = {
        part: _described(f"{root}/{part}-{device_files.build()}.zip", len(device_files.archive(part)))
        for part in (COMMON, *LANGUAGES)
    }
    site = {
        "release": RELEASE,
        "build": device_files.build(),
        "runtime": {"version": PYODIDE_VERSION, "folder": folder, "files": files},
        "archive": archives.pop(COMMON),
        "languages": archives,  # the default first
        "files": [static(name) for name in sorted(STATIC) if not name.startswith(("worker/", "css/"))],
    }
    return _WORKER.format(folder=folder, script=static("worker/device.js"), site=json.dumps(site))


def _described(url: str, size: int) -> dict[str, str | int]:
    return {"url": url, "bytes": size, "type": _TYPES[PurePath(url).suffix]}


def _download(name: str, compressed: bytes) -> Response:
    """The address names the content, so the address is its ETag too: a browser's daily check costs no download."""
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if request.accept_encodings["gzip"]:
        body, headers["Content-Encoding"] = compressed, "gzip"
    else:
        body = gzip.decompress(compressed)
    response = Response(body, mimetype=_TYPES[PurePath(name).suffix], headers=headers)
    response.set_etag(request.path, weak=True)
    return response.make_conditional(request)
