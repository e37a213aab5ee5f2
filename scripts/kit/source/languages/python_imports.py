"""Finds the user's own modules that a Python file imports, without running any of them."""

from __future__ import annotations

import ast
import contextlib
import os
import sys
import warnings
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path

from kit.project import ROOT


def parse(code: str | bytes) -> ast.Module:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(code)


def search_path(folder: Path) -> list[str]:
    """Returns the folders in which a solution's imports are looked up. The solution's own folder
    comes last, so that a neighbour called `random.py` hides none of Python's modules."""
    left_out = str(ROOT / "scripts"), str(folder)
    usual = [path for path in sys.path if path and os.path.realpath(path) not in left_out]
    return [*map(os.path.abspath, usual), str(folder)]


def own_modules(tree: ast.Module, path: Path) -> list[ast.Module]:
    """Returns the modules in the file's folder that it imports, directly or through one another."""
    found = [(path, tree)]
    for importer, code in found:
        for file in _imported_files(code, importer, path.parent):
            if file.is_file() and file not in dict(found):
                # If a module cannot be read, the run of the solution will show the error.
                with contextlib.suppress(OSError, SyntaxError, ValueError):
                    found.append((file, parse(file.read_bytes())))
    return [code for _, code in found[1:]]


def _imported_files(tree: ast.Module, importer: Path, folder: Path) -> Iterator[Path]:
    """Yields each path below `folder` that an import in this code may load."""
    for level, parts in _imports(tree):
        if level == 0 and _is_pythons_own(parts[0], folder):
            continue
        place = importer.joinpath(*[".."] * level).resolve() if level else folder
        for part in parts:
            yield place / f"{part}.py"
            place /= part
            yield place / "__init__.py"


def _imports(tree: ast.Module) -> Iterator[tuple[int, list[str]]]:
    """Yields the number of leading dots of each import, and the parts of its dotted name."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((0, it.name.split(".")) for it in node.names)
        elif isinstance(node, ast.ImportFrom):
            package = node.module.split(".") if node.module else []
            yield from ((node.level, [*package, it.name]) for it in node.names)


def _is_pythons_own(name: str, folder: Path) -> bool:
    found = PathFinder.find_spec(name, search_path(folder)[:-1])
    return name in sys.builtin_module_names or bool(found and found.origin)
