"""What a device downloads to run the site: Pyodide from its npm package, and this application with its libraries."""

import gzip
import json
import sys
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from flask import current_app

from app.forms.site import LANGUAGES, TEXT_FOLDER
from app.present.language import FALLBACK, Entries, entries_of
from app.web.release import TEXT_FINGERPRINT, TEXT_FINGERPRINT_FILE, common_files, files_in

PYODIDE_VERSION = "314.0.7"  # the worker uses private options, so no other will do; package.json has the same
SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")  # imported by the worker, so the browser stores them with it
DATA = ("pyodide-lock.json", "python_stdlib.zip", "pyodide.asm.wasm")
COMMON = "fuhan"  # the archive that is no language's

_ROOT = Path(__file__).parents[2]
_LIBRARIES = (
    "blinker",
    "click",
    "flask",
    "flask-wtf",
    "itsdangerous",
    "jinja2",
    "markupsafe",
    "rcssmin",
    "segno",
    "werkzeug",
    "wtforms",
)


def find_runtime() -> Path | None:
    folder = current_app.config.get("PYODIDE")
    return runtime_in(folder) if folder else None


def is_offered() -> bool:
    """On a device there is no folder, but the pages must be the same as those of the server that had one."""
    return sys.platform == "emscripten" or find_runtime() is not None


@lru_cache(maxsize=4)
def runtime_in(setting: str) -> Path | None:
    """The folder, if it holds the one version that is tested."""
    folder = Path(setting)
    if not all((folder / name).is_file() for name in ("package.json", *SCRIPTS, *DATA)):
        return None
    return folder if json.loads((folder / "package.json").read_bytes()).get("version") == PYODIDE_VERSION else None


@lru_cache(maxsize=len(SCRIPTS) + len(DATA))
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6, mtime=0)


@cache
def archive(part: str = COMMON) -> bytes:
    """All that no one language has, or a language's text. It is compressed as a whole when sent, which is smaller."""
    files = _common() if part == COMMON else _own(_text_files(part))
    packed = BytesIO()
    with ZipFile(packed, "w") as zip_file:
        for name, content in sorted(files):  # and undated, so that it is the same in every process
            zip_file.writestr(ZipInfo(name), content)
    return packed.getvalue()


@cache
def build() -> str:
    """A fingerprint of the archives. Unlike the release's, it changes with the libraries too."""
    return sha256(archive()).hexdigest()[:10]


@cache
def compressed_archive(part: str) -> bytes:
    return gzip.compress(archive(part), compresslevel=6, mtime=0)


def _own(paths: Iterable[Path]) -> list[tuple[str, bytes]]:
    return [(path.relative_to(_ROOT).as_posix(), path.read_bytes()) for path in paths]


def _common() -> list[tuple[str, bytes]]:
    shared_text = [path for path in TEXT_FOLDER.iterdir() if path.is_file()]
    pasting = [TEXT_FOLDER / language / "paste.toml" for language in LANGUAGES]  # a CSV is read in any language
    own = _own([_ROOT / "config.py", *common_files(), *shared_text, *filter(Path.exists, pasting)])
    fingerprint = (TEXT_FINGERPRINT_FILE.relative_to(_ROOT).as_posix(), TEXT_FINGERPRINT.encode())
    return [*own, fingerprint, *_library_files()]


def _text_files(language: str) -> list[Path]:
    """With the fallback's, unless the language has all that the fallback does."""
    own, fallback = files_in(TEXT_FOLDER / language), files_in(TEXT_FOLDER / FALLBACK)
    has_every_file = all(TEXT_FOLDER / language / path.relative_to(TEXT_FOLDER / FALLBACK) in own for path in fallback)
    return own if has_every_file and _has_all(entries_of(language), entries_of(FALLBACK)) else own + fallback


def _has_all(entries: Entries, wanted: Entries) -> bool:
    return all(
        key in entries and (not isinstance(entry, dict) or _has_all(entries[key], entry))
        for key, entry in wanted.items()
    )


def _library_files() -> Iterator[tuple[str, bytes]]:
    """Their Python and their licences. MarkupSafe's compiled module is optional."""
    for library in _LIBRARIES:
        for file in distribution(library).files or ():
            if file.suffix == ".py" or file.name.startswith("LICENSE"):
                yield file.as_posix(), Path(file.locate()).read_bytes()
