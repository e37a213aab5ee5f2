"""Asks a solution's entry point about each line.

    driver.py COPY NAME SUPPLIED GAME [CLASS.]FUNCTION has-main|needed

The first three are as for whowins_launcher.py. The last says whether the top level of the file
holds a main, which is set aside, or is all needed. Each answer goes at once to the file that
DRIVER_ANSWERS names.
"""

from __future__ import annotations
import __future__

import ast
import os
import sys
import tempfile
from collections.abc import Callable
from types import FrameType, FunctionType, ModuleType
from typing import IO, Any

from whowins_launcher import new_module

NEVER_MAIN = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def stop_at(function: str) -> Callable[[FrameType, str, object], None]:
    """A profiler that ends a statement once it calls the function, since a demo may be slow."""

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code.co_name == function:
            raise SystemExit

    return watch


def load(module: ModuleType, name: str, entry: str, has_main: bool, stdin: IO[bytes]) -> None:
    """Runs the file, statement by statement. What fails in its main is passed over, so that the
    definitions after it are still made. A file that has read from `stdin` has a main."""
    with open(str(module.__file__), encoding="utf-8") as file:
        statements = ast.parse(file.read(), name).body
    flags = 0
    for statement in statements:
        code = compile(ast.Module([statement], []), name, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        if has_main:
            sys.setprofile(stop_at(entry.rpartition(".")[2]))
        try:
            exec(code, vars(module))
        except SystemExit:
            pass
        except Exception:
            has_read = stdin.tell() > 0
            if not (has_main or has_read) or isinstance(statement, NEVER_MAIN):
                raise
    sys.setprofile(None)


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


def main(copy: str, name: str, supplied: str, game: str, entry: str, top_level: str) -> None:
    with open(0, closefd=False) as stdin:
        lines = stdin.read().splitlines()
    module = new_module("__solution__", copy, supplied)
    sys.setrecursionlimit(10_000)
    # The solution finds a blank line as its input, so that it shows whether it has read.
    with tempfile.TemporaryFile(buffering=0) as blank:
        blank.write(b"\n")
        blank.seek(0)
        os.dup2(blank.fileno(), 0)
        load(module, name, entry, top_level == "has-main", blank)
    with open(os.environ["DRIVER_ANSWERS"], "w") as answers:
        for line in lines:
            case = line if game == "words" else [int(number) for number in line.split()]
            answer = find(module, entry)(case)
            print(int(answer) if isinstance(answer, bool) else answer, file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
