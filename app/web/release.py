"""The static files, and a fingerprint that changes whenever any page that a device can make does."""

from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_SERVER_ONLY = ("live/", "photo/", "limiting.py", "present/card/assets/")

_STATIC_FILES = [path for path in (_PACKAGE / "static").rglob("*") if path.is_file()]
STATIC = {path.relative_to(_PACKAGE / "static").as_posix(): path.read_bytes() for path in _STATIC_FILES}


def device_copy() -> list[Path]:
    """The files of the package that a device downloads."""
    names = sorted(path.relative_to(_PACKAGE).as_posix() for path in _PACKAGE.rglob("*") if path.is_file())
    return [_PACKAGE / name for name in names if "__pycache__" not in name and not name.startswith(_SERVER_ONLY)]


# A device works the same fingerprint out from its copy, so it covers only files that the copy has.
RELEASE = sha256(b"".join(map(Path.read_bytes, device_copy()))).hexdigest()[:10]
