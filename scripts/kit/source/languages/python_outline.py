"""Outlines a Python file: its entry points, whether it reads input, and where a driver stops."""

from __future__ import annotations

import ast
import math
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from kit.source.judges import GAME_OF
from kit.source.languages import python_imports
from kit.source.languages.python_names import (
    FUNCTIONS,
    Names,
    Use,
    is_a_definition,
    is_a_main_block,
)
from kit.source.outline import Function, Outline, Stop, wrong_count

READS_INPUT = re.compile(
    r"(raw_|file)?input|FileInput|stdin|__stdin__|(fd)?open|FileIO|read(lines?|_text|_bytes)?|mmap"
)
PRINTS = re.compile(r"print|stdout|write(lines)?")
# `open(0)` is standard input, and HackerRank's template opens `os.environ["OUTPUT_PATH"]`.
OPENS_A_FILE = re.compile(r"\bopen\((?!\d|sys\.|stdin|os\.(get)?env)|\.read_(text|bytes)\(")


class PythonFile:
    def __init__(self, path: Path, tree: ast.Module) -> None:
        self.path = path
        self.tree = tree
        self.names = Names(tree, python_imports.own_modules(tree, path.resolve()))

    def outline(self) -> Outline:
        statements = self.tree.body
        found = [function for name in GAME_OF for function in self.functions(self.tree, name)]
        running = [self.names.used_by(it) for it in statements if not is_a_definition(it)]
        reads_when_run = self.an_import_reads() or any(map(_reads, running))
        defined = map(self.names.used_by, filter(is_a_definition, statements))
        return Outline(
            self.path,
            "Python",
            [replace(function, stop=self.stop(function)) for function in found],
            mains=["main"],  # Any Python file can be run as a program.
            reads_input=reads_when_run or any(map(_reads, defined)),
            opens_a_file=bool(OPENS_A_FILE.search(ast.unparse(self.tree))),
            duplicates=["code to read the input"] if reads_when_run else [],
            main_is_idle=not any(PRINTS.fullmatch(use.name) for uses in running for use in uses),
            main_block=next((it.lineno for it in statements if is_a_main_block(it)), None),
        )

    def an_import_reads(self) -> bool:
        """Returns true if one of the user's own modules reads input while it is imported."""
        for module in self.names.imported:
            for statement in filter(_runs_in_an_import, module.tree.body):
                if _reads(self.names.used_by(statement, module)):
                    return True
        return False

    def stop(self, entry: Function) -> Stop | None:
        """Finds the top-level statement before which a driver stops loading the file, if any.

        That is the first statement after the entry point's last definition that calls the entry
        point, reads input or calls `unittest.main`, by itself or through the file's own names.
        """
        statements = self.tree.body
        defines = [entry in self.functions(ast.Module([it], []), entry.name) for it in statements]
        for index, statement in enumerate(statements):
            if any(defines[index:]) or not _runs_in_an_import(statement):
                continue
            reason = _reason_to_stop(self.names.used_by(statement, stop_at=entry.name), entry)
            if reason:
                return Stop(index, statement.lineno, reason)
        return None

    def functions(
        self, node: ast.AST, name: str, classes: tuple[str, ...] = ()
    ) -> Iterator[Function]:
        """Finds the definitions of this name that are outside any function."""
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.ClassDef):
                yield from self.functions(child, name, (*classes, child.name))
            elif isinstance(child, FUNCTIONS):
                if child.name == name:
                    yield Function(name, classes, bool(classes), _obstacle(child, bool(classes)))
            elif isinstance(child, ast.Assign):
                is_named = any(isinstance(it, ast.Name) and it.id == name for it in child.targets)
                if is_named and self.names.is_a_function(child.value):
                    yield Function(name, classes, bool(classes))
            elif isinstance(child, ast.stmt):
                yield from self.functions(child, name, classes)


def _reason_to_stop(uses: Collection[Use], entry: Function) -> str | None:
    called = {use.name for use in uses if use.is_called}
    if entry.name in called:
        return f"calls {entry.name}()"
    if "main" in called and any(use.name == "unittest" for use in uses):
        return "starts unit tests"
    return "reads input" if _reads(uses) else None


def _runs_in_an_import(statement: ast.stmt) -> bool:
    return not (is_a_definition(statement) or is_a_main_block(statement))


def _reads(uses: Collection[Use]) -> bool:
    # A field, as in `case.input`, is how a demo holds its cases.
    field = Use("input", is_called=False, is_attribute=True)
    return any(READS_INPUT.fullmatch(use.name) for use in uses if use != field)


def _obstacle(function: ast.FunctionDef | ast.AsyncFunctionDef, in_class: bool) -> str:
    if isinstance(function, ast.AsyncFunctionDef):
        return "it is async"
    arguments = function.args
    names = [argument.arg for argument in arguments.posonlyargs + arguments.args]
    is_static = any(ast.unparse(it) == "staticmethod" for it in function.decorator_list)
    # If a method's only parameter is not called `self`, a driver passes the case as that parameter.
    if in_class and not is_static and (len(names) > 1 or names == ["self"]):
        del names[0]
    needed = len(names) - len(arguments.defaults) + arguments.kw_defaults.count(None)
    return wrong_count(needed, math.inf if arguments.vararg else len(names))
