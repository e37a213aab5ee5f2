"""The options that judge and stress share, and the solution that they name."""

from __future__ import annotations

import argparse
import contextlib
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path

from kit import script
from kit.project import GAMES, fail, tell
from kit.running.runnable import check_runnable
from kit.source import judges
from kit.source.solution import BuildError, Built, Solution
from kit.source.trial import Trial

HELP = f"""\
--source takes a .cpp, .java, .py or .rs file as you saved it, or what lies between an editor's
markers (@lc code=, leetcode submit region, @leet). It is built and run in a temporary folder. An
entry point, free or in any class, names the game. With no other clue, the game is the first whose
small cases the program answers, or else words. Each game has one judge, whose rules hold:

{judges.table()}

A demo is a main that ends well without reading any of its input. It gives way to the entry point,
which a driver calls for each case, in one process. Any other main is judged as written, also if it
crashes, hangs or prints nothing. A build error, or no way in, is exit 2. A file that builds only
with what its judge does not supply is run all the same, but ends with that error and cannot pass.

  C++     $CXX, whose flags win, or g++; -O2, ONLINE_JUDGE, and C++17 at least. For LeetCode: C++23,
          the address and undefined-behaviour sanitizers where they can be had, a missing return
          as an error, and clang++ if g++ cannot build it.
  Java    javac, under any file name or package; the ONLINE_JUDGE property
  Python  this one. Definitions, imports, setrecursionlimit, and assignments that neither read,
          print nor call a function of the file, make no main.
  Rust    rustc -O, in the 2021 edition or else the 2024

Endless recursion is RE: a stack is 64 MiB or the memory limit; Python stops by 50,000 calls."""


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--game", choices=GAMES, help="default: the source's, a test folder's, or as tried")
    add("--source", type=Path, metavar="FILE", help="a solution to build, in place of COMMAND")
    add("--as", dest="way", choices=("program", "function"), help="judge main, or the entry point")
    add("--each", action="store_true", help="one process for each case, each with the whole limits")
    add("--time-limit", type=script.positive, metavar="SECONDS", help="default: the judge's")


@contextlib.contextmanager
def prepared(args: argparse.Namespace, folders: Collection[str | None] = ()) -> Iterator[Solution]:
    """`folders` are the games of the tests that the user names, with None for a test whose folder
    names none."""
    with tempfile.TemporaryDirectory() as folder:
        if args.source:
            solution = _build(args, Path(folder).absolute(), folders)
        else:
            check_runnable(args.command[0])
            solution = Solution(args, Built(args.command), args.game)
        if not solution.built.calls:
            _try_out(solution, folders)
        yield solution


def _build(args: argparse.Namespace, folder: Path, folders: Collection[str | None]) -> Solution:
    # Loading these takes as long as judging a small test, which a COMMAND is spared.
    from kit.source import languages
    from kit.source.ways import Ways

    language = languages.load(args.source, folder, args.memory_limit)
    try:
        solution = Ways(args, language).choose(folders)
    except BuildError as error:
        error.show()
        fail(f"{args.source} does not build with {error.compiler}")
    tell(solution.built.compiler)
    return solution


def _try_out(solution: Solution, folders: Collection[str | None]) -> None:
    """Finds the game of a whole program if nothing names it, and its layout unless the user
    names the tests."""
    trial = Trial(solution)
    if solution.game is None and (not folders or None in folders):
        played = trial.game()
        if played is None:
            tell("words, as it answers the small cases of no game")
        elif played != "words":
            tell(f"{played}, whose small cases it answers")
        solution.likely_game = played or "words"
    if not folders:
        solution.layout = trial.layout(solution.game_in())
