"""The static files, and a fingerprint that changes whenever anything served does."""

from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

_STATIC_FILES = [path for path in (_PACKAGE / "static").rglob("*") if path.is_file()]

STATIC = {path.relative_to(_PACKAGE / "static").as_posix(): path.read_bytes() for path in _STATIC_FILES}
_SOURCES = [path.read_bytes() for path in sorted(_PACKAGE.rglob("*")) if path.suffix in (".py", ".html", ".toml")]
RELEASE = sha256(b"".join([*_SOURCES, *(STATIC[name] for name in sorted(STATIC))])).hexdigest()[:10]
