"""Asks a solution's entry point about each line.

    driver.py COPY NAME SUPPLIED GAME [CLASS.]FUNCTION runs-demos|stops-demos

The first three are as for whowins_launcher.py. The last says what becomes of a statement at the top
level that calls the function. Each answer goes at once to the file that DRIVER_ANSWERS names.
"""

from __future__ import annotations
import __future__

import ast
import contextlib
import numbers
import os
import sys
from collections.abc import Callable
from types import FrameType, FunctionType, ModuleType
from typing import Any

from whowins_launcher import new_module


class Demo(BaseException):
    """Ends a statement that calls the function, since it may be slow."""


def stop_at(function: str) -> Callable[[FrameType, str, object], None]:
    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code.co_name == function:
            raise Demo

    return watch


def load(module: ModuleType, name: str, entry: str, stops_demos: bool) -> None:
    """Runs the file statement by statement, and passes over any statement that fails. The file is
    known to load as a program, so a failure here comes from a skipped read or a skipped demo."""
    with open(str(module.__file__), encoding="utf-8") as file:
        statements = ast.parse(file.read(), name).body
    flags = 0
    for statement in statements:
        code = compile(ast.Module([statement], []), name, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        if stops_demos:
            sys.setprofile(stop_at(entry.rpartition(".")[2]))
        with contextlib.suppress(BaseException):
            exec(code, vars(module))
    sys.setprofile(None)


def find(module: ModuleType, entry: str) -> Callable[..., object]:
    """Returns the function, or the method of a new object."""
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


def spelled(answer: object) -> str:
    """Spells an answer. Text other than a player's name keeps its quotes, so it is no number."""
    if isinstance(answer, numbers.Integral):
        return str(int(answer))
    if isinstance(answer, str):
        return answer if answer in ("Alice", "Bob") else f'"{answer}"'
    return repr(answer)


def main(copy: str, name: str, supplied: str, game: str, entry: str, demos: str) -> None:
    with open(0, closefd=False) as stdin:
        lines = stdin.read().splitlines()
    module = new_module("__solution__", copy, supplied)
    sys.setrecursionlimit(10_000)
    # Every way of reading the input now fails with EBADF.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 0)
    load(module, name, entry, demos == "stops-demos")
    with open(os.environ["DRIVER_ANSWERS"], "w") as answers:
        for line in lines:
            case = line if game == "words" else [int(number) for number in line.split()]
            print(spelled(find(module, entry)(case)), file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
