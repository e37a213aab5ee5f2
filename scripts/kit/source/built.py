"""What building a source file gives: a program that can be run, or an error."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from kit.project import escape, fail
from kit.running.process import Setting
from kit.running.verdict import InputFormat, Program
from kit.source.judges import JUDGES, NOTHING, SECONDS, Supply
from kit.source.options import Options

# An error of a C++ or Java compiler, of rustc, of Python, or of a linker.
ERROR_LINE = re.compile(
    r"(?m)^(?:\S.*: (?:fatal )?error: |error\b(?!/)|\w+Error: |.*undefined (?:reference|symbol)).*"
)
REJECTED = "the file does not build as saved, so a judge would reject it"


@dataclass
class BuildError(Exception):
    compiler: str
    output: str
    verdict: str = REJECTED  # what a report says after CE

    def errors(self) -> list[str]:
        return ERROR_LINE.findall(self.output)


@dataclass
class CannotJudge(Exception):
    cause: str
    error: BuildError | None = None  # if the cause is that the file does not build as saved
    caveats: Sequence[str] = ()  # see caveats.py

    def end(self, status: int = 2) -> NoReturn:
        """Prints the compiler's output and the cause, and ends the script."""
        if self.error:
            print(f"CE: {self.error.verdict}", *self.caveats, sep="; ")
        sys.stdout.flush()
        if self.error and sys.stderr:
            for line in self.error.output.rstrip().expandtabs().split("\n"):
                print(escape(line), file=sys.stderr)
        fail(self.cause if self.error else "; ".join([self.cause, *self.caveats]), status)


@dataclass(frozen=True)
class Built:
    """A solution's main, a driver for its entry point, or a COMMAND."""

    command: list[str]
    language: str = ""  # empty for a COMMAND
    compiler: str = ""  # with its version, its flags and its sanitizers
    calls: str = ""  # the entry point, if this is a driver
    supply: Supply = NOTHING
    error_as_saved: BuildError | None = None  # if the file needs more than its judge supplies
    has_wrong_signature: bool = False  # the driver can call the entry point, but LeetCode cannot
    file: str = ""  # the user's source file, as the messages of a C++ program name it

    def program(self, options: Options, game: str | None, format: InputFormat) -> Program:
        """Returns the program with the limits that it has in this game, which may be unknown."""
        seconds = JUDGES[game].seconds if game else {}
        limit = options.time_limit or seconds.get(self.language, SECONDS)
        setting = Setting(
            in_scratch=bool(self.language),
            has_driver=bool(self.calls),
            times_each_case=bool(self.calls and game and JUDGES[game].limits_each_case),
        )
        untried = [] if self.language else ["--source"]
        # HackerRank gives a program all the permutations in one run.
        if not (self.calls or format.one_a_run or game == "permutation"):
            untried.append("--each")
        limits = limit, options.memory_limit
        return Program(self.command, *limits, setting, format, untried, self.file)
