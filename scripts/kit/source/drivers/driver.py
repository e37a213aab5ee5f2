"""Asks a solution's entry point about each line: driver.py GAME [CLASS.]FUNCTION FILE.

Each answer goes at once to the file that DRIVER_ANSWERS names.
"""

from __future__ import annotations
import __future__

import array
import ast
import importlib
import os
import sys
import tempfile
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import IO, Any

# LeetCode imports these, and all that is in them. The built-ins come last, so that `pow` stays.
USUAL = """string re datetime collections heapq bisect copy math random statistics itertools
functools operator io sys json typing builtins""".split()


class Array(array.array):  # type: ignore[type-arg]
    """Solutions write both array(...) and array.array(...)."""

    array = array.array


def new_module(path: str) -> ModuleType:
    module = ModuleType("__solution__")
    sys.modules[module.__name__] = module
    names = vars(module)
    for name in USUAL:
        exec(f"from {name} import *", names)
    for name in USUAL:
        names[name] = importlib.import_module(name)
    names["array"] = Array
    names["__file__"] = path
    return module


def load(path: str, stdin: IO[bytes]) -> ModuleType:
    """Runs the file, statement by statement. Once it has read from `stdin`, what fails is its own
    main and is passed over, so that the definitions after it are still made."""
    module = new_module(path)
    with open(path, encoding="utf-8") as file:
        statements = ast.parse(file.read(), path).body
    flags = 0
    for statement in statements:
        code = compile(ast.Module([statement], []), path, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        try:
            exec(code, vars(module))
        except SystemExit:
            pass
        except Exception:
            has_read = stdin.tell() > 0
            if not has_read or isinstance(statement, (ast.Import, ast.ImportFrom)):
                raise
    return module


def find(module: ModuleType, entry: str) -> Callable[..., object]:
    """The function, or the method of a new object."""
    *classes, name = entry.split(".")
    owner: Any = module
    for inner in classes:
        owner = getattr(owner, inner)
    function: Callable[..., object] = getattr(owner, name)
    has_no_self = isinstance(function, FunctionType) and function.__code__.co_argcount == 1
    needs_object = not has_no_self or hasattr(function, "__wrapped__")
    if classes and needs_object:
        function = getattr(owner(), name)
    return function


def main(game: str, entry: str, path: str) -> None:
    with open(0, closefd=False) as stdin:
        lines = stdin.read().splitlines()
    sys.setrecursionlimit(1 << 20)
    # The solution finds a blank line as its input, so that it shows whether it has read.
    with tempfile.TemporaryFile(buffering=0) as blank:
        blank.write(b"\n")
        blank.seek(0)
        os.dup2(blank.fileno(), 0)
        module = load(path, blank)
    with open(os.environ["DRIVER_ANSWERS"], "w") as answers:
        for line in lines:
            case = line if game == "words" else [int(number) for number in line.split()]
            answer = find(module, entry)(case)
            print(int(answer) if isinstance(answer, bool) else answer, file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
