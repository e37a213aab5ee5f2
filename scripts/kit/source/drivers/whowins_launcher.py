"""Runs a solution as a program: whowins_launcher.py COPY NAME SUPPLIED.

COPY holds the code, NAME is what a traceback calls it, and SUPPLIED is code that runs before it.
"""

from __future__ import annotations

import builtins
import sys
from types import ModuleType

# The recursion limit is capped at this depth, which no right solution comes near. With the higher
# limits that people set, an endless recursion would time out, and the report would not say why.
DEEPEST = 50_000
# From Python 3.13 on, a whole traceback of that depth takes seconds to print.
CALLS_IN_A_TRACEBACK = 100


def cap_the_recursion_limit() -> None:
    set_limit = sys.setrecursionlimit

    def set_within_the_cap(limit: int, /) -> None:
        # Python's own function comes first, so that a float or a huge number fails as on a judge.
        set_limit(limit)
        set_limit(min(limit, DEEPEST))
        sys.getrecursionlimit = lambda: limit

    sys.setrecursionlimit = set_within_the_cap
    sys.tracebacklimit = CALLS_IN_A_TRACEBACK


def new_module(name: str, copy: str, supplied: str) -> ModuleType:
    """Makes the module in which the solution is to run, as Python would make it for a script."""
    cap_the_recursion_limit()
    del sys.path[0]  # The solution must not import the files in this folder.
    sys.argv = [copy]
    module = ModuleType(name)
    module.__file__ = copy
    vars(module)["__builtins__"] = builtins
    sys.modules[name] = module
    exec(supplied, vars(module))
    return module


def main(copy: str, name: str, supplied: str) -> None:
    with open(copy, encoding="utf-8") as file:
        code = compile(file.read(), name, "exec", dont_inherit=True)
    exec(code, vars(new_module("__main__", copy, supplied)))


if __name__ == "__main__":
    main(*sys.argv[1:])
