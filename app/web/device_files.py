"""What a device downloads to run the site: Pyodide from its npm package, and this application with its libraries."""

import gzip
import json
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from flask import current_app

SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")  # imported by the worker, so the browser stores them with it
DATA = ("pyodide-lock.json", "python_stdlib.zip", "pyodide.asm.wasm")

_PACKAGE = Path(__file__).parents[1]
_LEFT_OUT = _PACKAGE / "present" / "card" / "assets"  # cards are drawn by the server alone
_LIBRARIES = (
    "blinker",
    "click",
    "flask",
    "flask-wtf",
    "itsdangerous",
    "jinja2",
    "markupsafe",
    "segno",
    "werkzeug",
    "wtforms",
)


class Runtime(NamedTuple):
    folder: Path
    version: str


def find_runtime() -> Runtime | None:
    folder = current_app.config.get("PYODIDE")
    return runtime_in(folder) if folder else None


def is_offered() -> bool:
    """On a device there is no folder, but the pages must be the same as those of the server that had one."""
    return sys.platform == "emscripten" or find_runtime() is not None


@lru_cache(maxsize=4)
def runtime_in(setting: str) -> Runtime | None:
    folder = Path(setting)
    if not all((folder / name).is_file() for name in ("package.json", *SCRIPTS, *DATA)):
        return None
    return Runtime(folder, json.loads((folder / "package.json").read_bytes())["version"])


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
def compressed_archive() -> bytes:
    return gzip.compress(archive(), compresslevel=6, mtime=0)


def _own_files() -> Iterator[tuple[str, Path]]:
    for path in (_PACKAGE.parent / "config.py", *_PACKAGE.rglob("*")):
        if path.is_file() and path.suffix != ".pyc" and not path.is_relative_to(_LEFT_OUT):
            yield path.relative_to(_PACKAGE.parent).as_posix(), path


def _library_files() -> Iterator[tuple[str, Path]]:
    """Their Python and their licences. MarkupSafe's compiled module is optional."""
    for library in _LIBRARIES:
        for file in distribution(library).files or ():
            if file.suffix == ".py" or file.name.startswith("LICENSE"):
                yield file.as_posix(), Path(file.locate())
