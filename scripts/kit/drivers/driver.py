"""Asks a solution's entry point about each line: driver.py GAME FILE.

The answers go to OUTPUT_PATH, so the solution may print at will.
"""

import contextlib
import importlib
import os
import sys
from typing import Any

# A judge imports these, and all that is in them. The built-ins come last, so that `pow` stays.
USUAL = "string re copy math collections heapq bisect itertools functools operator typing builtins"


def load(path: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "solution", "sys": sys}
    for module in USUAL.split():
        exec(f"from {module} import *", names)
    names.update((module, importlib.import_module(module)) for module in USUAL.split())
    with open(path, encoding="utf-8") as file:
        code = compile(file.read(), path, "exec")
    # Its own main finds the input used up, and may end here.
    with contextlib.suppress(EOFError, SystemExit):
        exec(code, names)
    return names


def main(game: str, path: str) -> None:
    lines = sys.stdin.read().splitlines()
    sys.setrecursionlimit(1 << 20)
    names = load(path)
    with open(os.environ["OUTPUT_PATH"], "w") as answers:
        for line in lines:
            if game == "stones":
                answer = names["Solution"]().stoneGameII([int(pile) for pile in line.split()])
            else:
                answer = (names["Test"]().who if "Test" in names else names["who"])(line)
            print(int(answer) if isinstance(answer, bool) else answer, file=answers)


if __name__ == "__main__":
    main(*sys.argv[1:])
