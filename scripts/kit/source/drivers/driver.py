"""Calls a solution's entry point once for each line of the input.

    driver.py COPY NAME SUPPLIED GAME [CLASS.]FUNCTION [COUNT]

The first three arguments are as for whowins_launcher.py. The driver loads the solution as a module,
with an empty input. With COUNT, it loads only that many top-level statements. It then creates the
file that DRIVER_LOADED names, and writes each answer at once to the file that DRIVER_ANSWERS names.
"""

from __future__ import annotations

import ast
import numbers
import os
import sys
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any

from whowins_launcher import new_module


def load(module: ModuleType, name: str, count: int | None) -> None:
    """Runs the solution, or its first `count` statements. Any error or `exit` ends the run."""
    with open(str(module.__file__), encoding="utf-8") as file:
        tree = ast.parse(file.read(), name)
    tree.body = tree.body[:count]
    try:
        exec(compile(tree, name, "exec", dont_inherit=True), vars(module))
    except BaseException as error:
        import traceback

        # A report has room for few lines, so it shows only the solution's own frames.
        frames = traceback.extract_tb(error.__traceback__)
        lines = traceback.format_list([frame for frame in frames if frame.filename == name])
        sys.exit("".join(lines + traceback.format_exception_only(type(error), error)))


def find(module: ModuleType, entry: str) -> Callable[..., object]:
    """Returns the entry point. For a method, it makes a new object of the class."""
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
    """Returns an answer as a line. Text gets quotes, so that "10" cannot pass for the number."""
    if isinstance(answer, numbers.Integral):
        return str(int(answer))
    if isinstance(answer, str):
        return answer if answer in ("Alice", "Bob") else f'"{answer}"'
    return repr(answer)


def main(copy: str, name: str, supplied: str, game: str, entry: str, count: str = "") -> None:
    with open(0, closefd=False) as stdin:
        lines = stdin.read().splitlines()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    module = new_module("__solution__", copy, supplied)
    sys.setrecursionlimit(10_000)
    load(module, name, int(count) if count else None)
    open(os.environ["DRIVER_LOADED"], "w").close()
    with open(os.environ["DRIVER_ANSWERS"], "w") as answers:
        for line in lines:
            case = line if game == "words" else [int(number) for number in line.split()]
            print(spelled(find(module, entry)(case)), file=answers, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
