"""The static files, and a fingerprint that changes whenever any page that a device can make does."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_SERVER_ONLY = ("live/", "photo/", "limiting.py", "present/card/assets/")

_STATIC_FILES = [path for path in (_PACKAGE / "static").rglob("*") if path.is_file()]
STATIC = {path.relative_to(_PACKAGE / "static").as_posix(): path.read_bytes() for path in _STATIC_FILES}


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)


def common_files() -> list[Path]:
    """What every device downloads of the package: all but the text, and what only a server runs."""
    left_out = ("text/", *_SERVER_ONLY)
    return [path for path in files_in(_PACKAGE) if not path.relative_to(_PACKAGE).as_posix().startswith(left_out)]


def _fingerprint(files: Iterable[Path], more: str = "") -> str:
    return sha256(b"".join([*map(Path.read_bytes, files), more.encode()])).hexdigest()[:10]


# A device works the release out from its copy. That lacks other languages, so it is given this file for all the text.
TEXT_FINGERPRINT_FILE = _PACKAGE / "text" / "fingerprint"
TEXT_FINGERPRINT = (
    TEXT_FINGERPRINT_FILE.read_text() if TEXT_FINGERPRINT_FILE.exists() else _fingerprint(files_in(_PACKAGE / "text"))
)
RELEASE = _fingerprint(common_files(), TEXT_FINGERPRINT)
