"""The static files, and a fingerprint that changes whenever anything served does."""

from hashlib import sha256
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

_STATIC_FILES = [path for path in (_PACKAGE / "static").rglob("*") if path.is_file()]
STATIC = {path.relative_to(_PACKAGE / "static").as_posix(): path.read_bytes() for path in _STATIC_FILES}

# A device works the same fingerprint out from its copy, so it covers only files that the copy has.
_SOURCES = [path for path in sorted(_PACKAGE.rglob("*")) if path.suffix in (".py", ".html", ".xml", ".toml")]
_CONTENTS = [*map(Path.read_bytes, _SOURCES), *(STATIC[name] for name in sorted(STATIC))]
RELEASE = sha256(b"".join(_CONTENTS)).hexdigest()[:10]
