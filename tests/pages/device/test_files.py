"""What the server gives a device, and what it does without the runtime."""

import gzip
import json
import re
import subprocess
import sys
from importlib.metadata import requires
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from app.factory import create_app
from app.web import device_files
from app.web.release import RELEASE
from tests.browser.device import PYODIDE, require_runtime
from tests.helpers import Page

GZIP = {"Accept-Encoding": "gzip"}


@pytest.fixture(scope="module")
def offering():
    require_runtime()
    return create_app(PYODIDE=PYODIDE).test_client()


def site_of(client):
    return json.loads(re.search(r"\.\.\.(\{.*\}) \}\);", client.get("/mahjong/device-worker.js").text)[1])


@pytest.mark.parametrize("folder", [None, "no/such/folder"])
def test_without_the_runtime_nothing_is_offered_and_a_kept_copy_is_retired(folder):
    client = create_app(PYODIDE=folder).test_client()
    assert not Page(client.get("/mahjong/device")).find(id="keep")
    game = Page(client.get("/mahjong/game"))
    assert game.find(id="keep-offer") + game.find(id="device-note") == []
    assert client.get("/mahjong/device-worker.js").text == client.get("/mahjong/worker.js").text


def test_the_download_is_as_large_as_the_button_says(offering):
    site = site_of(offering)
    scripts = [site["runtime"]["folder"] + name for name in ("pyodide.mjs", "pyodide.asm.mjs")]
    urls = [
        site["archive"]["url"],
        site["languages"]["ja"]["url"],
        *(file["url"] for file in site["runtime"]["files"]),
        *scripts,
    ]
    megabytes = sum(len(offering.get(url, headers=GZIP).data) for url in urls) / 1e6
    assert f"約{round(megabytes)}MB" in offering.get("/mahjong/device").text


def test_only_the_devices_worker_may_compile_webassembly(offering):
    policies = offering.get("/mahjong/device-worker.js").headers.getlist("Content-Security-Policy")
    assert ["'wasm-unsafe-eval'" in policy for policy in policies] == [True]
    for path in ("worker.js", "device"):
        assert "eval" not in offering.get(f"/mahjong/{path}").headers["Content-Security-Policy"]


def test_a_runtime_file_is_revalidated_for_free_and_no_other_is_served(offering):
    folder = site_of(offering)["runtime"]["folder"]
    url = f"{folder}pyodide.mjs"
    reply = offering.get(url, headers=GZIP)
    assert gzip.decompress(reply.data) == offering.get(url).data
    assert offering.get(url, headers={"If-None-Match": reply.headers["ETag"]}).status_code == 304
    for other in (f"{folder}console.html", "/mahjong/runtime/0.1/pyodide.mjs", "/mahjong/runtime/fuhan-0123456789.zip"):
        assert offering.get(other).status_code == 404


def test_the_archive_holds_flasks_requirements_with_their_licences(offering):
    names = ZipFile(BytesIO(offering.get(site_of(offering)["archive"]["url"]).data)).namelist()
    licensed = {name.partition("-")[0].lower() for name in names if "LICENSE" in name}
    assert licensed >= {re.match(r"\w+", line)[0].lower() for line in requires("flask") if ";" not in line}
    assert licensed >= {"flask", "flask_wtf", "wtforms", "segno"}


def test_the_manifest_names_this_site_alone_and_starts_under_no_rule(client):
    manifest = client.get("/mahjong/manifest.json?rule=wrc&lang=en", environ_overrides={"SCRIPT_NAME": "/club"}).json
    assert (manifest["id"], manifest["start_url"]) == ("/club/mahjong/", "/club/mahjong/?lang=en")


def test_only_the_pinned_version_of_pyodide_is_accepted(tmp_path):
    pinned = json.loads((Path(__file__).parents[3] / "package.json").read_text())["dependencies"]["pyodide"]
    for version, is_accepted in ((pinned, True), ("0.27.0", False)):
        folder = tmp_path / version
        folder.mkdir()
        for name in (*device_files.SCRIPTS, *device_files.DATA):
            (folder / name).touch()
        (folder / "package.json").write_text(json.dumps({"version": version}))
        page = Page(create_app(PYODIDE=str(folder)).test_client().get("/mahjong/device"))
        assert bool(page.find(id="keep")) == is_accepted


def test_a_change_to_a_library_alone_gives_the_archive_another_address(offering, monkeypatch):
    before = site_of(offering)
    patched = device_files.archive().replace(b"Werkzeug", b"werkzeug")  # of the same size
    monkeypatch.setattr(device_files, "archive", lambda part="fuhan": patched)
    monkeypatch.setattr(device_files, "build", device_files.build.__wrapped__)
    after = site_of(offering)
    assert after["release"] == before["release"]
    assert (after["build"], after["archive"]["url"]) != (before["build"], before["archive"]["url"])
    assert offering.get(before["archive"]["url"]).status_code == 404


def test_the_archive_leaves_out_the_servers_own_parts_and_other_languages_and_is_still_the_same_release(tmp_path):
    archive = ZipFile(BytesIO(device_files.archive()))
    assert not [name for name in archive.namelist() if name.startswith(("app/live/", "app/photo/", "app/limiting"))]
    archive.extractall(tmp_path)
    text = ZipFile(BytesIO(device_files.archive("ja")))
    assert {name.split("/")[2] for name in text.namelist()} == {"ja"}
    text.extractall(tmp_path)
    script = """
from app.device import answer, warm_up
from app.web.release import RELEASE
list(warm_up(["ja"]))
print(RELEASE, *(answer("GET", f"http://x/mahjong/?{query}", "", "ja", "")[0] for query in ("", "lang=en")))
"""
    alone = [sys.executable, "-S", "-c", script]  # with no installed package in reach
    assert subprocess.check_output(alone, cwd=tmp_path, env={}, text=True).split() == [RELEASE, "200", "503"]


def test_an_incomplete_language_comes_with_the_fallback(monkeypatch):
    lacking = {"ja": {"site": {}}, "en": {"site": {"name": "Fuhan"}}}
    monkeypatch.setattr(device_files, "entries_of", lacking.get)
    names = ZipFile(BytesIO(device_files.archive.__wrapped__("ja"))).namelist()
    assert {name.split("/")[2] for name in names} == {"ja", "en"}
