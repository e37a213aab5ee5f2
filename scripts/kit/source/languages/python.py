"""Runs Python, in the interpreter that runs the script."""

from __future__ import annotations

import ast
import functools
import math
import os
import platform
import re
import sys
import traceback
import warnings
from collections.abc import Iterator

from kit.source.built import BuildError, Built
from kit.source.judges import Supply
from kit.source.languages.base import DRIVERS, Language
from kit.source.outline import Function, wrong_count

INTERPRETER = f"Python {platform.python_version()}"
READS_INPUT = re.compile(
    r"(raw_|file)?input|stdin|__stdin__|(fd)?open|FileIO|read(lines?|_text|_bytes)?|mmap"
)


class Python(Language):
    name = "Python"

    @functools.cached_property
    def code(self) -> str:
        """The text, moved to the left if it is indented as a whole."""
        first = re.search(r"(?m)^([ \t]*)[^\s#]", self.text)
        return re.sub(f"(?m)^{first[1]}", "", self.text) if first else self.text

    @functools.cached_property
    def tree(self) -> ast.Module:
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                compile(self.code, str(self.path), "exec", dont_inherit=True)
                return ast.parse(self.code)
        except (SyntaxError, ValueError):
            raise BuildError(INTERPRETER, traceback.format_exc(limit=0)) from None

    def functions(self, name: str) -> list[Function]:
        return list(_functions(self.tree, name, ()))

    def mains(self) -> list[str]:
        """Any Python file can be run as a program."""
        return ["main"]

    def reads_input(self) -> bool:
        return _reads_input(self.tree)

    def build_main(self, supply: Supply) -> Built:
        command = self.python("whowins_launcher.py", supply)
        return Built(command, self.name, INTERPRETER, supply=supply)

    def build_driver(self, game: str, entry: Function, supply: Supply) -> Built:
        statements = self.tree.body
        count = _statements_to_load(statements, entry)
        called = entry.spelled(".")
        return Built(
            [*self.python("driver.py", supply), game, called, str(count)],
            self.name,
            INTERPRETER,
            called,
            supply,
            duplicates=("code to read the input",) if self.outline.reads_input else (),
            stops_at=statements[count].lineno if count < len(statements) else None,
        )

    def python(self, script: str, supply: Supply) -> list[str]:
        """Returns the command that runs the file. The file can import its neighbours in the user's
        folder, but Python's own modules are found first."""
        scripts = str(DRIVERS.parents[2])
        usual = [path for path in sys.path if os.path.realpath(path) != scripts]
        folders = [*map(os.path.abspath, filter(None, usual)), str(self.path.resolve().parent)]
        python = ["env", f"PYTHONPATH={os.pathsep.join(folders)}", sys.executable, "-B"]
        # The copy has a dot in its name, so that no import can find it by mistake.
        copy = self.save(f"{self.path.stem}.copy.py", self.code)
        return [*python, str(DRIVERS / script), copy, str(self.path.absolute()), supply.code]


def _statements_to_load(statements: list[ast.stmt], entry: Function) -> int:
    """Returns how many top-level statements a driver runs.

    After the entry point's last definition, the driver stops before the first statement that calls
    the entry point or names a way to read input. A `def` or a `class` never stops it.
    """
    defines = [entry in _functions(ast.Module([it], []), entry.name, ()) for it in statements]
    for index, statement in enumerate(statements):
        is_a_definition = isinstance(
            statement, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
        )
        if any(defines[index:]) or is_a_definition:
            continue
        if entry.name in _called(statement) or _reads_input(statement):
            return index
    return len(statements)


def _reads_input(code: ast.AST) -> bool:
    """Returns true if the code names a way to read input. A variable of the code's own, as in
    `def who(input)`, counts only if it is called."""
    names = _called(code)
    used = set()
    own = set()
    for node in ast.walk(code):
        if isinstance(node, ast.Attribute):
            names.add(node.attr)
        elif isinstance(node, ast.alias):
            names.add(node.name)
        elif isinstance(node, ast.arg):
            own.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            own.add(node.id)
        elif isinstance(node, ast.Name):
            used.add(node.id)
    return any(map(READS_INPUT.fullmatch, names | (used - own)))


def _called(code: ast.AST) -> set[str]:
    """Returns the names of the functions and methods that the code calls."""
    called = [node.func for node in ast.walk(code) if isinstance(node, ast.Call)]
    functions = {node.id for node in called if isinstance(node, ast.Name)}
    return functions | {node.attr for node in called if isinstance(node, ast.Attribute)}


def _functions(node: ast.AST, name: str, classes: tuple[str, ...]) -> Iterator[Function]:
    """Finds the definitions of this name that are outside any function."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ClassDef):
            yield from _functions(child, name, (*classes, child.name))
        elif isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
            if child.name == name:
                yield Function(name, classes, bool(classes), _obstacle(child, bool(classes)))
        elif isinstance(child, ast.Assign):
            is_named = any(isinstance(it, ast.Name) and it.id == name for it in child.targets)
            if is_named and isinstance(child.value, (ast.Lambda, ast.Name, ast.Attribute)):
                yield Function(name, classes, bool(classes))
        elif isinstance(child, ast.stmt):
            yield from _functions(child, name, classes)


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
