"""Runs a solution as a program: whowins_launcher.py COPY NAME SUPPLIED.

COPY holds the code, NAME is what a traceback calls it, and SUPPLIED is code that runs before it.
"""

from __future__ import annotations

import sys
from types import ModuleType

# No right solution goes more than some hundreds of calls deep. Under the limits that people set, an
# endless recursion would run out of time or memory first, and so hide its cause.
DEEPEST = 50_000
# From Python 3.13 on, a traceback of that many calls takes seconds to print.
CALLS_IN_A_TRACEBACK = 100


def new_module(name: str, copy: str, supplied: str) -> ModuleType:
    """Makes the module in which the solution is to run. Its imports find nothing of this folder."""
    set_limit = sys.setrecursionlimit

    def set_within_reason(limit: int, /) -> None:
        set_limit(min(limit, DEEPEST))

    sys.setrecursionlimit = set_within_reason
    sys.tracebacklimit = CALLS_IN_A_TRACEBACK
    del sys.path[0]
    sys.argv = [copy]
    module = ModuleType(name)
    module.__file__ = copy
    sys.modules[name] = module
    exec(supplied, vars(module))
    return module


def main(copy: str, name: str, supplied: str) -> None:
    with open(copy, encoding="utf-8") as file:
        code = compile(file.read(), name, "exec", dont_inherit=True)
    exec(code, vars(new_module("__main__", copy, supplied)))


if __name__ == "__main__":
    main(*sys.argv[1:])
