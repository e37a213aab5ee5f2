"""What to run, and for which game: a command as given, or a solution by the way in that works."""

from __future__ import annotations

import argparse
import contextlib
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path

from kit.project import tell
from kit.running.runnable import check_runnable
from kit.running.verdict import Program
from kit.source.solution import Solution, all_name_a_game, guess
from kit.source.trial import Probe

HELP = """\
--source takes a .cpp, .java, .py or .rs file as you saved it, or what lies between its
@lc code=start and @lc code=end. It is built and run in a temporary folder. If its own main gives an
answer for each of a few small cases, that is judged. Otherwise a driver calls its entry point, free
or in any class, which also names the game: who, permutationGame, stoneGameII or stone_game_ii.
Through a driver the cases share a process, and the limit is for one word or one game of stones.
With no other clue, the game is the first whose small cases the program answers, or else words. A
line on standard error says what was chosen. A build error, or no way in, is exit 2.

  C++     $CXX, whose flags win, or g++; -O2, ONLINE_JUDGE, and C++17 at least. A file with an entry
          point gets the usual headers if it needs them. LeetCode's gets C++23 and AddressSanitizer
          where they can be had, and clang++ if g++ cannot build it.
  Java    javac, with java.util imported, under any file name or package
  Python  this one; an entry point gets LeetCode's imports
  Rust    rustc -O, in the 2021 edition or else the 2024, with no imports"""


@contextlib.contextmanager
def prepared(args: argparse.Namespace, folders: Collection[str | None] = ()) -> Iterator[Solution]:
    """`folders` are the games that the tests' folders name, with None for a test that has none."""
    if not args.source:
        yield _command(args, folders)
        return
    # Loading these takes as long as judging a small test, which a COMMAND is spared.
    from kit.source import languages
    from kit.source.ways import Ways

    with tempfile.TemporaryDirectory() as folder:
        language = languages.load(args.source, Path(folder).absolute())
        yield Ways(args, language).choose(folders)


def _command(args: argparse.Namespace, folders: Collection[str | None]) -> Solution:
    check_runnable(args.command[0])
    untried = ["--source"] if args.each else ["--source", "--each"]
    program = Program(args.command, args.time_limit, args.memory_limit, untried=untried)
    if args.game or all_name_a_game(folders):
        return Solution(program, args.game)
    played = Probe(program).game(args.each)
    if played != "words":
        tell(guess(played))
    return Solution(program, None, likely_game=played or "words")
