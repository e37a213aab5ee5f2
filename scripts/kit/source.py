"""What to run, and for which game: a command as given, or a solution by the way in that works."""

from __future__ import annotations

import argparse
import contextlib
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from kit import languages
from kit.languages.base import ENTRY_POINTS, BuildError, Built, Language
from kit.probe import Probe
from kit.process import Setting
from kit.project import fail, tell
from kit.runnable import check_runnable
from kit.verdict import Program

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

KNOWN = "; ".join(f"{' or '.join(names)} for {game}" for game, names in ENTRY_POINTS.items())


@dataclass
class Solution:
    program: Program
    game: str | None  # where an option or an entry point names it
    ways: _Ways | None = None  # of a source whose own main is judged
    likely_game: str = "words"  # for where nothing names one

    def game_in(self, folder: str | None = None) -> str:
        return self.game or folder or self.likely_game

    def entry_point(self, game: str) -> tuple[str, Program] | None:
        """The name of the way in that was not taken, and the program that takes it."""
        if self.ways is None:
            return None
        built = self.ways.driver(game)
        return (built.calls, self.ways.program(built, game)) if built else None


@contextlib.contextmanager
def prepared(args: argparse.Namespace, folders: Collection[str | None] = ()) -> Iterator[Solution]:
    """`folders` are the games that the tests' folders name, with None for a test that has none."""
    if not args.source:
        yield _command(args, folders)
        return
    with tempfile.TemporaryDirectory() as folder:
        language = languages.load(args.source, Path(folder).absolute())
        yield _Ways(args, language).choose(folders)


def _command(args: argparse.Namespace, folders: Collection[str | None]) -> Solution:
    check_runnable(args.command[0])
    untried = ["--source"] if args.each else ["--source", "--each"]
    program = Program(args.command, args.time_limit, args.memory_limit, untried=untried)
    if args.game or _all_name_a_game(folders):
        return Solution(program, args.game)
    played = Probe(program).game(args.each)
    if played != "words":
        tell(_guess(played))
    return Solution(program, None, likely_game=played or "words")


def _all_name_a_game(folders: Collection[str | None]) -> bool:
    return bool(folders) and None not in folders


def _guess(played: str | None) -> str:
    if played:
        return f"{played}, whose small cases it answers"
    return "words, as it answers the small cases of no game"


class _Ways:
    """A source file's own main, and its entry points."""

    def __init__(self, args: argparse.Namespace, language: Language) -> None:
        self.args = args
        self.language = language
        self.errors: list[BuildError] = []
        self.drivers: dict[str, Built | None] = {}

    def choose(self, folders: Collection[str | None]) -> Solution:
        named = [game for game in self.language.games() if self.args.game in (None, game)]
        named.sort(key=lambda game: game not in folders)
        main = self.main()
        if main is None:
            for game in named:
                driver = self.driver(game)
                if driver:
                    return self.by_driver(driver, game)
            self.no_way_in()

        # A main that is merely too slow should still be seen to answer.
        probe = Probe(self.program(main), patience=2)
        for game in named:
            if probe.plays(game):
                return self.by_main(main, game, game)
            driver = self.driver(game)
            if driver and probe.answers_each(game):
                return self.by_main(main, game, game)
            if driver:
                return self.by_driver(driver, game, ", since its main does not answer each case")

        fixed = probe.fixed_output()
        if fixed == "" or (fixed is not None and self.errors):
            self.no_way_in()
        if self.args.game:
            return self.by_main(main, self.args.game, self.args.game)
        if _all_name_a_game(folders):
            return self.by_main(main, None, " and ".join(sorted(map(str, folders))))
        played = probe.game(self.args.each)
        solution = self.by_main(main, None, _guess(played))
        solution.likely_game = played or "words"
        return solution

    def main(self) -> Built | None:
        try:
            return self.language.main()
        except BuildError as error:
            self.errors.append(error)
            return None

    def driver(self, game: str) -> Built | None:
        if game not in self.drivers:
            self.drivers[game] = None
            try:
                self.drivers[game] = self.language.driver(game)
            except BuildError as error:
                self.errors.append(error)
        return self.drivers[game]

    def program(self, built: Built, game: str | None = None) -> Program:
        has_driver = bool(built.calls)
        # The limit for permutations is that of a whole file, as on HackerRank.
        times_each_case = has_driver and game != "permutation"
        setting = Setting(in_scratch=True, has_driver=has_driver, times_each_case=times_each_case)
        untried = [] if self.args.each or has_driver else ["--each"]
        limits = self.args.time_limit, self.args.memory_limit
        return Program(built.command, *limits, setting, untried)

    def by_main(self, built: Built, game: str | None, said: str) -> Solution:
        tell(f"{said}; by its own main; {built.compiler}")
        return Solution(self.program(built), game, self)

    def by_driver(self, built: Built, game: str, reason: str = "") -> Solution:
        tell(f"{game}; by a driver that calls {built.calls}{reason}; {built.compiler}")
        return Solution(self.program(built, game), game)

    def no_way_in(self) -> NoReturn:
        path = self.args.source
        if self.errors:
            error = self.errors[0]
            error.show()
            if not error.is_in_the_call:
                fail(f"{path} does not build with {error.compiler}")
            tell(f"that is from {error.compiler}, on the driver's call")
        wanted = f" for {self.args.game}" if self.args.game else ""
        lacks = f"no main that answers, and no entry point{wanted} that a driver can call"
        fail(f"{path} has {lacks}; those are {KNOWN}")
