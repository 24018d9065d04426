"""What a device downloads to run the site: Pyodide from its npm package, and this application with its libraries."""

import gzip
import json
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from flask import current_app

from app.web.release import device_copy

PYODIDE_VERSION = "314.0.7"  # the worker uses private options, so no other will do; package.json has the same
SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")  # imported by the worker, so the browser stores them with it
DATA = ("pyodide-lock.json", "python_stdlib.zip", "pyodide.asm.wasm")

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
def archive() -> bytes:
    """Byte for byte the same in every process. It is compressed as a whole when it is sent, which is smaller."""
    packed = BytesIO()
    with ZipFile(packed, "w") as zip_file:
        for name, path in sorted([*_own_files(), *_library_files()]):
            zip_file.writestr(ZipInfo(name), path.read_bytes())
    return packed.getvalue()


@cache
def build() -> str:
    """A fingerprint of the archive. Unlike the release's, it changes with the libraries too."""
    return sha256(archive()).hexdigest()[:10]


@cache
def compressed_archive() -> bytes:
    return gzip.compress(archive(), compresslevel=6, mtime=0)


def _own_files() -> Iterator[tuple[str, Path]]:
    for path in (_ROOT / "config.py", *device_copy()):
        yield path.relative_to(_ROOT).as_posix(), path


def _library_files() -> Iterator[tuple[str, Path]]:
    """Their Python and their licences. MarkupSafe's compiled module is optional."""
    for library in _LIBRARIES:
        for file in distribution(library).files or ():
            if file.suffix == ".py" or file.name.startswith("LICENSE"):
                yield file.as_posix(), Path(file.locate())
