"""Python, in the interpreter that runs the script."""

from __future__ import annotations

import ast
import functools
import os
import platform
import re
import sys
import traceback
import warnings
from collections.abc import Iterator

from kit.source.built import BuildError, Built
from kit.source.judges import Supply
from kit.source.languages.base import DRIVERS, Language, Place

INTERPRETER = f"Python {platform.python_version()}"


class Python(Language):
    name = "Python"
    runs_any_file = True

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

    def places(self, name: str) -> list[Place]:
        return list(_places(self.tree, name, ()))

    def as_program(self, supply: Supply) -> Built | None:
        command = self.python("whowins_launcher.py", supply)
        return Built(command, self.name, INTERPRETER, supply=supply)

    def driven(self, game: str, entry: Place, supply: Supply) -> Built:
        # LeetCode runs the top level of a file, whatever is there.
        demos = "runs-demos" if supply.is_leetcodes else "stops-demos"
        command = [*self.python("driver.py", supply), game, entry.spelled("."), demos]
        return Built(command, self.name, INTERPRETER, entry.spelled("."), supply)

    def python(self, script: str, supply: Supply) -> list[str]:
        """Returns the command that runs the file. It can import the files beside it, but those
        hide none of Python's own modules."""
        scripts = str(DRIVERS.parents[2])
        usual = [path for path in sys.path if os.path.realpath(path) != scripts]
        folders = [*map(os.path.abspath, filter(None, usual)), str(self.path.resolve().parent)]
        python = ["env", f"PYTHONPATH={os.pathsep.join(folders)}", sys.executable, "-B"]
        # Under a name that no import can mean.
        copy = self.save(f"{self.path.stem}.copy.py", self.code)
        return [*python, str(DRIVERS / script), copy, str(self.path.absolute()), supply.code]


def _places(node: ast.AST, name: str, classes: tuple[str, ...]) -> Iterator[Place]:
    """Finds the definitions that are outside any function and can be called with one argument."""
    place = Place(name, classes, in_class=bool(classes))
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ClassDef):
            yield from _places(child, name, (*classes, child.name))
        elif isinstance(child, ast.FunctionDef):
            if child.name == name and _takes_one(child, place.in_class):
                yield place
        elif isinstance(child, ast.Assign):
            is_named = any(isinstance(it, ast.Name) and it.id == name for it in child.targets)
            if is_named and isinstance(child.value, (ast.Lambda, ast.Name, ast.Attribute)):
                yield place
        elif isinstance(child, ast.stmt):
            yield from _places(child, name, classes)


def _takes_one(function: ast.FunctionDef, in_class: bool) -> bool:
    arguments = function.args
    most = len(arguments.posonlyargs) + len(arguments.args)
    is_static = any(ast.unparse(it) == "staticmethod" for it in function.decorator_list)
    given = 2 if in_class and not is_static else 1
    return most - len(arguments.defaults) <= given and (most > 0 or bool(arguments.vararg))
