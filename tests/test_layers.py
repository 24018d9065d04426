import ast
import sys
from pathlib import Path

import app


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module.partition(".")[0]


def test_the_pure_layers_use_only_the_standard_library():
    """import-linter can forbid libraries only by name."""
    folders = [Path(app.__file__).with_name(name) for name in ("scoring", "game", "sheet", "drill", "notation")]
    packages = {package for folder in folders for path in folder.rglob("*.py") for package in imported_packages(path)}
    assert packages - sys.stdlib_module_names == {"app"}
