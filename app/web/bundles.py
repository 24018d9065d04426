"""Joins a folder's ES modules into its entry as they are served, since each file costs a visitor a round trip.

The sources run as they are, too. Here each module becomes a function that returns its exports, so a bundled module
may export only constants, functions and lists of names: no `let`, class or default.
"""

import posixpath
import re
from functools import cache

from app.web.release import STATIC

ENTRIES = ("js/site/site.js", "js/hand/page.js", "js/kept/page.js")  # to import a module of one is to run it all

_IMPORT = re.compile(r'^import (?:(?:\* as )?(\{[^}]*\}|\w+) from )?"([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?:\{([^}]*)\};|(?=(?:const|function|async function) (\w+)))", re.MULTILINE)


def bundled(name: str) -> bytes:
    """A static file, as it is served."""
    if not name.startswith("js/"):
        return STATIC[name]
    modules = [_as_function(member) for member in _members(name)] if name in ENTRIES else []
    needed = dict.fromkeys(target for module in (*_members(name), name) for target in _imports(module))
    imports = [_import_line(target, name) for target in needed if _entry_of(target) not in (None, name)]
    return "\n".join([*imports, *modules, _linked(name)]).encode()


@cache
def preloads(scripts: tuple[str, ...]) -> list[str]:
    """The other files that a page's scripts need, which a browser would otherwise find one round trip at a time."""
    named = [ENTRIES[0], *(f"js/{script}" for script in scripts)]
    files = list(named)
    for file in files:  # which grows as it goes
        for module in (*_members(file), file):
            needed = {_entry_of(target) or target for target in _imports(module)}
            files += sorted(needed.difference(files))
    return files[len(named) :]


@cache
def _members(entry: str) -> tuple[str, ...]:
    """The modules of its own folder that an entry needs, each after those that it imports."""
    ordered: dict[str, None] = {}

    def add_imports(module: str) -> None:
        for target in _imports(module):
            if target not in ordered and posixpath.dirname(target) == posixpath.dirname(entry):
                add_imports(target)
                ordered[target] = None

    if entry in ENTRIES:
        add_imports(entry)
    return tuple(ordered)


def _entry_of(module: str) -> str | None:
    return next((entry for entry in ENTRIES if module in _members(entry)), None)


def _imports(module: str) -> list[str]:
    return [_resolved(module, match[2]) for match in _IMPORT.finditer(STATIC[module].decode())]


def _resolved(module: str, specifier: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(module), specifier))


def _variable(module: str) -> str:
    return "$" + re.sub(r"\W", "_", module.removeprefix("js/").removesuffix(".js"))


def _import_line(module: str, importer: str) -> str:
    entry = posixpath.relpath(f"/{_entry_of(module)}", f"/{posixpath.dirname(importer)}")
    return f'import {{ {_variable(module)} }} from "./{entry}";'


def _linked(module: str) -> str:
    """Its source, taking what it imports from the bundles."""

    def link(match: re.Match[str]) -> str:
        target = _resolved(module, match[2])
        if not _entry_of(target):
            return match[0]
        return f"const {match[1].replace(' as ', ': ')} = {_variable(target)};" if match[1] else ""

    return _IMPORT.sub(link, STATIC[module].decode())


def _as_function(module: str) -> str:
    source = _linked(module)
    exports = ", ".join(listed or declared for listed, declared in _EXPORT.findall(source))
    return f"export const {_variable(module)} = (() => {{\n{_EXPORT.sub('', source)}\nreturn {{ {exports} }};\n}})();"
