"""Asks a solution's entry point about each line.

    driver.py COPY NAME SUPPLIED GAME [CLASS.]FUNCTION runs-demos|stops-demos

The first three are as for whowins_launcher.py. The last says what becomes of a statement at the top
level that calls the function. Each answer goes at once to the file that DRIVER_ANSWERS names.
"""

from __future__ import annotations
import __future__

import ast
import errno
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


def is_end_of_main(error: BaseException, unset: set[str]) -> bool:
    """Has a statement read the input, called the function, asked for what such a statement would
    have set, or ended the program well? Anything else is an error in loading the file."""
    if isinstance(error, OSError):
        return error.errno == errno.EBADF
    if isinstance(error, NameError):
        return any(f"name '{name}' " in str(error) for name in unset)
    if isinstance(error, SystemExit):
        return not error.code
    return isinstance(error, Demo)


def load(module: ModuleType, name: str, entry: str, stops_demos: bool) -> None:
    """Runs the file statement by statement, so that the definitions after its main are made too."""
    with open(str(module.__file__), encoding="utf-8") as file:
        statements = ast.parse(file.read(), name).body
    flags = 0
    unset: set[str] = set()
    for statement in statements:
        code = compile(ast.Module([statement], []), name, "exec", flags, dont_inherit=True)
        flags |= code.co_flags & __future__.annotations.compiler_flag
        if stops_demos:
            sys.setprofile(stop_at(entry.rpartition(".")[2]))
        try:
            exec(code, vars(module))
        except BaseException as error:
            if not is_end_of_main(error, unset):
                raise
            names = (it for it in ast.walk(statement) if isinstance(it, ast.Name))
            unset.update(it.id for it in names if isinstance(it.ctx, ast.Store))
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


def spelled(answer: object) -> str:
    """Only a whole number or a player's name can be right. Other text keeps its quotes."""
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
